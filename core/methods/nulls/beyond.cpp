#include "core/methods/nulls/beyond.h"

#include "core/base/linear_algebra.h"
#include "core/features/similarity.h"

namespace voxicon {
namespace {

constexpr int fewestRows = 10;

/// The constant, and then every feature of every covariate.
Matrix covariateRows(const AnalysisPlan& plan) {
    int rows = 1;
    for (const BuiltModel& covariate : plan.covariates)
        rows += covariate.data->features.columns();
    Matrix all(rows, plan.stimulusCount(), 1);
    auto next = all.row(0).end();
    for (const BuiltModel& covariate : plan.covariates)
        next = std::ranges::copy(covariate.data->features.transposed().values(), next).out;
    for (int row = 0; row < rows; ++row) {
        if (row > 0)
            centre(all.row(row));
        scaleToUnit(all.row(row));
    }
    return all;
}

/// Null if nothing is left of it.
std::shared_ptr<const ModelData> projected(const ModelData& model, const Matrix& projection) {
    Matrix byFeature = model.features.transposed();
    for (int feature = 0; feature < byFeature.rows(); ++feature)
        model.scale == Scale::zscore ? zscore(byFeature.row(feature)) : centre(byFeature.row(feature));
    const Matrix rest = rowProducts(byFeature, projection);
    if (!(dot(rest.values(), rest.values()) > 1e-16 * dot(byFeature.values(), byFeature.values())))
        return nullptr;
    const Distance distance = model.distance.value_or(rest.rows() < 3 ? Distance::euclidean : Distance::correlation);
    return std::make_shared<ModelData>(ModelData{.similarity = similarityOfColumns(rest, distance)});
}

} // namespace

void prepareBeyond(AnalysisPlan& plan, Cache& cache) {
    const QString onlyMatrices =
        Tr::tr("a test beyond a covariate needs features and patterns, and not only matrices. An encoding model with "
               "features can ask this");
    const auto isMatrix = [](const BuiltModel& model) { return model.data->features.empty(); };
    if (std::ranges::any_of(plan.covariates, isMatrix) ||
        std::ranges::any_of(plan.data->patterns, [](const auto& own) { return own->dissimilarity.has_value(); })) {
        std::ranges::fill(plan.untested, onlyMatrices);
        return;
    }
    const auto beyond = std::make_shared<AnalysisPlan>();
    beyond->projection = complementOf(covariateRows(plan));
    const int rows = beyond->projection.rows();
    if (rows < fewestRows) {
        std::ranges::fill(plan.untested,
                          fill(Tr::tr("the covariates' features leave room for %1 stimuli, and a test needs %2. Use "
                                      "fewer features, or an encoding model"),
                               rows, fewestRows));
        return;
    }
    beyond->data = plan.data;
    beyond->analysis = plan.analysis;
    beyond->method = plan.method;
    beyond->makesSimilarity = true;
    beyond->stimuli.labels = plan.stimuli.labels.first(rows);
    beyond->recordings = plan.recordings;
    beyond->schedules = plan.schedules;
    beyond->checks = plan.checks;
    beyond->shuffles = Shuffles(std::vector<int>(rows), plan.analysis.seed);
    beyond->models = plan.models;
    for (int index = 0; index < count(plan.models); ++index) {
        BuiltModel& model = beyond->models[index];
        const bool hasFeatures = !isMatrix(model);
        model.data = hasFeatures ? projected(*model.data, beyond->projection) : nullptr;
        if (model.data)
            continue;
        plan.untested[index] = hasFeatures ? Tr::tr("the covariates' features hold all of its own") : onlyMatrices;
        model.data = std::make_shared<ModelData>(ModelData{.similarity = Matrix(rows, rows)});
    }
    beyond->scorer = methodOf(plan.analysis).prepare(*beyond, cache);
    plan.beyond = beyond;
}

} // namespace voxicon
