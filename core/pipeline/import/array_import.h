#pragma once

#include "core/pipeline/import/import.h"

namespace voxicon {

/// Reads the sizes in a MATLAB, NumPy or HDF5 file, and guesses its role by itself. If it holds several square
/// matrices, it returns an entry for each, to stand in its place.
[[nodiscard]] std::vector<ImportFile> inspectArrays(ImportFile& file);

} // namespace voxicon
