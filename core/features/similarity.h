#pragma once

#include "core/base/matrix.h"
#include "core/study/study.h"

#include <functional>

namespace voxicon {

/// 1 minus the distance between every two columns. A constant column correlates 0 with the others.
[[nodiscard]] Matrix similarityOfColumns(const Matrix& values, Distance distance);

/// The same for a matrix of `rows` rows that is never held whole: `rowsBetween` returns those from `first` to `end`.
[[nodiscard]] Matrix similarityOfColumns(int rows, const std::function<Matrix(int first, int end)>& rowsBetween,
                                         Distance distance);

[[nodiscard]] inline double fisherZ(double correlation) {
    return std::atanh(std::clamp(correlation, 1e-15 - 1, 1 - 1e-15));
}

/// The cell-wise mean; with `fisher`, of the z values, transformed back.
[[nodiscard]] Matrix meanSimilarity(std::span<const Matrix* const> matrices, bool fisher);

} // namespace voxicon
