#pragma once

#include "core/study/study.h"

namespace voxicon {

/// The columns of scores.tsv that come before the factors.
[[nodiscard]] const QStringList& fixedScoreColumns();

/// Whether the results need the name, in any letter case, for a column of their own.
[[nodiscard]] bool isReservedFactor(const QString& name);

} // namespace voxicon
