#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// A sphere around every voxel.
struct Search {
    static constexpr int usualShuffles = 1000;

    std::shared_ptr<const AnalysisPlan> plan;
    /// Nothing for the group: its pooled similarity, unless it averages().
    std::optional<int> participant;
    double radius = 9;
    std::vector<int> models;
    int shuffles = 0;
    int part = 0; ///< Of the centres, for a shard.
    int parts = 1;
    bool ownGrid = false; ///< For one participant: in their own space, even if they are shown in the template's.
    bool mean = false;    ///< For the group: the mean of its scores, which can be tested over participants.
    std::optional<std::pair<int, int>> difference{}; ///< Two positions in `models`, whose means are to be compared.

    [[nodiscard]] bool averages() const { return !participant && (mean || !plan->pools()); }

    [[nodiscard]] Frame frame() const { return ownGrid ? Frame::own : Frame::shown; }
    bool operator==(const Search&) const = default;
};

/// How a map stands among those of one null. A column that the null is not about has NaN for its maxima.
struct SearchNull {
    Array2D<int> reached{};  ///< By column and centre, the draws that scored as high there.
    Array2D<float> maxima{}; ///< By column, each draw's largest score anywhere, in rising order.
};

/// A column is a variant of one of the search's models. Values are NaN where a sphere has too few voxels.
struct SearchResult {
    /// Maps are floats, so a draw that comes this close counts as equal.
    static constexpr double sameScore = 1e-6;

    std::shared_ptr<const Domain> centres;
    Array2D<float> scores{};                              ///< By column and centre.
    Array2D<float> statistics{};                          ///< Likewise, what is tested.
    std::array<SearchNull, 1 + nullKinds.size()> nulls{}; ///< The shuffles; then the design's, by NullKind.
    std::vector<int> blind{};                             ///< The columns that the design cannot tell from noise.
    /// By column, then by participant if the search averages; and by centre. NaN where it is unknown.
    Array2D<float> chances{};
    Array2D<float> own{};              ///< Likewise, the statistics. Only if the search averages.
    Array2D<float> differenceMaxima{}; ///< By variant, each shuffle's largest difference in size, in rising order.

    [[nodiscard]] auto arrays() {
        return std::array{&scores,           &statistics,      &chances,         &own,
                          &differenceMaxima, &nulls[0].maxima, &nulls[1].maxima, &nulls[2].maxima};
    }
    [[nodiscard]] int people() const { return chances.rows() / scores.rows(); }

    /// Takes in another part of the same search. The maxima of a part are in the order of the draws.
    void absorb(SearchResult part);
    void sortMaxima();
    [[nodiscard]] SearchResult only(std::span<const int> columns, bool withShuffles = true) const;
    /// The p value of a statistic that was found by looking everywhere: the largest over the nulls that were drawn.
    [[nodiscard]] double familyWiseP(int column, double statistic) const;
    /// By centre.
    [[nodiscard]] std::vector<double> falseDiscoveryRates(int column) const;
    /// The mean over the participants.
    [[nodiscard]] double chanceAt(int column, int centre) const;
    /// An image of `value` for each centre, and NaN elsewhere.
    [[nodiscard]] Volume toVolume(const std::function<double(int centre)>& value) const;

    [[nodiscard]] std::size_t bytes() const { return 5 * scores.bytes() + chances.bytes() + own.bytes(); }
};

/// The rank of `value` among rising maxima; NaN if there are none.
[[nodiscard]] double pAmongMaxima(std::span<const float> sorted, double value);

/// Why the search cannot be made; empty if it can.
[[nodiscard]] QString whyNotSearched(const AnalysisPlan& plan, std::optional<int> participant);

[[nodiscard]] std::shared_ptr<const Domain> centresOf(const Search& search);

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
[[nodiscard]] std::vector<std::pair<Search, QString>> searchesOf(const std::shared_ptr<const AnalysisPlan>& plan,
                                                                 QStringList& notes);

} // namespace voxicon
