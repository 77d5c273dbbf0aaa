#include "widgets/colour_scale.h"

#include <QLocale>
#include <QPainter>

#include <array>
#include <cmath>

namespace voxicon {
namespace {

constexpr int levels = 255;
using Palette = std::array<QRgb, levels>;

/// From Oklab, where equal steps look equal, in polar form.
QRgb fromOklch(double lightness, double chroma, double degrees) {
    const double a = chroma * std::cos(qDegreesToRadians(degrees));
    const double b = chroma * std::sin(qDegreesToRadians(degrees));
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    const auto encoded = [](double linear) {
        linear = std::clamp(linear, 0.0, 1.0);
        return qRound(255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
    };
    return qRgb(encoded(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                encoded(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                encoded(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

Palette makePalette(ColourScale::Kind kind) {
    Palette palette{};
    for (int level = 0; level < levels; ++level) {
        const double along = level / (levels - 1.0);
        const double away = std::abs(2 * along - 1);
        palette[level] = kind == ColourScale::Kind::sequential
                             ? fromOklch(0.35 + 0.58 * along, 0.16, 290 + 175 * along)
                             : fromOklch(0.975 - 0.5 * away, 0.16 * away, along < 0.5 ? 255 : 32);
    }
    return palette;
}

} // namespace

ColourScale ColourScale::centredOn(double centre, double reach, const QString& title) {
    reach = reach > 0 ? reach : 1;
    return {.kind = Kind::diverging, .low = centre - reach, .high = centre + reach, .title = title};
}

QRgb ColourScale::at(double value) const {
    if (kind == Kind::direct)
        return std::isnan(value) ? 0 : 0xff000000U | static_cast<QRgb>(value);
    if (!categories.empty())
        return std::isnan(value) ? 0 : categories.at(qRound(value)).second;
    static const std::array palettes{makePalette(Kind::sequential), makePalette(Kind::diverging)};
    const double along = (value - low) / (high - low);
    return std::isnan(along) ? 0 : palettes[static_cast<int>(kind)][qRound(std::clamp(along, 0.0, 1.0) * (levels - 1))];
}

int ColourScale::legendWidth(const QFont& font) { return 18 + 4 * QFontMetrics(font).height(); }

void ColourScale::drawLegend(QPainter& painter, const QRectF& bar) const {
    const int room = legendWidth(painter.font());
    if (!categories.empty()) {
        const int row = painter.fontMetrics().height();
        int width = room;
        for (const auto& category : categories)
            width = std::clamp(painter.fontMetrics().horizontalAdvance(category.first) + 18, width, 2 * room);
        QRectF place(bar.left() + room - width, bar.center().y() - row * static_cast<double>(categories.size()) / 2,
                     width, row);
        for (const auto& [name, colour] : categories) {
            painter.fillRect(QRectF(place.left() - 4, place.top() + 2, 7, row - 4), colour);
            painter.drawText(place.translated(6, 0),
                             painter.fontMetrics().elidedText(name, Qt::ElideMiddle, width - 16),
                             QTextOption(Qt::AlignLeft));
            place.translate(0, row);
        }
        return;
    }
    const double bottom = std::max(low, least);
    const double top = std::min(high, most);
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 16; ++stop)
        gradient.setColorAt(stop / 16.0, at(std::lerp(bottom, top, stop / 16.0)));
    painter.fillRect(bar, gradient);
    const double line = painter.fontMetrics().height();
    const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(high - low) + 0.7)), 0, 4);
    for (const double along : {0.0, 0.5, 1.0}) {
        const double y = std::lerp(bar.bottom() - line, bar.top(), along);
        const double value = std::lerp(bottom, top, along);
        const bool plain = std::abs(high - low) > 1e-3 && std::abs(value) < 1e4;
        painter.drawText(QRectF(bar.right() + 3, y, room, line), Qt::AlignLeft,
                         plain ? QLocale().toString(value, 'f', decimals) : QLocale().toString(value, 'g', 1));
    }
    painter.save();
    painter.translate(bar.left() + room - 8 - line, bar.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-bar.height(), 0, 2 * bar.height(), line), Qt::AlignCenter, title);
    painter.restore();
}

} // namespace voxicon
