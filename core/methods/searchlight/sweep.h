#pragma once

#include "core/methods/searchlight/searchlight.h"

namespace voxicon {

/// The centres of a search, and each participant's voxels around them.
struct SearchSpace {
    /// Parts of a search begin at multiples of this, where the sliding sums do, so that they round as the whole does.
    static constexpr int stretch = 64;

    explicit SearchSpace(const Search& search);

    [[nodiscard]] int centres() const { return domain->size(); }

    std::vector<int> people;
    std::shared_ptr<const Domain> domain;
    std::map<int, std::unique_ptr<Neighbourhoods>> spheres; ///< By participant.
    int first = 0;                                          ///< Of the centres that are to be scored.
    int end = 0;
};

/// One way through the centres.
struct SweepSetup {
    const AnalysisPlan& plan;
    std::vector<std::shared_ptr<const Recording>> recordings;
    std::vector<int> models;
    int shuffles = 0;
    bool averages = false; ///< Otherwise the recordings are pooled.
    std::optional<std::pair<int, int>> difference{};
};

/// Gives the scores and the shuffles' null; for a mean, also `own`, and the shuffles' means as `chances`.
/// `partial` sees the scores so far, from time to time.
[[nodiscard]] SearchResult sweep(const SearchSpace& space, const SweepSetup& setup,
                                 const std::function<void(const SearchResult&)>& partial = {});

} // namespace voxicon
