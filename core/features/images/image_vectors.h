#pragma once

#include "core/features/vector_set.h"
#include "core/io/onnx/graph.h"

namespace voxicon {

/// For each of `words` that has a folder among the model's images, the network's mean response to its images.
/// Responses are kept in the user's cache, under the hashes of the network and the image.
[[nodiscard]] VectorSet imageVectorSet(const Model& model, const QSet<QString>& words);

/// Writes those of all folders as a vector file. Returns notes for the user.
QStringList saveImageVectors(const Model& model, const QString& path);

} // namespace voxicon
