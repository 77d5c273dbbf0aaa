#pragma once

#include "tests/support/fixtures.h"

namespace voxicon::test {

/// A file with the matrix "values" and, unless they are empty, the cell array "words".
QString writeMatlabMatrix(const QString& path, const Matrix& values, const QStringList& labels, bool version73);

/// A file as rsatoolbox saves matrices: the structs "RDMs", each with its "RDM" and "name".
QString writeRdms(const QString& path, const QStringList& names, const std::vector<Matrix>& matrices);

/// A file in Mitchell's layout. Trial t shows word t mod `stimuli`, of category "even" or "odd".
/// Voxel v has the 1-based coordinates (20 + v mod 10, 30 + v / 10, 8).
QString writeMitchellFile(const QString& path, const Matrix& trials, int stimuli, const QString& leftOutField = {});

/// A file with SPM.xX.name. In each of two runs, each of `conditions` has two onsets, 10 apart, and they last 1, 2 …
QString writeSpmModel(const QString& path, const QStringList& names, const QStringList& conditions = {});

/// A file with an array `name` of `shape`; within a struct, if `owner` is given. Beside it stand a sparse matrix that
/// would be too large in full, and an object, as in an estimated SPM.mat.
QString writeMatlabArray(const QString& path, const char* owner, const char* name, std::vector<std::size_t> shape,
                         std::vector<double> values);

/// A plain HDF5 file with one array.
QString writeHdf5(const QString& path, const char* name, const std::vector<std::size_t>& shape,
                  std::span<const double> values);

} // namespace voxicon::test
