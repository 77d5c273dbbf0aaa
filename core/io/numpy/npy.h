#pragma once

#include "core/io/array_value.h"

namespace voxicon {

/// A NumPy array of real numbers or of strings.
[[nodiscard]] ArrayValue readNpy(const QString& path, ArrayDepth depth, double mostElements);

/// Those that np.savez has put into one file.
[[nodiscard]] std::vector<ArrayValue> readNpz(const QString& path, ArrayDepth depth, double mostElements);

} // namespace voxicon
