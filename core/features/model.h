#pragma once

#include "core/io/table.h"
#include "core/study/study.h"

namespace voxicon {

struct VectorSet;

/// A model of meaning, for the stimuli of one analysis and in their order.
struct ModelData {
    Matrix
        features{}; ///< Stimulus by feature, scaled only if the study says so. Empty for a model that is only a matrix.
    QStringList featureNames{};
    Matrix similarity{};                ///< Rounded to 10 decimals, so that its ties are exact.
    std::optional<Distance> distance{}; ///< What was used, where the study may leave it open.
    std::optional<Scale> scale{};
    QStringList notes{};

    [[nodiscard]] std::size_t bytes() const { return features.bytes() + similarity.bytes(); }
};

struct ModelQuery {
    const Model& model;
    const QStringList& stimuli;
    const Table* stimuliTable;
    std::shared_ptr<const VectorSet> vectors{}; ///< For a model that is composed from them.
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

[[nodiscard]] ModelData readFeatureModel(const ModelQuery& query);
[[nodiscard]] ModelData readArrayModel(const ModelQuery& query);
[[nodiscard]] ModelData readDissimilarityModel(const ModelQuery& query);
[[nodiscard]] ModelData readColumnModel(const ModelQuery& query);

} // namespace voxicon
