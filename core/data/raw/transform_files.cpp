// The transforms that other programs write.

#include "core/base/limits.h"
#include "core/base/modules.h"
#include "core/data/raw/itk/module.h"
#include "core/data/raw/registration.h"
#include "core/io/nifti.h"
#include "core/io/number.h"
#include "core/space/resampling.h"

#include <QFileInfo>
#include <QRegularExpression>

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

/// An image of three values at each voxel. What they mean is told from the header and from the values themselves.
struct Field {
    enum class Kind { places, shiftsInLps, shiftsInRas };

    explicit Field(const QString& path) {
        constexpr int shiftIntent = 1006;
        constexpr int vectorIntent = 1007;
        NiftiReader reader(path);
        const NiftiHeader& header = reader.header();
        if (header.volumes != 3)
            throw fileError(path, Tr::tr("a deformation has three values at each voxel, and this image has not"));
        parts.assign(3, {.grid = reader.grid(), .values = std::vector<float>(reader.grid().cells())});
        for (Volume& part : parts)
            reader.readNext(part.values);
        description = header.description;
        kind = holdsPlaces() ? Kind::places : header.intent == shiftIntent ? Kind::shiftsInRas : Kind::shiftsInLps;
        const bool isOfFsl = header.intent >= 2006 && header.intent <= 2009;
        const bool isNamedAsBySpm = QFileInfo(path).fileName().contains(QRegularExpression("^i?y_"));
        if (isOfFsl || (kind == Kind::places ? !header.holdsVectors && !isNamedAsBySpm
                                             : header.intent != shiftIntent && header.intent != vectorIntent))
            throw fileError(path, Tr::tr("this is FNIRT's deformation, or one that does not say what it holds. Give "
                                         "FLIRT's matrix or ANTs' or SPM's deformation, or normalise the data first"));
    }

    /// Places rise with the voxels' own, while shifts do not.
    [[nodiscard]] bool holdsPlaces() const {
        const Grid& grid = parts[0].grid;
        double together = 0;
        double spread = 0;
        std::array<double, 3> sums{};
        std::array<double, 3> offsets{};
        double known = 0;
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (!std::isfinite(parts[0].values[cell] + parts[1].values[cell] + parts[2].values[cell]))
                continue;
            ++known;
            for (int axis = 0; axis < 3; ++axis) {
                const double offset = grid.centreOf(cell)[axis];
                together += offset * parts[axis].values[cell];
                spread += offset * offset;
                sums[axis] += parts[axis].values[cell];
                offsets[axis] += offset;
            }
        }
        for (int axis = 0; axis < 3; ++axis) {
            together -= sums[axis] * offsets[axis] / known;
            spread -= offsets[axis] * offsets[axis] / known;
        }
        return together > 0.5 * spread;
    }

    std::vector<Volume> parts;
    Kind kind = Kind::places;
    QString description;
};

/// SPM's y_ lies on the template and points at the participant; iy_ goes the other way.
SpaceMap spmMap(const Field& given, const QString& path, const Grid& source) {
    SpaceMap::Field field{.grid = given.parts[0].grid, .places = {}};
    for (int cell = 0; cell < field.grid.cells(); ++cell)
        field.places.push_back({given.parts[0].values[cell], given.parts[1].values[cell], given.parts[2].values[cell]});
    const QString name = QFileInfo(path).fileName();
    const bool isInverse = given.description.startsWith("Inverse") || name.startsWith("iy_") ||
                           (!name.startsWith("y_") && field.grid.matches(source));
    if (!isInverse && !name.startsWith("y_") && !given.description.startsWith("Deformation"))
        throw fileError(
            path, Tr::tr("nothing says which way this deformation goes. Begin its name with y_ or iy_, as SPM does"));
    return inFile(path, [&] { return SpaceMap(std::move(field), !isInverse); });
}

void moveThrough(const Field& field, std::span<Triple> points) {
    const Grid& grid = field.parts[0].grid;
    for (Triple& point : points) {
        const VoxelPosition position = grid.toVoxel({point});
        for (int axis = 0; axis < 3; ++axis)
            point[axis] += (field.kind == Field::Kind::shiftsInLps ? flipToLps[axis][axis] : 1) *
                           cubicAt(field.parts[axis].values, grid.shape(), position);
    }
}

/// Returns whether the transform is linear.
bool moveThrough(const QString& path, std::span<Triple> points) {
    bool isLinear = false;
    QString failure;
    moduleFunction<TransformApplier>("voxicon-itk", "voxiconApplyTransform")(path, points, &isLinear, &failure);
    if (!failure.isEmpty())
        throw fileError(path, failure);
    return isLinear;
}

} // namespace

SpaceMap readTransform(const QStringList& files, const Grid& source) {
    std::map<QString, Field> fields;
    for (const QString& path : files) {
        const std::optional<Affine> flirt = inFile(path, [&] { return flirtMatrix(path); });
        const bool isOfSpm =
            isImagePath(path) && fields.try_emplace(path, path).first->second.kind == Field::Kind::places;
        if ((flirt || isOfSpm) && files.size() > 1)
            throw fileError(path, Tr::tr("only the transforms of ITK and ANTs can be chained. Give this one alone"));
        if (flirt) {
            const Grid standard({91, 109, 91}, {{{-2, 0, 0, 90}, {0, 2, 0, -126}, {0, 0, 2, -72}}}); // the same at 1 mm
            return inFile(path, [&] {
                return SpaceMap(after(inverse(after(*flirt, worldToFlirt(source))), worldToFlirt(standard)));
            });
        }
        if (isOfSpm)
            return spmMap(fields.at(path), path, source);
    }
    std::vector<Triple> points{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    for (int cell = 0; cell < templateGrid().cells(); ++cell)
        points.push_back(templateGrid().centreOf(cell).mm);
    bool isLinear = true;
    for (const QString& path : files) {
        if (fields.contains(path))
            moveThrough(fields.at(path), points);
        isLinear = !fields.contains(path) && moveThrough(path, points) && isLinear;
    }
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
