#pragma once

#include "core/space/neighbours.h"

namespace voxicon {

/// Threshold-free cluster enhancement (Smith and Nichols 2009): for each place, the integral from 0 to its height of
/// extent^0.5 × height². It is exact, without steps. Places that are not above 0 get 0.
[[nodiscard]] std::vector<double> enhanceClusters(std::span<const float> heights, const Neighbours& neighbours);

} // namespace voxicon
