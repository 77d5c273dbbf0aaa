#pragma once

#include "core/methods/searchlight/searchlight.h"
#include "core/methods/searchlight/spheres.h"

namespace voxicon {

/// The centres of a search, and each participant's voxels around them.
struct SearchSpace {
    /// Parts of a search begin at multiples of this, where the sliding sums do, so that they round as the whole does.
    static constexpr int stretch = 64;

    explicit SearchSpace(const Search& search);

    [[nodiscard]] int centres() const { return count(cells); }

    std::vector<int> people;
    Grid grid;
    std::vector<int> cells;
    std::map<int, Spheres> spheres; ///< By participant.
    int first = 0;                  ///< Of the centres that are to be scored.
    int end = 0;
};

/// One way through the centres.
struct SweepPlan {
    const Design& design;
    std::vector<std::shared_ptr<const Recording>> recordings;
    std::vector<int> models;
    int shuffles = 0;
    bool averages = false; ///< Otherwise the recordings are pooled.
    std::optional<std::pair<int, int>> difference{};
};

/// Gives the scores and the shuffles' null; for a mean, also `own`, and the shuffles' means as `chances`.
/// `partial` sees the scores so far, from time to time.
[[nodiscard]] SearchResult sweep(const SearchSpace& space, const SweepPlan& plan,
                                 const std::function<void(const SearchResult&)>& partial = {});

} // namespace voxicon
