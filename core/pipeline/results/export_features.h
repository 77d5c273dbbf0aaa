#pragma once

#include "core/io/cache.h"
#include "core/study/study.h"

namespace voxicon {

/// Writes each model into `folder` as a table with a row for each stimulus: its features or, for a model that has
/// none, its dissimilarities. Reads the participants only if there is no stimuli table. Returns notes for the user.
QStringList exportFeatures(Study study, const QString& folder, Cache& cache);

} // namespace voxicon
