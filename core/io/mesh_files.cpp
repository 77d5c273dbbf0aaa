#include "core/io/mesh_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "core/io/freesurfer.h"
#include "core/jobs/job.h"

#include <QRegularExpression>
#include <ranges>

namespace voxicon {
namespace {

enum Kind { middle, white, pial, inflated, flat, sphere, kinds };

struct Half {
    QString file;
    std::vector<WorldPoint> points{};
    std::vector<Triangle> triangles{};
    std::optional<int> side{};
    Kind kind = middle;
};

/// By its header or its name. What unfolds comes first, since an inflated midthickness says both.
Kind kindOf(const QString& file, const Gifti& gifti) {
    const QString words = gifti.metadata.value("GeometricType") + ' ' + QFileInfo(file).fileName();
    const QString depth = gifti.metadata.value("AnatomicalStructureSecondary");
    for (const auto& [kind, pattern] : {std::pair{flat, "flat(?!ed)"},
                                        {inflated, "infl"},
                                        {sphere, "spher"},
                                        {middle, "midthick|graymid"},
                                        {white, "white|smoothwm"},
                                        {pial, "pial"}})
        if (const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
            words.contains(expression))
            return kind;
    return depth == "GrayWhite" ? white : depth == "Pial" ? pial : middle;
}

Half readHalf(const QString& file) {
    const Gifti gifti =
        hasEnding(file, {".gii", ".gii.gz"}) ? readGifti(file, ArrayDepth::contents) : readFreeSurferMesh(file);
    const GiftiArray* points = gifti.find("POINTSET");
    const GiftiArray* corners = gifti.find("TRIANGLE");
    if (points == nullptr || corners == nullptr || points->columns != 3 || corners->columns != 3 || corners->rows < 1)
        throw fileError(file, Tr::tr("this is no mesh. Give a .surf.gii, or one of FreeSurfer's such as lh.white"));
    if (points->rows > limits::vertices ||
        !std::ranges::all_of(points->values, [](float mm) { return std::abs(mm) <= 1000; }) ||
        !std::ranges::all_of(corners->values,
                             [&](float vertex) { return vertex >= 0 && vertex < static_cast<float>(points->rows); }))
        throw fileError(file, Tr::tr("its vertices or triangles are damaged"));
    Half half{.file = file,
              .side = hemisphereOf(file, gifti.metadata.value("AnatomicalStructurePrimary")),
              .kind = kindOf(file, gifti)};
    for (const auto& mm : points->values | std::views::chunk(3))
        half.points.push_back({{mm[0], mm[1], mm[2]}});
    for (const auto& three : corners->values | std::views::chunk(3))
        half.triangles.push_back({static_cast<int>(three[0]), static_cast<int>(three[1]), static_cast<int>(three[2])});
    return half;
}

using Hemisphere = std::array<const Half*, kinds>;

std::array<Hemisphere, 2> sorted(const std::vector<Half>& halves) {

    std::array<Hemisphere, 2> sides{};
    for (const Half& half : halves) {
        if (!half.side)
            throw fileError(half.file,
                            Tr::tr("nothing says which hemisphere this is. Put hemi-L or hemi-R into its name"));
        Hemisphere& own = sides[*half.side];
        if (own[half.kind] != nullptr)
            throw sameHemisphere(half.file, own[half.kind]->file, *half.side);
        for (const Half* other : own)
            if (other != nullptr && other->points.size() != half.points.size())
                throw fileError(half.file,
                                fill(Tr::tr("its vertices differ from those of %1. Resample all files to one mesh"),
                                     shortPath(other->file)));
        own[half.kind] = &half;
    }
    return sides;
}

void append(std::vector<Triangle>& all, std::span<const Triangle> own, int first) {
    for (const Triangle& corners : own)
        all.push_back({first + corners[0], first + corners[1], first + corners[2]});
}

void add(Mesh& mesh, const Hemisphere& own, int side) {
    const auto* const folded =
        std::ranges::find_if(own.begin(), own.begin() + inflated, [](const Half* half) { return half != nullptr; });
    if (folded == own.begin() + inflated)
        throw Error(
            side == 0
                ? Tr::tr("the mesh lacks its left hemisphere. Give its midthickness, or its white and pial surfaces")
                : Tr::tr("the mesh lacks its right hemisphere. Give its midthickness, or its white and pial surfaces"));
    const int first = count(mesh.points);
    mesh.vertices[side] = count((*folded)->points);
    mesh.points.append_range((*folded)->points);
    append(mesh.triangles, (*folded)->triangles, first);
    if (own[white] != nullptr && own[pial] != nullptr) {
        for (int vertex = 0; vertex < mesh.vertices[side]; ++vertex) {
            mesh.across.push_back(own[pial]->points[vertex] - own[white]->points[vertex]);
            if (own[middle] == nullptr)
                mesh.points[first + vertex] = own[white]->points[vertex] + mesh.across.back() * 0.5;
        }
    }
    if (own[inflated] != nullptr)
        mesh.inflated.append_range(own[inflated]->points);
    if (own[flat] != nullptr) {
        mesh.flat.append_range(own[flat]->points);
        append(mesh.flatTriangles, own[flat]->triangles, first);
    }
}

} // namespace

bool isFreeSurferMeshPath(const QString& path) {
    static const QRegularExpression name(R"((^|/)[lr]h\.(white|pial|midthickness|graymid|inflated)$)");
    return path.contains(name);
}

Mesh readMesh(const QStringList& files) {
    if (files == QStringList{bundledMeshName})
        return readMesh(filesWithin(resourcePath("surfaces/" + bundledMeshName)));
    std::vector<Half> halves(files.size());
    parallelFor(count(files), [&](int at) { halves[at] = readHalf(files[at]); });
    const std::array<Hemisphere, 2> sides = sorted(halves);
    Mesh mesh;
    for (int side = 0; side < 2; ++side)
        withContext("\"surface\"", [&] { add(mesh, sides[side], side); });
    for (std::vector<WorldPoint>* extra : {&mesh.across, &mesh.inflated, &mesh.flat})
        if (extra->size() != mesh.points.size()) // only one hemisphere has it
            extra->clear();
    return mesh;
}

} // namespace voxicon
