#pragma once

#include "core/brain/patterns.h"

namespace voxicon {

/// One participant's voxels within a radius of each cell of a grid, just as a spherical region has them.
class Spheres {
public:
    /// Keeps a reference to `geometry`. With `own`, the grid is the participant's, whatever space they are shown in.
    Spheres(const Geometry& geometry, const Grid& grid, double radius, bool own);

    [[nodiscard]] bool hasCentre(int cell) const { return voxelAt_[cell] != Geometry::unused; }
    /// In rising order.
    [[nodiscard]] std::vector<int> around(int cell) const;

private:
    const Geometry& geometry_;
    Grid grid_;
    double radius_;
    bool aligned_; ///< Whether the voxels are the grid's cells, so that every sphere has the same shape.
    std::vector<int> voxelAt_;
    std::vector<std::pair<Shape, int>> steps_; ///< From a cell to those in reach.
    std::vector<std::vector<int>> nearest_;    ///< Unless they are aligned: by cell, the voxels that are nearest to it.
};

} // namespace voxicon
