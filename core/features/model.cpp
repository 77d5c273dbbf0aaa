#include "core/features/model.h"

#include "core/base/kinds.h"
#include "core/base/limits.h"
#include "core/base/linear_algebra.h"
#include "core/features/composition.h"
#include "core/features/similarity.h"
#include "core/features/word_models.h"
#include "core/io/arrays.h"
#include "core/study/inputs.h"
#include "core/study/model_files.h"

namespace voxicon {
namespace {

constexpr std::array kinds{
    ModelKind{.key = "features",
              .matches = [](const Model& model) { return model.features && !isArrayPath(model.features.file); },
              .build = readFeatureModel},
    ModelKind{.key = "features",
              .matches = [](const Model& model) { return isArrayPath(model.features.file); },
              .build = readArrayModel},
    ModelKind{.key = "transformer",
              .matches = [](const Model& model) { return static_cast<bool>(model.transformer); },
              .build = readLayerModel},
    ModelKind{.key = "baseline",
              .matches = [](const Model& model) { return model.baseline != Baseline::none; },
              .build = makeBaselineModel},
    ModelKind{.key = "dissimilarity",
              .matches = [](const Model& model) { return static_cast<bool>(model.dissimilarity); },
              .build = readDissimilarityModel},
    ModelKind{.key = "similarity",
              .matches = [](const Model& model) { return static_cast<bool>(model.similarity); },
              .build = readDissimilarityModel},
    ModelKind{.key = "vectors",
              .matches = [](const Model& model) { return model.vectors || model.lstm; },
              .build = composeModel},
    ModelKind{.key = "images",
              .matches = [](const Model& model) { return static_cast<bool>(model.images); },
              .build = composeModel},
    ModelKind{.key = "column",
              .matches = [](const Model& model) { return !model.column.isEmpty(); },
              .build = readColumnModel},
};

void scaleFeatures(ModelData& data) {
    Matrix byFeature = data.features.transposed();
    for (int feature = 0; feature < byFeature.rows(); ++feature) {
        const std::span<double> values = byFeature.row(feature);
        data.centres.push_back(mean(values));
        std::vector centred(std::from_range, values);
        centre(centred);
        data.spreads.push_back(std::sqrt(dot(centred, centred) / count(values)));
        zscore(values);
    }
    data.features = byFeature.transposed();
}

void compareFeatures(const Model& model, ModelData& data) {
    // A correlation over one or two features is only ever -1, 0 or 1.
    const bool narrow = data.features.columns() < 3;
    const Distance distance = model.distance.value_or(narrow ? Distance::euclidean : Distance::correlation);
    const bool standardises = model.transformer || (narrow && distance == Distance::euclidean);
    const Scale scale = model.scale.value_or(standardises ? Scale::zscore : Scale::none);
    data.distance = distance;
    data.scale = scale;
    if (data.features.rows() <= limits::stimuliInMatrix)
        data.similarity = similarityOfFeatures(data.features, distance, scale);
    if (model.scale == Scale::zscore) // Regression does not take a default: it does not scale.
        scaleFeatures(data);
}

} // namespace

Matrix similarityOfFeatures(const Matrix& features, Distance distance, Scale scale) {
    Matrix byFeature = features.transposed();
    for (int feature = 0; feature < (scale == Scale::zscore ? byFeature.rows() : 0); ++feature)
        zscore(byFeature.row(feature));
    return similarityOfColumns(byFeature, distance);
}

std::size_t LayerSet::bytes() const {
    std::size_t total = 0;
    for (const auto& layer : byName)
        total += layer.second.values.bytes();
    return total;
}

QString layerSetKey(const Model& model) {
    if (!model.transformer && (model.layer.isEmpty() || !isArrayPath(model.features.file)))
        return {};
    QStringList layers = model.layers;
    if (model.layer.toInt() > 0 && !layers.empty() && !layers.contains(model.layer) && !layers.contains("all"))
        layers << model.layer;
    return cacheKey(Model{.name = "layers",
                          .features = model.features,
                          .labels = model.labels,
                          .variable = model.variable,
                          .words = model.words,
                          .transformer = model.transformer,
                          .layers = layers,
                          .context = model.context,
                          .tokens = model.tokens,
                          .surprisal = model.surprisal || model.layer == surprisalLayer});
}

QStringList arrayLabels(const ModelQuery& query) {
    if (!query.isOfWords() || query.model.labels)
        return labelsOf(query.model);
    const auto fits = [&](const ArrayValue& array) {
        return array.shape.empty() || std::ranges::contains(array.shape, query.stimuli.size());
    };
    if (const std::vector<ArrayValue> arrays = readArrays(query.model.features.file, ArrayDepth::sizes);
        arrays.size() == 1 && !fits(arrays[0]))
        throw fileError(query.model.features.file, fill(Tr::tr("its size is %1, but the stories have %2 words, without "
                                                               "the marks for pauses and noises. Give a row for each"),
                                                        arrays[0].sizeText(), query.stimuli.size()));
    return query.stimuli;
}

LayerSet readLayerSet(const ModelQuery& query, Cache& cache) {
    const Model& model = query.model;
    if (model.transformer)
        return readTransformerLayers(query, cache);
    LayerSet set;
    for (int number = 1;
         LabelledRows& layer : readLabelledLayers(model.features.file, model.variable, arrayLabels(query)))
        set.byName[toText(number++)] = std::move(layer);
    return set;
}

const ModelKind& kindOf(const Model& model) { return onlyMatch<ModelKind>(kinds, model); }

ModelData buildModel(const ModelQuery& query) {
    if (query.isOfWords())
        return buildWordModel(query);
    ModelData data = kindOf(query.model).build(query);
    if (data.similarity.empty())
        compareFeatures(query.model, data);
    for (double& value : data.similarity.values()) {
        value = std::nearbyint(value * 1e10) / 1e10;
        if (!std::isfinite(value))
            throw Error(Tr::tr("its values are too large to compare. Scale them down"));
    }
    return data;
}

} // namespace voxicon
