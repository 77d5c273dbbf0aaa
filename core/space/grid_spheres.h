#pragma once

#include "core/space/voxel_domain.h"

namespace voxicon {

/// One participant's voxels within a radius of each centre of a search.
class GridSpheres final : public Neighbourhoods {
public:
    /// Keeps references to both domains. In the own frame, the centres lie on the participant's grid.
    GridSpheres(const VoxelDomain& domain, const VoxelDomain& centres, double radius, Frame frame);

    [[nodiscard]] std::vector<int> around(int centre) const override;

private:
    const VoxelDomain& domain_;
    const VoxelDomain& centres_;
    double radius_;
    bool aligned_; ///< Whether the voxels are the grid's cells, so that every sphere has the same shape.
    std::vector<std::pair<Shape, int>> steps_; ///< From a cell to those in reach.
    std::vector<std::vector<int>> nearest_;    ///< Unless they are aligned: by cell, the voxels that are nearest to it.
};

} // namespace voxicon
