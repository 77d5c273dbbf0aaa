#pragma once

#include "core/space/grid.h"

namespace voxicon {

/// Where the voxels of Mitchell et al. (2008) lie in MNI space. Their files do not say.
[[nodiscard]] inline Grid mitchellGrid() {
    return {{51, 61, 23}, {{{-3.125, 0, 0, 78.125}, {0, 3.125, 0, -112.5}, {0, 0, 6, -48}}}};
}

} // namespace voxicon
