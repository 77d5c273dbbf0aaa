#pragma once

// Tables that do not have a row for each stimulus.

#include "core/io/table.h"

namespace voxicon {

/// A list of pairs, such as word1, word2, distance, as a square table. Any other table stays as it is.
[[nodiscard]] Table squareIfPairs(Table table);

/// Whether even its first column holds measurements, under a header of names.
[[nodiscard]] bool lacksLabelColumn(const Table& table);

/// With a row for each stimulus or trial, from a long table or from one with a column for each. That shows by where the
/// `known` labels stand or, without any, by a first column of voxels or of measurements. Any other table stays as it
/// is.
[[nodiscard]] Table inUsualLayout(Table table, const QStringList& known);

} // namespace voxicon
