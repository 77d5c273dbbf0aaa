// For each fold and setting, the error within the other folds is a quadratic form in their responses, and the
// prediction a linear one.

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/encoding/ridge_solver.h"

namespace voxicon {
namespace {

/// Row t holds what each held-out sample's residual takes of `training[t]`; it takes its own response whole.
Matrix heldOutResiduals(const Matrix& maker, std::span<const int> heldOut, std::span<const int> training) {
    return product(cellsAt(maker, training, heldOut), inverseOf(cellsAt(maker, heldOut, heldOut)));
}

/// The triangle whose quadratic form is the squared length of (1 + `shares`) · responses, less that of the responses.
/// Without that large part, floats keep the fine differences between large alphas.
Array2D<float> errorForm(const Array2D<float>& shares) {
    Array2D<float> lower = lowerRowGram(shares);
    for (int i = 0; i < lower.rows(); ++i)
        for (int j = 0; j < i; ++j)
            lower(i, j) = 2 * (lower(i, j) + shares(i, j) + shares(j, i));
    return lower;
}

struct Grams {
    Matrix model;
    Matrix covariates;
};

class KernelSolver final : public RidgeSolver {
public:
    KernelSolver(RidgeDesign& design, bool comparesModels)
        : design_(design), forms_(design.folds(), std::vector<Array2D<float>>(design.settings().size())),
          predictors_(forms_) {
        const RidgeDesign::Features features = design.takeFeatures();
        const Grams grams{columnGram(features.model.transposed()), columnGram(features.covariates.transposed())};
        // Only differences decide, and those among large alphas are the finest, so a large one is the reference.
        std::vector settings(std::from_range, design.settings());
        if (comparesModels)
            settings.push_back({.alpha = INFINITY});
        std::vector<std::vector<Array2D<float>>> forms(settings.size());
        parallelFor(count(settings), [&](int setting) {
            const Matrix maker = residualMaker(grams, settings[setting]);
            forms[setting] = errorForms(maker);
            if (setting < count(design.settings()))
                parallelFor(design.folds(), [&](int fold) { predictors_[fold][setting] = predictor(maker, fold); });
        });
        const int reference = comparesModels ? count(settings) - 1 : encodingAlphas - 1;
        parallelFor(design.folds(), [&](int fold) {
            for (int setting = 0; setting < count(settings); ++setting) {
                if (setting == reference)
                    continue;
                const std::span<float> own = (forms_[fold][setting] = std::move(forms[setting][fold])).values();
                std::ranges::transform(own, forms[reference][fold].values(), own.begin(), std::minus{});
            }
        });
    }

    [[nodiscard]] Array2D<float> errors(const Array2D<float>& samples) const override {
        const int settings = count(design_.settings());
        Array2D<float> all(samples.rows(), design_.folds() * settings);
        for (int fold = 0; fold < design_.folds(); ++fold) {
            const Array2D<float> training = trainingOf(samples, indices(samples.rows()), fold);
            Array2D<float> turned;
            for (int setting = 0; setting < settings; ++setting, checkpoint()) {
                if (forms_[fold][setting].empty())
                    continue;
                multiplyByTriangle(viewOf(turned = training), forms_[fold][setting]);
                for (int voxel = 0; voxel < all.rows(); ++voxel)
                    all(voxel, fold * settings + setting) = dot(turned.row(voxel), training.row(voxel));
            }
        }
        return all;
    }

    [[nodiscard]] Array2D<float> predict(const Array2D<float>& samples, int fold,
                                         std::span<const std::uint8_t> settings) const override {
        Array2D<float> predicted(samples.rows(), design_.samplesIn(fold) + 1);
        for (int setting = 0; setting < count(design_.settings()); ++setting) {
            std::vector<int> voxels = indices(count(settings));
            std::erase_if(voxels, [&](int voxel) { return settings[voxel] != setting; });
            if (voxels.empty())
                continue;
            const Array2D<float> known = trainingOf(samples, voxels, fold);
            const Array2D<float> some(known.rows(), predicted.columns());
            multiplyInto(viewOf(some), viewOf(known), viewOf(predictors_[fold][setting]).transposed());
            for (int at = 0; at < count(voxels); ++at)
                std::ranges::copy(some.row(at), predicted.row(voxels[at]).begin());
        }
        return predicted;
    }

private:
    [[nodiscard]] Array2D<float> trainingOf(const Array2D<float>& samples, std::span<const int> voxels,
                                            int fold) const {
        Array2D<float> training(paddedVoxels(count(voxels)), samples.columns() - design_.samplesIn(fold));
        for (int at = 0; at < count(voxels); ++at) {
            const std::span<const float> all = samples.row(voxels[at]);
            const auto next = std::ranges::copy(all.first(design_.startOf(fold)), training.row(at).begin()).out;
            std::ranges::copy(all.subspan(design_.startOf(fold + 1)), next);
        }
        return training;
    }

    /// The symmetric matrix that turns the samples' responses into the residuals of a fit to all. An infinite alpha
    /// leaves only the intercept.
    [[nodiscard]] Matrix residualMaker(const Grams& grams, const RidgeSetting& setting) const {
        const std::span<const double> constant = design_.constant();
        Matrix system(count(constant), count(constant));
        addScaled(system.values(), grams.model.values(), setting.share / setting.alpha);
        if (!grams.covariates.empty())
            addScaled(system.values(), grams.covariates.values(), (1 - setting.share) / setting.alpha);
        for (int sample = 0; sample < system.rows(); ++sample)
            system(sample, sample) += 1;
        // The features are centred, so the constant is an eigenvector, and can be taken out afterwards.
        Matrix maker = inverseOf(std::move(system));
        for (int sample = 0; sample < maker.rows(); ++sample)
            addScaled(maker.row(sample), constant, -constant[sample] / dot(constant, constant));
        return maker;
    }

    // Two folds are left out together once, which serves each as the other's inner fold.
    [[nodiscard]] std::vector<Array2D<float>> errorForms(const Matrix& maker) const {
        std::vector<Array2D<float>> shares; // by outer fold, as heldOutResiduals has them, among its training samples
        std::vector<std::pair<int, int>> pairs;
        for (int fold = 0; fold < design_.folds(); ++fold) {
            shares.emplace_back(design_.samples() - design_.samplesIn(fold),
                                design_.samples() - design_.samplesIn(fold));
            for (int other = 0; other < fold; ++other)
                pairs.emplace_back(other, fold);
        }
        const Array2D<float> rounded = converted<float>(maker);
        parallelFor(count(pairs), [&](int pair) {
            const auto [first, second] = pairs[pair];
            const std::vector<int> heldOut = design_.samplesAmong({first, second});
            const std::vector<int> training = design_.samplesBeside({first, second});
            const Array2D<float> own(count(training), count(heldOut));
            multiplyInto(viewOf(own), viewOf(cellsAt(rounded, training, heldOut)),
                         viewOf(converted<float>(inverseOf(cellsAt(maker, heldOut, heldOut)))));
            for (const auto& [inner, outer, start] :
                 {std::tuple(first, second, 0), std::tuple(second, first, design_.samplesIn(first))}) {
                const auto placeOf = [&](int sample) {
                    return sample < design_.startOf(outer) ? sample : sample - design_.samplesIn(outer);
                };
                for (int row = 0; row < count(training); ++row)
                    std::ranges::copy(slice(own.row(row), start, design_.samplesIn(inner)),
                                      &shares[outer](placeOf(training[row]), placeOf(design_.startOf(inner))));
            }
        });
        parallelFor(count(shares), [&](int fold) { shares[fold] = errorForm(shares[fold]); });
        return shares;
    }

    [[nodiscard]] Array2D<float> predictor(const Matrix& maker, int fold) const {
        const std::vector<int> training = design_.samplesBeside({fold});
        const Matrix shares = heldOutResiduals(maker, design_.samplesAmong({fold}), training);
        const auto ones = slice(design_.constant(), design_.startOf(fold), design_.samplesIn(fold));
        const double stimuli = dot(ones, ones);
        const double trainingStimuli = dot(design_.constant(), design_.constant()) - stimuli;
        Matrix weights(count(training), count(ones) + 1);
        double largest = 0;
        for (int sample = 0; sample < count(training); ++sample) {
            const double level = -dot(shares.row(sample), ones) / stimuli;
            const std::span<double> own = weights.row(sample).first(ones.size());
            addScaled(own, shares.row(sample), -1);
            addScaled(own, ones, -level);
            largest = std::max(largest, dot(own, own));
            weights.row(sample).back() = level - design_.constant()[training[sample]] / trainingStimuli;
        }
        // A prediction that is the same for the whole fold must not be decided by its rounding.
        if (largest < 1e-20)
            for (int sample = 0; sample < count(training); ++sample)
                std::ranges::fill(weights.row(sample).first(ones.size()), 0);
        return converted<float>(weights.transposed());
    }

    const RidgeDesign& design_;
    /// By fold and setting, a lower triangle: the error less that of the reference. Empty for the reference itself.
    std::vector<std::vector<Array2D<float>>> forms_;
    std::vector<std::vector<Array2D<float>>> predictors_; ///< Likewise; rows as predict() has its columns.
};

} // namespace

std::unique_ptr<RidgeSolver> kernelSolver(RidgeDesign& design, bool comparesModels) {
    return std::make_unique<KernelSolver>(design, comparesModels);
}

RidgeSolver::Cost kernelCost(const RidgeSolver::Size& size) {
    const double settings = encodingAlphas * (size.covariates > 0 ? count(encodingShares) : 1);
    const double squares = size.samples * size.samples * (size.folds - 1);
    return {.bytes = sizeof(float) * squares * settings,
            .operations =
                settings * squares * (1.7 * size.samples + RidgeSolver::usualVoxels * (size.folds - 1) / size.folds)};
}

} // namespace voxicon
