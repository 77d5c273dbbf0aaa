#pragma once

#include "core/methods/nulls/schedule.h"

namespace voxicon {

/// By unit and stimulus, where in the unit it was shown on average: from -1/2 to 1/2, or NaN if it was not.
[[nodiscard]] Matrix placesIn(const Schedule& schedule, const Repetitions& repetitions);

/// How far the stimuli that a model calls alike take the same places in different runs. It is what a voxel that merely
/// followed the place would score, set against its flips. Those of several participants add up.
struct PlaceAgreement {
    double sum = 0;
    double variance = 0;

    PlaceAgreement() = default;
    PlaceAgreement(Matrix places, const Matrix& model);

    /// Then habituation, or anything else that depends on the place, would pass for a true response.
    [[nodiscard]] bool isBeyondLuck() const { return sum > 3.4 * std::sqrt(variance); }
};

} // namespace voxicon
