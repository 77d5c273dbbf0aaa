#include "core/base/linear_algebra.h"

#include <cblas.h>
#define LAPACK_COMPLEX_CPP
#define HAVE_LAPACK_CONFIG_H
#include <lapacke.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#ifdef __ELF__
extern "C" [[gnu::weak]] int blas_thread_shutdown_(); // only in builds of OpenBLAS that have threads
#endif

namespace voxicon {
namespace {

const bool singleThreadedBlas = (useOneThreadForProducts(), true);

Matrix multiply(const Matrix& a, const Matrix& b, CBLAS_TRANSPOSE transposeB) {
    Matrix result(a.rows(), transposeB == CblasTrans ? b.rows() : b.columns());
    if (!a.empty() && !b.empty())
        cblas_dgemm(CblasRowMajor, CblasNoTrans, transposeB, result.rows(), result.columns(), a.columns(), 1,
                    a.values().data(), a.columns(), b.values().data(), b.columns(), 0, result.values().data(),
                    result.columns());
    return result;
}

void mirrorLower(Matrix& square) {
    for (int i = 0; i < square.rows(); ++i)
        for (int j = 0; j < i; ++j)
            square(j, i) = square(i, j);
}

void scaleToLength(std::span<double> values, double length) {
    const double norm = std::sqrt(dot(values, values));
    if (norm > 0)
        std::ranges::for_each(values, [factor = length / norm](double& value) { value *= factor; });
}

} // namespace

// BLAS's threads are also stopped, or they would spin for the first tenth of a second.
void useOneThreadForProducts() {
    openblas_set_num_threads(1);

#ifdef __ELF__
    if (blas_thread_shutdown_ != nullptr)
        blas_thread_shutdown_();
#endif
}

Matrix product(const Matrix& a, const Matrix& b) { return multiply(a, b, CblasNoTrans); }

Matrix rowProducts(const Matrix& a, const Matrix& b) { return multiply(a, b, CblasTrans); }

void addColumnGram(Matrix& gram, const Matrix& a, int rows) {
    if (!a.empty())
        cblas_dsyrk(CblasRowMajor, CblasLower, CblasTrans, a.columns(), rows, 1, a.values().data(), a.columns(), 1,
                    gram.values().data(), a.columns());
}

Matrix columnGram(const Matrix& a) {
    Matrix gram(a.columns(), a.columns());
    addColumnGram(gram, a, a.rows());
    mirrorLower(gram);
    return gram;
}

Matrix complementOf(const Matrix& rows) {
    const int size = rows.columns();
    Matrix basis(std::max(size, rows.rows()), size);
    std::ranges::copy(rows.values(), basis.values().begin());
    std::vector<lapack_int> pivots(rows.rows());
    std::vector<double> scales(size);
    LAPACKE_dgeqp3(LAPACK_COL_MAJOR, size, rows.rows(), basis.values().data(), size, pivots.data(), scales.data());
    int rank = 0;
    while (rank < std::min(size, rows.rows()) && std::abs(basis(rank, rank)) > 1e-7)
        ++rank;
    LAPACKE_dorgqr(LAPACK_COL_MAJOR, size, size, rank, basis.values().data(), size, scales.data());
    Matrix rest(size - rank, size);
    std::copy_n(basis.values().begin() + std::ptrdiff_t{rank} * size, rest.values().size(), rest.values().begin());
    return rest;
}

Matrix spanOf(Matrix rows) {
    std::vector<double> scales(rows.rows());
    LAPACKE_dgeqrf(LAPACK_COL_MAJOR, rows.columns(), rows.rows(), rows.values().data(), rows.columns(), scales.data());
    LAPACKE_dorgqr(LAPACK_COL_MAJOR, rows.columns(), rows.rows(), rows.rows(), rows.values().data(), rows.columns(),
                   scales.data());
    return rows;
}

Matrix inverseOf(Matrix symmetric) {
    const int size = symmetric.rows();
    LAPACKE_dpotrf_work(LAPACK_COL_MAJOR, 'U', size, symmetric.values().data(), size);
    LAPACKE_dpotri_work(LAPACK_COL_MAJOR, 'U', size, symmetric.values().data(), size);
    mirrorLower(symmetric);
    return symmetric;
}

Matrix factorOf(Matrix gram) {
    const int size = gram.rows();
    std::vector<lapack_int> pivots(size);
    lapack_int rank = 0;
    LAPACKE_dpstrf(LAPACK_ROW_MAJOR, 'U', size, gram.values().data(), size, pivots.data(), &rank, -1);
    Matrix factor(std::max(1, rank), size);
    for (int row = 0; row < rank; ++row)
        for (int column = row; column < size; ++column)
            factor(row, pivots[column] - 1) = gram(row, column);
    return factor;
}

Matrix centredBothWays(Matrix symmetric) {
    mirrorLower(symmetric);
    for (int round = 0; round < 2; ++round) {
        for (int row = 0; row < symmetric.rows(); ++row)
            centre(symmetric.row(row));
        symmetric = symmetric.transposed();
    }
    return symmetric;
}

std::optional<Matrix> solveRows(Matrix symmetric, Matrix rows) {
    const int size = symmetric.rows();
    if (LAPACKE_dposv(LAPACK_COL_MAJOR, 'U', size, rows.rows(), symmetric.values().data(), size, rows.values().data(),
                      size) != 0)
        return std::nullopt;
    return rows;
}

Eigenpairs leadingEigenpairs(Matrix symmetric, int wanted) {
    const int size = symmetric.rows();
    std::vector<double> values(size);
    Matrix rising(wanted, size);
    std::vector<lapack_int> support(2 * std::size_t{1} * size);
    lapack_int found = 0;
    const bool findsAll = 2 * wanted > size; // which is several times faster than finding most
    if (findsAll)
        LAPACKE_dsyevd(LAPACK_COL_MAJOR, 'V', 'L', size, (rising = std::move(symmetric)).values().data(), size,
                       values.data());
    else
        LAPACKE_dsyevr(LAPACK_COL_MAJOR, 'V', 'I', 'L', size, symmetric.values().data(), size, 0, 0, size - wanted + 1,
                       size, 0, &found, values.data(), rising.values().data(), size, support.data());
    Eigenpairs pairs{.values = {}, .vectors = Matrix(wanted, size)};
    for (int at = 0; at < wanted; ++at) {
        const std::span<const double> vector = rising.row(rising.rows() - 1 - at);
        pairs.values.push_back(values[rising.rows() - 1 - at]);
        addScaled(pairs.vectors.row(at), vector, std::ranges::max(vector) < -std::ranges::min(vector) ? -1 : 1);
    }
    return pairs;
}

void multiplyInto(FloatView result, FloatView a, FloatView b, float factor, float keep) {
    cblas_sgemm(CblasRowMajor, a.isTransposed ? CblasTrans : CblasNoTrans, b.isTransposed ? CblasTrans : CblasNoTrans,
                result.rows, result.columns, a.isTransposed ? a.rows : a.columns, factor, a.first, a.stride, b.first,
                b.stride, keep, result.first, result.stride);
}

Array2D<float> lowerRowGram(const Array2D<float>& a) {
    Array2D<float> gram(a.rows(), a.rows());
    cblas_ssyrk(CblasRowMajor, CblasLower, CblasNoTrans, a.rows(), a.columns(), 1, a.values().data(), a.columns(), 0,
                gram.values().data(), a.rows());
    return gram;
}

void multiplyByTriangle(FloatView rows, const Array2D<float>& lower) {
    cblas_strmm(CblasRowMajor, CblasRight, CblasLower, CblasNoTrans, CblasNonUnit, rows.rows, rows.columns, 1,
                lower.values().data(), lower.columns(), rows.first, rows.stride);
}

float dot(std::span<const float> a, std::span<const float> b) { return cblas_sdot(count(a), a.data(), 1, b.data(), 1); }

void addScaled(std::span<double> sum, std::span<const double> term, double factor) {
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += factor * term[i];
}

double dot(std::span<const double> a, std::span<const double> b) {
    return cblas_ddot(count(a), a.data(), 1, b.data(), 1);
}

double mean(std::span<const double> values) { return std::reduce(values.begin(), values.end()) / count(values); }

void centre(std::span<double> values) {
    if (values.empty())
        return;
    const bool constant = std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end();
    const double middle = constant ? values[0] : mean(values);
    for (double& value : values)
        value -= middle;
}

void scaleToUnit(std::span<double> values) { scaleToLength(values, 1); }

void zscore(std::span<double> values) {
    centre(values);
    scaleToLength(values, std::sqrt(count(values)));
}

} // namespace voxicon
