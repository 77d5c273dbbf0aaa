#include "widgets/chart/chart_axis.h"

#include "core/base/text.h"

#include <QLocale>
#include <QtMath>

namespace voxicon {
namespace {

/// `share` is the least part of the axis between two of them.
std::vector<Axis::Group> ticksOf(const Axis& axis, double share) {
    const double least = axis.wholeNumbers ? 1 : 0;
    double step = roundStep(std::max(least, (axis.high - axis.low) * std::min(0.4, share)));
    if (std::floor(axis.high / step) <= std::ceil(axis.low / step)) // a single tick gives no scale
        step = roundStep(std::max(least, step / 2.6));
    const double first = std::ceil(axis.low / step - 1e-6);
    const double ticks = std::floor(axis.high / step + 1e-6) - first + 1;
    std::vector<Axis::Group> all;
    for (int tick = 0; tick < std::min(ticks, 100.0); ++tick) {
        const double value = (first + tick) * step;
        all.push_back({step < 1e-4 || step > 1e4 ? QLocale().toString(value, 'g', 3)
                                                 : decimalText(value, std::max(0, -qFloor(std::log10(step) + 1e-9))),
                       std::clamp(value, axis.low, axis.high)});
    }
    return all;
}

/// Qt hides the label of a group that touches an end of the axis, taking it for cut off.
double insetOf(const Axis& axis) { return 1e-6 * (axis.high - axis.low); }

/// As HTML, in at most `room`: on two lines if it needs and has them, and otherwise cut.
QString fitted(const QString& label, const QFont& font, const QSizeF& room) {
    const QFontMetricsF metrics(font);
    const auto cut = [&](const QString& text) {
        return metrics.elidedText(text, Qt::ElideMiddle, room.width()).toHtmlEscaped();
    };
    const qsizetype space = label.lastIndexOf(' ', 2 * label.size() / 3);
    if (metrics.horizontalAdvance(label) <= room.width() || space < 0 || room.height() < 2.2 * metrics.height())
        return cut(label);
    return cut(label.first(space)) + "<br>" + cut(label.sliced(space + 1));
}

/// Those in view, cut to it.
std::vector<Axis::Group> groupsOf(const Axis& axis, const QFont& font, const QSizeF& room) {
    std::vector<Axis::Group> all;
    double start = axis.low + insetOf(axis);
    for (const Axis::Group& group : axis.groups) {
        const double end = std::min(group.end, axis.high - insetOf(axis));
        if (end <= start)
            continue;
        all.push_back({room.width() > 0 ? fitted(group.label, font, room) : QString(), end});
        start = end;
    }
    return all;
}

} // namespace

void ChartAxis::show(const Axis& axis, double length, std::optional<double> widestLabel, const ChartStyle& style) {
    const bool isUpright = orientation() == Qt::Vertical;
    const bool hasGroups = !axis.groups.empty();
    const double span = axis.high - axis.low;
    QFont font = style.font;
    const int rows = voxicon::count(groupsOf(axis, font, {}));
    if (hasGroups && isUpright) {
        // Smaller type is better than a name that is cut, but not than one on two lines.
        const double height = length / std::max(1, rows);
        QStringList parts;
        for (const Axis::Group& group : axis.groups)
            parts << (height < 2.2 * style.line() ? QStringList{group.label} : group.label.split(' '));
        font =
            style.fitting(std::min(height - 2, style.line() * widestLabel.value_or(1e6) / (style.widest(parts) + 3)));
    }
    setLabelsFont(font);
    setLabelsColor(hasGroups ? style.colours.text : style.colours.muted);
    setLabelsVisible(!hasGroups || widestLabel);
    setTruncateLabels(false);
    setLabelsPosition(hasGroups ? AxisLabelsPositionCenter : AxisLabelsPositionOnValue);
    setGridLineColor(style.colours.grid);
    setLinePenColor(style.colours.chance);

    setTitleFont(style.fitting(style.line() * length / (style.widthOf(axis.title) + 4)));
    setTitleBrush(style.colours.muted);
    setTitleText(axis.title.toHtmlEscaped());
    setReverse(axis.downward);
    if (hasGroups)
        setGroups(axis.low + insetOf(axis),
                  groupsOf(axis, font, {widestLabel.value_or(0), isUpright ? length / std::max(1, rows) : 0}));
    else
        setGroups(axis.low - span, ticksOf(axis, (isUpright ? 1.7 : 2.9) * style.line() / length));
    setRange(axis.low, axis.high);
}

double ChartAxis::labelWidth() const {
    const QFontMetricsF metrics(labelsFont());
    double width = 0;
    for (const Axis::Group& group : groups_)
        for (const QString& line : group.label.split("<br>"))
            width = std::max(width, metrics.horizontalAdvance(line));
    return width;
}

void ChartAxis::setGroups(double start, const std::vector<Axis::Group>& groups) {
    if (std::exchange(groups_, groups) == groups && (groups.empty() || startValue(categoriesLabels()[0]) == start))
        return;
    for (const QString& label : categoriesLabels())
        remove(label);
    setStartValue(start);
    // Qt reads a label as HTML, and takes none twice.
    for (int index = 0; const Axis::Group& group : groups)
        append(fill("<!--%1-->%2", index++, group.label), group.end);
}

} // namespace voxicon
