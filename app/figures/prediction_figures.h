#pragma once

#include "app/figures/result_view.h"

namespace voxicon {

/// A point for each stimulus: the region's mean response, as held-out fits predict it and as it was.
[[nodiscard]] Figure predictedFigure(const ResultView& view, Cache& cache);

/// The stimuli for which that prediction is highest, and lowest.
[[nodiscard]] Figure preferenceFigure(const ResultView& view, Cache& cache);

} // namespace voxicon
