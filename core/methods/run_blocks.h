#pragma once

#include <set>
#include <vector>

namespace voxicon {

/// The runs in which one participant met each stimulus.
using RunsOfStimuli = std::vector<std::set<int>>;

/// Numbers, from 0, the block of each stimulus: those that can trade labels without the runs showing it.
[[nodiscard]] std::vector<int> runBlocks(const std::vector<RunsOfStimuli>& participants, int stimuli);

} // namespace voxicon
