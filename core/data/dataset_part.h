#pragma once

#include "core/data/dataset.h"

#include <set>

namespace voxicon {

/// For work on the `wanted` participants alone. The others have only their trials, on which everyone's stimuli and
/// shuffles depend. Their data is not read if the cache's store has those.
[[nodiscard]] std::shared_ptr<const Dataset> loadPartOfDataset(const Study& study, const std::set<int>& wanted,
                                                               Cache& cache);

} // namespace voxicon
