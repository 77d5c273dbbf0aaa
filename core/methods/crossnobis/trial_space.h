#pragma once

#include "core/methods/crossnobis/fold_trials.h"

namespace voxicon {

/// Shrinkage crossnobis from the products of the trials, for more voxels than trials. Those products are sums over the
/// voxels, so they slide with a searchlight.
///
/// A stimulus's trials are turned into their mean and orthonormal contrasts, which hold the residuals. With G the
/// contrasts' products and S = λI + wG, the whitened products of contrasts are (I - λS⁻¹) / w, and those with and of
/// the means follow from S⁻¹ too (Woodbury).
class TrialSpace {
public:
    /// Keeps references to both.
    TrialSpace(const FoldTrials& trials, const Responses& responses);

    /// Element (i, j) is the mean, over the folds that have stimulus i, of its whitened pattern there times j's in the
    /// others. `voxels` are in rising order.
    [[nodiscard]] Matrix crossProducts(std::vector<int> voxels);

private:
    /// Over some voxels.
    struct Sums {
        Matrix gram{}; ///< The lower triangle: contrasts first, then means.
        double fourthPowers = 0;
        int noisy = 0;
    };

    void add(std::span<const int> voxels, Sums& sums);
    [[nodiscard]] double shrinkageOf(const Matrix& gram) const;
    void whiten(Matrix& gram);

    const FoldTrials& trials_;
    const Responses& responses_;
    std::vector<int> starts_; ///< Where each stimulus's trials begin, and where the last one's end.
    std::vector<int> owners_; ///< The stimulus of each contrast and mean.
    Matrix coordinates_;      ///< Each trial as a sum of them.
    Matrix weights_;          ///< How much of each product goes into that of their owners.
    std::vector<int> voxels_;
    Sums entered_;
    Sums left_;
    // Working memory, since fresh pages for each sphere are slow.
    Matrix gram_;
    Matrix inverse_;
    Matrix rows_;
};

} // namespace voxicon
