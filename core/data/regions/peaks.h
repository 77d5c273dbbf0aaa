#pragma once

#include "core/io/cache.h"
#include "core/study/recipes.h"

namespace voxicon {

/// A region for each label among the peaks, which averages the similarities around them. A peak's label is that of
/// the table's `label` column, or else the atlas's at the peak or nearest to it within 10 mm.
[[nodiscard]] std::vector<Region> regionsFromPeaks(const PeakRecipe& recipe, const Atlas& atlas, Cache& cache);

} // namespace voxicon
