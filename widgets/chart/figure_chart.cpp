#include "widgets/chart/figure_chart.h"

#include "widgets/chart/chart_axis.h"
#include "widgets/chart/chart_series.h"
#include "widgets/chart/chart_texts.h"

#include <QGraphicsLayout>
#include <QPaintEngine>
#include <QPainter>
#include <ranges>

namespace voxicon {
namespace {

// Qt Charts has its grid at 2, its axes at 3 and its series at 4.
constexpr double underSeries = 3.5;
constexpr double overSeries = 4.5;

class PaintedItem : public QGraphicsItem {
public:
    PaintedItem(QChart& chart, double level, std::function<void(QPainter&)> draw)
        : QGraphicsItem(&chart), draw_(std::move(draw)) {
        setZValue(level);
    }

    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 1e6, 1e6}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        draw_(*painter);
    }

private:
    std::function<void(QPainter&)> draw_;
};

QImage imageOf(const HeatMap& map) {
    QImage image(map.values.columns(), map.values.rows(), QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < map.values.rows(); ++row)
        std::ranges::transform(map.values.row(row), reinterpret_cast<QRgb*>(image.scanLine(row)),
                               [&](double value) { return map.scale.at(value); });
    return image;
}

/// Gives the rows of a matrix their own names, if the room of so many `lines` is enough for them in small type.
void nameRows(Axis& axis, const Figure& figure, double lines) {
    const QStringList& names = figure.heatMap.value().labels;
    if (count(names) != figure.y.high || 0.7 * (axis.high - axis.low) > lines)
        return;
    axis.title.clear();
    axis.groups.clear();
    for (const QString& name : names)
        axis.groups.push_back({name, 1.0 + count(axis.groups)});
}

void widen(Axis& axis, double span) {
    const double middle = (axis.low + axis.high) / 2;
    std::tie(axis.low, axis.high) = std::pair(middle - span / 2, middle + span / 2);
}

bool isDrawn(const Mark& mark) {
    return mark.shape != Mark::Shape::label && mark.colour.alpha() > 0 &&
           std::isfinite(mark.from.manhattanLength() + mark.to.manhattanLength());
}

} // namespace

FigureChart::FigureChart() : chart_(new QChart), x_(new ChartAxis), y_(new ChartAxis) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.addItem(chart_);
    chart_->setBackgroundVisible(false);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->legend()->hide();
    chart_->addAxis(x_, Qt::AlignBottom);
    chart_->addAxis(y_, Qt::AlignLeft);
    series_ = std::make_unique<ChartSeries>(*chart_);
    new PaintedItem(*chart_, underSeries, [this](QPainter& painter) { paintHeatMap(painter); });
    new PaintedItem(*chart_, overSeries, [this](QPainter& painter) { paintCloud(painter, exposed_); });
    new PaintedItem(*chart_, overSeries,
                    [this](QPainter& painter) { texts_->paint(painter, plot_, toPixels_, exposed_); });
}

FigureChart::~FigureChart() = default;

void FigureChart::show(const Figure& figure, const FigureState& state, const QSizeF& size, const ChartStyle& style) {
    figure_ = &figure;
    state_ = &state;
    size_ = size;
    style_ = style;
    texts_ = std::make_unique<ChartTexts>(figure, state, style_, size);
    if (!figure.message.isEmpty())
        return;
    std::vector<const Mark*> marks;
    for (const Mark& mark : figure.marks)
        if (isDrawn(mark) && state.shows(mark))
            marks.push_back(&mark);
    layOut();
    cloud_ = series_->show(marks, style_);
    heat_ = figure.heatMap ? imageOf(*figure.heatMap) : QImage();
}

void FigureChart::layOut() {
    Axis x = figure_->x;
    Axis y = figure_->y;
    if (const std::optional<QRectF>& zoom = state_->zoom)
        std::tie(x.low, x.high, y.low, y.high) = std::tuple(zoom->left(), zoom->right(), zoom->top(), zoom->bottom());
    if (figure_->square && !x.groups.empty())
        x.groups = {{.label = {}, .end = x.high}}; // the rows name the columns too
    QMarginsF margins = texts_->margins();
    if (figure_->heatMap)
        nameRows(
            y, *figure_,
            (std::min(size_.shrunkBy(margins).height(), 0.8 * size_.shrunkBy(margins).width()) - 3 * style_.line()) /
                style_.line());
    // Qt would shorten the title of a low or narrow chart to an ellipsis, so it is drawn here.
    const QString title = std::exchange(x.title, {});
    lowTitle_ = texts_->slantsColumns() ? QString() : title;
    margins.setBottom(margins.bottom() + (lowTitle_.isEmpty() ? 0 : style_.line() + 3));
    const std::tuple wanted{x, y, size_, margins, style_.font, style_.colours.text, figure_->square};
    if (std::exchange(layout_, wanted) == wanted)
        return;

    const auto place = [&](const QSizeF& plot) {
        const bool hasColumns = !texts_->slantsColumns() && !figure_->square;
        x_->show(x, std::max(20.0, plot.width()), hasColumns ? std::optional(plot.width()) : std::nullopt, style_);
        y_->show(y, std::max(20.0, plot.height()),
                 0.37 * size_.width() - (y.title.isEmpty() ? 0 : 2 * style_.line()) - 24, style_);
        chart_->setMargins(margins.toMargins());
        chart_->setMinimumSize(size_);
        chart_->setMaximumSize(size_);
        chart_->resize(size_);
        chart_->layout()->invalidate();
        chart_->layout()->activate();
        plot_ = chart_->plotArea();
    };
    // The labels depend on the size of the plot, and that on the labels.
    const QSizeF guess = size_.shrunkBy(margins) - axesRoom_.value_or(QSizeF(4 * style_.line(), 2 * style_.line()));
    place(guess);
    axesRoom_ = size_.shrunkBy(margins) - plot_.size();
    const bool wasNear = std::abs(plot_.width() - guess.width()) + std::abs(plot_.height() - guess.height()) < 8;
    for (int pass = figure_->square ? 2 : int{!wasNear}; pass > 0; --pass) {
        const double excess = figure_->square ? plot_.width() - plot_.height() : 0;
        const QMarginsF spare(0, 0, std::max(0.0, excess), std::max(0.0, -excess));
        margins += spare;
        place(plot_.marginsRemoved(spare).size());
    }
    // Qt gives the labels at most two fifths of the width, and lets longer ones run off the left edge.
    if (const double lack = y.groups.empty() ? 0 : y_->labelWidth() + 12 - plot_.left(); lack > 0) {
        const double spare = std::clamp(margins.right() - texts_->margins().right(), 0.0, lack);
        margins += QMarginsF(spare + (lack - spare) / 0.6, 0, -spare, 0);
        place(plot_.size());
    }
    for (int pass = figure_->equalScales ? 2 : 0; pass > 0; --pass) {
        const double unit = std::max((x.high - x.low) / plot_.width(), (y.high - y.low) / plot_.height());
        widen(x, unit * plot_.width());
        widen(y, unit * plot_.height());
        place(plot_.size());
    }
    lowTitleTop_ = size_.height() - margins.bottom();
    toPixels_ = QTransform::fromTranslate(plot_.left(), y.downward ? plot_.top() : plot_.bottom())
                    .scale(plot_.width() / (x.high - x.low), (y.downward ? 1 : -1) * plot_.height() / (y.high - y.low))
                    .translate(-x.low, -y.low);
}

QString FigureChart::tipAt(const QPointF& pixel) const {
    const Axis& y = figure_->y;
    if (const double level = toPixels_.inverted().map(pixel).y(); pixel.x() > plot_.right() && level >= y.low)
        return figure_->noteTips.value(std::ranges::upper_bound(y.groups, level, {}, &Axis::Group::end) -
                                       y.groups.begin());
    for (const Mark& mark : figure_->marks | std::views::reverse) {
        const bool hit = mark.shape == Mark::Shape::box ? toPixels_.mapRect(QRectF(mark.from, mark.to)).contains(pixel)
                                                        : QLineF(toPixels_.map(mark.from), pixel).length() < 6;
        if (hit && !mark.text.isEmpty() && mark.shape != Mark::Shape::label && state_->shows(mark))
            return mark.text;
    }
    return {};
}

const Mark* FigureChart::entryAt(const QPointF& pixel) const { return texts_->entryAt(pixel); }

void FigureChart::paint(QPainter& painter, const QRectF& exposed) {
    painter.save();
    texts_->paintHeading(painter);
    exposed_ = exposed;
    painter.setRenderHint(QPainter::Antialiasing);
    if (figure_->message.isEmpty()) {
        scene_.render(&painter, exposed, exposed);
        painter.setPen(style_.colours.muted);
        const double width = std::min(style_.widthOf(lowTitle_), size_.width());
        painter.setFont(style_.fitting(style_.line() * size_.width() / (style_.widthOf(lowTitle_) + 1)));
        painter.drawText(QRectF(std::clamp(plot_.center().x() - width / 2, 0.0, size_.width() - width), lowTitleTop_,
                                width, style_.line()),
                         Qt::AlignCenter | Qt::TextDontClip, lowTitle_);
    } else {
        painter.drawText(QRectF({}, size_).adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         figure_->message);
    }
    painter.restore();
}

void FigureChart::paintHeatMap(QPainter& painter) const {
    if (heat_.isNull())
        return;
    // Viewers of SVG and PDF would blur an image of a pixel a cell.
    const int zoom = painter.paintEngine()->type() == QPaintEngine::Raster ? 1 : ceilDivide(1200, heat_.width());
    painter.setClipRect(plot_, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(
        toPixels_.mapRect(QRectF(QPointF(figure_->x.low, figure_->y.low), QPointF(figure_->x.high, figure_->y.high))),
        heat_.scaled(zoom * heat_.size()));
}

void FigureChart::paintCloud(QPainter& painter, const QRectF& exposed) const {
    constexpr double overhang = 4;
    painter.setClipRect(plot_.adjusted(-overhang, -overhang, overhang, overhang), Qt::IntersectClip);
    for (const Mark* mark : cloud_) {
        const QPointF from = toPixels_.map(mark->from);
        const QPointF to = mark->hasTwoEnds() ? toPixels_.map(mark->to) : from;
        if (std::max(from.y(), to.y()) >= exposed.top() - overhang &&
            std::min(from.y(), to.y()) <= exposed.bottom() + overhang)
            style_.paint(painter, *mark, from, to);
    }
}

} // namespace voxicon
