#include "core/methods/rsa/kendall.h"

#include "core/base/matrix.h"
#include "core/base/ranks.h"

#include <cstdint>

namespace voxicon {

KendallSeries::KendallSeries(std::span<const double> values) : order_(sortedOrder(values)) {
    for (int end = 1; end <= count(order_); ++end)
        if (end == count(order_) || values[order_[end]] != values[order_[end - 1]])
            tieEnds_.push_back(end);
}

double KendallSeries::tauA(std::span<const double> ranks) const {
    // Going up the fixed series, a Fenwick tree counts the earlier cells that rank lower in the other.
    // Average ranks keep their order and their ties when cut to whole numbers.
    const int size = count(order_);
    std::vector<int> tree(size + 1);
    std::vector<int> equal(size + 1);
    std::int64_t net = 0;
    int first = 0;
    for (const int end : tieEnds_) {
        for (int at = first; at < end; ++at) {
            const auto rank = static_cast<int>(ranks[order_[at]]);
            int lower = 0;
            for (int node = rank - 1; node > 0; node &= node - 1)
                lower += tree[node];
            net += lower - (first - lower - equal[rank]);
        }
        for (; first < end; ++first) {
            const auto rank = static_cast<int>(ranks[order_[first]]);
            ++equal[rank];
            for (int node = rank; node <= size; node += node & -node)
                ++tree[node];
        }
    }
    return static_cast<double>(net) / (size * (size - 1.0) / 2);
}

} // namespace voxicon
