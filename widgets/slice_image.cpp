#include "widgets/slice_image.h"

#include <QTransform>

#include <algorithm>
#include <hwy/base.h>
#include <numeric>

namespace voxicon {
namespace {

/// Transparent outside `part`.
QImage sampleImage(const Grid& grid, const SlicePlane& plane, const QRect& part, const auto& colourAt) {
    QImage image(plane.samples, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int row = part.top(); row <= part.bottom(); ++row) {
        const VoxelPosition first = grid.toVoxel(plane.toWorld(plane.at(0.5, row + 0.5)));
        const VoxelPosition second = grid.toVoxel(plane.toWorld(plane.at(1.5, row + 0.5)));
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = part.left(); column <= part.right(); ++column) {
            const auto along = [&](int axis) { return first[axis] + column * (second[axis] - first[axis]); };
            pixels[column] = colourAt(VoxelPosition{along(0), along(1), along(2)});
        }
    }
    return image;
}

/// At least the samples where the volume has values. A region covers few.
QRect partFilled(const Volume& volume, const SlicePlane& plane) {
    const Shape& shape = volume.grid.shape();
    VoxelPosition low{INFINITY, INFINITY, INFINITY};
    VoxelPosition high{-1, -1, -1};
    const auto isFilled = [](float value) { return !std::isnan(value); };
    for (int line = 0; line < shape[1] * shape[2]; ++line) {
        const auto values = std::span(volume.values).subspan(line * shape[0], shape[0]);
        if (std::ranges::count_if(values, isFilled) == 0)
            continue;
        const Shape first{static_cast<int>(std::ranges::find_if(values, isFilled) - values.begin()), line % shape[1],
                          line / shape[1]};
        const Shape last{static_cast<int>(values.rend() - std::find_if(values.rbegin(), values.rend(), isFilled)) - 1,
                         first[1], first[2]};
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], first[axis] - 0.5);
            high[axis] = std::max(high[axis], last[axis] + 0.5);
        }
    }
    if (high[0] < 0 || plane.samples.isEmpty())
        return {};
    QPolygonF corners;
    for (const double i : {low[0], high[0]})
        for (const double j : {low[1], high[1]})
            for (const double k : {low[2], high[2]})
                corners << plane.toPlane(volume.grid.toWorld({i, j, k})) - plane.area.topLeft();
    const QTransform toSamples =
        QTransform::fromScale(plane.samples.width() / plane.area.width(), plane.samples.height() / plane.area.height());
    return toSamples.mapRect(corners.boundingRect()).toAlignedRect() & QRect({}, plane.samples);
}

float interpolate(const Volume& volume, const VoxelPosition& position) {
    if (const float nearest = volume.atVoxel(position); nearest == 0 || std::isnan(nearest))
        return NAN; // background
    const float* corner = volume.values.data();
    std::array<std::ptrdiff_t, 3> step{};
    std::array<float, 3> weight{};
    HWY_UNROLL(3)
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
    return std::array{WorldPoint{{depth, x, y}}, WorldPoint{{x, depth, y}}, WorldPoint{{x, y, depth}}}[normal];
}

QPointF SlicePlane::at(double column, double row) const {
    return area.topLeft() +
           QPointF(column * (area.width() / samples.width()), row * (area.height() / samples.height()));
}

QImage underlayImage(const Underlay& underlay, double contrast, const SlicePlane& plane) {
    const double middle = std::lerp(underlay.black, underlay.white, 0.55);
    const double gain = contrast / (underlay.white - underlay.black);
    return sampleImage(underlay.volume->grid, plane, QRect({}, plane.samples), [&](const VoxelPosition& point) -> QRgb {
        const float value = underlay.smooth ? interpolate(*underlay.volume, point) : underlay.volume->atVoxel(point);
        if (std::isnan(value))
            return 0;
        const auto grey = static_cast<int>(255 * std::clamp(0.55 + (value - middle) * gain, 0.04, 1.0));
        return qRgb(grey, grey, grey);
    });
}

QImage overlayImage(const Volume& volume, const std::function<QRgb(float)>& colour, const SlicePlane& plane) {
    if (volume.cortex)
        return overlayImage(volume.onGrid(), colour, plane);
    return sampleImage(volume.grid, plane, partFilled(volume, plane), [&](const VoxelPosition& point) {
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
