// The transforms that other programs write.

#include "core/base/limits.h"
#include "core/base/modules.h"
#include "core/brain/resampling.h"
#include "core/io/nifti.h"
#include "core/io/number.h"
#include "core/prepare/itk/module.h"
#include "core/prepare/registration.h"

#include <QFileInfo>

namespace voxicon {
namespace {

constexpr Affine flipToLps{{{-1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 1, 0}}};

/// FLIRT's matrix, if the file is 16 numbers.
std::optional<Affine> flirtMatrix(const QString& path) {
    if (QFileInfo(path).size() > 4096)
        return std::nullopt;
    const QByteArrayList words = readBytes(path, limits::studyBytes).simplified().split(' ');
    Affine affine{};
    for (int at = 0; at < 12; ++at) {
        const std::optional<double> number = parseNumber(words.value(at).toStdString());
        if (words.size() != 16 || !number)
            return std::nullopt;
        affine[at / 4][at % 4] = *number;
    }
    return affine;
}

/// FLIRT counts millimetres from the first voxel, and from the last along i if the image is stored left to right.
Affine worldToFlirt(const Grid& grid) {
    Affine scaled{};
    for (int axis = 0; axis < 3; ++axis)
        scaled[axis][axis] = grid.spacing(axis);
    if (determinant(grid.affine()) > 0)
        scaled[0] = {-grid.spacing(0), 0, 0, (grid.shape()[0] - 1) * grid.spacing(0)};
    return after(scaled, inverse(grid.affine()));
}

std::vector<Volume> readVectors(const QString& path) {
    NiftiReader reader(path);
    if (reader.header().volumes != 3)
        throw fileError(path, Tr::tr("a deformation has three values at each voxel, and this image has not"));
    if (reader.header().intent >= 2006 && reader.header().intent <= 2009)
        throw fileError(path,
                        Tr::tr("FNIRT's deformations are not read. Give FLIRT's matrix, or normalise the data first"));
    std::vector<Volume> parts(3, {.grid = reader.grid(), .values = std::vector<float>(reader.grid().cells())});
    for (Volume& part : parts)
        reader.readNext(part.values);
    return parts;
}

bool isSpmField(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    return isImagePath(path) && (name.startsWith("y_") || name.startsWith("iy_"));
}

/// Returns whether the transform is linear.
bool moveThrough(const QString& path, std::span<Triple> points) {
    if (isImagePath(path)) { // ANTs' displacements
        const std::vector<Volume> parts = readVectors(path);
        for (Triple& point : points) {
            const VoxelPosition position = parts[0].grid.toVoxel({point});
            for (int axis = 0; axis < 3; ++axis)
                point[axis] += flipToLps[axis][axis] * cubicAt(parts[axis].values, parts[0].grid.shape(), position);
        }
        return false;
    }
    bool isLinear = false;
    QString failure;
    moduleFunction<TransformApplier>("voxicon-itk", "voxiconApplyTransform")(path, points, &isLinear, &failure);
    if (!failure.isEmpty())
        throw fileError(path, fill(Tr::tr("this is not a transform of ITK, ANTs, FLIRT or SPM (%1)"), failure));
    return isLinear;
}

} // namespace

SpaceMap readTransform(const QStringList& files, const Grid& source) {
    for (const QString& path : files) {
        const std::optional<Affine> flirt = inFile(path, [&] { return flirtMatrix(path); });
        if ((flirt || isSpmField(path)) && files.size() > 1)
            throw fileError(path, Tr::tr("only the transforms of ITK and ANTs can be chained. Give this one alone"));
        if (flirt) {
            const Grid standard({91, 109, 91}, {{{-2, 0, 0, 90}, {0, 2, 0, -126}, {0, 0, 2, -72}}}); // the same at 1 mm
            return inFile(path, [&] {
                return SpaceMap(after(inverse(after(*flirt, worldToFlirt(source))), worldToFlirt(standard)));
            });
        }
        if (isSpmField(path)) {
            const std::vector<Volume> parts = readVectors(path);
            SpaceMap::Field field{.grid = parts[0].grid, .places = {}};
            for (int cell = 0; cell < field.grid.cells(); ++cell)
                field.places.push_back({parts[0].values[cell], parts[1].values[cell], parts[2].values[cell]});
            return inFile(path,
                          [&] { return SpaceMap(std::move(field), QFileInfo(path).fileName().startsWith("y_")); });
        }
    }
    std::vector<Triple> points{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    for (int cell = 0; cell < templateGrid().cells(); ++cell)
        points.push_back(templateGrid().centreOf(cell).mm);
    bool isLinear = true;
    for (const QString& path : files)
        isLinear = moveThrough(path, points) && isLinear;
    Affine affine{};
    for (int at = 0; at < 12; ++at)
        affine[at / 4][at % 4] = points[at % 4][at / 4] - (at % 4 < 3 ? points[3][at / 4] : 0);
    SpaceMap::Field field{.grid = templateGrid(), .places = {}};
    for (const auto& [x, y, z] : std::span(points).subspan(4))
        field.places.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
    return inFile(files[0], [&] { return isLinear ? SpaceMap(affine) : SpaceMap(std::move(field), true); });
}

QByteArray itkText(const Affine& templateToOwn) {
    const Affine lps = after(flipToLps, after(templateToOwn, flipToLps));
    QByteArray text = "#Insight Transform File V1.0\n#Transform 0\nTransform: AffineTransform_double_3_3\nParameters:";
    for (int at = 0; at < 12; ++at)
        text += ' ' + formatNumber(at < 9 ? lps[at / 3][at % 3] : lps[at - 9][3]).toUtf8();
    return text + "\nFixedParameters: 0 0 0\n";
}

} // namespace voxicon
