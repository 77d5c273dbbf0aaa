// From each score's nulls to its chance level, and from the participants' to the test over them.

#include "core/base/linear_algebra.h"
#include "core/methods/nulls/replicas.h"
#include "core/methods/region_result.h"
#include "core/stats/classical_tests.h"

namespace voxicon {
namespace {

double baselineOf(const AnalysisPlan& plan, const Score& score, double expected) {
    if (std::isnan(score.statistic))
        return notAvailable;
    if (score.design.setsChance)
        return score.design.chance;
    return score.shuffles > 0 && plan.method->null != Null::shifting ? score.nullSum / score.shuffles : expected;
}

} // namespace

void weighScores(const AnalysisPlan& plan, RegionResult& result) {
    const double expected = plan.beyond ? 0 : plan.scale.expected;
    for (ResultRow& row : result.rows)
        for (Score& score : row.scores)
            score.baseline = baselineOf(plan, score, expected);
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

void settleChance(const AnalysisPlan& plan, RegionResult& result) {
    const std::vector<int> models = indices(count(plan.models));
    if (result.pairs < plan.pairCount())
        scoreRegions(plan, {&result, 1});
    if (std::isnan(plan.scale.expected))
        addShuffles(plan, {&result, 1}, models, plan.permutations, false);
    addDesignNull(plan, result, models, designDraws(plan));
}

double chanceToCompare(const AnalysisPlan& plan, const Score& score) {
    if (score.isBeyond)
        return 0;
    return (score.design.setsChance && !score.stimuliOnly) || std::isnan(plan.scale.expected) ? score.baseline
                                                                                              : plan.scale.expected;
}

} // namespace voxicon
