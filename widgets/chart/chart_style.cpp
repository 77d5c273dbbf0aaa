#include "widgets/chart/chart_style.h"

#include <QPainter>
#include <QtMath>

namespace voxicon {

using enum Mark::Shape;

// Measuring is slow, so of many texts only those with the most characters are tried.
double ChartStyle::widest(QStringList texts) const {
    std::ranges::stable_sort(texts, std::greater{}, &QString::size);
    double width = 0;
    for (const QString& text : texts.mid(0, 12))
        width = std::max(width, widthOf(text));
    return width;
}

QFont ChartStyle::fitting(double room) const {
    QFont smaller = font;
    if (room < line())
        smaller.setPixelSize(qFloor(QFontInfo(font).pixelSize() * std::max(0.7, room / line())));
    return smaller;
}

QPen ChartStyle::penOf(const Mark& mark) const {
    const QColor colour = colours.adapted(mark.colour);
    switch (mark.shape) {
    case Mark::Shape::line: return {colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    case dashes: return {colour, 1, Qt::DashLine, Qt::RoundCap};
    case rule: return {colour, 1.2};
    case outline:
    case ring:
    case diamond: return {colour, 1.4};
    default: return Qt::NoPen;
    }
}

QBrush ChartStyle::brushOf(const Mark& mark) const {
    if (mark.shape == outline || mark.shape == ring)
        return Qt::transparent;
    return mark.shape == diamond ? colours.card : colours.adapted(mark.colour);
}

double ChartStyle::sizeOf(const Mark& mark) const {
    const double growth = std::max(1.0, line() / 18); // with large type
    switch (mark.shape) {
    case speck: return 2;
    case disc: return 4.8 * growth;
    case bullet: return 7.2 * growth;
    default: return 10 * growth;
    }
}

void ChartStyle::paint(QPainter& painter, const Mark& mark, const QPointF& from, const QPointF& to) const {
    painter.setRenderHint(QPainter::Antialiasing, mark.shape != speck && mark.shape != box);
    if (mark.shape == speck || mark.shape == box)
        return painter.fillRect(mark.shape == box ? QRectF(from, to).normalized()
                                                  : QRectF(from - QPointF(1, 1), QSizeF(2, 2)),
                                colours.adapted(mark.colour));
    painter.setPen(penOf(mark));
    painter.setBrush(brushOf(mark));
    const double reach = sizeOf(mark) / 2;
    if (mark.shape == outline)
        painter.drawRect(QRectF(from, to).normalized());
    else if (mark.hasTwoEnds())
        painter.drawLine(from, to);
    else if (mark.shape == diamond)
        painter.drawPolygon(QPolygonF{{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}.translated(from));
    else
        painter.drawEllipse(from, reach, reach);
}

} // namespace voxicon
