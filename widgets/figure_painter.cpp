#include "widgets/figure_painter.h"

#include "widgets/theme.h"

#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

#include <ranges>

namespace voxicon {
namespace {

constexpr double margin = 6;

/// 1, 2 or 5 times a power of ten, no smaller than `least`.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least)
            return factor * power;
    return 10 * power;
}

/// In the painter's font or, if that is too wide, in a smaller one. What still does not fit is cut.
void drawFitted(QPainter& painter, const QRectF& room, Qt::Alignment alignment, const QString& text) {
    const QFont own = painter.font();
    if (const double excess = QFontMetricsF(own).horizontalAdvance(text) / room.width(); excess > 1) {
        QFont smaller = own;
        smaller.setPixelSize(qFloor(QFontInfo(own).pixelSize() / std::min(excess, 1.3)));
        painter.setFont(smaller);
    }
    painter.drawText(room, alignment, QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, room.width() + 1));
    painter.setFont(own);
}

/// Measuring is slow, so of many texts only those with the most characters are tried.
double widest(const QFontMetricsF& metrics, QStringList texts) {
    std::ranges::stable_sort(texts, std::greater{}, &QString::size);
    double width = 0;
    for (const QString& text : texts.mid(0, 48))
        width = std::max(width, metrics.horizontalAdvance(text));
    return width;
}

QStringList labelsOf(const Axis& axis) {
    QStringList labels;
    for (const Axis::Group& group : axis.groups)
        labels << group.label;
    return labels;
}

} // namespace

FigurePainter::FigurePainter(Figure figure, const QSizeF& size, const QFont& font, const Theme& colours)
    : figure_(std::move(figure)), size_(size), font_(font), line_(QFontMetricsF(font).height()), colours_(&colours) {
    layOut();
    if (!figure_.heatMap)
        return;
    const Matrix& values = figure_.heatMap->values;
    heat_ = QImage(values.columns(), values.rows(), QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < values.rows(); ++row)
        std::ranges::transform(values.row(row), reinterpret_cast<QRgb*>(heat_.scanLine(row)),
                               [&](double value) { return figure_.heatMap->scale.at(value); });
}

double FigurePainter::roomForLabel() const { return (figure_.y.groups.size() <= 3 ? 0.45 : 0.4) * size_.width(); }

QString FigurePainter::shortened(const QString& label) const {
    return QFontMetricsF(font_).elidedText(label, Qt::ElideMiddle, roomForLabel());
}

std::vector<QPointF> FigurePainter::legendPlaces() const {
    std::vector<QPointF> places;
    QPointF next;
    for (const Mark& entry : figure_.legend) {
        const double width = line_ + QFontMetricsF(font_).horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + width > size_.width() - 2 * margin)
            next = {0, next.y() + line_};
        places.push_back(next);
        next.rx() += width + 12;
    }
    return places;
}

void FigurePainter::layOut() {
    const QFontMetricsF metrics(font_);
    const double labels = figure_.y.groups.empty() ? metrics.horizontalAdvance("-0.000")
                                                   : std::min(roomForLabel(), widest(metrics, labelsOf(figure_.y)));
    const double left = margin + 14 + labels + (figure_.y.title.isEmpty() ? 0 : line_ + 4);
    const double notes = 8 + widest(metrics, figure_.groupNotes + QStringList{figure_.longestNote});
    const double right = margin + (figure_.heatMap ? ColourScale::legendWidth(font_) : notes);
    const double top =
        margin + 2 + (figure_.title.isEmpty() ? 0 : line_ + 4) + (figure_.caption.isEmpty() ? 0 : line_ + 2);
    const double legend = figure_.legend.empty() ? 0 : legendPlaces().back().y() + line_;
    const double columns = widest(metrics, labelsOf(figure_.x));
    slanted_ = !figure_.square && count(figure_.x.groups) * (columns + 6) > std::max(0.0, size_.width() - left - right);
    below_ = line_ + 6 + (slanted_ ? std::min(0.71 * columns + 1, 0.22 * size_.height()) : 0);
    const double bottom = margin + legend + below_ + (figure_.x.title.isEmpty() ? 0 : line_ + 4);
    plot_ =
        QRectF(left, top, std::max(20.0, size_.width() - left - right), std::max(20.0, size_.height() - top - bottom));
    if (figure_.square) {
        const double side = std::min(plot_.width(), plot_.height());
        plot_.setSize({side, side});
    }
    const Axis& x = figure_.x;
    const Axis& y = figure_.y;
    toPixels_ = QTransform::fromTranslate(plot_.left(), y.downward ? plot_.top() : plot_.bottom())
                    .scale(plot_.width() / (x.high - x.low), (y.downward ? 1 : -1) * plot_.height() / (y.high - y.low))
                    .translate(-x.low, -y.low);
}

QString FigurePainter::tipAt(const QPointF& pixel) const {
    if (const double level = toPixels_.inverted().map(pixel).y(); pixel.x() > plot_.right() && level >= figure_.y.low)
        return figure_.noteTips.value(std::ranges::upper_bound(figure_.y.groups, level, {}, &Axis::Group::end) -
                                      figure_.y.groups.begin());
    for (const Mark& mark : figure_.marks | std::views::reverse) {
        const bool hit = mark.shape == Mark::Shape::box ? toPixels_.mapRect(QRectF(mark.from, mark.to)).contains(pixel)
                                                        : QLineF(toPixels_.map(mark.from), pixel).length() < 6;
        if (hit && !mark.text.isEmpty() && mark.shape != Mark::Shape::label)
            return mark.text;
    }
    return {};
}

void FigurePainter::paint(QPainter& painter, const std::optional<QRectF>& exposed) const {
    const QRectF shown = exposed.value_or(QRectF({}, size_)).adjusted(0, -line_, 0, line_);
    painter.setFont(font_);
    paintHeading(painter);
    if (!figure_.message.isEmpty()) {
        painter.drawText(QRectF({}, size_).adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         figure_.message);
        return;
    }
    paintAxis(painter, false);
    paintAxis(painter, true);
    if (!figure_.square)
        paintColumns(painter);
    if (figure_.heatMap) {
        // Viewers of SVG and PDF would blur an image of a pixel a cell.
        const int zoom = painter.paintEngine()->type() == QPaintEngine::Raster ? 1 : ceilDivide(1200, heat_.width());
        painter.drawImage(plot_, heat_.scaled(zoom * heat_.size()));
        painter.setPen(colours_->muted);
        figure_.heatMap->scale.drawLegend(painter, {plot_.right() + 8, plot_.top(), 9, plot_.height()});
    }
    paintGroups(painter, shown);
    paintLegend(painter);
    painter.setClipRect(plot_.adjusted(-6, -6, 6, 6));
    for (const Mark& mark : figure_.marks) {
        const QPointF from = toPixels_.map(mark.from);
        const QPointF to = toPixels_.map(mark.to);
        if (const double other = mark.hasTwoEnds() ? to.y() : from.y();
            std::max(from.y(), other) < shown.top() || std::min(from.y(), other) > shown.bottom())
            continue;
        painter.setRenderHint(QPainter::Antialiasing,
                              mark.shape != Mark::Shape::speck && mark.shape != Mark::Shape::box);
        paintMark(painter, mark, from, to);
    }
    paintLabels(painter);
}

void FigurePainter::paintMark(QPainter& painter, const Mark& mark, const QPointF& from, const QPointF& to) const {
    const QColor colour = colours_->adapted(mark.colour);
    const double size = std::max(1.0, line_ / 18); // marks grow with large type
    using enum Mark::Shape;
    switch (mark.shape) {
    case box: return painter.fillRect(QRectF(from, to).normalized(), colour);
    case label: return;
    case speck: return painter.fillRect(QRectF(from - QPointF(1, 1), QSizeF(2, 2)), colour);
    case line:
    case dashes:
        painter.setPen(
            QPen(colour, mark.shape == line ? 2 : 1, mark.shape == line ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap));
        return painter.drawLine(from, to);
    case rule: painter.setPen(QPen(colour, 1.2)); return painter.drawLine(from, to);
    case outline:
    case ring:
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(Qt::NoBrush);
        return mark.shape == ring ? painter.drawEllipse(from, 5, 5) : painter.drawRect(QRectF(from, to).normalized());
    case disc:
    case bullet:
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        return mark.shape == bullet ? painter.drawEllipse(from, 3.6 * size, 3.6 * size)
                                    : painter.drawEllipse(from, 2.4 * size, 2.4 * size);
    case diamond:
        painter.setPen(QPen(colour, 1.4));
        painter.setBrush(colours_->card);
        return painter.drawPolygon(QTransform::fromScale(5 * size, 5 * size)
                                       .map(QPolygonF{{0, -1}, {1, 0}, {0, 1}, {-1, 0}})
                                       .translated(from));
    }
}

void FigurePainter::paintAxis(QPainter& painter, bool upright) const {
    const Axis& axis = upright ? figure_.y : figure_.x;
    const auto gridLine = [&](double value) {
        const QPointF at = toPixels_.map(QPointF(value, value));
        painter.setPen(colours_->grid);
        painter.drawLine(upright ? QLineF(plot_.left(), at.y(), plot_.right(), at.y())
                                 : QLineF(at.x(), plot_.top(), at.x(), plot_.bottom()));
        return at;
    };
    for (const Axis::Group& group : axis.groups)
        gridLine(group.end);
    const double share = std::min(0.4, upright ? 1.7 * line_ / plot_.height() : 2.7 * line_ / plot_.width());
    const double least = axis.wholeNumbers ? 1 : 0;
    double step = roundStep(std::max(least, (axis.high - axis.low) * share));
    if (std::floor(axis.high / step) <= std::ceil(axis.low / step)) // a single tick gives no scale
        step = roundStep(std::max(least, step / 2.6));
    const double first = std::ceil(axis.low / step - 1e-6);
    for (int tick = 0; axis.groups.empty() && tick < 100 && first + tick <= axis.high / step + 1e-6; ++tick) {
        const double value = (first + tick) * step;
        const QPointF at = gridLine(value);
        const QString text = step < 1e-4 || step > 1e4
                                 ? QLocale().toString(value, 'g', 2)
                                 : QLocale().toString(value, 'f', std::max(0, -qFloor(std::log10(step) + 1e-9)));
        painter.setPen(colours_->muted);
        if (upright)
            painter.drawText(QRectF(0, at.y() - line_, plot_.left() - 6, 2 * line_), Qt::AlignRight | Qt::AlignVCenter,
                             text);
        else
            painter.drawText(QRectF(at.x() - 100, plot_.bottom() + 3, 200, line_), Qt::AlignCenter, text);
    }
    painter.setPen(colours_->chance);
    painter.drawLine(plot_.bottomLeft(), upright ? plot_.topLeft() : plot_.bottomRight());
    painter.save();
    painter.setPen(colours_->muted);
    painter.translate(upright ? QPointF(margin, plot_.center().y())
                              : QPointF(plot_.center().x(), plot_.bottom() + below_));
    painter.rotate(upright ? -90 : 0);
    // A title that is longer than its axis reaches down or to the left, where there is room.
    const double length = upright ? plot_.height() : plot_.width();
    const double room = std::clamp(QFontMetricsF(font_).horizontalAdvance(axis.title) + 2, length,
                                   length + (upright ? below_ + line_ : plot_.left()));
    drawFitted(painter, QRectF(length / 2 - room, 0, room, line_), Qt::AlignCenter, axis.title);
    painter.restore();
}

void FigurePainter::paintColumns(QPainter& painter) const {
    painter.setPen(colours_->text);
    double start = figure_.x.low;
    double last = std::numeric_limits<double>::lowest();
    for (const Axis::Group& group : figure_.x.groups) {
        const double middle = toPixels_.map(QPointF((std::exchange(start, group.end) + group.end) / 2, 0)).x();
        if (middle - last < line_)
            continue;
        last = middle;
        painter.save();
        painter.translate(middle, plot_.bottom() + 3);
        painter.rotate(slanted_ ? -45 : 0);
        const double room = slanted_ ? std::min(1.41 * middle, 1.41 * (below_ - line_)) + 1 : size_.width();
        painter.drawText(QRectF(slanted_ ? -room : -room / 2, 0, room, line_),
                         slanted_ ? Qt::AlignRight : Qt::AlignCenter,
                         QFontMetricsF(font_).elidedText(group.label, Qt::ElideMiddle, room));
        painter.restore();
    }
}

void FigurePainter::paintGroups(QPainter& painter, const QRectF& shown) const {
    const std::vector<Axis::Group>& groups = figure_.y.groups;
    QFont fitting = font_;
    fitting.setPixelSize(qRound(QFontInfo(font_).pixelSize() *
                                std::clamp(1.15 * plot_.height() / (line_ * std::max(1, count(groups))), 0.7, 1.0)));
    painter.setFont(fitting);
    double start = figure_.y.low;
    double last = std::numeric_limits<double>::lowest();
    for (int group = 0; group < count(groups); ++group) {
        const double middle =
            toPixels_.map(QPointF(0, (std::exchange(start, groups[group].end) + groups[group].end) / 2)).y();
        if (std::abs(middle - last) < 0.7 * painter.fontMetrics().height())
            continue;
        last = middle;
        if (middle < shown.top() || middle > shown.bottom())
            continue;
        painter.setPen(colours_->text);
        painter.drawText(QRectF(0, middle - line_, plot_.left() - 8, 2 * line_), Qt::AlignRight | Qt::AlignVCenter,
                         shortened(groups[group].label));
        painter.setPen(colours_->muted);
        painter.drawText(QRectF(plot_.right() + 8, middle - line_, size_.width(), 2 * line_), Qt::AlignVCenter,
                         figure_.groupNotes.value(group));
    }
    painter.setFont(font_);
}

// Each goes to the first side of its point that is free. One that finds none is left to the tool tip.
void FigurePainter::paintLabels(QPainter& painter) const {
    std::vector<QRectF> taken;
    for (const Mark& mark : figure_.marks) {
        if (mark.shape != Mark::Shape::label || taken.size() > 200)
            continue;
        const QString text = shortened(mark.text);
        const QSizeF size(painter.fontMetrics().horizontalAdvance(text), 0.8 * line_);
        for (const QPointF offset : {QPointF(4, -size.height() / 2), QPointF(-4 - size.width(), -size.height() / 2),
                                     QPointF(-size.width() / 2, -3 - size.height()), QPointF(-size.width() / 2, 3)}) {
            const QRectF place(toPixels_.map(mark.from) + offset, size);
            if (!plot_.contains(place) || std::ranges::any_of(taken, [&](const QRectF& other) {
                    return other.adjusted(-3, 0, 3, 0).intersects(place);
                }))
                continue;
            taken.push_back(place);
            painter.setPen(colours_->adapted(mark.colour));
            painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
            break;
        }
    }
}

void FigurePainter::paintHeading(QPainter& painter) const {
    QRectF row(margin, margin, size_.width() - 2 * margin, line_ + 2);
    const auto write = [&](const QString& text) {
        drawFitted(painter, row, Qt::AlignLeft, text);
        row.translate(0, text.isEmpty() ? 0 : line_ + 2);
    };
    QFont bold = font_;
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(colours_->text);
    write(figure_.title);
    painter.setFont(font_);
    painter.setPen(colours_->muted);
    write(figure_.caption);
}

void FigurePainter::paintLegend(QPainter& painter) const {
    const std::vector<QPointF> places = legendPlaces();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int entry = 0; entry < count(places); ++entry) {
        const Mark& mark = figure_.legend[entry];
        const QPointF corner = places[entry] + QPointF(margin, size_.height() - margin - line_ - places.back().y());
        const QPointF centre = corner + QPointF(line_ / 2 - 2, line_ / 2);
        using enum Mark::Shape;
        const QPointF reach = mark.shape == box || mark.shape == outline                         ? QPointF(5, 4)
                              : mark.shape == line || mark.shape == dashes || mark.shape == rule ? QPointF(5, 0)
                                                                                                 : QPointF();
        Mark sample = mark;
        sample.colour.setAlpha(std::max(90, mark.colour.alpha())); // a pale band would vanish in so small a box
        paintMark(painter, sample, centre - reach, centre + reach);
        painter.setPen(colours_->muted);
        painter.drawText(QRectF(corner + QPointF(line_, 0), size_), Qt::AlignLeft, mark.text);
    }
}

} // namespace voxicon
