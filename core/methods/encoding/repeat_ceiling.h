#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// The correlation that the true model could reach, given how much a stimulus's repetitions differ (Schoppe et al.
/// 2016). It is the root of the voxels' mean share of variance that repeats, averaged over the participants, and NaN
/// unless each has repetitions.
[[nodiscard]] Ceiling ceilingFromRepeats(const AnalysisPlan& plan, std::span<const RegionActivity* const> activities);

} // namespace voxicon
