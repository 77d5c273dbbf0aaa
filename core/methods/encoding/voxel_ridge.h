#pragma once

#include "core/methods/encoding/ridge_design.h"
#include "core/methods/recording.h"

namespace voxicon {

/// How one voxel fared in one fold.
struct FoldOutcome {
    float score = 0; ///< With covariates, less theirs alone.
    /// Within the training folds, less that of their mean and over their variance. Only if the ridge compares models.
    float error = 0;
    std::uint8_t setting = 0;
    std::uint8_t covariateSetting = 0;
};

/// Some voxels' responses, z-scored, with each fold's stimuli side by side.
class VoxelBatch {
public:
    VoxelBatch(const Recording& recording, std::span<const int> voxels, const Folds& folds);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::span<const float> of(int voxel, int fold) const {
        return slice(responses.row(voxel), starts[fold], starts[fold + 1] - starts[fold]);
    }

    Array2D<float> responses; ///< With a few more rows than voxels.
    std::vector<int> starts{0};

private:
    int size_;
};

/// Centred and of unit length; zeros if it is constant.
void standardise(std::span<float> values);

/// Nested cross-validation of any voxel against one design. No voxel needs a system of its own: for each fold and
/// setting, the error within the other folds is a quadratic form in their responses, and the prediction a linear one.
class VoxelRidge {
public:
    VoxelRidge(RidgeDesign design, int folds, bool comparesModels);

    /// By voxel and fold.
    [[nodiscard]] Array2D<FoldOutcome> fit(const VoxelBatch& batch) const;

    /// By voxel, the prediction of each of a fold's stimuli under the voxel's entry in `settings`, relative to their
    /// mean; and last, how far that mean is above the training stimuli's.
    [[nodiscard]] Array2D<float> predict(const VoxelBatch& batch, int fold,
                                         std::span<const std::uint8_t> settings) const;

    /// By voxel and sample.
    [[nodiscard]] Array2D<float> samplesOf(const VoxelBatch& batch) const;

    [[nodiscard]] const RidgeDesign& design() const { return design_; }
    [[nodiscard]] bool hasCovariates() const { return count(design_.settings()) > encodingAlphas; }

private:
    [[nodiscard]] std::vector<Matrix> errorForms(const Matrix& maker) const;
    [[nodiscard]] Array2D<float> predictor(const Matrix& maker, int fold) const;
    [[nodiscard]] std::vector<int> samplesIn(std::initializer_list<int> folds) const;
    [[nodiscard]] std::vector<int> samplesBeside(std::initializer_list<int> folds) const;
    [[nodiscard]] Array2D<float> predictFrom(const Array2D<float>& training, int fold,
                                             std::span<const std::uint8_t> settings) const;
    [[nodiscard]] Array2D<float> trainingOf(const Array2D<float>& samples, int fold) const;
    void choose(const Array2D<float>& training, int fold, Array2D<FoldOutcome>& outcomes) const;

    RidgeDesign design_;
    int folds_;
    std::vector<Array2D<float>> bases_;
    /// By fold and setting, a lower triangle: the error less that of a reference. Empty for the reference itself.
    std::vector<std::vector<Array2D<float>>> forms_;
    std::vector<std::vector<Array2D<float>>> predictors_; ///< Likewise; rows as predict() has its columns, in samples.
};

} // namespace voxicon
