#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// What the activity's voxels index.
[[nodiscard]] inline const Recording& recordingOf(const AnalysisPlan& plan, const RegionActivity& activity) {
    return activity.recording ? *activity.recording : *plan.recordings[activity.participant];
}

/// A region's voxels as some folds select them, each on its training stimuli alone.
struct FoldSelection {
    FoldSelection(const AnalysisPlan& plan, const RegionActivity& activity, std::span<const HeldOut> folds);

    /// Positions in `used`.
    [[nodiscard]] std::vector<int> of(int fold) const;

    std::vector<int> used;  ///< Those that any fold takes.
    Array2D<int> positions; ///< By fold, its places in `used`, or -1. Empty if every fold takes them all.
};

} // namespace voxicon
