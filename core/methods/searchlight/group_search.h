#pragma once

#include "core/methods/searchlight/searchlight.h"
#include "core/stats/group_map.h"

namespace voxicon {

/// The participants as a factor divides them. Throws unless it has two levels, with two or more participants in each.
struct TwoGroups {
    TwoGroups(const Dataset& data, const QString& factor);

    QStringList levels;       ///< In the order in which the participants have them.
    std::vector<int> levelOf; ///< By participant; -1 for one who lacks the factor.
};

/// Those factors that make two groups.
[[nodiscard]] QStringList groupingFactors(const Dataset& data);

/// What is asked of a search that averages: whether a column is above chance, differs from the other of the search's
/// `difference`, or differs between two groups.
struct MapContrast {
    int column = 0;
    bool isDifference = false;
    QString between{};
};

/// Those that a study's own search makes for one of its columns.
[[nodiscard]] std::vector<MapContrast> contrastsOf(const Search& search, int column);

struct TestedMap {
    std::vector<float> effect;    ///< By centre: the mean score less chance, or the difference.
    GroupMap map;                 ///< Its p is the largest that applies.
    bool overParticipants = true; ///< Otherwise p holds only in these participants.
    bool overStimuli = true;      ///< Otherwise only for these stimuli.

    [[nodiscard]] std::size_t bytes() const { return 2 * map.bytes(); }
};

/// Throws if the chance level is unknown, or the design cannot tell the model from noise.
[[nodiscard]] TestedMap testMap(const Search& search, const SearchResult& result, const MapContrast& contrast);

} // namespace voxicon
