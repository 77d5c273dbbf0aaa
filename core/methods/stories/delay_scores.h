#pragma once

#include "core/methods/region_result.h"

namespace voxicon {

/// A model's score when it has only one delay.
struct DelayScore {
    double delay = 0;
    std::vector<double> byParticipant; ///< NaN for one who lacks the region.
};

/// At the analysis's delays, and every two seconds from 0 to 12. Each takes a fit of its own.
[[nodiscard]] std::vector<DelayScore> scoresByDelay(const AnalysisPlan& plan, int model, const Region& region,
                                                    Cache& cache);

} // namespace voxicon
