#include "widgets/slice_image.h"

#include <algorithm>
#include <numeric>

namespace voxicon {
namespace {

QImage sampleImage(const Grid& grid, const SlicePlane& plane, const auto& colourAt) {
    QImage image(plane.samples, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        const VoxelPosition first = grid.toVoxel(plane.toWorld(plane.at(0.5, row + 0.5)));
        const VoxelPosition second = grid.toVoxel(plane.toWorld(plane.at(1.5, row + 0.5)));
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0, width = image.width(); column < width; ++column) {
            const auto along = [&](int axis) { return first[axis] + column * (second[axis] - first[axis]); };
            pixels[column] = colourAt(VoxelPosition{along(0), along(1), along(2)});
        }
    }
    return image;
}

float interpolate(const Volume& volume, const VoxelPosition& position) {
    if (const float nearest = volume.atVoxel(position); nearest == 0 || std::isnan(nearest))
        return NAN; // background
    const float* corner = volume.values.data();
    std::array<std::ptrdiff_t, 3> step{};
    std::array<float, 3> weight{};
#pragma GCC unroll 3
    for (int axis = 0, stride = 1; axis < 3; stride *= volume.grid.shape()[axis++]) {
        const double inside = std::max(position[axis], 0.0);
        const auto index = static_cast<int>(inside);
        corner += std::ptrdiff_t{index} * stride;
        step[axis] = index + 1 < volume.grid.shape()[axis] ? stride : 0;
        weight[axis] = static_cast<float>(inside - index);
    }
    const auto mix = [&](int axis, float near, float far) { return near + weight[axis] * (far - near); };
    const auto row = [&](const float* start) { return mix(0, start[0], start[step[0]]); };
    const auto sheet = [&](const float* start) { return mix(1, row(start), row(start + step[1])); };
    return mix(2, sheet(corner), sheet(corner + step[2]));
}

} // namespace

WorldPoint SlicePlane::toWorld(const QPointF& inPlane) const {
    const double x = inPlane.x();
    const double y = inPlane.y();
    return normal == 0   ? WorldPoint{{depth, x, y}}
           : normal == 1 ? WorldPoint{{x, depth, y}}
                         : WorldPoint{{x, y, depth}};
}

QPointF SlicePlane::at(double column, double row) const {
    return area.topLeft() +
           QPointF(column * (area.width() / samples.width()), row * (area.height() / samples.height()));
}

QImage underlayImage(const Underlay& underlay, double contrast, const SlicePlane& plane) {
    const double middle = std::lerp(underlay.black, underlay.white, 0.55);
    const double gain = contrast / (underlay.white - underlay.black);
    return sampleImage(underlay.volume->grid, plane, [&](const VoxelPosition& point) -> QRgb {
        const float value = underlay.smooth ? interpolate(*underlay.volume, point) : underlay.volume->atVoxel(point);
        if (std::isnan(value))
            return 0;
        const auto grey = static_cast<int>(255 * std::clamp(0.55 + (value - middle) * gain, 0.04, 1.0));
        return qRgb(grey, grey, grey);
    });
}

QImage overlayImage(const Volume& volume, const std::function<QRgb(float)>& colour, const SlicePlane& plane) {
    return sampleImage(volume.grid, plane, [&](const VoxelPosition& point) {
        const float value = volume.atVoxel(point);
        return std::isnan(value) ? 0 : qPremultiply(colour(value));
    });
}

QList<QLineF> outlineOf(const QImage& overlay, const SlicePlane& plane) {
    const auto* pixels = reinterpret_cast<const QRgb*>(overlay.constBits());
    const int width = overlay.width();
    const int height = overlay.height();
    const auto filled = [&](int column, int row) {
        return column >= 0 && row >= 0 && column < width && row < height && pixels[row * width + column] != 0;
    };
    QList<QLineF> edges;
    const auto blank = [&](int row) {
        return row < 0 || row >= height ||
               std::reduce(pixels + row * width, pixels + (row + 1) * width, QRgb{}, std::bit_or{}) == 0;
    };
    for (int row = 0; row <= height; ++row) {
        if (blank(row) && blank(row - 1))
            continue;
        for (int column = 0; column <= width; ++column) {
            if (filled(column, row) != filled(column - 1, row))
                edges.emplace_back(plane.at(column, row), plane.at(column, row + 1));
            if (filled(column, row) != filled(column, row - 1))
                edges.emplace_back(plane.at(column, row), plane.at(column + 1, row));
        }
    }
    return edges;
}

} // namespace voxicon
