#pragma once

#include "core/methods/searchlight/searchlight.h"

namespace voxicon {

/// Into the analysis's own folder within `folder`. Returns their paths. `notes` gets what limits their p values.
QStringList writeMaps(const Search& search, const SearchResult& result, const QString& folder, const QString& who,
                      QStringList& notes);

} // namespace voxicon
