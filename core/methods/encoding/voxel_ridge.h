#pragma once

#include "core/methods/encoding/ridge_solver.h"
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

/// Nested cross-validation of any voxel against one design, in whichever form takes less.
class VoxelRidge {
public:
    VoxelRidge(RidgeDesign design, const RidgeSolver::Size& size, bool comparesModels);
    ~VoxelRidge() = default;
    Q_DISABLE_COPY_MOVE(VoxelRidge)

    [[nodiscard]] static RidgeSolver::Cost costOf(const RidgeSolver::Size& size);

    /// By voxel and fold.
    [[nodiscard]] Array2D<FoldOutcome> fit(const VoxelBatch& batch) const;

    /// By voxel, the prediction of each of a fold's stimuli under the voxel's entry in `settings`, relative to their
    /// mean; and last, how far that mean is above the training stimuli's.
    [[nodiscard]] Array2D<float> predict(const VoxelBatch& batch, int fold,
                                         std::span<const std::uint8_t> settings) const;

    /// By voxel and sample.
    [[nodiscard]] Array2D<float> samplesOf(const VoxelBatch& batch) const;

    /// The place of the alpha that would shrink the model alone most nearly as `setting` does.
    [[nodiscard]] int alphaAlone(int setting) const;
    [[nodiscard]] bool hasCovariates() const { return count(design_.settings()) > encodingAlphas; }

private:
    [[nodiscard]] Array2D<float> inStimuli(Array2D<float> predicted, int fold) const;

    RidgeDesign design_;
    std::vector<Array2D<float>> bases_;
    std::unique_ptr<RidgeSolver> solver_;
};

} // namespace voxicon
