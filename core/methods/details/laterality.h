#pragma once

#include "core/methods/region_result.h"

namespace voxicon {

/// A region's scores on the left against those on the right.
struct Laterality {
    bool ofHalves = false;     ///< Of the region itself. Otherwise it is paired with its mirror image.
    std::vector<int> people{}; ///< Those who have voxels on both sides.
    Matrix differences{}; ///< By column of the scores and by one of `people`: left minus right, each less its chance.
};

/// For `participant`, or else for everyone.
[[nodiscard]] Laterality lateralityOf(const AnalysisPlan& plan, const RegionResult& result,
                                      std::optional<int> participant, Cache& cache);

} // namespace voxicon
