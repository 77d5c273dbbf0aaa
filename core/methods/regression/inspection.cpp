#include "core/methods/regression/inspection.h"

#include "core/jobs/job.h"

namespace voxicon {
namespace {

Regression singleFit(const Fitted& fitted, Direction direction) {
    if (const QString problem = whyNotRegressed(*fitted.plan.models[fitted.model].data, direction); !problem.isEmpty())
        throw Error(problem);
    Regression regression = regressionOf(fitted.plan.analysis);
    regression.direction = direction;
    regression.components = {regression.components[fitted.variant]};
    return regression;
}

const Matrix& featuresOf(const Fitted& fitted) { return fitted.plan.models[fitted.model].data->features; }

/// Two rows for each fold.
Matrix weightsFor(const Fitted& fitted, const RegionActivity& activity, Direction direction,
                  std::span<const HeldOut> folds) {
    const Regression regression = singleFit(fitted, direction);
    Matrix weights(2 * count(folds), fitted.plan.stimulusCount());
    std::ignore = FoldPatterns(fitted.plan, activity, folds)
                      .fit(regression, std::array{RegressionModel(featuresOf(fitted))}, 0, count(folds), &weights);
    return weights;
}

} // namespace

Matrix scoresByComponents(const AnalysisPlan& plan, const RegionActivity& activity, int most) {
    Regression regression = regressionOf(plan.analysis);
    regression.components = indices(most + 1);
    regression.components.erase(regression.components.begin());
    std::vector<ShuffledModel> shuffledModels;
    for (const int model : indices(count(plan.models)))
        shuffledModels.push_back({.model = model});
    const Matrix row = makeRegressor(plan, regression)->score(std::array{&activity}, shuffledModels, plan.pairCount());
    Matrix scores(count(plan.models), most);
    std::ranges::copy(row.values(), scores.values().begin());
    return scores;
}

Matrix decodeFeatures(const Fitted& fitted, const RegionActivity& activity, std::array<int, 2> pair) {
    return product(weightsFor(fitted, activity, Direction::decode, std::array{HeldOut(pair)}), featuresOf(fitted));
}

Matrix heldOutWeights(const Fitted& fitted, const RegionActivity& activity) {
    const int size = fitted.plan.stimulusCount();
    const std::vector<int> stimuli = indices(size);
    std::vector<HeldOut> folds(size);
    std::ranges::transform(stimuli, folds.begin(), [&](int stimulus) { return slice(stimuli, stimulus, 1); });
    const Matrix twice = weightsFor(fitted, activity, Direction::encode, folds);
    Matrix weights(size, size);
    for (int stimulus = 0; stimulus < size; ++stimulus)
        std::ranges::copy(twice.row(2 * stimulus), weights.row(stimulus).begin());
    return weights;
}

std::vector<double> featureWeights(const Fitted& fitted, const RegionActivity& activity, int feature) {
    // Predict for one more stimulus, which is average but for this feature.
    const Regression regression = singleFit(fitted, Direction::encode);
    const int size = fitted.plan.stimulusCount();
    Matrix byFeature = featuresOf(fitted).transposed();
    Matrix features(size + 1, byFeature.rows());
    for (int column = 0; column < byFeature.rows(); ++column) {
        centre(byFeature.row(column));
        for (int stimulus = 0; stimulus < size; ++stimulus)
            features(stimulus, column) = byFeature(column, stimulus);
    }
    features(size, feature) = std::sqrt(dot(byFeature.row(feature), byFeature.row(feature)) / size);
    const Normalise normalise =
        fitted.plan.analysis.normalise == Normalise::zscore ? Normalise::zscore : Normalise::centre;
    const Matrix known =
        patternGram(fitted.plan, *fitted.plan.recordings[activity.participant], activity.voxels, normalise);
    Matrix gram(size + 1, size + 1);
    for (int stimulus = 0; stimulus < size; ++stimulus)
        std::ranges::copy(known.row(stimulus), gram.row(stimulus).begin());
    Matrix weights(2, size + 1);
    std::ignore = fitFolds({.regression = regression,
                            .folds = std::array{HeldOut(&size, 1)},
                            .models = std::array{RegressionModel(features)},
                            .gram = &gram,
                            .weights = &weights});
    return {weights.row(0).begin(), weights.row(0).end() - 1};
}

EncodingMaps encodingMaps(const AnalysisPlan& plan, int participant, const Matrix& heldOut, int stimulus,
                          std::span<const double> feature) {
    constexpr int chunk = 512;
    const std::vector<int> voxels = indices(plan.data->patterns[participant]->responses.voxels());
    const std::vector<double> blank(voxels.size());
    EncodingMaps maps{blank, blank, blank, blank};
    const double fromOthers = plan.stimulusCount() / (plan.stimulusCount() - 1.0);
    parallelFor(ceilDivide(count(voxels), chunk), [&](int part) {
        Matrix observed = plan.patterns(participant, slice(voxels, part * chunk, chunk), Normalise::centre);
        Matrix predicted = rowProducts(observed, heldOut);
        for (int row = 0, voxel = part * chunk; row < observed.rows(); ++row, ++voxel) {
            maps.predicted[voxel] = predicted(row, stimulus);
            maps.observed[voxel] = fromOthers * observed(row, stimulus);
            maps.feature[voxel] = dot(observed.row(row), feature);
            zscore(predicted.row(row));
            zscore(observed.row(row));
            maps.correlation[voxel] = dot(predicted.row(row), observed.row(row)) / observed.columns();
        }
    });
    return maps;
}

} // namespace voxicon
