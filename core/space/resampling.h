#pragma once

#include "core/space/grid.h"

#include <functional>
#include <span>

namespace voxicon {

/// By Keys' cubic convolution. Beyond its edges, an image goes on as it is at them.
[[nodiscard]] float cubicAt(std::span<const float> values, const Shape& shape, const VoxelPosition& position);

/// Fills `result`, on the same grid, with what `values` holds where `move` takes each voxel's centre. The two may be
/// the same memory.
void reslice(std::span<const float> values, const Grid& grid, const Affine& move, std::span<float> result);

/// `source` at the place that `sourceOf` gives for each voxel of `grid`; 0 outside it.
[[nodiscard]] Volume resampled(const Volume& source, const Grid& grid,
                               const std::function<WorldPoint(const WorldPoint&)>& sourceOf);

/// By a Gaussian whose full width at half maximum is `width` mm. Values that are not finite count as 0.
void smooth(std::span<float> values, const Grid& grid, double width);

} // namespace voxicon
