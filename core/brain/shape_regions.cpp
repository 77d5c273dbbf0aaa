// Spheres and boxes.

#include "core/brain/regions.h"

namespace voxicon {
namespace {

std::vector<int> voxelsWithin(const Geometry& geometry, const WorldPoint& centre, const WorldPoint& reach,
                              const auto& belongs, bool own = false) {
    if (geometry.placement && !own) {
        std::vector<int> voxels;
        for (int voxel = 0; const WorldPoint& place : geometry.placement->places) {
            if (std::abs(place[0] - centre[0]) <= reach[0] + 1 && std::abs(place[1] - centre[1]) <= reach[1] + 1 &&
                belongs(place))
                voxels.push_back(voxel);
            ++voxel;
        }
        return voxels;
    }
    WorldBox box{.low = centre, .high = centre};
    for (int axis = 0; axis < 3; ++axis) {
        box.low[axis] -= reach[axis];
        box.high[axis] += reach[axis];
    }
    std::vector<int> voxels;
    for (const int cell : geometry.grid.cellsAround(box))
        if (geometry.voxelAt[cell] != Geometry::unused && belongs(geometry.grid.centreOf(cell)))
            voxels.push_back(geometry.voxelAt[cell]);
    return voxels;
}

std::vector<int> voxelsInBall(const Geometry& geometry, const WorldPoint& centre, double radius, bool own) {
    return voxelsWithin(
        geometry, centre, {{radius, radius, radius}},
        [&](const WorldPoint& point) { return distance(point, centre) <= radius + boundarySlack; }, own);
}

WorldPoint placed(const RegionQuery& query, const auto& shape, bool own = false) {
    const WorldPoint centre = query.reflected(toMni(shape.center, shape.space));
    const Geometry& geometry = query.geometry;
    const int cell = shape.snap ? geometry.grid.nearestCell(own ? centre : geometry.toOwn(centre)) : Grid::outside;
    if (cell == Grid::outside)
        return centre;
    return own || !geometry.placement ? geometry.grid.centreOf(cell)
                                      : geometry.placement->map.toTemplate(geometry.grid.centreOf(cell));
}

} // namespace

WorldPoint toMni(const WorldPoint& point, Coordinates space) {
    if (space == Coordinates::talairach) { // Lancaster et al. (2007), pooled
        const Affine fromMni{{{0.9357, 0.0029, -0.0072, -1.0423},
                              {-0.0065, 0.9396, -0.0726, -1.3940},
                              {0.0103, 0.0752, 0.8967, 3.6475}}};
        return {Grid({1, 1, 1}, fromMni).toVoxel(point)};
    }
    if (space == Coordinates::mni)
        return point;
    const double y = std::cos(0.05) * point[1] - std::sin(0.05) * point[2];
    const double z = std::sin(0.05) * point[1] + std::cos(0.05) * point[2];
    return {{point[0] / 0.99, y / 0.97, z / (z < 0 ? 0.84 : 0.92)}};
}

std::vector<int> voxelsInSphere(const Geometry& geometry, const WorldPoint& centre, double radius) {
    return voxelsInBall(geometry, centre, radius, false);
}

RegionVoxels findInSphere(const RegionQuery& query) {
    const Sphere& sphere = query.region.sphere.value();
    if (sphere.participant.isEmpty() && query.participant.isAdrift())
        return notInTemplateSpace();
    if (!sphere.participant.isEmpty() && sphere.participant != query.participant.id)
        return {.problem = fill(Tr::tr("the sphere is in the own space of \"%1\""), sphere.participant)};
    const bool own = !sphere.participant.isEmpty();
    if (own && query.mirrored)
        return notInTemplateSpace();
    return {.voxels = voxelsInBall(query.geometry, placed(query, sphere, own), sphere.radius, own)};
}

RegionVoxels findInBox(const RegionQuery& query) {
    if (query.participant.isAdrift())
        return notInTemplateSpace();
    const Box& box = query.region.box.value();
    const WorldPoint centre = placed(query, box);
    const WorldPoint half{{box.size[0] / 2, box.size[1] / 2, box.size[2] / 2}};
    return {.voxels = voxelsWithin(query.geometry, centre, half, [&](const WorldPoint& point) {
                return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
                    return std::abs(point[axis] - centre[axis]) <= half[axis] + boundarySlack;
                });
            })};
}

} // namespace voxicon
