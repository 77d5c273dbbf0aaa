#pragma once

#include <span>
#include <vector>

namespace voxicon {

/// The positions of `values` from the smallest value to the largest; equal values come in any order.
[[nodiscard]] std::vector<int> sortedOrder(std::span<const double> values);

void sortRising(std::span<int> values);

enum class RankScale {
    fromOne,
    unit /**< Centred and of unit length, so that a dot product is Spearman's correlation. */
};

/// Replaces values by their ranks; equal values share their average rank.
void replaceByRanks(std::span<double> values, RankScale form = RankScale::fromOne);

/// The smallest value that at least `fraction` of `values` do not exceed.
[[nodiscard]] double percentile(std::vector<float> values, double fraction);

} // namespace voxicon
