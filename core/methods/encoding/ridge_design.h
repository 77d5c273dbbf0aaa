#pragma once

#include "core/features/model.h"
#include "core/methods/folds.h"

namespace voxicon {

/// One way to fit a voxel: the model's share of the Gram matrix, which is 1 without covariates, and the penalty.
struct RidgeSetting {
    double share = 1;
    double alpha = 1;
};

/// 10^(-2 … 4)
constexpr int encodingAlphas = 7;

/// What the ridge of every voxel has in common, as far as it follows from the features alone.
///
/// A fit sees a fold's responses only along the fold's features and its constant. So where those are fewer than its
/// stimuli, they take their place as the samples, and the work no longer grows with the number of stimuli.
class RidgeDesign {
public:
    RidgeDesign(const ModelData& model, std::span<const ModelData* const> covariates, const Folds& folds);

    /// What the fits of such a design take.
    [[nodiscard]] static double bytesOfFits(int features, bool hasCovariates, const Folds& folds);

    /// For each model, whether its features are a linear function of the covariates'. Such a model would seem to add
    /// to them, by easing their penalty. Never if those are too many to tell.
    [[nodiscard]] static std::vector<bool> areHeld(std::span<const ModelData* const> models,
                                                   std::span<const ModelData* const> covariates);

    /// With covariates, the first encodingAlphas are theirs alone.
    [[nodiscard]] std::span<const RidgeSetting> settings() const { return settings_; }
    [[nodiscard]] int samples() const { return starts_.back(); }
    [[nodiscard]] int startOf(int fold) const { return starts_[fold]; }
    [[nodiscard]] int samplesIn(int fold) const { return starts_[fold + 1] - starts_[fold]; }
    /// A fold's samples (rows) by its stimuli; empty where they are the same.
    [[nodiscard]] const Matrix& basisOf(int fold) const { return bases_[fold]; }
    /// The samples of a response that is 1 for every stimulus.
    [[nodiscard]] std::span<const double> constant() const { return constant_; }

    /// The symmetric matrix that turns the samples' responses into the residuals of a fit to all. An infinite alpha
    /// leaves only the intercept.
    [[nodiscard]] Matrix residualMaker(const RidgeSetting& setting) const;

    /// Without covariates: for each alpha, how much of each sample goes into the prediction for a new stimulus.
    [[nodiscard]] Matrix weightsFor(std::span<const double> features) const;

private:
    /// Features that are centred, scaled as their model says, and of mean square length 1.
    struct Band {
        explicit Band(const ModelData& model);

        Matrix values; ///< Stimulus by feature.
        std::vector<double> centres;
        std::vector<double> scales;
    };

    [[nodiscard]] Matrix inSamples(const Matrix& byStimulus, const Folds& folds) const;

    Band band_;
    std::vector<RidgeSetting> settings_;
    std::vector<Matrix> bases_;
    std::vector<int> starts_{0};
    std::vector<double> constant_;
    Matrix features_; ///< Sample by feature.
    Matrix gram_;
    Matrix covariateGram_;
};

} // namespace voxicon
