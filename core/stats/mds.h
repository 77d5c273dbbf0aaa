#pragma once

#include "core/base/matrix.h"

#include <array>

namespace voxicon {

struct PlaneMap {
    Matrix points;                     ///< A row of two for each stimulus.
    std::array<double, 2> explained{}; ///< Each axis's share of the variance.
};

/// Classical multidimensional scaling. 1 minus a similarity is taken as a squared distance, as it is for correlations.
[[nodiscard]] PlaneMap scaleToPlane(const Matrix& similarity);

} // namespace voxicon
