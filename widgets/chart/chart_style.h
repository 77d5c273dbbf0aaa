#pragma once

#include "widgets/figure.h"
#include "widgets/theme.h"

#include <QFontMetricsF>
#include <QPen>

namespace voxicon {

/// The type and the colours that a chart is drawn in.
struct ChartStyle {
    static constexpr double margin = 6;

    QFont font;
    Theme colours;

    [[nodiscard]] double line() const { return QFontMetricsF(font).height(); }
    [[nodiscard]] double widthOf(const QString& text) const { return QFontMetricsF(font).horizontalAdvance(text); }
    [[nodiscard]] double widest(QStringList texts) const;
    /// Smaller, within reason, if a line would be higher than `room`.
    [[nodiscard]] QFont fitting(double room) const;

    [[nodiscard]] QPen penOf(const Mark& mark) const;
    [[nodiscard]] QBrush brushOf(const Mark& mark) const;
    /// The width of a mark that is a point.
    [[nodiscard]] double sizeOf(const Mark& mark) const;
    /// Between two pixels, without a series: in a cloud, or as a legend's sample.
    void paint(QPainter& painter, const Mark& mark, const QPointF& from, const QPointF& to) const;
};

} // namespace voxicon
