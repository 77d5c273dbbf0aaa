#pragma once

#include "core/space/grid.h"
#include "widgets/colour_scale.h"

#include <memory>

namespace voxicon {

/// Values to colour a brain with.
struct BrainMap {
    std::shared_ptr<const Volume> volume{}; ///< NaN where there is none. Null for no map.
    ColourScale scale{};
    QString title{};
    QString caption{};

    bool operator==(const BrainMap&) const = default;
};

} // namespace voxicon
