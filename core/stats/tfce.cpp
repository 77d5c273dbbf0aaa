#include "core/stats/tfce.h"

#include "core/base/matrix.h"

#include <hwy/contrib/sort/vqsort.h>

#include <bit>

namespace voxicon {
namespace {

/// The places above 0, from the highest down.
std::vector<int> fallingOrder(std::span<const float> heights) {
    std::vector<std::uint64_t> keys(heights.size() + 1);
    std::size_t size = 0;
    for (std::uint32_t place = 0; const float height : heights) { // positive floats sort as their bits do
        keys[size] = std::uint64_t{std::bit_cast<std::uint32_t>(height)} << 32U | place++;
        size += height > 0 ? 1 : 0;
    }
    hwy::VQSort(keys.data(), size, hwy::SortDescending());
    std::vector<int> order(size);
    std::ranges::transform(std::span(keys).first(size), order.begin(),
                           [](std::uint64_t key) { return static_cast<int>(key & 0xFFFF'FFFFU); });
    return order;
}

} // namespace

// The level falls from place to place. Each place begins a new stage of its cluster, which lasts until the next joins.
std::vector<double> enhanceClusters(std::span<const float> heights, const Neighbours& neighbours) {
    constexpr int none = -1;
    struct Stage {
        int shortcut = none; ///< Toward the cluster's newest stage.
        int next = none;
        int extent = 1;
    };
    const std::vector<int> order = fallingOrder(heights);
    std::vector<Stage> stages(heights.size());
    for (const int place : order) {
        stages[place].shortcut = place;
        for (int other : neighbours.of(place)) {
            if (stages[other].shortcut == none)
                continue;
            while (stages[other].shortcut != other)
                other = stages[other].shortcut = stages[stages[other].shortcut].shortcut;
            if (other != place) {
                stages[other].shortcut = stages[other].next = place;
                stages[place].extent += stages[other].extent;
            }
        }
    }
    const auto integral = [&](int place) {
        const double height = place == none ? 0 : heights[place];
        return height * height * height / 3;
    };
    std::vector<double> enhanced(heights.size());
    for (int at = count(order) - 1; at >= 0; --at) {
        const Stage& stage = stages[order[at]];
        enhanced[order[at]] = std::sqrt(stage.extent) * (integral(order[at]) - integral(stage.next)) +
                              (stage.next == none ? 0 : enhanced[stage.next]);
    }
    return enhanced;
}

} // namespace voxicon
