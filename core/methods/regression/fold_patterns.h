#pragma once

#include "core/methods/analysis_plan.h"
#include "core/methods/regression/fitting.h"

namespace voxicon {

/// A participant's region as each of some folds sees it: selected and scaled on that fold's training stimuli alone.
class FoldPatterns {
public:
    /// Keeps references to all three.
    FoldPatterns(const AnalysisPlan& plan, const RegionActivity& activity, std::span<const HeldOutPair> folds);

    /// Fits the folds from `first` on, at most `size` of them. `weights` is as in FoldFits.
    [[nodiscard]] Matrix fit(const Regression& regression, std::span<const RegressionModel> models, int first, int size,
                             Matrix* weights = nullptr) const;

private:
    [[nodiscard]] Matrix gramOf(int fold) const;

    std::span<const HeldOutPair> folds_;
    bool scales_;
    Matrix gram_;           ///< If one serves every fold.
    Matrix patterns_;       ///< Otherwise, a row for each voxel that some fold uses.
    Array2D<int> selected_; ///< By fold, its rows of patterns_, or -1. Empty if every fold uses them all.
};

/// The products of the stimuli's patterns over `voxels`, each normalised over all stimuli.
[[nodiscard]] Matrix patternGram(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels,
                                 Normalise normalise);

} // namespace voxicon
