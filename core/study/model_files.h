#pragma once

// What a model's settings come to, given its files. Both expanding it and building it need this.

#include "core/io/cache.h"
#include "core/io/transformer.h"
#include "core/study/study.h"

namespace voxicon {

/// Empty if the model names no list.
[[nodiscard]] QStringList labelsOf(const Model& model);

[[nodiscard]] TransformerOutline outlineOf(const Model& model, Cache& cache);

/// Those that one pass of a transformer gives, rising. Throws if its file lacks one, or cannot give surprisal.
[[nodiscard]] std::vector<int> transformerLayers(const Model& model, Cache& cache);

} // namespace voxicon
