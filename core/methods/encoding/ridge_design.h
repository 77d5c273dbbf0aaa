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
constexpr std::array encodingShares{0.0, 0.1, 0.5, 0.9, 1.0};

/// What the ridge of every voxel has in common, as far as it follows from the features alone.
///
/// A fit sees a fold's responses only along the fold's features and its constant. So where those are fewer than its
/// stimuli, they take their place as the samples, and the work no longer grows with the number of stimuli.
class RidgeDesign {
public:
    RidgeDesign(const ModelData& model, std::span<const ModelData* const> covariates, const Folds& folds);

    /// How many samples such a design has.
    [[nodiscard]] static int samplesFor(int features, const Folds& folds);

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

    [[nodiscard]] int folds() const { return count(bases_); }
    /// Those of the folds `some`, or of all others.
    [[nodiscard]] std::vector<int> samplesAmong(std::initializer_list<int> some) const;
    [[nodiscard]] std::vector<int> samplesBeside(std::initializer_list<int> some) const;

    /// Sample by feature.
    struct Features {
        Matrix model;
        Matrix covariates;
    };
    /// Once they are taken, the design is small, and gives no weights.
    [[nodiscard]] Features takeFeatures() { return std::move(features_); }

    /// A stimulus's features, as they differ from the mean ones.
    [[nodiscard]] std::vector<double> centred(std::span<const double> features) const;
    /// In a fit to all samples, without the covariates: for each alpha and each of the `changes` (rows) in the
    /// features, how much of each sample goes into the change that is predicted.
    [[nodiscard]] std::vector<Array2D<float>> weightsFor(Matrix changes) const;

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
    Features features_;
};

} // namespace voxicon
