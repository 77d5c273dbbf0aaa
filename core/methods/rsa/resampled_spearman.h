#pragma once

#include "core/methods/details/bootstrap.h"

namespace voxicon {

/// As resampledScores, for Spearman's correlation. Resampling changes only how often a cell occurs, so each matrix is
/// sorted once.
[[nodiscard]] Matrix resampledSpearman(std::span<const RegionActivity* const> activities,
                                       std::span<const BuiltModel> models, const Resamples& samples);

} // namespace voxicon
