#pragma once

#include "app/figures/result_view.h"

namespace voxicon {

/// A point for each stimulus: the region's mean response, as held-out fits predict it and as it was.
[[nodiscard]] Figure predictedFigure(const ResultView& view, Cache& cache);

/// The stimuli for which that prediction is highest, and lowest.
[[nodiscard]] Figure preferenceFigure(const ResultView& view, Cache& cache);

/// The region's mean response to each stimulus: predicted, then observed. Throws if the region has no score.
[[nodiscard]] std::shared_ptr<const Matrix> responsesOnShow(const ResultView& view, Cache& cache);

/// The model on show, with those that were fitted beside it.
[[nodiscard]] QString subjectOf(const ResultView& view);

} // namespace voxicon
