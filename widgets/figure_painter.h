#pragma once

#include "widgets/figure.h"
#include "widgets/theme.h"

#include <QFont>
#include <QImage>
#include <QTransform>

namespace voxicon {

/// Lays a Figure out and draws it, for the window, an export and the report alike.
/// Qt Charts makes a scene item of every point, which is far too slow for thousands that move with the pointer.
class FigurePainter {
public:
    FigurePainter() = default;
    FigurePainter(Figure figure, const QSizeF& size, const QFont& font, const Theme& colours);

    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] const QRectF& plot() const { return plot_; }
    [[nodiscard]] const QTransform& toPixels() const { return toPixels_; }
    [[nodiscard]] const QFont& font() const { return font_; }

    /// The tool tip of the mark at `pixel`, or nothing.
    [[nodiscard]] QString tipAt(const QPointF& pixel) const;

    /// What lies above or below `exposed` may be left out.
    void paint(QPainter& painter, const std::optional<QRectF>& exposed = {}) const;

private:
    /// Where each entry begins, relative to the first.
    [[nodiscard]] std::vector<QPointF> legendPlaces() const;
    [[nodiscard]] double roomForLabel() const;
    /// A label, cut to the room that there is for it.
    [[nodiscard]] QString shortened(const QString& label) const;
    void layOut();
    void paintMark(QPainter& painter, const Mark& mark, const QPointF& from, const QPointF& to) const;
    void paintAxis(QPainter& painter, bool upright) const;
    void paintColumns(QPainter& painter) const;
    void paintGroups(QPainter& painter, const QRectF& shown) const;
    void paintLabels(QPainter& painter) const;
    void paintHeading(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Figure figure_;
    QSizeF size_;
    QFont font_;
    double line_ = 0;
    double below_ = 0; ///< The room for the labels of the horizontal axis.
    bool slanted_ = false;
    QRectF plot_;
    QTransform toPixels_;
    QImage heat_;
    const Theme* colours_ = &paper();
};

} // namespace voxicon
