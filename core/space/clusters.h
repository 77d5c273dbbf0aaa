#pragma once

#include "core/space/domain.h"

namespace voxicon {

struct Cluster {
    int voxels = 0;
    int peak = 0; ///< An element.
};

/// The groups of touching elements whose values are not NaN, from the highest peak down.
[[nodiscard]] std::vector<Cluster> clustersOf(const Domain& domain, std::span<const double> values);

} // namespace voxicon
