#pragma once

#include "core/data/underlay.h"
#include "widgets/brain_map.h"
#include "widgets/exportable.h"

namespace voxicon {

/// Ten axial slices of a map.
[[nodiscard]] Exportable montageOf(const std::shared_ptr<const Underlay>& underlay, const BrainMap& map);

} // namespace voxicon
