#pragma once

#include "core/base/matrix.h"

namespace voxicon {

/// A series that is compared with many others by Kendall's tau-a.
struct KendallSeries {
    KendallSeries() = default;
    explicit KendallSeries(std::span<const double> values);

    std::vector<int> order;                ///< From the smallest value to the largest.
    std::vector<std::pair<int, int>> ties; ///< Where in `order` each run of equal values begins, and its length.
};

/// So many series of ranks cost no more than one, whatever the processor.
constexpr int kendallTogether = 32;

/// Between each of `series` (rows) and each row of `ranks` (columns), which are as replaceByRanks gives them.
[[nodiscard]] Matrix tauA(std::span<const KendallSeries> series, const Matrix& ranks);

} // namespace voxicon
