#include "core/features/model.h"

#include "core/base/kinds.h"
#include "core/base/linear_algebra.h"
#include "core/features/composition.h"
#include "core/features/similarity.h"
#include "core/io/arrays.h"

namespace voxicon {
namespace {

constexpr std::array kinds{
    ModelKind{.key = "features",
              .matches = [](const Model& model) { return model.features && !isArrayPath(model.features.file); },
              .build = readFeatureModel},
    ModelKind{.key = "features",
              .matches = [](const Model& model) { return isArrayPath(model.features.file); },
              .build = readArrayModel},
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

void compareFeatures(const Model& model, ModelData& data) {
    // A correlation over one or two features is only ever -1, 0 or 1.
    const bool narrow = data.features.columns() < 3;
    const Distance distance = model.distance.value_or(narrow ? Distance::euclidean : Distance::correlation);
    data.distance = distance;
    data.scale = model.scale.value_or(narrow && distance == Distance::euclidean ? Scale::zscore : Scale::none);
    Matrix byFeature = data.features.transposed();
    if (data.scale == Scale::zscore) {
        for (int feature = 0; feature < byFeature.rows(); ++feature)
            zscore(byFeature.row(feature));
        if (model.scale) // A default is for the similarities alone: regression does not scale.
            data.features = byFeature.transposed();
    }
    data.similarity = similarityOfColumns(byFeature, distance);
}

} // namespace

const ModelKind& kindOf(const Model& model) { return onlyMatch<ModelKind>(kinds, model); }

ModelData buildModel(const ModelQuery& query) {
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
