#include "core/methods/encoding/ridge_design.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include <ranges>

namespace voxicon {
namespace {

int samplesInFold(int stimuli, int features) { return 5 * (features + 1) < 4 * stimuli ? features + 1 : stimuli; }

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

int RidgeDesign::samplesFor(int features, const Folds& folds) {
    int samples = 0;
    for (const HeldOut fold : folds.all())
        samples += samplesInFold(count(fold), features);
    return samples;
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
    for (const double share : std::span(encodingShares).last(covariates.empty() ? 1 : encodingShares.size()))
        for (int power = 0; power < encodingAlphas; ++power)
            settings_.push_back({.share = share, .alpha = std::pow(10, power - 2)});
    std::vector<Matrix> parts;
    parts.reserve(covariates.size());
    for (const ModelData* covariate : covariates)
        parts.push_back(Band(*covariate).values);
    const Matrix ones(band_.values.rows(), 1, 1);
    const Matrix others = parts.empty() ? Matrix(ones.rows(), 0) : Band({.features = sideBySide(parts)}).values;
    for (const HeldOut fold : folds.all()) {
        const int size = samplesInFold(count(fold), band_.values.columns() + others.columns());
        starts_.push_back(starts_.back() + size);
        const auto own = [&](const Matrix& all) { return cellsAt(all, fold, indices(all.columns())); };
        bases_.push_back(size < count(fold)
                             ? spanOf(sideBySide(std::array{own(ones), own(band_.values), own(others)}).transposed())
                             : Matrix());
        checkpoint();
    }
    constant_.assign_range(inSamples(ones, folds).values());
    features_ = {inSamples(band_.values, folds), parts.empty() ? Matrix() : inSamples(others, folds)};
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

std::vector<int> RidgeDesign::samplesAmong(std::initializer_list<int> some) const {
    std::vector<int> samples;
    for (const int fold : some)
        samples.append_range(std::views::iota(startOf(fold), startOf(fold + 1)));
    return samples;
}

std::vector<int> RidgeDesign::samplesBeside(std::initializer_list<int> some) const {
    std::vector<int> samples;
    for (int fold = 0; fold < folds(); ++fold)
        if (!std::ranges::contains(some, fold))
            samples.append_range(std::views::iota(startOf(fold), startOf(fold + 1)));
    return samples;
}

std::vector<double> RidgeDesign::centred(std::span<const double> features) const {
    std::vector change(std::from_range, features);
    addScaled(change, band_.centres, -1);
    return change;
}

std::vector<Array2D<float>> RidgeDesign::weightsFor(Matrix changes) const {
    for (int row = 0; row < changes.rows(); ++row)
        std::ranges::transform(changes.row(row), band_.scales, changes.row(row).begin(), std::multiplies{});
    const Matrix& features = features_.model;
    const bool isPrimal = features.columns() < features.rows();
    const Matrix gram = columnGram(isPrimal ? features : features.transposed());
    const Matrix known = isPrimal ? changes : rowProducts(changes, features);
    std::vector<Array2D<float>> weights(encodingAlphas);
    parallelFor(encodingAlphas, [&](int at) {
        Matrix system = gram;
        for (int row = 0; row < system.rows(); ++row)
            system(row, row) += settings_[at].alpha;
        const Matrix solved = solveRows(std::move(system), known).value();
        weights[at] = converted<float>(isPrimal ? rowProducts(solved, features) : solved);
    });
    return weights;
}

} // namespace voxicon
