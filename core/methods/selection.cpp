#include "core/methods/selection.h"

#include "core/base/labels.h"
#include "core/jobs/job.h"
#include "core/methods/stability.h"

#include <ranges>

namespace voxicon {
namespace {

std::vector<int> bestOf(const Selection& selection, const VoxelRanking& ranking, std::span<const int> voxels) {
    std::vector<int> best = ranking.ranked(voxels);
    const int wanted =
        selection.stability
            ? *selection.stability
            : static_cast<int>(std::ceil(selection.fraction.value_or(Selection::usualFraction) * count(voxels) - 1e-9));
    best.resize(std::min(wanted, count(best)));
    std::ranges::sort(best);
    return best;
}

} // namespace

std::vector<int> levelsOf(const Dataset& data, const QString& column, const QStringList& labels) {
    const QStringList values = valuesOf(data, column, labels);
    const LabelIndex excluded(data.study.exclude);
    QHash<QString, int> numbers;
    std::vector<int> levels;
    for (int at = 0; at < count(labels); ++at) {
        const bool counts = !values[at].isEmpty() && excluded.find(labels[at]) == LabelIndex::absent;
        levels.push_back(counts ? *numbers.tryEmplace(values[at].toCaseFolded(), count(numbers)).iterator : -1);
    }
    return levels;
}

std::vector<double> fValues(const Responses& responses, std::span<const int> voxels, std::span<const int> levels,
                            const QString& column) {
    std::map<int, std::vector<int>> groups;
    int trials = 0;
    for (int trial = 0; trial < count(levels); ++trial) {
        if (levels[trial] >= 0) {
            groups[levels[trial]].push_back(trial);
            ++trials;
        }
    }
    if (count(groups) < 2 || trials <= count(groups))
        throw Error(fill(Tr::tr("an ANOVA needs at least two values in the column \"%1\", and more trials than values"),
                         column));
    std::vector<double> result(voxels.size());
    for (int at = 0; at < count(voxels); ++at) {
        const std::span<const float> values = responses.of(voxels[at]);
        const double origin = values[0];
        double total = 0;
        double squares = 0;
        double explained = 0;
        for (const auto& [level, members] : groups) {
            double sum = 0;
            for (const int trial : members) {
                sum += values[trial] - origin;
                squares += (values[trial] - origin) * (values[trial] - origin);
            }
            total += sum;
            explained += sum * sum / count(members);
        }
        const double between = (explained - total * total / trials) / (count(groups) - 1);
        result[at] =
            between > 0 ? between / (std::max(squares - explained, 1e-15 * squares) / (trials - count(groups))) : 0;
    }
    return result;
}

std::vector<int> VoxelRanking::ranked(std::span<const int> voxels) const {
    std::vector<int> order(voxels.begin(), voxels.end());
    std::ranges::stable_sort(order, std::greater{}, [&](int voxel) { return values[voxel]; });
    return order;
}

bool selectsOnAnalysedContrast(const Dataset& data, const Selection& selection, const StimulusSet& stimuli) {
    if (selection.anova.isEmpty())
        return false;
    const std::vector<int> levels = levelsOf(data, selection.anova, stimuli.labels);
    return std::ranges::min(levels) != std::ranges::max(levels);
}

std::vector<VoxelRanking> rankVoxels(const Dataset& data, const Analysis& analysis, const StimulusSet& stimuli) {
    const Selection& selection = analysis.select;
    std::vector<VoxelRanking> ranking(data.patterns.size());
    if (!selection.stability && selection.anova.isEmpty())
        return ranking;
    if (!selection.circular && selectsOnAnalysedContrast(data, selection, stimuli))
        throw Error(
            fill(Tr::tr("the ANOVA would select voxels on \"%1\", which varies among the analysed stimuli, so even "
                        "noise would decode. Analyse one of its values with \"where\", or set \"circular\""),
                 selection.anova));
    parallelFor(count(ranking), [&](int participant) {
        ranking[participant] =
            rankingOver(data, selection, participant, stimuli.repetitions[participant], stimuli.labels);
    });
    return ranking;
}

VoxelRanking rankingOver(const Dataset& data, const Selection& selection, int participant,
                         const Repetitions& repetitions, const QStringList& labels, const Repetitions& unread) {
    const Patterns& patterns = *data.patterns[participant];
    VoxelRanking ranking;
    inFile(patterns.trials.file, [&] {
        if (patterns.dissimilarity)
            throw Error(Tr::tr("a dissimilarity matrix has no voxels to select from"));
        if (selection.stability) {
            ranking.repetitions = commonRepetitions(repetitions, labels);
            ranking.values = stabilityOf(patterns.responses, repetitions, ranking.repetitions);
            return;
        }
        std::vector<int> levels = levelsOf(data, selection.anova, patterns.trials.labels);
        for (const int trial : unread | std::views::join)
            levels[trial] = -1;
        ranking.values = fValues(patterns.responses, indices(patterns.responses.voxels()), levels, selection.anova);
    });
    if (selection.within == Within::brain)
        ranking.bestInBrain = bestOf(selection, ranking, indices(count(ranking.values)));
    return ranking;
}

VoxelRanking rankingAgain(const Selection& selection, const VoxelRanking& ranking, std::span<const int> voxels,
                          const Responses& responses, const Repetitions& repetitions) {
    if (ranking.values.empty())
        return {};
    VoxelRanking again{.repetitions = ranking.repetitions};
    if (selection.stability)
        again.values = stabilityOf(responses, repetitions, ranking.repetitions);
    else
        std::ranges::transform(voxels, std::back_inserter(again.values),
                               [&](int voxel) { return ranking.values[voxel]; });
    if (selection.within == Within::brain)
        again.bestInBrain = bestOf(selection, again, indices(count(voxels)));
    return again;
}

std::vector<int> selectVoxels(const Selection& selection, const VoxelRanking& ranking, std::span<const int> voxels) {
    if (ranking.values.empty())
        return {voxels.begin(), voxels.end()};
    if (selection.within == Within::region)
        return bestOf(selection, ranking, voxels);
    std::vector<int> both;
    std::ranges::set_intersection(voxels, ranking.bestInBrain, std::back_inserter(both));
    return both;
}

} // namespace voxicon
