#pragma once

#include "core/base/matrix.h"

#include <cstdint>

namespace voxicon {

/// Compressed rows.
struct SparseMatrix {
    struct Cell {
        int column;
        float value;
    };

    [[nodiscard]] int rows() const { return count(starts) - 1; }
    [[nodiscard]] std::span<const Cell> row(int row) const {
        return std::span(cells).subspan(starts[row], starts[row + 1] - starts[row]);
    }
    [[nodiscard]] SparseMatrix transposed() const;

    int columns = 0;
    std::vector<std::size_t> starts{0};
    std::vector<Cell> cells{};
};

/// Adds up a stream of counts. Its memory follows the cells that are not zero, not the length of the stream.
class SparseCounter {
public:
    /// `row` is below 2^24 and `weight` below 2^8.
    void add(int row, int column, int weight = 1);

    /// The counts' positive pointwise mutual information.
    [[nodiscard]] SparseMatrix ppmi(int rows) &&;

private:
    void merge();

    std::vector<std::uint64_t> recent_; ///< Row, column and weight, packed so that they sort.
    std::vector<std::uint64_t> places_;
    std::vector<float> counts_;
};

} // namespace voxicon
