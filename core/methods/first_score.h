#pragma once

#include "core/methods/region_result.h"

namespace voxicon {

/// Scores one model of a measured region, to show while scoreRegions() would take too long.
void scoreOneModel(const AnalysisPlan& plan, RegionResult& result, int model);

} // namespace voxicon
