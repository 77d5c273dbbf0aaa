#pragma once

#include "core/base/linear_algebra.h"
#include "core/methods/folds.h"
#include "core/study/study.h"

#include <cmath>
#include <functional>

namespace voxicon {

/// Ridge chooses its alpha among these multiples of the Gram matrix's mean diagonal: over all stimuli where there is a
/// closed form, and otherwise over the training stimuli.
constexpr int alphaCandidates = 17;
[[nodiscard]] inline double relativeAlpha(int candidate) { return std::pow(10, candidate / 2.0 - 4); }

struct Regression {
    enum class Kind { pls, ridge, ols };

    Kind kind = Kind::pls;
    Direction direction = Direction::decode;
    Measure measure = Measure::pairs;
    std::vector<int> components{}; ///< Rising. For PLS, each is a variant of the fit.
    std::optional<double> alpha{}; ///< For ridge; without it, chosen in each fold.

    [[nodiscard]] bool choosesAlpha() const { return kind == Kind::ridge && !alpha; }
    [[nodiscard]] int variants() const { return kind == Kind::pls ? count(components) : 1; }
};

/// The fits count on sums of 0. Where values have a large baseline, centring once leaves too much rounding, and PLS
/// would take that for another component.
[[nodiscard]] Matrix centredRows(Matrix matrix);

/// The eigenpairs of a centred Gram matrix whose values are not zero. There are at most `rank` of them.
[[nodiscard]] Eigenpairs spectrumOf(const Matrix& centredGram, int rank);

/// A model's features, reduced to what a fit needs. Its size does not grow with their number.
struct RegressionModel {
    RegressionModel() = default;
    /// `features` has a row for each stimulus.
    explicit RegressionModel(const Matrix& features);

    /// With stimulus i in the place of order[i].
    [[nodiscard]] RegressionModel arranged(std::span<const int> order) const;

    Matrix factor;          ///< Feature by stimulus: the centred features, turned into as few as hold them all.
    Matrix uncentredFactor; ///< Likewise, the features as they are.
    Matrix gram;            ///< Of the features as they are.
    Matrix centredGram;
    Eigenpairs spectrum;   ///< Of centredGram.
    std::vector<int> twin; ///< The same for stimuli whose features are.
};

/// A voxel that one fold has beyond those of a shared Gram matrix, or lacks.
struct VoxelSwap {
    std::span<const double> pattern;
    double sign = 1;
};

struct FoldFits {
    const Regression& regression;
    std::span<const HeldOut> folds;
    std::span<const RegressionModel> models;
    /// The products of all stimuli's centred patterns: `gram` if it serves every fold, or else the lower triangle,
    /// `gramOf` a fold's position.
    const Matrix* gram = nullptr;
    std::function<Matrix(int fold)> gramOf{};
    /// For PLS on pairs: how a fold's voxels differ from those of `gram`.
    std::function<std::vector<VoxelSwap>(int fold)> swapsOf{};
    /// If given, and only for pairs: row 2·fold + side gets how much of each training stimulus's target goes into the
    /// prediction for that held-out stimulus: for the last model and variant.
    Matrix* weights = nullptr;
};

/// Whether a fold holds out more than a pair. Its stimuli are then compared only with each other.
[[nodiscard]] inline bool areBlocks(std::span<const HeldOut> folds) { return folds[0].size() > 2; }

[[nodiscard]] inline bool arePairs(std::span<const HeldOut> folds) {
    return std::ranges::all_of(folds, [](HeldOut fold) { return fold.size() == 2; });
}

/// Whether all pairs follow from one fit to all stimuli, and are best fitted together.
[[nodiscard]] inline bool hasClosedForm(const Regression& regression, std::span<const HeldOut> folds, bool sharesGram) {
    return regression.kind != Regression::Kind::pls && sharesGram && !areBlocks(folds);
}

/// 1 where `margin` is above a tie, 1/2 for a tie and 0 below.
[[nodiscard]] double creditOf(double margin);

/// Each fold's credit, from 0 to 1: a row for each variant of each model, and a column for each fold.
[[nodiscard]] Matrix fitFolds(const FoldFits& fits);

} // namespace voxicon
