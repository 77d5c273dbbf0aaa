#pragma once

// Whether two stimulus by stimulus matrices resemble each other more than they do with shuffled labels (Mantel 1967).

#include "core/base/matrix.h"
#include "core/stats/shuffles.h"

namespace voxicon {

/// The cells above a symmetric matrix's diagonal, centred and of unit length.
struct StandardCells {
    StandardCells() = default;
    explicit StandardCells(const Matrix& symmetric);
    StandardCells(std::vector<double> upper, int stimuli);

    /// The variance of the correlation with `other` over all shuffles.
    [[nodiscard]] double shuffledVariance(const StandardCells& other) const;

    std::vector<double> cells; ///< Empty if they are all the same.
    int size = 0;
    double additive = 0; ///< The share of their variance that whole rows and columns explain.
};

/// The dot product of `cells` with those of `symmetric` when its stimuli are taken in `order`.
[[nodiscard]] double shuffledProduct(const StandardCells& cells, const Matrix& symmetric, std::span<const int> order);

/// Whether their correlation has a two-sided p ≤ 0.01. `secondMatrix` is what `second` was made from.
[[nodiscard]] bool resembles(const StandardCells& first, const StandardCells& second, const Matrix& secondMatrix);

/// The one-sided p of the matrices' mean correlation with one another, by the normal approximation.
[[nodiscard]] double agreementP(std::span<const StandardCells> matrices);

} // namespace voxicon
