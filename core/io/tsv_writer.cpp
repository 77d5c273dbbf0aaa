#include "core/io/tsv_writer.h"

#include <algorithm>

namespace voxicon {
namespace {

QString escaped(QString cell) {
    const bool formula = !cell.isEmpty() && beginsFormula(cell.front());
    if (formula && !parseNumber(cell.toStdString()))
        cell.prepend('\'');
    const bool needsQuotes = std::ranges::any_of(cell, [](QChar letter) { return letter < ' ' || letter == '"'; });
    return needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace

QByteArray tsvLine(const QStringList& cells) {
    QStringList line;
    for (const QString& cell : cells)
        line << escaped(cell);
    return line.join('\t').toUtf8() + '\n';
}

QByteArray labelledTsv(const QStringList& stimuli, const QStringList& columns, const Matrix& values) {
    QByteArray text = tsvLine(QStringList{"stimulus"} + columns);
    for (int row = 0; row < values.rows(); ++row) {
        QStringList cells{stimuli[row]};
        for (const double value : values.row(row))
            cells << formatNumber(value);
        text += tsvLine(cells);
    }
    return text;
}

} // namespace voxicon
