#pragma once

#include "core/io/holds.h"
#include "core/io/table.h"

namespace voxicon {

/// A square table, or a square array with its `variable` and list of `labels` as for readLabelledRows.
/// An array may also be condensed to the cells above its diagonal.
[[nodiscard]] Table readSquareTable(const QString& path, const QString& variable, const QString& labels);

/// The similarities, or 1 minus the dissimilarities, between `stimuli`, from a square table labelled on both axes.
/// One triangle and the diagonal may be left empty.
[[nodiscard]] Matrix similarityFromTable(const Table& table, const QStringList& stimuli, Holds holds = Holds::unstated);

} // namespace voxicon
