#pragma once

#include "core/base/matrix.h"

#include <functional>

namespace voxicon {

/// Positions among a participant's analysed trials, in rising order.
struct TrialFold {
    std::vector<int> train;
    std::vector<int> test;
};

/// By trial and class. The class with the most is the classifier's answer.
using Evidence = Array2D<float>;

/// Learns from the labels of a fold's training trials, and fills the rows of its test trials. A class that it never met
/// gets minus infinity. Safe on several threads at once.
using Weigher = std::function<void(const TrialFold&, std::span<const int> labels, Evidence&)>;

// `patterns` is by voxel and trial.

/// Linear discriminants with Ledoit and Wolf's shrinkage and equal priors. It works among the trials or among the
/// voxels, whichever is quicker for folds of about `training` trials. The evidence is a log likelihood.
[[nodiscard]] Weigher discriminantWeigher(Array2D<float> patterns, int training);

/// libsvm's C-SVC. The evidence is the votes of its machines, one for each pair of classes.
[[nodiscard]] Weigher svmWeigher(const Array2D<float>& patterns);

/// The evidence is the correlation with a class's mean. With `centres`, the training trials' mean is taken out first.
[[nodiscard]] Weigher correlationWeigher(const Array2D<float>& patterns, bool centres);

} // namespace voxicon
