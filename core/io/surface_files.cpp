#include "core/io/surface_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/cifti.h"
#include "core/io/freesurfer.h"
#include "core/io/gifti.h"
#include "core/io/nifti.h"
#include "core/jobs/job.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <ranges>
#include <set>

namespace voxicon {
namespace {

const QRegularExpression& hemisphereInName() {
    static const QRegularExpression pattern(
        R"((?<![[:alnum:]])(?:hemi-)?(?:(lh|l|left)|rh|r|right)(?![[:alnum:]])(?!.*/))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

struct Part {
    QString file;
    SurfaceData data; ///< For a hemisphere, without a layout but for its columns.
    std::optional<int> side{};
};

Part readGiftiPart(const QString& file, ArrayDepth depth) {
    Gifti gifti = readGifti(file, depth);
    if (gifti.find("POINTSET") != nullptr || gifti.find("TRIANGLE") != nullptr)
        throw fileError(file, Tr::tr("this is a mesh, where data is needed. A mesh belongs under \"surface\""));
    if (gifti.find("NODE_INDEX") != nullptr)
        throw fileError(file, Tr::tr("it lists only some of the vertices. Save it with a value for each"));
    const int vertices = gifti.arrays[0].rows;
    // FreeSurfer gives milliseconds, and no TR has so many seconds. A smaller number may be anything.
    const double step = gifti.metadata.value("TimeStep").toDouble();
    SurfaceData data{.layout = {.columns = vertices},
                     .labels = gifti.find("LABEL") != nullptr ? gifti.labels : std::map<int, QString>(),
                     .secondsPerMap = step > 100 ? step / 1000 : 0,
                     .description = gifti.metadata.value("Description")};
    for (const GiftiArray& array : gifti.arrays) {
        if (array.rows != vertices)
            throw fileError(file, Tr::tr("its arrays have different numbers of vertices"));
        data.maps += array.columns;
    }
    if (depth != ArrayDepth::sizes) {
        data.values = Array2D<float>(data.maps, vertices);
        for (int first = 0; GiftiArray& array : gifti.arrays) {
            for (std::size_t at = 0; const float value : std::exchange(array.values, {})) {
                data.values(first + static_cast<int>(at % array.columns), static_cast<int>(at / array.columns)) = value;
                ++at;
            }
            first += array.columns;
        }
    }
    return {file, std::move(data), hemisphereOf(file, gifti.metadata.value("AnatomicalStructurePrimary"))};
}

/// The maps of several files in turn.
SurfaceData stacked(std::vector<Part> parts) {
    SurfaceData all = std::move(parts[0].data);
    all.mapFiles = QStringList(all.maps, parts[0].file);
    for (const Part& part : parts | std::views::drop(1)) {
        const SurfaceLayout& own = part.data.layout;
        if (own.columns != all.layout.columns || !own.hasSitesOf(all.layout) || own.columnAt != all.layout.columnAt)
            throw fileError(part.file,
                            fill(Tr::tr("its vertices differ from those of %1. Resample all files to one mesh"),
                                 shortPath(parts[0].file)));
        all.mapFiles << QStringList(part.data.maps, part.file);
    }
    all.maps = count(all.mapFiles);
    if (parts.size() > 1 && !all.values.empty()) {
        parts[0].data.values = std::exchange(all.values, Array2D<float>(all.maps, all.layout.columns));
        for (auto next = all.values.values().begin(); const Part& part : parts)
            next = std::ranges::copy(part.data.values.values(), next).out;
    }
    return all;
}

/// Hemispheres often number, and even name, their regions alike.
void keepLabelsApart(std::array<SurfaceData, 2>& sides) {
    const auto isNamed = [](const auto& label) { return label.first != 0; };
    if (std::ranges::none_of(sides[0].labels | std::views::filter(isNamed),
                             [&](const auto& label) { return sides[1].labels.contains(label.first); }))
        return;
    const std::array names{sides[0].labels, sides[1].labels};
    for (const auto& own : names)
        if (own.begin()->first < 0 || own.rbegin()->first > 999'999)
            throw Error(Tr::tr("both hemispheres use the same labels, so these must lie between 0 and 999,999"));
    int offset = 1000; // of the right one's numbers
    while (offset <= names[0].rbegin()->first)
        offset *= 10;
    for (int side = 0; side < 2; ++side) {
        std::map<float, float> numbers;
        sides[side].labels.clear();
        const std::set<float> used(std::from_range, sides[side].values.values() | std::views::filter([](float value) {
                                                        return !std::isnan(value);
                                                    }));
        for (const auto& [label, name] : names[side] | std::views::filter(isNamed)) {
            if (!used.contains(static_cast<float>(label)))
                continue;
            const bool isInBoth =
                std::ranges::contains(names[1 - side] | std::views::values, name) && !hemisphereOf(name);
            const int number = side * offset + label;
            numbers[static_cast<float>(label)] = static_cast<float>(number);
            sides[side].labels[number] = isInBoth ? name + (side == 0 ? "_L" : "_R") : name;
        }
        for (float& value : sides[side].values.values())
            value = !std::isnan(value) && numbers.contains(value) ? numbers[value] : 0;
    }
}

SurfaceData sideBySide(std::array<SurfaceData, 2> sides) {
    keepLabelsApart(sides);
    const SurfaceData& first = sides[0].maps > 0 ? sides[0] : sides[1];
    const int columns = sides[0].layout.columns + sides[1].layout.columns;
    SurfaceData both{.layout = {.vertices = {sides[0].layout.columns, sides[1].layout.columns},
                                .columnAt = indices(columns),
                                .columns = columns},
                     .maps = first.maps,
                     .values = Array2D<float>(first.values.rows(), columns),
                     .secondsPerMap = first.secondsPerMap,
                     .description = first.description,
                     .mapFiles = first.mapFiles};
    for (int start = 0; SurfaceData& side : sides) {
        for (int map = 0; map < side.values.rows(); ++map)
            std::ranges::copy(side.values.row(map), &both.values(map, start));
        both.labels.merge(side.labels);
        start += side.layout.columns;
    }
    return both;
}

SurfaceData joinHemispheres(std::vector<Part> parts) {

    std::array<std::vector<Part>, 2> bySide;
    for (Part& part : parts) {
        if (!part.side)
            throw fileError(part.file,
                            Tr::tr("nothing says which hemisphere this is. Put hemi-L or hemi-R into its name"));
        bySide[*part.side].push_back(std::move(part));
    }
    std::array<SurfaceData, 2> sides;
    for (int side = 0; side < 2; ++side) {
        const std::vector<Part>& own = bySide[side];
        if (own.size() == 2 && bySide[1 - side].empty())
            throw sameHemisphere(own[1].file, own[0].file, side);
    }
    for (const auto& [left, right] : std::views::zip(bySide[0], bySide[1]))
        if (left.data.maps != right.data.maps || bySide[0].size() != bySide[1].size() ||
            (parts.size() > 2 && withoutHemisphere(left.file) != withoutHemisphere(right.file)))
            throw fileError(
                right.file,
                fill(Tr::tr("it does not go with %1. Give both hemispheres the same maps, in the same order"),
                     shortPath(left.file)));
    for (int side = 0; side < 2; ++side)
        if (!bySide[side].empty())
            sides[side] = stacked(std::move(bySide[side]));
    return sideBySide(std::move(sides));
}

} // namespace

std::optional<int> hemisphereOf(const QString& path, const QString& structure) {
    const QRegularExpressionMatch match = hemisphereInName().match(path);
    const std::optional<int> named = match.hasMatch() ? std::optional(match.hasCaptured(1) ? 0 : 1) : std::nullopt;
    const auto stated = static_cast<int>(QStringList{"cortexleft", "cortexright"}.indexOf(structure.toLower()));
    if (stated >= 0 && named.value_or(stated) != stated && match.capturedLength() > 1) // one letter may be a person's
        throw fileError(
            path,
            fill(Tr::tr("its header says %1, but its name says the other hemisphere. Correct one of them"), structure));
    return stated >= 0 ? stated : named;
}

Error sameHemisphere(const QString& file, const QString& other, int side) {
    return fileError(file,
                     fill(side == 0 ? Tr::tr("this and %1 are both left hemispheres. Give one left and one right")
                                    : Tr::tr("this and %1 are both right hemispheres. Give one left and one right"),
                          shortPath(other)));
}

QString withoutHemisphere(const QString& path) { return QString(path).remove(hemisphereInName()); }

SurfaceData readSurfaceData(const QStringList& files, ArrayDepth depth) {
    std::vector<Part> parts(files.size());
    parallelFor(count(files), [&](int at) {
        const QString& file = files[at];
        if (!isSurfacePath(file) || isCiftiPath(file) != isCiftiPath(files[0]))
            throw fileError(file, fill(Tr::tr("it is of another format than %1"), shortPath(files[0])));
        parts[at] = isCiftiPath(file)             ? Part{file, readCifti(file, depth)}
                    : hasEnding(file, {".annot"}) ? Part{file, readAnnotation(file), hemisphereOf(file)}
                                                  : readGiftiPart(file, depth);
    });
    return isCiftiPath(files[0]) ? stacked(std::move(parts)) : joinHemispheres(std::move(parts));
}

void requireVertices(const SurfaceLayout& layout, const Mesh& mesh, const QString& file) {
    for (int side = 0; side < 2; ++side)
        if (layout.vertices[side] > 0 && layout.vertices[side] != mesh.vertices[side])
            throw fileError(
                file,
                fill(
                    side == 0
                        ? Tr::tr("its left hemisphere has %1 vertices, but the mesh's has %2. They must be of one mesh")
                        : Tr::tr(
                              "its right hemisphere has %1 vertices, but the mesh's has %2. They must be of one mesh"),
                    layout.vertices[side], mesh.vertices[side]));
}

Volume mapOn(const std::shared_ptr<const Cortex>& cortex, const SurfaceData& data, const QString& file) {
    const SurfaceLayout& own = data.layout;
    requireVertices(own, cortex->mesh(), file);
    if (data.maps != 1)
        throw fileError(file, fill(Tr::tr("it holds %1 maps, where one is needed"), data.maps));
    const auto valueAt = [&](int site) {
        return own.columnAt[site] == Cortex::none ? NAN : data.values(0, own.columnAt[site]);
    };
    Volume map{.grid = cortex->grid(), .values = std::vector<float>(cortex->sites(), NAN), .cortex = cortex};
    for (int site = 0; site < own.allVertices(); ++site)
        map.values[own.vertices[0] == 0 ? cortex->mesh().vertices[0] + site : site] = valueAt(site);
    Volume voxels{.grid = own.grid, .values = std::vector<float>(own.grid.cells(), NAN)};
    for (int site = own.allVertices(); const int cell : own.cells)
        voxels.values[cell] = valueAt(site++);
    for (int site = cortex->layout().allVertices(); site < cortex->sites(); ++site)
        map.values[site] = voxels.at(cortex->placeOf(site));
    return map;
}

} // namespace voxicon
