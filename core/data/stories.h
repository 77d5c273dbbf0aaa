#pragma once

#include "core/data/patterns/patterns.h"

namespace voxicon {

/// Whether the two have the same words at the same pace, whenever they begin.
[[nodiscard]] bool isSameStory(const Transcript& first, const Transcript& second);

/// The different stories that the participants heard, in the order in which the study first names their files.
[[nodiscard]] std::vector<Story> storiesOf(const Study& study,
                                           std::span<const std::shared_ptr<const Patterns>> patterns);

} // namespace voxicon
