#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace voxicon {

/// One score under the first of an analysis's shuffles. A table has many, so each takes 16 bits.
struct Draws {
    static constexpr int most = 999;
    static constexpr double step = 1.0 / 32'000; ///< Scores lie within ±1.

    void add(double score) {
        if (steps.size() < most)
            steps.push_back(
                static_cast<std::int16_t>(std::clamp(score / step + std::copysign(0.5, score), -32e3, 32e3)));
    }

    double observed = 0;
    std::vector<std::int16_t> steps;
};

} // namespace voxicon
