#include "core/io/other_headers.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/matrix.h"

#include <QRegularExpression>
#include <QtEndian>

namespace voxicon {
namespace {

NiftiHeader headerOf(const std::array<double, 4>& sizes, const Affine& affine) {
    if (!std::ranges::all_of(sizes, [](double size) { return size >= 1; }))
        throw Error(Tr::tr("the header's dimensions are damaged"));
    if (sizes[0] * sizes[1] * sizes[2] > limits::voxelsPerVolume || sizes[3] > limits::volumes)
        throw Error(fill(Tr::tr("the image is beyond the limit of %1 voxels in each of %2 volumes"),
                         limits::voxelsPerVolume, limits::volumes));
    return {.grid = Grid({static_cast<int>(sizes[0]), static_cast<int>(sizes[1]), static_cast<int>(sizes[2])}, affine),
            .volumes = static_cast<int>(sizes[3])};
}

class AfniAttributes {
public:
    explicit AfniAttributes(const QString& text) {
        static const QRegularExpression start(R"(type\s*=\s*\w+-attribute\s+name\s*=\s*(\S+)\s+count\s*=\s*(\d+)\s*)");
        for (QRegularExpressionMatch match = start.match(text); match.hasMatch();) {
            const qsizetype first = match.capturedEnd();
            // A string may hold anything, so it is passed over by its length.
            const qsizetype length = text.mid(first, 1) == "'" ? match.captured(2).toInt() : 0;
            const QString name = match.captured(1);
            match = start.match(text, std::min(text.size(), first + length));
            values_[name] = text.mid(first, match.hasMatch() ? match.capturedStart() - first : -1).trimmed();
        }
    }

    [[nodiscard]] QString text(const char* name) const { return values_.value(name); }

    /// Empty if it is not there.
    [[nodiscard]] std::vector<double> numbers(const char* name, int least) const {
        std::vector<double> all;
        for (const QString& word : text(name).simplified().split(' ', Qt::SkipEmptyParts))
            all.push_back(word.toDouble());
        return count(all) < least ? std::vector<double>() : all;
    }

    [[nodiscard]] std::vector<double> required(const char* name, int least) const {
        if (std::vector<double> all = numbers(name, least); !all.empty())
            return all;
        throw Error(fill(Tr::tr("\"%1\" is missing"), QString(name)));
    }

private:
    QHash<QString, QString> values_;
};

/// AFNI's x runs to the left and its y to the back.
Affine affineOf(const AfniAttributes& attributes) {
    Affine affine{};
    const std::vector<double> real = attributes.numbers("IJK_TO_DICOM_REAL", 12);
    if (!real.empty())
        for (int at = 0; at < 12; ++at)
            affine[at / 4][at % 4] = real[at];
    if (real.empty()) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto world =
                static_cast<int>(std::clamp(attributes.required("ORIENT_SPECIFIC", 3)[axis], 0.0, 5.0)) / 2;
            affine[world][axis] = attributes.required("DELTA", 3)[axis];
            affine[world][3] = attributes.required("ORIGIN", 3)[axis];
        }
    }
    for (int at = 0; at < 8; ++at)
        affine[at / 4][at % 4] *= -1;
    return affine;
}

} // namespace

NiftiHeader readAfniHeader(const QString& path) {
    const AfniAttributes attributes(QString::fromLatin1(readBytes(path, limits::studyBytes)));
    const std::vector<double> sizes = attributes.required("DATASET_DIMENSIONS", 3);
    NiftiHeader header =
        headerOf({sizes[0], sizes[1], sizes[2], attributes.required("DATASET_RANK", 2)[1]}, affineOf(attributes));
    const std::map<double, int> datatypes{{0, 2}, {1, 4}, {2, 8}, {3, 16}, {4, 64}};
    std::vector<double> types = attributes.numbers("BRICK_TYPES", header.volumes);
    types.resize(header.volumes, 1);
    for (const double type : types)
        header.datatypes.push_back(datatypes.contains(type) ? datatypes.at(type) : 0);
    header.datatype = std::ranges::min(header.datatypes);
    header.slopes = attributes.numbers("BRICK_FLOAT_FACS", header.volumes);
    std::ranges::replace(header.slopes, 0.0, 1.0);
    header.swapped =
        attributes.text("BYTEORDER_STRING").contains(std::endian::native == std::endian::little ? "MSB" : "LSB");
    header.inScannerSpace = attributes.required("SCENE_DATA", 1)[0] == 0;
    constexpr int milliseconds = 77001;
    if (const auto axis = attributes.numbers("TAXIS_NUMS", 3), times = attributes.numbers("TAXIS_FLOATS", 2);
        !axis.empty() && !times.empty())
        header.secondsPerVolume = times[1] / (axis[2] == milliseconds ? 1000 : 1);
    if (const QString space = attributes.text("TEMPLATE_SPACE"); space.contains("TLRC") || space.contains("TT_N27"))
        header.notes << Tr::tr("the image is in Talairach space, where regions in MNI space lie some millimetres off");
    return header;
}

NiftiHeader readMghHeader(InputStream& stream) {
    std::array<char, 284> bytes{};
    const bool isWhole = stream.read(bytes) == bytes.size();
    const auto whole = [&](std::ptrdiff_t index) { return 1.0 * qFromBigEndian<qint32>(bytes.data() + 4 * index); };
    const auto real = [&](std::ptrdiff_t index) {
        return double{qFromBigEndian<float>(bytes.data() + 30 + 4 * index)};
    };
    if (!isWhole || whole(0) != 1)
        throw Error(Tr::tr("this is not one of FreeSurfer's images"));
    if (qFromBigEndian<qint16>(bytes.data() + 28) <= 0)
        throw Error(Tr::tr("its header does not say where it lies. Convert it with mri_convert"));
    // The header gives each axis's direction, and the place of the middle voxel.
    Affine affine{};
    for (int world = 0; world < 3; ++world) {
        affine[world][3] = real(12 + world);
        for (int axis = 0; axis < 3; ++axis) {
            affine[world][axis] = real(axis) * real(3 + 3 * axis + world);
            affine[world][3] -= affine[world][axis] * whole(1 + axis) / 2;
        }
    }
    NiftiHeader header = headerOf({whole(1), whole(2), whole(3), whole(4)}, affine);
    const std::map<double, int> datatypes{{0, 2}, {1, 8}, {3, 16}, {4, 4}, {10, 512}};
    header.datatype = datatypes.contains(whole(5)) ? datatypes.at(whole(5)) : 0;
    header.swapped = std::endian::native == std::endian::little;
    header.dataOffset = bytes.size();
    header.headerBytes = bytes.size();
    return header;
}

} // namespace voxicon
