#pragma once

// Models that are composed from the vectors of words: read from a file, or made from images.

#include "core/features/model.h"
#include "core/features/vector_set.h"

namespace voxicon {

/// Text that is equal for models which can share one VectorSet.
[[nodiscard]] QString sourceKey(const Model& model);

/// Every word that the model could look up.
[[nodiscard]] QSet<QString> wordsNeeded(const ModelQuery& query);

[[nodiscard]] std::shared_ptr<const VectorSet> loadVectorSet(const Model& model, const QSet<QString>& words,
                                                             Cache& cache);

/// Needs the query's vectors.
[[nodiscard]] ModelData composeModel(const ModelQuery& query);

/// How the words of one stimulus fare in a model's vocabulary.
struct Coverage {
    QStringList found{};
    QStringList missing{};
};

/// By stimulus. Needs the query's vectors.
[[nodiscard]] std::vector<Coverage> coverageOf(const ModelQuery& query);

} // namespace voxicon
