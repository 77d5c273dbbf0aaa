#pragma once

#include "core/methods/encoding/ridge_design.h"

namespace voxicon {

/// BLAS sums the rows of a short or ragged product in another order, so that a voxel's rounding would depend on its
/// company.
[[nodiscard]] constexpr int paddedVoxels(int voxels) { return 12 * ceilDivide(voxels, 12); }

/// The algebra of nested cross-validation for one design. No voxel needs a system of its own.
class RidgeSolver {
public:
    /// What a solver takes, in bytes, and in operations for a whole brain.
    struct Cost {
        double bytes = 0;
        double operations = 0;
    };
    struct Size {
        double samples = 0;
        double features = 0;
        double covariates = 0;
        double folds = 0;
    };
    static constexpr double usualVoxels = 20'000;

    RidgeSolver() = default;
    virtual ~RidgeSolver() = default;
    Q_DISABLE_COPY_MOVE(RidgeSolver)

    /// What the other two need of the responses. All arrays have a row for each voxel.
    [[nodiscard]] virtual Array2D<float> summarise(Array2D<float> samples) const { return samples; }

    /// For each fold and, within it, each setting: the squared error when the other folds are left out in turn, less
    /// that of a reference.
    [[nodiscard]] virtual Array2D<float> errors(const Array2D<float>& summary) const = 0;

    /// The prediction of each of a fold's samples under the voxel's entry in `settings`, relative to their mean; and
    /// last, how far that mean is above the training samples'.
    [[nodiscard]] virtual Array2D<float> predict(const Array2D<float>& summary, int fold,
                                                 std::span<const std::uint8_t> settings) const = 0;
};

// Both keep a reference to the design. To compare models, the reference is the training samples' mean.

/// Works among the samples, with a matrix for each fold and setting. It takes least per voxel, and most memory.
[[nodiscard]] std::unique_ptr<RidgeSolver> kernelSolver(RidgeDesign& design, bool comparesModels);
[[nodiscard]] RidgeSolver::Cost kernelCost(const RidgeSolver::Size& size);

/// Works among the features, with a factorisation for each two folds that serves all alphas.
[[nodiscard]] std::unique_ptr<RidgeSolver> primalSolver(RidgeDesign& design);
[[nodiscard]] RidgeSolver::Cost primalCost(const RidgeSolver::Size& size);

} // namespace voxicon
