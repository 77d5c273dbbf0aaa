#include "core/space/voxel_domain.h"

#include "core/base/matrix.h"
#include "core/jobs/job.h"
#include "core/space/grid_spheres.h"

namespace voxicon {

VoxelDomain::VoxelDomain(const Grid& ownGrid, std::vector<int> cells)
    : grid(ownGrid), cellOf(std::move(cells)), voxelAt(grid.cells(), none) {
    for (int voxel = 0; voxel < count(cellOf); ++voxel)
        voxelAt[cellOf[voxel]] = voxel;
}

int VoxelDomain::elementAt(const WorldPoint& own) const {
    const int cell = grid.nearestCell(own);
    return cell == Grid::outside ? none : voxelAt[cell];
}

WorldPoint VoxelDomain::snapped(const WorldPoint& point, Frame frame) const {
    const bool isOwn = frame == Frame::own || !placement;
    const int cell = grid.nearestCell(isOwn ? point : toOwn(point));
    if (cell == Grid::outside)
        return point;
    return isOwn ? grid.centreOf(cell) : placement->map.toTemplate(grid.centreOf(cell));
}

std::vector<int> VoxelDomain::candidatesIn(const WorldBox& box, Frame frame) const {
    std::vector<int> voxels;
    if (placement && frame == Frame::shown) {
        for (int voxel = 0; const WorldPoint& place : placement->places) {
            if (place[0] >= box.low[0] - 1 && place[0] <= box.high[0] + 1 && place[1] >= box.low[1] - 1 &&
                place[1] <= box.high[1] + 1)
                voxels.push_back(voxel);
            ++voxel;
        }
        return voxels;
    }
    for (const int cell : grid.cellsAround(box))
        if (voxelAt[cell] != none)
            voxels.push_back(voxelAt[cell]);
    return voxels;
}

std::unique_ptr<Neighbourhoods> VoxelDomain::neighbourhoods(const Domain& centres, double radius, Frame frame) const {
    return std::make_unique<GridSpheres>(*this, dynamic_cast<const VoxelDomain&>(centres), radius, frame);
}

Volume VoxelDomain::onOwnGrid(std::span<const int> voxels, std::span<const double> values) const {
    Volume volume{.grid = grid, .values = std::vector<float>(grid.cells(), NAN)};
    for (int i = 0; i < count(voxels); ++i)
        volume.values[cellOf[voxels[i]]] = static_cast<float>(values[i]);
    return volume;
}

void VoxelDomain::writeMap(std::span<const double> values, const MapOutput& output) const {
    output.onVolume(onOwnGrid(indices(size()), values));
}

Volume VoxelDomain::toVolume(std::span<const int> voxels, std::span<const double> values) const {
    Volume volume = onOwnGrid(voxels, values);
    if (!placement)
        return volume;
    Volume shown{.grid = templateGrid(), .values = std::vector<float>(templateGrid().cells())};
    std::ranges::transform(placement->voxelAt, shown.values.begin(),
                           [&](int voxel) { return voxel == none ? NAN : volume.values[cellOf[voxel]]; });
    return shown;
}

void VoxelDomain::place(SpaceMap map) {
    const auto placed = std::make_shared<Placement>(std::move(map));
    placement = placed;
    origin.isRegistered = true;
    placed->places.resize(cellOf.size());
    parallelFor(ceilDivide(count(cellOf), 1024), [&](int chunk) {
        for (int voxel = 1024 * chunk; voxel < std::min(count(cellOf), 1024 * (chunk + 1)); ++voxel)
            placed->places[voxel] = placed->map.toTemplate(grid.centreOf(cellOf[voxel]));
    });
    placed->voxelAt = voxelsOn(templateGrid());
}

std::vector<int> VoxelDomain::voxelsOn(const Grid& shown) const {
    const std::vector<int>& known = placement ? placement->voxelAt : voxelAt;
    if (!known.empty() && shown.matches(shownGrid()))
        return known;
    std::vector<int> voxels(shown.cells());
    for (int cell = 0; cell < shown.cells(); ++cell)
        voxels[cell] = elementAt(toOwn(shown.centreOf(cell)));
    return voxels;
}

} // namespace voxicon
