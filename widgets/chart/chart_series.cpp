#include "widgets/chart/chart_series.h"

namespace voxicon {
namespace {

using enum Mark::Shape;

/// Of one kind. Each takes a quarter of a millisecond to make, and more as they grow in number.
constexpr std::size_t mostSeries = 120;

void replace(QXYSeries& series, const QList<QPointF>& points) {
    if (series.points() != points)
        series.replace(points);
}

template <class Series> void removeAll(std::vector<Series*>& pool) {
    for (Series* series : std::exchange(pool, {})) {
        series->chart()->removeSeries(series);
        delete series;
    }
}

} // namespace

std::vector<ChartSeries::Trace> ChartSeries::tracesOf(const std::vector<const Mark*>& marks) {
    std::vector<Trace> traces;
    std::map<std::pair<Mark::Shape, QRgb>, int> latest;
    for (const Mark* mark : marks) {
        const auto [entry, isNew] = latest.try_emplace({mark->shape, mark->colour.rgba()}, count(traces));
        const bool goesOn = !isNew && (!mark->hasTwoEnds() || traces[entry->second].points.last() == mark->from);
        if (!goesOn) {
            entry->second = count(traces);
            traces.push_back({mark, mark->hasTwoEnds() ? QList{mark->from} : QList<QPointF>()});
        }
        traces[entry->second].points << (mark->hasTwoEnds() ? mark->to : mark->from);
    }
    return traces;
}

std::vector<const Mark*> ChartSeries::show(const std::vector<const Mark*>& marks, const ChartStyle& style) {
    std::vector<const Mark*> boxes;
    std::vector<const Mark*> lines;
    std::vector<const Mark*> markers;
    std::vector<const Mark*> points;
    for (const Mark* mark : marks) {
        if (mark->shape == box || mark->shape == outline)
            boxes.push_back(mark);
        else if (mark->hasTwoEnds())
            lines.push_back(mark);
        else
            (mark->shape == disc || mark->shape == speck ? points : markers).push_back(mark);
    }
    std::vector<Trace> curves = tracesOf(lines);
    std::vector<const Mark*> cloud;
    const auto spill = [&](std::vector<const Mark*>& some) {
        cloud.insert(cloud.end(), some.begin(), some.end());
        some.clear();
    };
    // A cloud lies over all series, so what lies over it joins it.
    if (boxes.size() > mostSeries)
        spill(boxes);
    if (!cloud.empty() || curves.size() > mostSeries) {
        spill(lines);
        curves.clear();
    }
    if (!cloud.empty() || markers.size() > mostSeries)
        spill(markers);
    spill(points);
    // Likewise, a new series lies over the older ones.
    if (boxes.size() > boxes_.size())
        removeAll(lines_);
    if (curves.size() > lines_.size() || boxes.size() > boxes_.size())
        removeAll(markers_);
    showBoxes(boxes, style);
    showTraces(lines_, curves, style);
    showTraces(markers_, tracesOf(markers), style);
    return cloud;
}

void ChartSeries::add(QAbstractSeries* series) {
    chart_.addSeries(series);
    for (QAbstractAxis* axis : chart_.axes())
        series->attachAxis(axis);
}

void ChartSeries::showBoxes(const std::vector<const Mark*>& boxes, const ChartStyle& style) {
    while (boxes_.size() < boxes.size()) {
        auto* area = boxes_.emplace_back(new QAreaSeries);
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        add(area);
    }
    for (int at = 0; at < count(boxes_); ++at) {
        QAreaSeries& area = *boxes_[at];
        area.setVisible(at < count(boxes));
        if (!area.isVisible())
            continue;
        const Mark& mark = *boxes[at];
        replace(*area.upperSeries(), {mark.from, {mark.to.x(), mark.from.y()}});
        replace(*area.lowerSeries(), {{mark.from.x(), mark.to.y()}, mark.to});
        area.setPen(style.penOf(mark));
        area.setBrush(style.brushOf(mark));
    }
}

template <class Series>
void ChartSeries::showTraces(std::vector<Series*>& pool, const std::vector<Trace>& traces, const ChartStyle& style) {
    while (pool.size() < traces.size())
        add(pool.emplace_back(new Series));
    for (int at = 0; at < count(pool); ++at) {
        Series& series = *pool[at];
        series.setVisible(at < count(traces));
        if (!series.isVisible())
            continue;
        const Mark& look = *traces[at].look;
        series.setPen(style.penOf(look));
        if constexpr (std::is_same_v<Series, QScatterSeries>) {
            series.setBrush(style.brushOf(look));
            series.setMarkerShape(look.shape == diamond ? Series::MarkerShapeRotatedRectangle
                                                        : Series::MarkerShapeCircle);
            series.setMarkerSize(style.sizeOf(look));
        }
        replace(series, traces[at].points);
    }
}

} // namespace voxicon
