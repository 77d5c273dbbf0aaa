#pragma once

#include "core/methods/searchlight/searchlight.h"
#include "widgets/brain_map.h"

namespace voxicon {

enum class MapKind { score, difference, winner, groups };
/// For a mean, a family-wise threshold is over participants, and also over stimuli if the search has shuffles.
enum class Threshold { none, familyWise, falseDiscovery };

struct MapChoice {
    int variant = 0;
    MapKind kind = MapKind::score;
    Threshold threshold = Threshold::none;
    QString between{}; ///< The factor that makes the groups.
    bool operator==(const MapChoice&) const = default;
};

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
