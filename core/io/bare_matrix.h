#pragma once

#include "core/io/table.h"

namespace voxicon {

/// Whether the table is only numbers, under no header or under one that merely counts its columns.
[[nodiscard]] bool isBareMatrix(const Table& table);

/// A symmetric matrix that has its labels on only one axis, or is a list of pairs, with them on both. Any other table
/// stays as it is.
[[nodiscard]] Table completedIfSquare(Table table);

/// A bare matrix with `labels` down its side and, if it `isSquare`, along its top. It is turned if only its columns
/// match them in number. Any other table stays as it is.
[[nodiscard]] Table labelledIfBare(Table table, QStringList labels, bool isSquare = false);

} // namespace voxicon
