#pragma once

#include "core/methods/analysis_plan.h"
#include "core/methods/searchlight/searchlight.h"

namespace voxicon {

/// By voxel of the participant; NaN outside `regions`. Only for a method with the figure voxelScores.
[[nodiscard]] std::vector<double> voxelScores(const AnalysisPlan& plan, int participant, int column,
                                              std::span<const Region> regions, Cache& cache);

/// Scores all of everyone's voxels, or takes them from the disk, so that no later region has to wait.
void scoreAllVoxels(const AnalysisPlan& plan, Cache& cache);

/// The least score of a voxel that is clearly predicted, as the mean of so many `people`. It is for showing, and no
/// test.
[[nodiscard]] double clearScore(const AnalysisPlan& plan, int people);

/// For each place, the level of the member that scores highest there; NaN unless `bestScores`, which do not flatter,
/// are above clearScore. `scores` are by member.
[[nodiscard]] std::vector<double> bestLevels(const AnalysisPlan& plan, const Family& family,
                                             std::span<const std::vector<double>> scores,
                                             std::span<const double> bestScores, int people);

/// Everyone's voxelScores, in the form of `search`'s result, so that they are tested as a searchlight's are.
/// It must average, and have one model.
[[nodiscard]] SearchResult groupVoxelScores(const Search& search, std::span<const Region> regions, Cache& cache);

} // namespace voxicon
