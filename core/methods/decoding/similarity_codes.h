#pragma once

#include "core/base/matrix.h"

namespace voxicon {

/// A margin that is no further from zero is a tie.
constexpr double tieMargin = 1e-9;

/// 1 for a pair that is decoded right, -1 for a wrong one and 0 for a tie.
constexpr int outcomeOf(double margin) { return margin > tieMargin ? 1 : margin < -tieMargin ? -1 : 0; }

/// A similarity matrix, rearranged so that decoding all pairs takes one product. A stimulus's code is its row.
///
/// With x the codes, centred and of unit length without their diagonal cell, and c = 1 / (k - 2), the
/// correlation between brain code i and model code m ∈ {i, j}, without rows i and j, is
///     (b_i · x_i - (1 + c) b_i[j] x_i[j]) · scale_b[i][j] · scale_x[i][j]    for m = i
///     (b_i · x_j - c b_i[j] x_j[i])       · scale_b[i][j] · scale_x[j][i]    for m = j.
struct SimilarityCodes {
    struct Cell {
        float code;
        /// The inverse length of code i without cell j, centred again; 0 if that rest is constant.
        /// NaN if the codes of i and j cannot be told apart, which makes the pair a tie whatever the rounding.
        float scale;
    };

    /// Keeps a reference to `matrix`.
    explicit SimilarityCodes(const Matrix& matrix);

    const Matrix* similarity;
    Array2D<Cell> cells;
    float largestScale = 1; ///< How much the rounding of floats can be magnified.
};

/// The matched minus the swapped correlations of the pair (i, j), in double, with the model taken in `order`.
[[nodiscard]] double pairMargin(const Matrix& activity, const Matrix& model, std::span<const int> order, int i, int j);

} // namespace voxicon
