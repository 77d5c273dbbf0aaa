#pragma once

#include "core/data/patterns/patterns.h"

namespace voxicon {

/// How much later `second` begins, if the two have the same words at the same pace. One word in ten may differ, as
/// between two aligners.
[[nodiscard]] std::optional<double> lagOfSameStory(const Transcript& first, const Transcript& second);

/// Throws if one of the `chosen` stories repeats passages of another, which holding it out would not keep from
/// training.
void requireNoSharedPassages(std::span<const Story> stories, std::span<const int> chosen);

/// The different stories that the participants heard, in the order in which the study first names their files.
[[nodiscard]] std::vector<Story> storiesOf(const Study& study,
                                           std::span<const std::shared_ptr<const Patterns>> patterns);

} // namespace voxicon
