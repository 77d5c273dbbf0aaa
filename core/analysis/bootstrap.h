#pragma once

#include "core/analysis/region_result.h"

namespace voxicon {

/// Draws with replacement. A row for each sample says how often each was drawn.
struct Resamples {
    /// Each sample has at least three different stimuli.
    Resamples(int samples, int participantCount, int stimulusCount, std::uint64_t seed);

    Array2D<float> participants;
    Array2D<float> stimuli;
};

/// Whether a score can be had for resampled stimuli, and not only for resampled participants.
[[nodiscard]] bool resamplesStimuli(const Design& design);

/// Each model's (columns) mean score in each sample (rows), over the participants who have a brain.
/// The pairs of a stimulus with its own copy, which every model would get right, are left out.
[[nodiscard]] Matrix resampledScores(const Design& design, const RegionResult& result, int variant,
                                     const Resamples& samples);

} // namespace voxicon
