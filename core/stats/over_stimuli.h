#pragma once

// People share their stimuli, so even two random models differ over participants. These tests ask how often an effect
// is as large under the shuffles that all scores share. Each gives NaN where some score has no shuffles.

#include "core/stats/score_frame.h"
#include "core/stats/tests.h"

namespace voxicon {

/// The mean score of each of some cells (rows): the true one, and then that of each shuffle, less the shuffles' mean.
[[nodiscard]] Matrix shuffledMeans(std::span<const ScoreFrame> cells);

/// For the sum of the means, each times its weight.
[[nodiscard]] double pOfContrast(const Matrix& means, const Sample& weights, Tail tail);
/// For their spread. If the cells are a table of more than one column, for its interaction.
[[nodiscard]] double pOfSpread(const Matrix& means, int columns = 1);
/// For a difference between two of the means, against the range of them all.
[[nodiscard]] double pOfRange(const Matrix& means, double difference);

} // namespace voxicon
