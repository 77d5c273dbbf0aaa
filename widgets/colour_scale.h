#pragma once

#include <QRect>
#include <QRgb>
#include <QString>
#include <limits>
#include <vector>

class QFont;
class QPainter;

namespace voxicon {

/// Turns values into colours whose perceived lightness changes evenly.
struct ColourScale {
    /// A diverging scale is lightest halfway, where chance belongs. On a direct one, a value is 0xRRGGBB.
    enum class Kind { sequential, diverging, direct };

    Kind kind = Kind::sequential;
    double low = 0;
    double high = 1;
    QString title{};
    std::vector<std::pair<QString, QRgb>> categories{}; ///< If there are any, a value is a position among them.
    /// The legend leaves out the colours beyond these, for values that cannot occur.
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();

    [[nodiscard]] static ColourScale centredOn(double centre, double reach, const QString& title);

    /// Transparent for NaN.
    [[nodiscard]] QRgb at(double value) const;

    /// Draws the scale upright in `bar`, with its numbers and title to the right in the painter's pen and font.
    void drawLegend(QPainter& painter, const QRectF& bar) const;

    /// The room that a legend takes beside a plot.
    [[nodiscard]] static int legendWidth(const QFont& font);

    bool operator==(const ColourScale&) const = default;
};

} // namespace voxicon
