#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// The correlation that the true model could reach, given how much a stimulus's repetitions differ (Schoppe et al.
/// 2016): from the mean root of the voxels' shares of variance that repeats, to the root of their mean. NaN unless each
/// participant has repetitions.
[[nodiscard]] Ceiling ceilingFromRepeats(const AnalysisPlan& plan, std::span<const RegionActivity* const> activities);

/// By voxel, the share of its variance that would come again. It is 0 on average on noise, so it can be negative.
/// Empty without repetitions.
[[nodiscard]] std::vector<double> repeatingShares(const AnalysisPlan& plan, const Recording& recording,
                                                  std::span<const int> voxels);

} // namespace voxicon
