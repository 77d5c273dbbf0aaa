#pragma once

#include "core/base/matrix.h"
#include "core/io/number.h"

#include <QByteArray>
#include <QStringList>

namespace voxicon {

[[nodiscard]] inline bool beginsFormula(QChar first) { return QStringView(u"=+-@").contains(first); }

/// One line of a tab-separated file. Text that a spreadsheet would run as a formula gets an apostrophe first.
[[nodiscard]] QByteArray tsvLine(const QStringList& cells);

/// A table with a row for each of `stimuli`.
[[nodiscard]] QByteArray labelledTsv(const QStringList& stimuli, const QStringList& columns, const Matrix& values);

} // namespace voxicon
