#pragma once

#include "core/pipeline/import/import.h"

namespace voxicon {

/// Reads the sizes in a MATLAB, NumPy or HDF5 file, and guesses its role by itself. If it holds several square
/// matrices, it returns an entry for each, to stand in its place.
[[nodiscard]] std::vector<ImportFile> inspectArrays(ImportFile& file);

/// An array with a number for each pair of a list's labels is a square matrix, and one with rows of those is several.
void guessCondensed(std::vector<ImportFile>& files);

} // namespace voxicon
