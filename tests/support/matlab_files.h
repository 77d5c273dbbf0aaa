#pragma once

#include "tests/support/fixtures.h"

namespace voxicon::test {

/// A file with the matrix "values" and, unless they are empty, the cell array "words".
QString writeMatlabMatrix(const QString& path, const Matrix& values, const QStringList& labels, bool version73);

/// A file in Mitchell's layout. Trial t shows word t mod `stimuli`, of category "even" or "odd".
/// Voxel v has the 1-based coordinates (20 + v mod 10, 30 + v / 10, 8).
QString writeMitchellFile(const QString& path, const Matrix& trials, int stimuli, const QString& leftOutField = {});

/// A file with SPM.xX.name.
QString writeSpmModel(const QString& path, const QStringList& names);

} // namespace voxicon::test
