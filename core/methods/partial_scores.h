#pragma once

#include "core/methods/region_result.h"

namespace voxicon {

/// Scores one model of a measured region, to show while scoreRegions() would take too long.
void scoreOneModel(const AnalysisPlan& plan, RegionResult& result, int model);

/// A result of analyseRegions(), with its brains measured again.
[[nodiscard]] RegionResult withBrains(const AnalysisPlan& plan, const RegionResult& scored, Cache& cache);

} // namespace voxicon
