#pragma once

#include "core/base/matrix.h"
#include "core/space/neighbours.h"

namespace voxicon {

/// With fewer, no pattern of signs is rare enough for p ≤ 0.05, so a test over participants does not decide.
constexpr int enoughParticipants = 5;

/// Whether the participants' maps are above 0, or differ between two groups.
struct GroupTest {
    static constexpr int usualPermutations = 1000;

    Matrix values;                   ///< By participant and place; NaN where one has none.
    std::vector<int> inFirstGroup{}; ///< 1 or 0 for each participant; empty for one group.
    bool twoSided = false;
    int permutations = usualPermutations; ///< All are taken if there are no more than this.
    int seed = 0;
};

/// By place. NaN where fewer than half of a group, or fewer than two, have a value.
struct GroupMap {
    std::vector<float> t;
    std::vector<float> enhanced; ///< By TFCE, with the sign of t.
    std::vector<float> p;        ///< Family-wise.

    [[nodiscard]] std::size_t bytes() const { return 3 * t.size() * sizeof(float); }
};

/// Flips the participants' signs or, between groups, permutes their labels under Welch's t.
[[nodiscard]] GroupMap testGroup(const GroupTest& test, const Neighbours& neighbours);

} // namespace voxicon
