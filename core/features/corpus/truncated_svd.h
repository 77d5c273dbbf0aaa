#pragma once

#include "core/features/corpus/sparse_matrix.h"

namespace voxicon {

struct TruncatedSvd {
    std::vector<double> singularValues; ///< From the largest down.
    Array2D<float> rows;                ///< U · S: a row for each of the matrix's.
};

/// By block Lanczos iteration on A·Aᵀ, in a space four times as large as `dimensions`, which is at most the rows.
[[nodiscard]] TruncatedSvd truncatedSvd(const SparseMatrix& matrix, int dimensions);

} // namespace voxicon
