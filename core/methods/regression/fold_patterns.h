#pragma once

#include "core/methods/fold_selection.h"
#include "core/methods/regression/fitting.h"

namespace voxicon {

/// A participant's region as each of some folds sees it: selected and scaled on that fold's training stimuli alone.
class FoldPatterns {
public:
    /// Keeps references to all three.
    FoldPatterns(const AnalysisPlan& plan, const RegionActivity& activity, std::span<const HeldOut> folds);

    /// Fits the folds from `first` on, at most `size` of them. `weights` is as in FoldFits.
    [[nodiscard]] Matrix fit(const Regression& regression, std::span<const RegressionModel> models, int first, int size,
                             Matrix* weights = nullptr) const;

    /// How many folds are best fitted in one call.
    [[nodiscard]] int stretchFor(const Regression& regression, int models) const;

private:
    void findUsualVoxels();
    [[nodiscard]] std::vector<VoxelSwap> swapsOf(int fold) const;
    [[nodiscard]] bool swapsVoxels(const Regression& regression) const;
    [[nodiscard]] bool rescalesTogether(const Regression& regression) const;
    [[nodiscard]] Array2D<float> rescalings(std::span<const HeldOut> folds) const;
    [[nodiscard]] Matrix gramOver(std::span<const int> rows, HeldOut fold) const;

    std::span<const HeldOut> folds_;
    bool scales_;
    FoldSelection selection_;
    Matrix gram_;               ///< If one serves every fold.
    Matrix patterns_;           ///< Otherwise, a row for each voxel that some fold uses.
    std::vector<int> steady_;   ///< Rows whose scale changes little from pair to pair, if there are many.
    std::vector<int> unsteady_; ///< The others.
    Matrix steadyGram_;
    std::vector<int> usual_; ///< Rows that most folds select, if no fold differs much.
    Matrix usualGram_;
};

/// The products of the stimuli's patterns over `voxels`, each normalised over all stimuli.
[[nodiscard]] Matrix patternGram(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels,
                                 Normalise normalise);

} // namespace voxicon
