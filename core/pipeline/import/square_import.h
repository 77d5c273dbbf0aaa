#pragma once

#include "core/pipeline/import/import.h"

namespace voxicon {

/// Sets what a square matrix holds by its `diagonal`, in which a blank is NaN, and its `name`, and says so in its
/// summary.
void guessHolds(ImportFile& file, std::span<const double> diagonal, const QString& name);

} // namespace voxicon
