#pragma once

#include "core/methods/searchlight/searchlight.h"
#include "core/pipeline/cluster/shards.h"

#include <set>

namespace voxicon {

/// Which shard searches what. The first ones share the group's maps, which need everyone, and the others share the
/// participants. It follows from the study alone, so that a shard knows whom to load.
class SearchDivision {
public:
    SearchDivision(const Study& study, int shards);

    /// Into how many parts, by centre.
    [[nodiscard]] int partsOf(const Search& search) const { return search.participant ? ownParts_ : forGroup_; }
    /// From 1.
    [[nodiscard]] int shardOf(std::optional<int> participant, int part) const;
    /// Nothing if it needs everyone.
    [[nodiscard]] std::optional<std::set<int>> participantsOf(int shard) const;

private:
    int shards_;
    int people_;
    bool hasRegions_;
    int forGroup_;
    int forPeople_;
    int ownParts_;
};

} // namespace voxicon
