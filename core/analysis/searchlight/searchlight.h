#pragma once

#include "core/analysis/design.h"

namespace voxicon {

/// A sphere around every voxel.
struct Search {
    static constexpr int usualShuffles = 1000;

    std::shared_ptr<const Design> design;
    /// Nothing for the group: its pooled similarity or, in regression, the mean of its scores.
    std::optional<int> participant;
    double radius = 9;
    std::vector<int> models;
    int shuffles = 0;
    int part = 0; ///< Of the centres, for a shard.
    int parts = 1;
    bool ownGrid = false; ///< For one participant: in their own space, even if they are shown in the template's.

    bool operator==(const Search&) const = default;
};

/// A column is a variant of one of the search's models.
struct SearchResult {
    /// Maps are floats, so a shuffle that comes this close counts as equal.
    static constexpr double sameScore = 1e-6;

    Grid grid;
    std::vector<int> cells;  ///< The centres.
    Array2D<float> scores{}; ///< By column and centre; NaN where the sphere has too few voxels.
    Array2D<int> reached{};  ///< By column and centre, the shuffles that scored as high there.
    Array2D<float> maxima{}; ///< By column, each shuffle's largest score anywhere, in rising order.

    /// Takes in another part of the same search. The maxima of a part are in the order of the shuffles.
    void absorb(const SearchResult& part);
    void sortMaxima();
    [[nodiscard]] SearchResult only(std::span<const int> columns, bool withShuffles = true) const;
    /// The p value of a score that was found by looking everywhere.
    [[nodiscard]] double familyWiseP(int column, double score) const;
    /// By centre.
    [[nodiscard]] std::vector<double> falseDiscoveryRates(int column) const;
    /// An image of `value` for each centre, and NaN elsewhere.
    [[nodiscard]] Volume toVolume(const std::function<double(int centre)>& value) const;

    [[nodiscard]] std::size_t bytes() const { return scores.bytes() + reached.bytes() + maxima.bytes(); }
};

/// Why the search cannot be made; empty if it can.
[[nodiscard]] QString whyNotSearched(const Design& design, std::optional<int> participant);

/// `partial` sees the scores so far, from time to time.
[[nodiscard]] SearchResult runSearch(const Search& search,
                                     const std::function<void(const SearchResult&)>& partial = {});

/// How many seconds runSearch would take, judged from a few of its spheres.
[[nodiscard]] double estimateSearch(const Search& search);

[[nodiscard]] QString cacheKey(const Search& search);

/// As runSearch, unless the cache or its store has the result.
[[nodiscard]] std::shared_ptr<const SearchResult>
cachedSearch(const Search& search, Cache& cache, const std::function<void(const SearchResult&)>& partial = {});

/// The searches of a searchlight analysis, each with the name of its participant. `notes` gets why some are missing.
[[nodiscard]] std::vector<std::pair<Search, QString>> searchesOf(const std::shared_ptr<const Design>& design,
                                                                 QStringList& notes);

/// Removes the maps that an earlier run left in the folders of `current`, where they would pass for this one's.
void removeOtherMaps(const QStringList& current, const QStringList& inputs);

/// Into the analysis's own folder within `folder`. Returns their paths.
QStringList writeMaps(const Design& design, const SearchResult& result, const QString& folder, const QString& who);

} // namespace voxicon
