#pragma once

#include "app/figures/result_view.h"

namespace voxicon {

/// The aspect of the design that most resembles the model on show, as a matrix like the model's.
[[nodiscard]] Figure designMatrixFigure(const ResultView& view, Cache& cache);

/// The model's correlation with each aspect of the design.
[[nodiscard]] Figure resemblanceFigure(const ResultView& view, Cache& cache);

} // namespace voxicon
