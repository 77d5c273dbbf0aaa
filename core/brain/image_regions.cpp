// Regions that are read from an image: masks and label atlases.

#include "core/brain/atlas.h"
#include "core/brain/regions.h"

#include <algorithm>

namespace voxicon {
namespace {

/// An image is the participant's own if its path says so, or if it lies on their very grid.
bool isOwn(const RegionQuery& query, const Path& path, const Volume& image) {
    return query.participant.isNative() && (path.file.contains("{id}") || image.grid.matches(query.geometry.grid));
}

bool appliesTo(const RegionQuery& query, bool own) { return own ? !query.mirrored : !query.participant.isAdrift(); }

std::vector<int> sampled(const RegionQuery& query, bool own, const auto& belongs) {
    const Geometry& geometry = query.geometry;
    std::vector<int> voxels = indices(count(geometry.cellOf));
    std::erase_if(voxels, [&](int voxel) { return !belongs(query.placeOf(voxel, own)); });
    return voxels;
}

} // namespace

RegionVoxels findInMask(const RegionQuery& query) {
    const QString file = pathFor(query.region.mask, query.participant);
    const auto mask = cachedVolume(file, query.cache);
    const bool own = isOwn(query, query.region.mask, *mask);
    if (!appliesTo(query, own))
        return notInTemplateSpace();
    const auto threshold = static_cast<float>(query.region.threshold.value_or(0));
    RegionVoxels found{.voxels = sampled(query, own, [&](const WorldPoint& point) {
                           return mask->at(point) > 0 && mask->at(point) >= threshold;
                       })};
    int marked = 0;
    int inBrain = 0;
    for (int cell = 0; cell < count(mask->values); ++cell) {
        if (mask->values[cell] > 0) {
            ++marked;
            const WorldPoint point = query.reflected(mask->grid.centreOf(cell));
            inBrain += query.geometry.voxelNear(own ? point : query.geometry.toOwn(point)) != Geometry::unused ? 1 : 0;
        }
    }
    found.missesBrain = marked > 0 && inBrain == 0 && found.voxels.empty();
    if (marked == 0)
        found.problem = fileError(file, Tr::tr("the mask is empty: none of its values is above zero")).message;
    else if (found.missesBrain)
        found.problem =
            fileError(file, Tr::tr("the mask misses the brain. Check that it is in the same space as the data"))
                .message;
    else if (inBrain < marked || (mask->grid.shape() == query.geometry.grid.shape() &&
                                  !mask->grid.matches(query.geometry.grid) && !query.geometry.placement))
        found.note = fileError(file, overlapNote(inBrain, marked, count(found.voxels))).message;
    return found;
}

RegionVoxels findInAtlas(const RegionQuery& query) {
    const Atlas& atlas = query.region.atlas.value();
    const auto data = loadAtlas(atlas, query.cache, query.participant);
    const std::vector<int> labels = data->labelsOf(atlas.labels);
    const bool own = isOwn(query, atlas.image, data->summary);
    if (!appliesTo(query, own))
        return notInTemplateSpace();
    if (atlas.threshold && !labels.empty()) {
        const auto highest = highestProbability(*data, labels, query.cache);
        return {.voxels = sampled(query, own, [&, least = *atlas.threshold](const WorldPoint& point) {
                    return highest->at(point) >= least;
                })};
    }
    return {.voxels = sampled(query, own, [&](const WorldPoint& point) {
                const std::optional<int> label = data->labelAt(point);
                return label && (labels.empty() || std::ranges::count(labels, *label) > 0);
            })};
}

} // namespace voxicon
