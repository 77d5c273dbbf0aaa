#pragma once

#include "core/pipeline/import/import.h"

namespace voxicon {

/// Sets what a square matrix holds by its `diagonal`, in which a blank is NaN, and the name of its `measure` or else of
/// its file, and says so in its summary.
void guessHolds(ImportFile& file, std::span<const double> diagonal, bool hasNegatives, const QString& measure);

} // namespace voxicon
