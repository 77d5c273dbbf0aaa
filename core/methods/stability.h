#pragma once

#include "core/methods/folds.h"
#include "core/methods/stimulus_set.h"

namespace voxicon {

/// How many repetitions every stimulus has. Throws, naming the stimuli, if that is fewer than two.
[[nodiscard]] int commonRepetitions(const Repetitions& repetitions, const QStringList& labels);

/// For each voxel, the mean correlation between its responses in every two of the first `used` repetitions.
[[nodiscard]] std::vector<double> stabilityOf(const Responses& responses, const Repetitions& repetitions, int used);

/// For each fold (rows), the `wanted` of `candidates` that are most stable over its training stimuli alone, in
/// rising order. It is fastest if the candidates come roughly from the most stable to the least.
[[nodiscard]] Array2D<int> mostStableByFold(const Responses& responses, const Repetitions& repetitions, int used,
                                            std::span<const int> candidates, int wanted,
                                            std::span<const HeldOut> folds);

} // namespace voxicon
