#pragma once

#include "core/methods/crossnobis/trial_space.h"

namespace voxicon {

/// Throws, naming them, unless every stimulus is in two folds: runs, or without those, repetitions.
void requireTwoFolds(const Trials& trials, const Repetitions& repetitions, const QStringList& labels);

/// For one set of voxels after another. It is fastest if each differs little from the last.
class Crossnobis {
public:
    /// Keeps references to `recording` and `analysis`.
    Crossnobis(const Trials& listed, const Recording& recording, const Analysis& analysis);
    Q_DISABLE_COPY_MOVE(Crossnobis)

    /// 1 minus the cross-validated squared Mahalanobis distance, per voxel, between every two stimuli.
    [[nodiscard]] Matrix similarity(std::span<const int> voxels);

private:
    FoldTrials trials_;
    const Responses& responses_;
    const Analysis& analysis_;
    std::optional<TrialSpace> space_;
};

} // namespace voxicon
