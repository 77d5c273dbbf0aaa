#pragma once

#include "core/space/domain.h"

namespace voxicon {

struct BrushStroke {
    WorldPoint centre;
    double radius = 0;
    bool erases = false;
};

/// `region`, which is NaN outside, with a sphere added or taken away. Null stands for an empty one.
[[nodiscard]] Volume brushed(const Domain& domain, const Volume* region, const BrushStroke& stroke);

} // namespace voxicon
