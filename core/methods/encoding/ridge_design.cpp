#include "core/methods/encoding/ridge_design.h"

#include "core/base/linear_algebra.h"

namespace voxicon {
namespace {

constexpr std::array shares{0.0, 0.1, 0.5, 0.9, 1.0};

int samplesFor(int stimuli, int features) { return 5 * (features + 1) < 4 * stimuli ? features + 1 : stimuli; }

Matrix sideBySide(std::span<const Matrix> parts) {
    int width = 0;
    for (const Matrix& part : parts)
        width += part.columns();
    Matrix all(parts[0].rows(), width);
    for (int row = 0; row < all.rows(); ++row)
        for (auto next = all.row(row).begin(); const Matrix& part : parts)
            next = std::ranges::copy(part.row(row), next).out;
    return all;
}

} // namespace

RidgeDesign::Band::Band(const ModelData& model) {
    Matrix byFeature = model.features.transposed();
    double squares = 0;
    for (int feature = 0; feature < byFeature.rows(); ++feature) {
        const std::span<double> row = byFeature.row(feature);
        centres.push_back(mean(row));
        centre(row);
        const double variance = dot(row, row) / count(row);
        scales.push_back(model.scale == Scale::zscore && variance > 0 ? 1 / std::sqrt(variance) : 1);
        squares += variance * scales.back() * scales.back();
    }
    for (int feature = 0; feature < byFeature.rows(); ++feature) {
        scales[feature] *= squares > 0 ? 1 / std::sqrt(squares) : 0;
        std::ranges::for_each(byFeature.row(feature), [&](double& value) { value *= scales[feature]; });
    }
    values = byFeature.transposed();
}

double RidgeDesign::bytesOfFits(int features, bool hasCovariates, const Folds& folds) {
    double samples = 0;
    for (const HeldOut fold : folds.all())
        samples += samplesFor(count(fold), features);
    return sizeof(float) * samples * samples * (folds.size() - 1) * encodingAlphas *
           (hasCovariates ? count(shares) : 1);
}

std::vector<bool> RidgeDesign::areHeld(std::span<const ModelData* const> models,
                                       std::span<const ModelData* const> covariates) {
    constexpr int fewestLeft = 5;
    std::vector<bool> held(models.size());
    if (covariates.empty() ||
        std::ranges::any_of(covariates, [](const ModelData* one) { return one->features.empty(); }))
        return held;
    std::vector<Matrix> parts(covariates.size());
    std::ranges::transform(covariates, parts.begin(), [](const ModelData* one) { return Band(*one).values; });
    const Matrix known = sideBySide(parts).transposed();
    const Matrix span = known.rows() + fewestLeft < known.columns() ? spanOf(known) : Matrix();
    for (int at = 0; at < (span.empty() ? 0 : count(models)); ++at) {
        const Matrix within = models[at]->features.empty() ? Matrix() : product(span, Band(*models[at]).values);
        held[at] = dot(within.values(), within.values()) > (1 - 1e-6) * span.columns();
    }
    return held;
}

RidgeDesign::RidgeDesign(const ModelData& model, std::span<const ModelData* const> covariates, const Folds& folds)
    : band_(model) {
    for (const double share : std::span(shares).last(covariates.empty() ? 1 : shares.size()))
        for (int power = 0; power < encodingAlphas; ++power)
            settings_.push_back({.share = share, .alpha = std::pow(10, power - 2)});
    std::vector<Matrix> parts;
    parts.reserve(covariates.size());
    for (const ModelData* covariate : covariates)
        parts.push_back(Band(*covariate).values);
    const Matrix ones(band_.values.rows(), 1, 1);
    const Matrix others = parts.empty() ? Matrix(ones.rows(), 0) : Band({.features = sideBySide(parts)}).values;
    const Matrix all = sideBySide(std::array{ones, band_.values, others});
    for (const HeldOut fold : folds.all()) {
        starts_.push_back(starts_.back() + samplesFor(count(fold), all.columns() - 1));
        const bool isReduced = samplesIn(count(bases_)) < count(fold);
        bases_.push_back(isReduced ? spanOf(cellsAt(all, fold, indices(all.columns())).transposed()) : Matrix());
    }
    constant_.assign_range(inSamples(ones, folds).values());
    features_ = inSamples(band_.values, folds);
    gram_ = columnGram(features_.transposed());
    if (!parts.empty())
        covariateGram_ = columnGram(inSamples(others, folds).transposed());
    band_.values = {};
}

Matrix RidgeDesign::inSamples(const Matrix& byStimulus, const Folds& folds) const {
    Matrix result(samples(), byStimulus.columns());
    for (int fold = 0; fold < folds.size(); ++fold) {
        const Matrix own = cellsAt(byStimulus, folds.heldOut(fold), indices(byStimulus.columns()));
        std::ranges::copy((bases_[fold].empty() ? own : product(bases_[fold], own)).values(),
                          result.row(starts_[fold]).data());
    }
    return result;
}

Matrix RidgeDesign::residualMaker(const RidgeSetting& setting) const {
    Matrix system(samples(), samples());
    addScaled(system.values(), gram_.values(), setting.share / setting.alpha);
    if (!covariateGram_.empty())
        addScaled(system.values(), covariateGram_.values(), (1 - setting.share) / setting.alpha);
    for (int sample = 0; sample < samples(); ++sample)
        system(sample, sample) += 1;
    // The features are centred, so the constant is an eigenvector, and can be taken out afterwards.
    Matrix maker = inverseOf(std::move(system));
    for (int sample = 0; sample < samples(); ++sample)
        addScaled(maker.row(sample), constant_, -constant_[sample] / dot(constant_, constant_));
    return maker;
}

Matrix RidgeDesign::weightsFor(std::span<const double> features) const {
    Matrix scaled(1, count(features));
    for (int at = 0; at < count(features); ++at)
        scaled(0, at) = (features[at] - band_.centres[at]) * band_.scales[at];
    const Matrix likeness = rowProducts(scaled, features_);
    Matrix weights(encodingAlphas, samples());
    for (int at = 0; at < encodingAlphas; ++at)
        addScaled(weights.row(at), product(likeness, residualMaker(settings_[at])).values(), 1 / settings_[at].alpha);
    return weights;
}

} // namespace voxicon
