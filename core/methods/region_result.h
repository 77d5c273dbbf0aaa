#pragma once

#include "core/data/regions/regions.h"
#include "core/methods/analysis_plan.h"
#include "core/methods/score.h"

namespace voxicon {

inline const QString meanRowName = "mean";
inline const QString groupRowName = "group";

constexpr int minimumVoxels = 3;

/// One participant, the mean of their scores, or the group's pooled brain.
struct ResultRow {
    QString name;
    std::shared_ptr<const RegionActivity> activity{}; ///< Null for the mean, and where there is a problem.
    double voxels = notAvailable;
    QString problem{}; ///< Why there are no scores.
    QString note{};
    std::vector<int> unscored{}; ///< The voxels of a region that has too few for a brain.
    std::vector<Score> scores{}; ///< By model, then by variant.
};

/// One analysis of one region. Cheap to copy.
struct RegionResult {
    Region region;
    int participants = 0;
    std::vector<ResultRow> rows{}; ///< The participants; then, if there are several, the mean and the group.

    std::shared_ptr<const RegionActivity> pooled{}; ///< The participants' mean similarity, also where no row scores it.
    int pairs = 0; ///< Those that the scores rest on; fewer than all while a regression is only sampled.

    Ceiling ceiling{};

    /// Those of the participants who have one.
    [[nodiscard]] std::vector<const RegionActivity*> activities() const {
        std::vector<const RegionActivity*> all;
        for (int person = 0; person < participants; ++person)
            if (rows[person].activity)
                all.push_back(rows[person].activity.get());
        return all;
    }
    [[nodiscard]] const ResultRow* meanRow() const {
        return count(rows) > participants ? &rows[participants] : nullptr;
    }
    [[nodiscard]] const ResultRow* groupRow() const { return count(rows) > participants + 1 ? &rows.back() : nullptr; }
    [[nodiscard]] std::size_t bytes() const {
        const Score& first = rows.front().scores.front();
        return rows.size() * rows.front().scores.size() * (sizeof(Score) + (first.draws ? 2 * Draws::most : 0));
    }
};

/// Between the stimuli.
[[nodiscard]] Matrix similarityOf(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels);

/// Selects among the voxels that were found, and computes their similarities.
[[nodiscard]] ResultRow measureParticipant(const AnalysisPlan& plan, int participant, RegionVoxels found);
[[nodiscard]] ResultRow measureRecording(const AnalysisPlan& plan, const std::shared_ptr<const Recording>& recording,
                                         RegionVoxels found);

/// The mean similarity of those of `activities` that are not null; null if all are.
[[nodiscard]] std::shared_ptr<const RegionActivity>
pooledActivity(const AnalysisPlan& plan, std::span<const std::shared_ptr<const RegionActivity>> activities);

/// Finds each participant's voxels and similarities; no scores yet. Throws if a file of the region is bad.
[[nodiscard]] RegionResult measureRegion(const AnalysisPlan& plan, const Region& region, Cache& cache);

/// Fills in the scores of measured regions. A regression may be limited to a sample of `pairs`.
void scoreRegions(const AnalysisPlan& plan, std::span<RegionResult> results,
                  int pairs = std::numeric_limits<int>::max());

/// Continues the sequence of shuffles of scored regions to `total`, for `models`.
/// The outcome does not depend on the steps in which `total` is reached.
void addShuffles(const AnalysisPlan& plan, std::span<RegionResult> results, std::span<const int> models, int total,
                 bool keepNull);

/// Tests those of `models` that the design resembles, by `draws` replicas of a scored region. It replaces an earlier
/// test.
void addDesignNull(const AnalysisPlan& plan, RegionResult& result, std::span<const int> models, int draws);

/// Brings each score's chance level, and the test over participants, up to date with its nulls.
void weighScores(const AnalysisPlan& plan, RegionResult& result);

/// Scores all pairs, and runs the nulls without which the chance levels are unknown.
void settleChance(const AnalysisPlan& plan, RegionResult& result);

/// What to subtract from a settled score before it is compared with another. It does not depend on how far the
/// shuffles have come.
[[nodiscard]] double chanceToCompare(const AnalysisPlan& plan, const Score& score);

/// Scores and p values for each of `regions`, without their brains. What is in `cache` is not computed again.
[[nodiscard]] std::vector<RegionResult> analyseRegions(const AnalysisPlan& plan, std::span<const Region> regions,
                                                       Cache& cache);

} // namespace voxicon
