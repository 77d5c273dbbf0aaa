// Regions that are read from an image: masks and label atlases.

#include "core/data/regions/atlas.h"
#include "core/data/regions/masks.h"
#include "core/data/regions/regions.h"
#include "core/io/files.h"

#include <algorithm>

namespace voxicon {
namespace {

/// From the space of the data into that of an image which is the participant's own: one on their data's grid, or in
/// their anatomy's space, as its grid or its path says. Nothing for an image in the space that is shown.
using OwnSpace = std::optional<Affine>;

OwnSpace ownSpaceOf(const RegionQuery& query, const Path& path, const Volume& image) {
    const Domain& domain = query.domain;
    if (!path || !query.participant.isNative())
        return std::nullopt;
    if (domain.imageGrid() != nullptr && image.grid.matches(*domain.imageGrid()))
        return identityAffine;
    return path.file.contains("{id}") || (domain.origin.anatomyGrid && image.grid.matches(*domain.origin.anatomyGrid))
               ? OwnSpace(domain.origin.ownToAnatomy)
               : std::nullopt;
}

QString whyMisplaced(const Grid& mask, const Domain& domain) {
    return domain.origin.isRegistered || domain.imageGrid() == nullptr ? QString()
                                                                       : whyMisplaced(mask, *domain.imageGrid());
}

bool appliesTo(const RegionQuery& query, const OwnSpace& own) {
    return own ? !query.mirrored : !query.participant.lacksRegistration();
}

std::vector<int> sampled(const RegionQuery& query, const OwnSpace& own, const auto& belongs) {
    const Domain& domain = query.domain;
    std::vector<int> voxels = indices(domain.size());
    std::erase_if(voxels, [&](int voxel) {
        return !belongs(own ? WorldPoint{applied(*own, domain.pointIn(voxel, Frame::own).mm)}
                            : query.reflected(domain.pointIn(voxel, Frame::shown)));
    });
    return voxels;
}

} // namespace

RegionVoxels findInMask(const RegionQuery& query) {
    const QString file = pathFor(query.region.mask, query.participant);
    const auto mask = cachedVolume(file, query.cache);
    const OwnSpace own = ownSpaceOf(query, query.region.mask, *mask);
    if (!appliesTo(query, own))
        return notInTemplateSpace();
    const MaskCut cut(*mask, query.region.threshold);
    RegionVoxels found{.voxels =
                           sampled(query, own, [&](const WorldPoint& point) { return cut.keeps(mask->at(point)); })};
    const Affine back = inverse(own.value_or(identityAffine));
    int marked = 0;
    int inBrain = 0;
    for (int cell = 0; cell < count(mask->values); ++cell) {
        if (cut.keeps(mask->values[cell])) {
            ++marked;
            const WorldPoint point = query.reflected(mask->grid.centreOf(cell));
            inBrain += query.domain.elementAt(own ? WorldPoint{applied(back, point.mm)} : query.domain.toOwn(point)) !=
                               Domain::none
                           ? 1
                           : 0;
        }
    }
    found.missesBrain = marked > 0 && inBrain == 0 && found.voxels.empty();
    if (marked == 0)
        found.problem = fileError(file, cut.whyEmpty()).message;
    else if (found.missesBrain)
        found.problem =
            fileError(file, Tr::tr("the mask misses the brain. Check that it is in the same space as the data"))
                .message;
    else if (const QString problem = whyMisplaced(mask->grid, query.domain); !problem.isEmpty())
        return {.problem = fileError(file, problem).message};
    else if (inBrain < marked || !cut.note.isEmpty())
        found.note = fileError(file, cut.note.isEmpty() ? overlapNote(inBrain, marked) : cut.note).message;
    return found;
}

RegionVoxels findInAtlas(const RegionQuery& query) {
    const Atlas& atlas = query.region.atlas.value();
    const auto data = loadAtlas(atlas, query.cache, query.participant);
    // A small region may be absent from someone's own atlas.
    QStringList present = atlas.labels;
    if (atlas.image.file.contains("{id}"))
        present.removeIf(
            [&](const QString& label) { return label.toInt() > 0 && !data->names.contains(label.toInt()); });
    if (present.empty() && !atlas.labels.empty())
        return {};
    const std::vector<int> labels = data->labelsOf(present);
    const OwnSpace own = ownSpaceOf(query, atlas.image, data->summary);
    if (!appliesTo(query, own))
        return notInTemplateSpace();
    if ((!atlas.image || hasEnding(atlas.image.file, {".xml"})) && query.domain.origin.inScannerSpace &&
        query.participant.space == Space::unstated && !query.participant.isNative())
        return {.problem = Tr::tr("the image's header says that it is in the scanner's space, and the atlas is in MNI "
                                  "space. Give the participant's \"space\"")};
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
