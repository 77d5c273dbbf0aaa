// From each score's nulls to its chance level, and from the participants' to the test over them.

#include "core/analysis/region_result.h"
#include "core/base/linear_algebra.h"
#include "core/methods/replicas.h"
#include "core/stats/tests.h"

namespace voxicon {

void weighScores(const Design& design, RegionResult& result) {
    const double expected = design.beyond ? 0 : design.scale.expected;
    for (ResultRow& row : result.rows)
        for (Score& score : row.scores)
            score.baseline = std::isnan(score.statistic) ? notAvailable
                             : score.design.setsChance   ? score.design.chance
                             : score.shuffles > 0        ? score.nullSum / score.shuffles
                                                         : expected;
    if (result.meanRow() == nullptr || !result.meanRow()->problem.isEmpty())
        return;
    for (int column = 0; column < count(result.meanRow()->scores); ++column) {
        Sample baselines;
        Sample excesses;
        for (const ResultRow& row : slice(result.rows, 0, result.participants)) {
            if (row.problem.isEmpty()) {
                baselines.push_back(row.scores[column].baseline);
                excesses.push_back(row.scores[column].excess());
            }
        }
        Score& score = result.rows[result.participants].scores[column];
        score.baseline = mean(baselines);
        score.people = count(excesses);
        score.pParticipants = score.design.blind ? notAvailable : pAboveZero(excesses);
    }
}

void settleChance(const Design& design, RegionResult& result) {
    const std::vector<int> models = indices(count(design.models));
    if (result.pairs < design.pairCount())
        scoreRegions(design, {&result, 1});
    if (std::isnan(design.scale.expected))
        addShuffles(design, {&result, 1}, models, design.permutations, false);
    addDesignNull(design, result, models, designDraws(design));
}

double chanceToCompare(const Design& design, const Score& score) {
    if (score.isBeyond)
        return 0;
    return (score.design.setsChance && !score.stimuliOnly) || std::isnan(design.scale.expected) ? score.baseline
                                                                                                : design.scale.expected;
}

} // namespace voxicon
