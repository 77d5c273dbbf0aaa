#pragma once

#include <algorithm>
#include <vector>

namespace voxicon {

/// How to get from sums over one set of voxels to those over the next.
struct VoxelChange {
    /// Both sets are in rising order. `held` becomes `next`.
    VoxelChange(std::vector<int>& held, std::vector<int> next) {
        entering.reserve(next.size());
        leaving.reserve(held.size());
        std::ranges::set_difference(next, held, std::back_inserter(entering));
        std::ranges::set_difference(held, next, std::back_inserter(leaving));
        startsAfresh = entering.size() + leaving.size() >= next.size();
        if (startsAfresh) {
            entering = next;
            leaving.clear();
        }
        held = std::move(next);
    }

    std::vector<int> entering;
    std::vector<int> leaving;
    bool startsAfresh = false; ///< From sums of zero, which is less work.
};

} // namespace voxicon
