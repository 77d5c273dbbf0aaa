#pragma once

#include "core/base/matrix.h"

#include <optional>

namespace voxicon {

/// The scheduler owns the cores, and BLAS's own threads would make sums depend on their number. A program that has any
/// of these products does this as it starts.
void useOneThreadForProducts();

/// a · b
[[nodiscard]] Matrix product(const Matrix& a, const Matrix& b);

/// Element (i, j) is the dot product of row i of `a` and row j of `b`.
[[nodiscard]] Matrix rowProducts(const Matrix& a, const Matrix& b);

/// aᵀ · a, exactly symmetric.
[[nodiscard]] Matrix columnGram(const Matrix& a);

/// Adds aᵀ · a, over the first `rows` of `a`, to the lower triangle of `gram`.
void addColumnGram(Matrix& gram, const Matrix& a, int rows);

/// A matrix with as few rows as will do, whose columnGram is `gram`.
[[nodiscard]] Matrix factorOf(Matrix gram);

/// A symmetric matrix, of which only the lower triangle is read, with the means of its rows and columns taken out.
[[nodiscard]] Matrix centredBothWays(Matrix symmetric);

/// Each row of `rows` times the inverse of a positive definite matrix; nothing if it is not one.
[[nodiscard]] std::optional<Matrix> solveRows(Matrix symmetric, Matrix rows);

/// Orthonormal rows that span what `rows`, which are of unit length or zero, leave out. They come from Householder
/// reflections, so each stays close to one axis.
[[nodiscard]] Matrix complementOf(const Matrix& rows);

/// As many orthonormal rows, whose span holds that of `rows`. They must be no more than their length.
[[nodiscard]] Matrix spanOf(Matrix rows);

/// Of a positive definite matrix.
[[nodiscard]] Matrix inverseOf(Matrix symmetric);

struct Eigenpairs {
    std::vector<double> values; ///< From the largest down.
    Matrix vectors;             ///< A row for each.
};

/// The `wanted` largest eigenvalues of a symmetric matrix. Each vector's largest element is positive.
[[nodiscard]] Eigenpairs leadingEigenpairs(Matrix symmetric, int wanted);

/// A rectangle within a matrix of floats.
struct FloatView {
    float* first;
    int rows;
    int columns;
    int stride;
    bool isTransposed = false; ///< Set it last; rows and columns are those of the storage.

    [[nodiscard]] FloatView rowsBetween(int begin, int end) const {
        return {first + std::ptrdiff_t{begin} * stride, end - begin, columns, stride};
    }
    [[nodiscard]] FloatView columnsBetween(int begin, int end) const {
        return {first + begin, rows, end - begin, stride};
    }
    [[nodiscard]] FloatView transposed() const { return {first, rows, columns, stride, true}; }
};

/// The view of a constant matrix must only be read.
[[nodiscard]] inline FloatView viewOf(const Array2D<float>& matrix) {
    return {const_cast<float*>(matrix.values().data()), matrix.rows(), matrix.columns(), matrix.columns()};
}

/// result = keep · result + factor · a · b
void multiplyInto(FloatView result, FloatView a, FloatView b, float factor = 1, float keep = 0);

/// The lower triangle of a · aᵀ; the rest is zero.
[[nodiscard]] Array2D<float> lowerRowGram(const Array2D<float>& a);

/// rows = rows · lower, of which only the lower triangle is read.
void multiplyByTriangle(FloatView rows, const Array2D<float>& lower);

[[nodiscard]] float dot(std::span<const float> a, std::span<const float> b);

void addScaled(std::span<double> sum, std::span<const double> term, double factor = 1);
[[nodiscard]] double dot(std::span<const double> a, std::span<const double> b);
[[nodiscard]] double mean(std::span<const double> values);

/// Subtracts the mean. Equal values become exact zeros, so rounding cannot make a constant vary.
void centre(std::span<double> values);

/// Scales to unit length; zeros stay zeros.
void scaleToUnit(std::span<double> values);

/// Centres and divides by the standard deviation; a constant becomes zeros.
void zscore(std::span<double> values);

} // namespace voxicon
