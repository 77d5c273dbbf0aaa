#pragma once

// People share their stimuli, so even two random models differ over participants. These tests ask how often an effect
// is as large under the shuffles that all scores share. Each gives NaN where some score has no shuffles.

#include "core/stats/classical_tests.h"
#include "core/stats/score_frame.h"

namespace voxicon {

/// The mean scores of some cells.
struct ShuffledMeans {
    explicit ShuffledMeans(std::span<const ScoreFrame> cells);

    /// By cell: the one that is tested; the true one, and then that of each shuffle, less the shuffles' mean.
    /// A true response thins out a design's noise, so chance lies between two levels, and an effect must pass both.
    Matrix values;
};

/// For the sum of the means, each times its weight.
[[nodiscard]] double pOfContrast(const ShuffledMeans& means, const Sample& weights, Tail tail);
/// For their spread. If the cells are a table of more than one column, for its interaction.
[[nodiscard]] double pOfSpread(const ShuffledMeans& means, int columns = 1);
/// For a difference between two of the means, against the range of them all.
[[nodiscard]] double pOfRange(const ShuffledMeans& means, int first, int second);

} // namespace voxicon
