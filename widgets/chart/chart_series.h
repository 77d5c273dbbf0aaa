#pragma once

#include "widgets/chart/chart_style.h"

#include <QAreaSeries>
#include <QChart>
#include <QLineSeries>
#include <QScatterSeries>

namespace voxicon {

/// A figure's bars, bands, lines and markers as the series of a chart. Series are slow to make and quick to change, so
/// those of the last figure are used again.
class ChartSeries {
public:
    /// The chart must have its two axes.
    explicit ChartSeries(QChart& chart) : chart_(chart) {}

    /// Returns the marks that are too many to be series, for a cloud.
    std::vector<const Mark*> show(const std::vector<const Mark*>& marks, const ChartStyle& style);

private:
    /// Marks of one look that make one series.
    struct Trace {
        const Mark* look;
        QList<QPointF> points;
    };

    [[nodiscard]] static std::vector<Trace> tracesOf(const std::vector<const Mark*>& marks);
    void add(QAbstractSeries* series);
    void showBoxes(const std::vector<const Mark*>& boxes, const ChartStyle& style);
    template <class Series>
    void showTraces(std::vector<Series*>& pool, const std::vector<Trace>& traces, const ChartStyle& style);

    QChart& chart_;
    std::vector<QAreaSeries*> boxes_;
    std::vector<QLineSeries*> lines_;
    std::vector<QScatterSeries*> markers_;
};

} // namespace voxicon
