#pragma once

#include "core/methods/details/bootstrap.h"

namespace voxicon {

/// As resampledScores, for similarity decoding, which is redone in each sample. Every copy of a pair's two stimuli is
/// deleted from their columns.
[[nodiscard]] Matrix resampledDecoding(std::span<const RegionActivity* const> activities,
                                       std::span<const BuiltModel> models, const Resamples& samples);

} // namespace voxicon
