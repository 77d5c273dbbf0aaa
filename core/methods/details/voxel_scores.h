#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// By voxel of the participant; NaN outside `regions`. Only for a method with the figure voxelScores.
[[nodiscard]] std::vector<double> voxelScores(const AnalysisPlan& plan, int participant, int column,
                                              std::span<const Region> regions, Cache& cache);

} // namespace voxicon
