#pragma once

#include "core/io/sheet.h"
#include "widgets/figure.h"

#include <QFont>
#include <QImage>

#include <functional>

namespace voxicon {

/// A plot, a slice or a table, apart from any window: what is exported, copied or put in a report.
struct Exportable {
    static constexpr double unitsPerInch = 120; ///< So that printFont() comes out at about 8 points.

    QString title;
    QSizeF size;
    std::function<void(QPainter&, const QSizeF&)> draw;
    std::optional<Sheet> sheet{}; ///< Its numbers.
    bool isTable = false;         ///< Then its size follows from its cells.
};

[[nodiscard]] QFont printFont();

[[nodiscard]] Exportable exportableOf(const Figure& figure, const FigureState& state = {});
[[nodiscard]] Exportable exportableOf(const Sheet& sheet);

// A plot can be drawn only on the GUI thread.

/// Throws if it would be unreasonably large.
[[nodiscard]] QImage toImage(const Exportable& exportable, int dotsPerInch);

/// The bytes of a file that ends in `format`: png, svg, pdf, tsv or tex.
[[nodiscard]] QByteArray toFile(const Exportable& exportable, const QString& format, int dotsPerInch = 300);

} // namespace voxicon
