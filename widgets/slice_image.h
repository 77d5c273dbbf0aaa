#pragma once

#include "core/data/underlay.h"
#include "widgets/colour_scale.h"

#include <QImage>
#include <QLineF>
#include <QList>

namespace voxicon {

/// A rectangle on a plane at right angles to one world axis, and how finely to sample it.
struct SlicePlane {
    int normal = 2;
    double depth = 0;
    QRectF area; ///< In mm along across() and up(); its top is the lowest.
    QSize samples;

    [[nodiscard]] int across() const { return normal == 0 ? 1 : 0; }
    [[nodiscard]] int up() const { return normal == 2 ? 1 : 2; }
    [[nodiscard]] WorldPoint toWorld(const QPointF& inPlane) const;
    [[nodiscard]] QPointF toPlane(const WorldPoint& point) const { return {point[across()], point[up()]}; }
    /// The place of a position in the samples, where whole numbers are their corners.
    [[nodiscard]] QPointF at(double column, double row) const;

    bool operator==(const SlicePlane&) const = default;
};

// In these images row 0 is the lowest.

/// `contrast` is 1 for the backdrop's own range and narrows it as it grows.
[[nodiscard]] QImage underlayImage(const Underlay& underlay, double contrast, const SlicePlane& plane);

/// Transparent where `volume` is NaN.
[[nodiscard]] QImage overlayImage(const Volume& volume, const std::function<QRgb(float)>& colour,
                                  const SlicePlane& plane);

/// The edges, in mm, between the samples of `overlay` that are transparent and those that are not.
[[nodiscard]] QList<QLineF> outlineOf(const QImage& overlay, const SlicePlane& plane);

} // namespace voxicon
