#pragma once

#include "core/methods/classify/classification.h"

namespace voxicon {

/// More than this, and the pairs are too many to fit one by one.
constexpr int mostClassesInPairs = 100;

/// By true class and answer, the number of held-out trials.
[[nodiscard]] Matrix confusionOf(const HeldOutTrials& held);

/// By unit; NaN for one in which nothing was tested.
[[nodiscard]] std::vector<double> accuracyByUnit(const TrialDesign& design, const HeldOutTrials& held);

/// The folds that a classifier of just two classes has.
[[nodiscard]] std::vector<TrialFold> foldsOfPair(std::vector<TrialFold> folds, std::span<const int> labels, int first,
                                                 int second);

/// For each two classes, the accuracy of a classifier that knows only them.
[[nodiscard]] Matrix classPairAccuracies(const AnalysisPlan& plan, const RegionActivity& activity, int model);

/// The tested trials (columns) on the first two discriminants, or on the only one, each with a standard deviation of 1.
/// The axes are found without the trials' labels, which could otherwise pull noise apart.
[[nodiscard]] Matrix discriminantsOf(const HeldOutTrials& ofLda);

/// By class and voxel: the covariance with the class's standardised held-out evidence (Haufe et al. 2014).
[[nodiscard]] Matrix activationPatterns(const AnalysisPlan& plan, const RegionActivity& activity, int model);

} // namespace voxicon
