#pragma once

#include "core/methods/analysis_plan.h"
#include "core/methods/classify/trial_design.h"

namespace voxicon {

/// What a classifier made of one participant's trials when it had not seen them.
struct HeldOutTrials {
    std::vector<int> tested; ///< In rising order.
    std::vector<int> labels; ///< By analysed trial, as is the evidence.
    Evidence evidence;

    [[nodiscard]] int answer(int trial) const {
        return static_cast<int>(std::ranges::max_element(evidence.row(trial)) - evidence.row(trial).begin());
    }
    /// The mean over classes of the share of `trials` that are right.
    [[nodiscard]] double accuracy(std::span<const int> trials) const;
};

/// Tells trials' classes from their patterns. Its second model, if any, is cross-decoding in reverse.
class Classification : public Scorer {
public:
    /// Throws if some class cannot be learned before it is tested.
    explicit Classification(const AnalysisPlan& plan);

    [[nodiscard]] Matrix score(std::span<const RegionActivity* const> activities,
                               std::span<const ShuffledModel> shuffledModels, int pairs) const override;
    [[nodiscard]] QString problemWith(int model) const override { return problems_[model]; }

    [[nodiscard]] const Classes& classes() const { return classes_; }
    [[nodiscard]] const TrialDesign& design(int participant) const { return designs_[participant]; }
    /// By voxel and analysed trial, with each voxel centred.
    [[nodiscard]] Array2D<float> patterns(const RegionActivity& activity, std::span<const int> voxels) const;
    /// It normalises and selects voxels on each fold's training trials alone. `training` is about how many those are.
    [[nodiscard]] Weigher weigherFor(const RegionActivity& activity, Classifier classifier, int training) const;
    [[nodiscard]] HeldOutTrials heldOut(const Weigher& weigher, std::span<const TrialFold> folds,
                                        std::vector<int> labels) const;
    /// With the true labels. Throws if the model has a problem.
    [[nodiscard]] HeldOutTrials heldOut(const RegionActivity& activity, int model, Classifier classifier) const;

private:
    [[nodiscard]] std::vector<int> selected(const RegionActivity& activity, const TrialFold& fold,
                                            std::span<const int> labels) const;
    [[nodiscard]] Weigher weigherOf(const RegionActivity& activity, std::span<const int> voxels,
                                    std::span<const int> scaling, Classifier classifier, int training) const;

    const AnalysisPlan& plan_;
    Classes classes_;
    std::vector<TrialDesign> designs_;
    std::vector<int> levels_; ///< By stimulus, for an ANOVA on another column than the classes'.
    std::array<QString, 2> problems_;
};

/// Throws unless the plan's method is classification.
[[nodiscard]] const Classification& classificationOf(const AnalysisPlan& plan);

/// Whether the trials of a class share their noise in a way that the shuffles break up.
[[nodiscard]] DesignCheck checkClassDesign(const AnalysisPlan& plan, DesignCheck check);

} // namespace voxicon
