#pragma once

#include "widgets/chart/chart_style.h"

#include <QCategoryAxis>

namespace voxicon {

/// An Axis, for Qt Charts. Numbers are categories too, so that they come out round and in the user's language.
class ChartAxis : public QCategoryAxis {
public:
    /// `length` is roughly that of the plot, in pixels. Without `widestLabel`, groups get no labels.
    void show(const Axis& axis, double length, std::optional<double> widestLabel, const ChartStyle& style);

    /// Of the widest line on show.
    [[nodiscard]] double labelWidth() const;

private:
    void setGroups(double start, const std::vector<Axis::Group>& groups);

    std::vector<Axis::Group> groups_;
};

} // namespace voxicon
