#pragma once

#include "core/io/arrays.h"
#include "core/io/cache.h"
#include "core/io/transcript.h"
#include "core/study/study.h"

namespace voxicon {

struct VectorSet;

/// A model of meaning, for the stimuli of one analysis and in their order.
struct ModelData {
    Matrix
        features{}; ///< Stimulus by feature, scaled only if the study says so. Empty for a model that is only a matrix.
    QStringList featureNames{};
    Matrix similarity{}; ///< Rounded to 10 decimals, so that its ties are exact. Empty for too many stimuli.
    std::optional<Distance> distance{}; ///< What was used, where the study may leave it open.
    std::optional<Scale> scale{};
    QStringList notes{};
    std::vector<double> centres{};              ///< By feature, what was subtracted, if they are scaled.
    std::vector<double> spreads{};              ///< And what they were divided by.
    std::shared_ptr<const ModelData> ofWords{}; ///< For the volumes of stories, what they were made from.

    [[nodiscard]] std::size_t bytes() const { return features.bytes() + similarity.bytes(); }
};

/// The features of a model's layers, from one reading of its source.
struct LayerSet {
    std::map<QString, LabelledRows> byName;

    [[nodiscard]] std::size_t bytes() const;
};

struct ModelQuery {
    const Model& model;
    const QStringList& stimuli;
    const Table* stimuliTable;
    std::shared_ptr<const VectorSet> vectors{}; ///< For a model that is composed from them.
    std::shared_ptr<const LayerSet> layers{};   ///< For one of the layers of a transformer or an array.
    std::span<const Story> stories{};           ///< If there are any, the stimuli are all of their words.

    [[nodiscard]] bool isOfWords() const { return !stories.empty(); }
};

/// A source of models. A new one is a file with its function and a row in model.cpp.
struct ModelKind {
    const char* key;
    bool (*matches)(const Model&);
    ModelData (*build)(const ModelQuery&); ///< May leave the similarity to be computed from the features.
};

/// Throws unless the model is given in exactly one way.
[[nodiscard]] const ModelKind& kindOf(const Model& model);

/// Throws, listing them, if the model lacks any of the stimuli or has one twice.
[[nodiscard]] ModelData buildModel(const ModelQuery& query);

/// Between the rows of `features`, as the model measures it.
[[nodiscard]] Matrix similarityOfFeatures(const Matrix& features, Distance distance, Scale scale);

/// Text that is equal for models which can share one LayerSet; empty for those that need none.
[[nodiscard]] QString layerSetKey(const Model& model);
[[nodiscard]] LayerSet readLayerSet(const ModelQuery& query, Cache& cache);

/// For each stimulus, its text in each of the model's columns.
[[nodiscard]] std::vector<QStringList> textsOf(const ModelQuery& query);

/// The rows of the stimuli table that have each value of the model's `context`, in its order.
[[nodiscard]] std::vector<std::vector<int>> passagesOf(const ModelQuery& query);

/// What names the rows of the model's array.
[[nodiscard]] QStringList arrayLabels(const ModelQuery& query);

[[nodiscard]] LayerSet readTransformerLayers(const ModelQuery& query, Cache& cache);
[[nodiscard]] ModelData readLayerModel(const ModelQuery& query);
[[nodiscard]] ModelData makeBaselineModel(const ModelQuery& query);
[[nodiscard]] ModelData readFeatureModel(const ModelQuery& query);
[[nodiscard]] ModelData readArrayModel(const ModelQuery& query);
[[nodiscard]] ModelData readDissimilarityModel(const ModelQuery& query);
[[nodiscard]] ModelData readColumnModel(const ModelQuery& query);

} // namespace voxicon
