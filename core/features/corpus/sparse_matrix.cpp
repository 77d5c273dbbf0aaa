#include "core/features/corpus/sparse_matrix.h"

#include <hwy/contrib/sort/vqsort.h>

#include <cmath>
#include <utility>

namespace voxicon {
namespace {

constexpr unsigned weightBits = 8;
constexpr unsigned columnBits = 32;

int rowAt(std::uint64_t place) { return static_cast<int>(place >> columnBits); }
int columnAt(std::uint64_t place) { return static_cast<int>(place & 0xFFFF'FFFFU); }

} // namespace

SparseMatrix SparseMatrix::transposed() const {
    SparseMatrix result{
        .columns = rows(), .starts = std::vector<std::size_t>(columns + 1), .cells = std::vector<Cell>(cells.size())};
    for (const Cell& cell : cells)
        ++result.starts[cell.column + 1];
    std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
    std::vector<std::size_t> next = result.starts;
    for (int at = 0; at < rows(); ++at)
        for (const Cell& cell : row(at))
            result.cells[next[cell.column]++] = {.column = at, .value = cell.value};
    return result;
}

void SparseCounter::add(int row, int column, int weight) {
    recent_.push_back((((std::uint64_t{1} * row << columnBits) + column) << weightBits) + weight);
    if (recent_.size() >= std::max<std::size_t>(std::size_t{1} << 23U, places_.size() / 2))
        merge();
}

void SparseCounter::merge() {
    hwy::VQSort(recent_.data(), recent_.size(), hwy::SortAscending());
    const std::vector<std::uint64_t> places = std::exchange(places_, {});
    const std::vector<float> counts = std::exchange(counts_, {});
    places_.reserve(places.size() + recent_.size());
    counts_.reserve(places.size() + recent_.size());
    for (std::size_t old = 0, next = 0; old < places.size() || next < recent_.size();) {
        const std::uint64_t place = std::min(old < places.size() ? places[old] : UINT64_MAX,
                                             next < recent_.size() ? recent_[next] >> weightBits : UINT64_MAX);
        double sum = old < places.size() && places[old] == place ? counts[old++] : 0;
        for (; next < recent_.size() && recent_[next] >> weightBits == place; ++next)
            sum += static_cast<double>(recent_[next] & 0xFFU);
        places_.push_back(place);
        counts_.push_back(static_cast<float>(sum));
    }
    recent_.clear();
}

SparseMatrix SparseCounter::ppmi(int rows) && {
    merge();
    recent_ = {};
    std::vector<double> rowSums(rows);
    std::vector<double> columnSums;
    for (std::size_t at = 0; at < places_.size(); ++at) {
        columnSums.resize(std::max(count(columnSums), columnAt(places_[at]) + 1));
        rowSums[rowAt(places_[at])] += counts_[at];
        columnSums[columnAt(places_[at])] += counts_[at];
    }
    const double total = std::reduce(rowSums.begin(), rowSums.end());
    SparseMatrix matrix{.columns = count(columnSums)};
    matrix.cells.reserve(places_.size());
    for (std::size_t at = 0; matrix.rows() < rows; matrix.starts.push_back(matrix.cells.size())) {
        for (; at < places_.size() && rowAt(places_[at]) == matrix.rows(); ++at) {
            const double ratio = counts_[at] * total / (rowSums[matrix.rows()] * columnSums[columnAt(places_[at])]);
            if (ratio > 1)
                matrix.cells.push_back({.column = columnAt(places_[at]), .value = std::log(static_cast<float>(ratio))});
        }
    }
    *this = {};
    return matrix;
}

} // namespace voxicon
