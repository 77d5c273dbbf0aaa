#include "core/stats/mantel.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

#include <numbers>

namespace voxicon {
namespace {

std::vector<double> upperCells(const Matrix& symmetric) {
    std::vector<double> cells;
    cells.reserve(symmetric.values().size() / 2);
    for (int i = 0; i < symmetric.rows(); ++i)
        cells.insert(cells.end(), symmetric.row(i).begin() + i + 1, symmetric.row(i).end());
    return cells;
}

} // namespace

StandardCells::StandardCells(const Matrix& symmetric) : StandardCells(upperCells(symmetric), symmetric.rows()) {}

StandardCells::StandardCells(std::vector<double> upper, int stimuli) : cells(std::move(upper)), size(stimuli) {
    const double uncentred = dot(cells, cells);
    centre(cells);
    if (!(dot(cells, cells) > 1e-20 * uncentred)) {
        cells = {};
        return;
    }
    scaleToUnit(cells);
    std::vector<double> sums(size);
    for (int i = 0, first = 0; i < size - 1; first += size - 1 - i++) {
        const auto row = slice(cells, first, size - 1 - i);
        sums[i] += std::reduce(row.begin(), row.end());
        addScaled(std::span(sums).subspan(i + 1), row);
    }
    additive = dot(sums, sums) / (size - 2);
}

// Shuffles turn the additive parts and the rests each within a space of their own, of these dimensions.
double StandardCells::shuffledVariance(const StandardCells& other) const {
    return additive * other.additive / (size - 1) +
           (size > 3 ? (1 - additive) * (1 - other.additive) / (size * (size - 3.0) / 2) : 0);
}

double shuffledProduct(const StandardCells& cells, const Matrix& symmetric, std::span<const int> order) {
    double sum = 0;
    for (int i = 0, first = 0; i < cells.size - 1; first += cells.size - 1 - i++)
        sum += std::transform_reduce(order.begin() + i + 1, order.end(), cells.cells.begin() + first, 0.0, std::plus{},
                                     [row = symmetric.row(order[i])](int j, double cell) { return row[j] * cell; });
    return sum;
}

bool resembles(const StandardCells& first, const StandardCells& second, const Matrix& secondMatrix) {
    constexpr int shuffles = 999;
    constexpr int mostReached = 4;
    if (first.cells.empty() || second.cells.empty())
        return false;
    // Most cases are clear without shuffles: beyond 15 deviations, by Cantelli's inequality.
    const double z = dot(first.cells, second.cells) / std::sqrt(first.shuffledVariance(second) + 1e-30);
    if (std::abs(z) < 1.5 || std::abs(z) > 15)
        return std::abs(z) > 15;
    const Shuffles free(std::vector<int>(first.size), 0);
    const auto extremity = [&](int shuffle) {
        return std::copysign(1.0, z) * shuffledProduct(first, secondMatrix, free.order(shuffle));
    };
    const double observed = extremity(0);
    int reached = 0;
    for (int shuffle = 1; shuffle <= shuffles && reached <= mostReached; ++shuffle, checkpoint())
        reached += extremity(shuffle) >= observed - 1e-9 * std::abs(observed) ? 1 : 0;
    return reached <= mostReached;
}

double agreementP(std::span<const StandardCells> matrices) {
    std::vector<double> earlier;
    double agreement = 0;
    double variance = 0;
    for (int at = 0; at < count(matrices); ++at) {
        const StandardCells& matrix = matrices[at];
        if (matrix.cells.empty())
            continue;
        earlier.resize(matrix.cells.size());
        agreement += dot(earlier, matrix.cells);
        addScaled(earlier, matrix.cells);
        for (const StandardCells& other : matrices.first(at))
            variance += other.cells.empty() ? 0 : matrix.shuffledVariance(other);
    }
    return variance > 0 ? std::erfc(agreement / std::sqrt(variance) / std::numbers::sqrt2) / 2 : 1;
}

} // namespace voxicon
