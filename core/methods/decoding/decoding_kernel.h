#pragma once

#include "core/methods/decoding/similarity_codes.h"

namespace voxicon {

/// A brain's codes in the layout that the kernel reads.
struct DecodingActivity {
    /// Model code j adds scale_x[j][i] · (matched · b_j·x_j - swapped · b_i·x_j - overlap · x_j[i]) to pair (i, j).
    struct Weights {
        float matched;
        float swapped;
        float overlap;
    };
    static constexpr int tileRows = 8;

    /// Keeps a reference to `matrix`.
    explicit DecodingActivity(const Matrix& matrix);

    const Matrix* similarity;
    Array2D<float> tiles;     ///< A row for each `tileRows` codes, interleaved.
    Array2D<Weights> weights; ///< At (j, i).
    float largestScale = 1;
};

struct ArrangedCodes {
    const SimilarityCodes* codes;
    std::vector<int> order;
};

/// How many models the kernel takes at once on this processor: one in each lane of a vector.
[[nodiscard]] int decodingLanes();

/// The right minus the wrong pairs for each brain (rows) and each of at most decodingLanes() models (columns).
/// It works in float, and decides in double the few pairs that rounding could turn, so the counts are exact.
[[nodiscard]] Array2D<int> netRightPairs(std::span<const DecodingActivity* const> activities,
                                         std::span<const ArrangedCodes> models);

/// The same for one brain, with a row for each pair: (0, 1), (0, 2), (1, 2), (0, 3) and so on.
[[nodiscard]] Array2D<int> pairOutcomes(const DecodingActivity& activity, std::span<const ArrangedCodes> models);

} // namespace voxicon
