#pragma once

#include "core/methods/region_result.h"

namespace voxicon {

/// Draws with replacement. A row for each sample says how often each was drawn.
struct Resamples {
    /// Each sample has at least three different stimuli.
    Resamples(int samples, int participantCount, int stimulusCount, std::uint64_t seed);

    Array2D<float> participants;
    Array2D<float> stimuli;
};

/// Each model's (columns) mean score in each sample (rows), over the participants who have a brain.
[[nodiscard]] Matrix resampledScores(const AnalysisPlan& plan, const RegionResult& result, int variant,
                                     const Resamples& samples);

} // namespace voxicon
