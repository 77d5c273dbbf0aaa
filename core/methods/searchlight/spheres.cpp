#include "core/methods/searchlight/spheres.h"

#include "core/brain/regions.h"
#include "core/stats/ranks.h"

namespace voxicon {

Spheres::Spheres(const Geometry& geometry, const Grid& grid, double radius, bool own)
    : geometry_(geometry), grid_(grid), radius_(radius + boundarySlack),
      aligned_(own || (!geometry.placement && grid.matches(geometry.grid))),
      voxelAt_(aligned_ ? geometry.voxelAt : geometry.voxelsOn(grid)), nearest_(aligned_ ? 0 : grid.cells()) {
    const double wide = radius_ + (aligned_ ? 0 : distance(grid.toWorld({}), grid.toWorld({0.5, 0.5, 0.5})));
    const Shape reach = grid.reachOf(wide);
    for (int k = -reach[2]; k <= reach[2]; ++k)
        for (int j = -reach[1]; j <= reach[1]; ++j)
            for (int i = -reach[0]; i <= reach[0]; ++i)
                if (distance(grid.toWorld({1.0 * i, 1.0 * j, 1.0 * k}), grid.toWorld({})) <= wide)
                    steps_.push_back({{i, j, k}, grid.cell(i, j, k)});
    for (int voxel = 0; !aligned_ && voxel < count(geometry.cellOf); ++voxel) {
        VoxelPosition position = grid.toVoxel(geometry.placeOf(voxel));
        for (int axis = 0; axis < 3; ++axis)
            position[axis] = std::clamp(position[axis], 0.0, grid.shape()[axis] - 1.0);
        nearest_[grid.cellAt(position)].push_back(voxel);
    }
}

std::vector<int> Spheres::around(int cell) const {
    const Shape& shape = grid_.shape();
    const Shape centre{cell % shape[0], cell / shape[0] % shape[1], cell / shape[0] / shape[1]};
    std::vector<int> voxels;
    voxels.reserve(steps_.size());
    for (const auto& [step, offset] : steps_) {
        const auto inside = [&](int axis) {
            return static_cast<unsigned>(centre[axis] + step[axis]) < static_cast<unsigned>(shape[axis]);
        };
        if (!inside(0) || !inside(1) || !inside(2))
            continue;
        if (!aligned_)
            voxels.insert(voxels.end(), nearest_[cell + offset].begin(), nearest_[cell + offset].end());
        else if (hasCentre(cell + offset))
            voxels.push_back(voxelAt_[cell + offset]);
    }
    if (aligned_)
        return voxels;
    std::erase_if(voxels, [&, middle = grid_.centreOf(cell)](int voxel) {
        return distance(geometry_.placeOf(voxel), middle) > radius_;
    });
    sortRising(voxels);
    return voxels;
}

} // namespace voxicon
