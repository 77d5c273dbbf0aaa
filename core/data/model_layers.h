#pragma once

#include "core/io/cache.h"
#include "core/study/model_grid.h"

namespace voxicon {

/// As expandModels, and then a model for each layer of those whose files have several. One whose file cannot be read
/// stays as it is, so that only the analyses that use it fail.
[[nodiscard]] std::vector<ExpandedModel> expandLayers(const Study& study, const QStringList& wordLabels, Cache& cache);

} // namespace voxicon
