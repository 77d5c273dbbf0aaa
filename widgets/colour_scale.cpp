#include "widgets/colour_scale.h"
#include "core/base/text.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace voxicon {
namespace {

constexpr int levels = 255;
using Colours = std::array<QRgb, levels>;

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

Colours coloursOf(Palette palette) {
    Colours colours{};
    for (int level = 0; level < levels; ++level) {
        const double along = level / (levels - 1.0);
        const double away = std::abs(2 * along - 1);
        const auto glow = [](double heat) { return fromOklch(0.48 + 0.46 * heat, 0.19, 25 + 80 * heat); };
        switch (palette) {
        case Palette::purpleYellow: colours[level] = fromOklch(0.35 + 0.58 * along, 0.16, 290 + 175 * along); break;
        case Palette::heat: colours[level] = glow(along); break;
        case Palette::coldHot:
            colours[level] = along < 0.5 ? fromOklch(0.48 + 0.42 * away, 0.17, 265 - 65 * away) : glow(away);
            break;
        default: colours[level] = fromOklch(0.975 - 0.5 * away, 0.16 * away, along < 0.5 ? 255 : 32);
        }
    }
    return colours;
}

void drawCategories(const ColourScale& scale, QPainter& painter, const QRectF& bar) {
    const int row = painter.fontMetrics().height();
    const int width = scale.legendRoom(painter.font());
    QRectF place(bar.left() + 4, bar.center().y() - row * static_cast<double>(scale.categories.size()) / 2, width, row);
    for (const auto& [name, colour] : scale.categories) {
        painter.fillRect(QRectF(place.left() - 4, place.top() + 2, 7, row - 4), colour);
        painter.drawText(place.translated(6, 0), painter.fontMetrics().elidedText(name, Qt::ElideMiddle, width - 16),
                         QTextOption(Qt::AlignLeft));
        place.translate(0, row);
    }
}

/// As it looks on a brain's grey.
QColor overGrey(QRgb colour) {
    const auto mixed = [&](int own) { return qRound(std::lerp(150, own, qAlpha(colour) / 255.0)); };
    return {mixed(qRed(colour)), mixed(qGreen(colour)), mixed(qBlue(colour))};
}

} // namespace

ColourScale ColourScale::centredOn(double centre, double reach, const QString& title) {
    reach = reach > 0 ? reach : 1;
    return {.kind = Kind::diverging, .low = centre - reach, .high = centre + reach, .title = title};
}

QRgb ColourScale::at(double value) const {
    if (std::isnan(value))
        return 0;
    const auto withAlpha = [&](QRgb colour, double strength) {
        return (colour & RGB_MASK) | qRgba(0, 0, 0, qRound(255 * opacity * strength));
    };
    if (hasCategories())
        return withAlpha(kind == Kind::direct ? static_cast<QRgb>(value) : categories.at(qRound(value)).second, 1);
    static const std::array palettes{coloursOf(Palette::blueRed), coloursOf(Palette::coldHot),
                                     coloursOf(Palette::purpleYellow), coloursOf(Palette::heat)};
    const Palette used = palette != Palette::usual ? palette
                         : kind == Kind::diverging ? Palette::blueRed
                                                   : Palette::purpleYellow;
    const double excess = value - base();
    const double away = excess == 0 ? 0 : std::min(1.0, std::abs(excess / ((excess > 0 ? high : low) - base())));
    const double along = used <= Palette::coldHot && kind == Kind::diverging ? 0.5 + std::copysign(away, excess) / 2
                                                                             : (value - low) / (high - low);
    if (std::isnan(along))
        return 0;
    const double strength = fades ? std::clamp((away - 0.1) / 0.45, 0.0, 1.0) : 1;
    return withAlpha(palettes[static_cast<int>(used) - 1][qRound(std::clamp(along, 0.0, 1.0) * (levels - 1))],
                     strength);
}

int ColourScale::legendWidth(const QFont& font) { return 18 + 4 * QFontMetrics(font).height(); }

int ColourScale::legendRoom(const QFont& font) const {
    int width = legendWidth(font);
    for (const auto& category : categories)
        width = std::clamp(QFontMetrics(font).horizontalAdvance(category.first) + 22, width, 2 * legendWidth(font));
    return width;
}

void ColourScale::drawLegend(QPainter& painter, const QRectF& bar) const {
    if (!categories.empty())
        return drawCategories(*this, painter, bar);
    const int room = legendWidth(painter.font());
    const double bottom = std::max(low, least);
    const double top = std::min(high, most);
    const auto levelOf = [&](double value) {
        return std::lerp(bar.bottom(), bar.top(), std::clamp((value - bottom) / (top - bottom), 0.0, 1.0));
    };
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 64; ++stop)
        gradient.setColorAt(stop / 64.0, overGrey(at(std::lerp(bottom, top, stop / 64.0))));
    painter.fillRect(bar, gradient);
    std::vector<double> ticks; // those that matter most come first
    if (cut) {
        ticks = {*cut, 2 * base() - *cut};
        painter.fillRect(QRectF(QPointF(bar.left(), levelOf(ticks[0])), QPointF(bar.right(), levelOf(ticks[1])))
                             .normalized()
                             .adjusted(-0.3, 0, 0.3, 0),
                         overGrey(0));
        std::erase_if(ticks, [&](double value) { return value < bottom || value > top; });
        for (const double value : ticks)
            painter.drawLine(QLineF(bar.left() - 3, levelOf(value), bar.right() + 2, levelOf(value)));
    }
    if (centre && *centre >= bottom && *centre <= top)
        ticks.push_back(*centre);
    ticks.insert(ticks.end(), {top, bottom});
    if (ticks.size() == 2)
        ticks.push_back((top + bottom) / 2);
    const double line = painter.fontMetrics().height();
    const int decimals =
        std::clamp(2 - static_cast<int>(std::floor(std::log10(std::max(1e-9, top - bottom)) + 0.7)), 0, 4);
    std::vector<double> taken;
    for (const double value : ticks) {
        const double y = std::max(bar.top(), std::min(levelOf(value) - line / 2, bar.bottom() - line));
        if (std::ranges::any_of(taken, [&](double other) { return std::abs(other - y) < 0.8 * line; }))
            continue;
        taken.push_back(y);
        const bool plain = std::abs(high - low) > 1e-3 && std::abs(value) < 1e4;
        painter.drawText(QRectF(bar.right() + 3, y, room, line), Qt::AlignLeft,
                         plain ? decimalText(value, decimals) : QLocale().toString(value, 'g', 1));
    }
    painter.save();
    painter.translate(bar.left() + room - 8 - line, bar.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-bar.height(), 0, 2 * bar.height(), line), Qt::AlignCenter, title);
    painter.restore();
}

} // namespace voxicon
