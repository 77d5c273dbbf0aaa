#include "core/methods/classify/classes.h"

#include "core/base/labels.h"

#include <ranges>
#include <set>

namespace voxicon {

QString classColumn(const Analysis& analysis) { return analysis.classes.isEmpty() ? stimulusColumn : analysis.classes; }

namespace {

/// A column's values are one in any letter case, but stimuli that differ in it are two.
QString keyOf(const QString& column, const QString& value) {
    return column == stimulusColumn ? value : value.toCaseFolded();
}

bool isMissing(const QString& value) { return value.isEmpty() || value.compare("n/a", Qt::CaseInsensitive) == 0; }

} // namespace

Classes::Classes(const Dataset& data, const Analysis& analysis, const StimulusSet& stimuli)
    : column(classColumn(analysis)), classOf(stimuli.labels.size(), none), sideOf(stimuli.labels.size()),
      crosses(!analysis.train.empty() || !analysis.test.empty()) {
    if (crosses)
        takeSides(data, analysis, stimuli.labels);
    name(valuesOf(data, column, stimuli.labels));
    if (size() < 2)
        throw Error(
            crosses ? fill(Tr::tr("cross-decoding needs two values of \"%1\" that are both among the stimuli to train "
                                  "on and among those to test on. Set \"classes\" to a column that they share"),
                           column)
                    : fill(Tr::tr("a classifier needs two or more classes, and \"%1\" has %2 among the analysed "
                                  "stimuli. Choose more, or another column"),
                           column, size()));
    std::vector<int> sizes(size());
    for (const int own : classOf)
        if (own != none)
            ++sizes[own];
    const auto [least, most] = std::ranges::minmax(sizes);
    areStimuli = most == 1;
    parts = crosses || least < 2 ? 1 : std::min(mostParts, most);
    if (trainsOnTestedStimuli())
        notes << fill(Tr::tr("the class \"%1\" has only one stimulus, so the tested stimuli cannot be held out, and "
                             "chance comes from the shuffles"),
                      names[std::ranges::min_element(sizes) - sizes.begin()]);
    prepareShuffles(analysis, stimuli);
}

void Classes::takeSides(const Dataset& data, const Analysis& analysis, const QStringList& labels) {
    std::vector<bool> trains = passing(data, analysis.train, labels);
    std::vector<bool> tests = passing(data, analysis.test, labels);
    QStringList both;
    for (int stimulus = 0; stimulus < count(labels); ++stimulus) {
        // The filter that is not given takes the rest.
        const bool isTrained = analysis.train.empty() ? !tests[stimulus] : trains[stimulus];
        const bool isTested = analysis.test.empty() ? !trains[stimulus] : tests[stimulus];
        if (isTrained && isTested)
            both << labels[stimulus];
        sideOf[stimulus] = isTested ? 1 : isTrained ? 0 : none;
    }
    if (!both.empty())
        throw Error(fill(
            Tr::tr("\"train\" and \"test\" overlap in %1. Cross-decoding tests on other stimuli than it learns from"),
            quotedList(both)));
}

void Classes::name(const QStringList& values) {
    struct Found {
        QString name;
        std::array<bool, 2> sides{};
        int number = none;
    };
    std::map<QString, Found> found;
    int blank = 0;
    for (int stimulus = 0; stimulus < count(values); ++stimulus) {
        if (sideOf[stimulus] == none)
            continue;
        if (isMissing(values[stimulus]))
            ++blank;
        else
            found.try_emplace(keyOf(column, values[stimulus]), values[stimulus]).first->second.sides[sideOf[stimulus]] =
                true;
    }
    QStringList oneSided;
    for (auto& [key, one] : found) {
        if (crosses && one.sides[0] != one.sides[1]) {
            oneSided << one.name;
        } else {
            one.number = size();
            names << one.name;
        }
    }
    for (int stimulus = 0; stimulus < count(values); ++stimulus)
        if (sideOf[stimulus] != none && !isMissing(values[stimulus]))
            classOf[stimulus] = found.at(keyOf(column, values[stimulus])).number;
    if (blank > 0)
        notes << fill(Tr::tr("stimuli with nothing in the column \"%1\" are left out (%2)"), column, blank);
    if (!oneSided.empty())
        notes << fill(Tr::tr("classes that are only in \"train\" or only in \"test\" are left out: %1"),
                      quotedList(oneSided));
}

void Classes::prepareShuffles(const Analysis& analysis, const StimulusSet& stimuli) {
    for (const int side : {0, 1}) {
        std::map<int, int> numbers;
        std::vector<int> blocks;
        for (int stimulus = 0; stimulus < count(classOf); ++stimulus) {
            if (classOf[stimulus] == none || sideOf[stimulus] != side)
                continue;
            members_[side].push_back(stimulus);
            blocks.push_back(
                numbers.try_emplace(analysis.runs == Runs::ignore ? 0 : stimuli.blocks[stimulus], count(numbers))
                    .first->second);
        }
        shuffles_[side] = Shuffles(blocks, side == 0 ? analysis.seed : ~analysis.seed);
    }
}

std::vector<int> Classes::shuffled(int shuffle) const {
    std::vector<int> classes = classOf;
    for (const int side : {0, 1})
        for (int at = 0; const int other : shuffles_[side].order(shuffle))
            classes[members_[side][at++]] = classOf[members_[side][other]];
    return classes;
}

std::vector<int> Classes::partsOf(std::span<const int> classes) const {
    std::vector<int> dealt(size());
    std::vector<int> result(classes.size());
    for (int stimulus = 0; stimulus < count(classes); ++stimulus)
        if (classes[stimulus] != none)
            result[stimulus] = dealt[classes[stimulus]]++ % parts;
    return result;
}

std::vector<ClassChoice> classChoices(const Dataset& data, const Analysis& analysis, int participant) {
    const QString column = classColumn(analysis);
    const QStringList& labels = data.patterns[participant]->trials.labels;
    StimulusFilter others = analysis.where;
    const auto own = others.extract(column);
    const std::vector<bool> passes = passing(data, others, labels);
    const LabelIndex excluded(data.study.exclude + analysis.exclude);
    const QStringList values = valuesOf(data, column, labels);
    std::map<QString, ClassChoice> found;
    std::set<QString> seen;
    for (int trial = 0; trial < count(labels); ++trial) {
        if (!passes[trial] || isMissing(values[trial]) || excluded.find(labels[trial]) != LabelIndex::absent)
            continue;
        ClassChoice& choice = found.try_emplace(keyOf(column, values[trial]), values[trial]).first->second;
        ++choice.trials;
        choice.stimuli += seen.insert(labels[trial]).second ? 1 : 0;
        choice.isChosen = own.empty() || own.mapped().contains(choice.name, Qt::CaseInsensitive);
    }
    return {std::from_range, found | std::views::values};
}

} // namespace voxicon
