#pragma once

#include "core/methods/searchlight/thresholded_map.h"
#include "widgets/brain_map.h"

namespace voxicon {

struct SearchPeak {
    WorldPoint point;
    QStringList cells; ///< As peakColumns() heads them.
};

struct SearchPicture {
    BrainMap map;
    std::vector<SearchPeak> peaks{}; ///< One for each cluster that passes the threshold.
    QString scope{};                 ///< What the threshold allows for, or why there is none; as sentences.
};

[[nodiscard]] QStringList peakColumns();

/// A difference is the search's first model minus its second. Thresholds are at 0.05.
[[nodiscard]] SearchPicture pictureOf(const Search& search, const SearchResult& result, const MapChoice& choice);

} // namespace voxicon
