#pragma once

#include "core/methods/searchlight/searchlight.h"
#include "core/pipeline/results/score_table.h"

namespace voxicon {

/// Into the analysis's own folder within `folder`. Returns their paths, without endings. `notes` gets what limits their
/// p values.
QStringList writeMaps(const Search& search, const SearchResult& result, const QString& folder, const QString& who,
                      Cache& cache, QStringList& notes);

/// Likewise, each participant's scores by voxel in the analysed regions, if the method has them.
void writeVoxelScores(const AnalysisResult& result, const QString& folder, Cache& cache, QStringList& notes);

} // namespace voxicon
