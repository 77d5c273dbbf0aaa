#pragma once

#include "core/space/grid.h"

#include <memory>

namespace voxicon {

/// An image to show behind regions, with the ranges that suit it.
struct Underlay {
    std::shared_ptr<const Volume> volume;
    float black = 0;
    float white = 1;
    WorldBox bounds{};  ///< Around what is not background.
    bool smooth = true; ///< Whether it is fine enough to be interpolated.

    [[nodiscard]] std::size_t bytes() const { return volume->bytes(); }
};

[[nodiscard]] Underlay makeUnderlay(Volume volume, bool smooth);

/// The ICBM 2009a T1 template.
[[nodiscard]] Underlay templateUnderlay();

} // namespace voxicon
