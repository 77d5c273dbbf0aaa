#pragma once

#include "core/features/model.h"
#include "core/methods/stories/story_samples.h"

namespace voxicon {

/// A model of words as a row for each sample: for each delay in turn, the words' features summed about the moment that
/// lies so far back. They are cleaned and z-scored as the responses are. `spreads` has what that divided them by.
[[nodiscard]] ModelData delayedFeatures(const Dataset& data, const StorySamples& samples,
                                        std::span<const double> delays, const std::shared_ptr<const ModelData>& words);

} // namespace voxicon
