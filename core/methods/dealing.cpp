#include "core/methods/dealing.h"

#include <ranges>

namespace voxicon {
namespace {

constexpr int usualFolds = 5;
constexpr int leastInFold = 4;

std::vector<int> inOrderOfTrials(const AnalysisPlan& plan) {
    const Trials& trials = plan.data->patterns[0]->trials;
    std::vector<double> onsets(trials.labels.size(), INFINITY);
    for (const Showing& showing : trials.showings)
        onsets[showing.trial] = std::min(onsets[showing.trial], showing.onset);
    const auto timeOf = [&](int trial) {
        return std::tuple(trials.runs.empty() ? 0 : trials.runs[trial], onsets[trial], trial);
    };
    std::vector<int> order = indices(plan.stimulusCount());
    std::ranges::sort(order, {}, [&](int stimulus) {
        return std::ranges::min(plan.stimuli.repetitions[0][stimulus] | std::views::transform(timeOf));
    });
    return order;
}

bool keepsBlocks(const AnalysisPlan& plan) {
    const int blocks = std::ranges::max(plan.stimuli.blocks) + 1;
    return plan.analysis.together.isEmpty() && blocks >= 3 && 2 * blocks <= plan.stimulusCount();
}

std::vector<int> unitsOf(const AnalysisPlan& plan) {
    std::vector<int> unitOf = keepsBlocks(plan) ? plan.stimuli.blocks : indices(plan.stimulusCount());
    if (plan.analysis.together.isEmpty())
        return unitOf;
    const Table& table = plan.data->stimuli.value();
    for (int unit = 0; const std::vector<int>& members :
                       rowsByValue(table, table.column(plan.analysis.together), table.rowsOf(plan.stimuli.labels))) {
        for (const int stimulus : members)
            unitOf[stimulus] = unit;
        ++unit;
    }
    return unitOf;
}

} // namespace

Folds dealFolds(const AnalysisPlan& plan, int fewest) {
    if (plan.story)
        return plan.story->folds;
    const Analysis& analysis = plan.analysis;
    const std::vector<int> unitOf = unitsOf(plan);
    std::map<int, int> placeOf;
    std::vector<std::vector<int>> units;
    for (const int stimulus : inOrderOfTrials(plan)) {
        const int place = placeOf.try_emplace(unitOf[stimulus], count(placeOf)).first->second;
        units.resize(placeOf.size());
        units[place].push_back(stimulus);
    }
    const int wanted = analysis.folds.value_or(usualFolds);
    if (wanted < fewest)
        throw Error(fill(Tr::tr("this method needs at least %1 folds"), fewest));
    for (int size = wanted; size >= analysis.folds.value_or(fewest); --size) {
        std::vector<std::vector<int>> folds(size);
        for (int unit = 0; unit < count(units); ++unit)
            folds[analysis.interleave ? unit % size : unit * size / count(units)].append_range(units[unit]);
        if (std::ranges::all_of(folds, [](const std::vector<int>& fold) { return count(fold) >= leastInFold; }))
            return Folds(folds, unitOf);
    }
    throw Error(fill(Tr::tr("%1 stimuli, in %2 groups that stay together, do not fill %3 folds with at least %4 each. "
                            "Take fewer \"folds\", or other groups as \"together\""),
                     plan.stimulusCount(), units.size(), analysis.folds.value_or(fewest), leastInFold));
}

QStringList notesOnFolds(const AnalysisPlan& plan) {
    const std::vector<int> foldOf = plan.folds.foldOf(plan.stimulusCount());
    QStringList notes;
    if (foldOf.empty())
        return notes;
    if (plan.folds.size() < plan.analysis.folds.value_or(usualFolds))
        notes << fill(Tr::tr("the stimuli fill only %1 folds"), plan.folds.size());
    std::map<QString, std::multiset<int>> foldsOf;
    for (int stimulus = 0; stimulus < count(plan.stimuli.categories); ++stimulus)
        foldsOf[plan.stimuli.categories[stimulus]].insert(foldOf[stimulus]);
    const auto isWhole = [](const std::multiset<int>& folds) {
        return folds.size() > 1 && *folds.begin() == *folds.rbegin();
    };
    if (2 * std::ranges::count_if(foldsOf | std::views::values, isWhole) > count(foldsOf))
        notes << Tr::tr(
            "the trials are listed by category, so the folds hold out whole categories, which is a harder test");
    return notes;
}

QString describeFolds(const AnalysisPlan& plan) {
    QString text = fill(plan.analysis.interleave ? Tr::tr("The stimuli were dealt in turn into %1 folds.")
                                                 : Tr::tr("The stimuli were cut into %1 folds, in the order in which "
                                                          "the first participant's trials were given."),
                        plan.folds.size());
    if (!plan.analysis.together.isEmpty())
        text += ' ' + fill(Tr::tr("Those of one %1 stayed together."), plan.analysis.together);
    else if (keepsBlocks(plan))
        text += ' ' + Tr::tr("Those that had the same runs stayed together.");
    return text;
}

} // namespace voxicon
