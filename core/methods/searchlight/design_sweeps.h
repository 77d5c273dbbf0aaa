#pragma once

#include "core/methods/searchlight/sweep.h"

namespace voxicon {

/// Searches replicas of the data for the models that the design resembles, and gives `result` their nulls and chance
/// levels. A map that neither averages nor has shuffles goes without.
void addDesignSweeps(const Search& search, const SearchSpace& space, SearchResult& result);

/// About how many times that repeats the search without its shuffles.
[[nodiscard]] double designSweepCount(const Search& search, const SearchSpace& space);

} // namespace voxicon
