#pragma once

#include "core/methods/recording.h"

namespace voxicon {

/// Throws, naming them, unless every stimulus is in two folds: runs, or without those, repetitions.
void requireTwoFolds(const Trials& trials, const Repetitions& repetitions, const QStringList& labels);

/// 1 minus the cross-validated squared Mahalanobis distance, per voxel, between every two stimuli.
[[nodiscard]] Matrix crossnobisSimilarity(const Trials& listed, const Recording& recording, std::span<const int> voxels,
                                          const Analysis& analysis);

} // namespace voxicon
