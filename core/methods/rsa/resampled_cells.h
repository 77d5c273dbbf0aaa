#pragma once

#include "core/methods/details/bootstrap.h"

namespace voxicon {

/// As Scorer::resampledScores, for any comparison of cells.
[[nodiscard]] Matrix rescoreCells(const AnalysisPlan& plan, std::span<const RegionActivity* const> activities,
                                  const Resamples& samples);

} // namespace voxicon
