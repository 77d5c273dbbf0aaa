#include "core/features/similarity.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

#include <algorithm>

namespace voxicon {
namespace {

constexpr int rowsPerSlice = 512;
constexpr int slicesPerRound = 8;

/// What a set of rows adds to every pair of columns, and to each column's sum.
struct Sums {
    Matrix pairs;
    std::vector<double> columns;
};

// From differences and not from a Gram matrix, which would leave equal columns 1e-8 apart.
Matrix squaredDistances(const Matrix& values) {
    const Matrix byColumn = values.transposed();
    Matrix squares(byColumn.rows(), byColumn.rows());
    for (int i = 0; i < byColumn.rows(); ++i) {
        const std::span<const double> column = byColumn.row(i);
        for (int j = 0; j < i; ++j)
            squares(i, j) = squares(j, i) =
                std::transform_reduce(column.begin(), column.end(), byColumn.row(j).begin(), 0.0, std::plus{},
                                      [](double a, double b) { return (a - b) * (a - b); });
    }
    return squares;
}

Sums sumsOf(Matrix values, std::span<const double> shift, Distance distance) {
    std::vector<double> columns(values.columns());
    if (distance == Distance::correlation) {
        for (int row = 0; row < values.rows(); ++row) {
            addScaled(values.row(row), shift, -1);
            addScaled(columns, values.row(row));
        }
    }
    return {.pairs = distance == Distance::euclidean ? squaredDistances(values) : columnGram(values),
            .columns = columns};
}

void gramToCosines(Matrix& gram) {
    std::vector<double> scales(gram.rows());
    for (int i = 0; i < gram.rows(); ++i)
        scales[i] = gram(i, i) > 0 ? 1 / std::sqrt(gram(i, i)) : 0;
    for (int i = 0; i < gram.rows(); ++i)
        for (int j = 0; j < gram.rows(); ++j)
            gram(i, j) = i == j ? 1 : std::clamp(gram(i, j) * (scales[i] * scales[j]), -1.0, 1.0);
}

} // namespace

Matrix similarityOfColumns(int rows, const std::function<Matrix(int first, int end)>& rowsBetween, Distance distance) {
    // A correlation does not change when a column is shifted. Shifting by the first row keeps the sums small,
    // and makes a constant column exactly zero.
    const Matrix firstRow = rowsBetween(0, 1);
    const int size = firstRow.columns();
    Sums total{.pairs = Matrix(size, size), .columns = std::vector<double>(size)};
    for (int start = 0; start < rows; start += rowsPerSlice * slicesPerRound) {
        std::vector<Sums> parts(std::min(slicesPerRound, ceilDivide(rows - start, rowsPerSlice)));
        parallelFor(count(parts), [&](int part) {
            const int first = start + part * rowsPerSlice;
            parts[part] = sumsOf(rowsBetween(first, std::min(rows, first + rowsPerSlice)), firstRow.row(0), distance);
        });
        for (const Sums& part : parts) {
            addScaled(total.pairs.values(), part.pairs.values());
            addScaled(total.columns, part.columns);
        }
    }
    if (distance == Distance::euclidean) {
        for (double& value : total.pairs.values())
            value = 1 - std::sqrt(value);
        return total.pairs;
    }
    for (int i = 0; i < size; ++i)
        for (int j = 0; j < size; ++j)
            total.pairs(i, j) -= total.columns[i] * total.columns[j] / rows;
    gramToCosines(total.pairs);
    return total.pairs;
}

Matrix similarityOfColumns(const Matrix& values, Distance distance) {
    const auto rowsBetween = [&](int first, int end) {
        Matrix rows(end - first, values.columns());
        std::copy_n(values.row(first).data(), rows.values().size(), rows.values().begin());
        return rows;
    };
    return similarityOfColumns(values.rows(), rowsBetween, distance);
}

Matrix meanSimilarity(std::span<const Matrix* const> matrices, bool fisher) {

    Matrix result(matrices[0]->rows(), matrices[0]->columns());
    const std::span<double> cells = result.values();
    for (const Matrix* matrix : matrices)
        std::ranges::transform(cells, matrix->values(), cells.begin(),
                               [&](double sum, double value) { return sum + (fisher ? fisherZ(value) : value); });
    for (double& cell : cells)
        cell = fisher ? std::tanh(cell / count(matrices)) : cell / count(matrices);
    return result;
}

} // namespace voxicon
