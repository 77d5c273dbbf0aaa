#pragma once

#include "app/figures/result_view.h"

namespace voxicon {

/// The scores of the chosen model's family, or else of the first, as a curve over its factor.
[[nodiscard]] Figure layerFigure(const ResultView& view);

} // namespace voxicon
