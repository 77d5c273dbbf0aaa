#include "core/space/grid_spheres.h"

#include "core/base/matrix.h"
#include "core/base/ranks.h"

namespace voxicon {

GridSpheres::GridSpheres(const VoxelDomain& domain, const VoxelDomain& centres, double radius, Frame frame)
    : domain_(domain), centres_(centres), radius_(radius + boundarySlack),
      aligned_(frame == Frame::own || (!domain.placement && centres.grid.matches(domain.grid))),
      nearest_(aligned_ ? 0 : centres.grid.cells()) {
    const Grid& grid = centres.grid;
    const double wide = radius_ + (aligned_ ? 0 : distance(grid.toWorld({}), grid.toWorld({0.5, 0.5, 0.5})));
    const Shape reach = grid.reachOf(wide);
    for (int k = -reach[2]; k <= reach[2]; ++k)
        for (int j = -reach[1]; j <= reach[1]; ++j)
            for (int i = -reach[0]; i <= reach[0]; ++i)
                if (distance(grid.toWorld({1.0 * i, 1.0 * j, 1.0 * k}), grid.toWorld({})) <= wide)
                    steps_.push_back({{i, j, k}, grid.cell(i, j, k)});
    if (!aligned_) {
        for (int voxel = 0; voxel < domain.size(); ++voxel) {
            VoxelPosition position = grid.toVoxel(domain.placeOf(voxel));
            for (int axis = 0; axis < 3; ++axis)
                position[axis] = std::clamp(position[axis], 0.0, grid.shape()[axis] - 1.0);
            nearest_[grid.cellAt(position)].push_back(voxel);
        }
    }
}

std::vector<int> GridSpheres::around(int centre) const {
    const int cell = centres_.cellOf[centre];
    const Shape& shape = centres_.grid.shape();
    const Shape position{cell % shape[0], cell / shape[0] % shape[1], cell / shape[0] / shape[1]};
    std::vector<int> voxels;
    voxels.reserve(steps_.size());
    for (const auto& [step, offset] : steps_) {
        const auto inside = [&](int axis) {
            return static_cast<unsigned>(position[axis] + step[axis]) < static_cast<unsigned>(shape[axis]);
        };
        if (!inside(0) || !inside(1) || !inside(2))
            continue;
        if (!aligned_)
            voxels.insert(voxels.end(), nearest_[cell + offset].begin(), nearest_[cell + offset].end());
        else if (const int voxel = domain_.voxelAt[cell + offset]; voxel != Domain::none)
            voxels.push_back(voxel);
    }
    if (aligned_)
        return voxels;
    std::erase_if(voxels, [&, middle = centres_.grid.centreOf(cell)](int voxel) {
        return distance(domain_.placeOf(voxel), middle) > radius_;
    });
    sortRising(voxels);
    return voxels;
}

} // namespace voxicon
