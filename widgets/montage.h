#pragma once

#include "core/brain/backdrop.h"
#include "widgets/brain_map.h"
#include "widgets/exhibit.h"

namespace voxicon {

/// Ten axial slices of a map.
[[nodiscard]] Exhibit montageOf(const std::shared_ptr<const Backdrop>& backdrop, const BrainMap& map);

} // namespace voxicon
