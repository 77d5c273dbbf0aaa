#pragma once

// Leave-two-out regression as docs/methods.md words it: on the voxels themselves, one explicit fit at a time.

#include "core/base/matrix.h"
#include "core/study/study.h"

namespace voxicon::test::plain {

/// Stimulus by voxel, for each repetition.
using Repeats = std::vector<Matrix>;

/// Over the stimuli in `used`.
[[nodiscard]] std::vector<double> stability(const Repeats& repeats, const std::vector<int>& used);

/// The targets predicted for `heldOut` by a fit to the other stimuli, and the true targets of all.
[[nodiscard]] std::pair<Matrix, Matrix> predict(const Repeats& repeats, const Matrix& features,
                                                const Analysis& analysis, const std::vector<int>& heldOut);

/// With the first of the analysis's components.
[[nodiscard]] double regressionScore(const Repeats& repeats, const Matrix& features, const Analysis& analysis);

/// The same with pairs, and ranks, within each of `folds`.
[[nodiscard]] double foldedScore(const Repeats& repeats, const Matrix& features, const Analysis& analysis,
                                 const std::vector<std::vector<int>>& folds);

} // namespace voxicon::test::plain
