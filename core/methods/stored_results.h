#pragma once

#include "core/methods/region_result.h"
#include "core/methods/searchlight/group_search.h"

namespace voxicon {

struct ModelComparison;

/// The results of one design in the cache's store. If an input has changed since the design was made, there are none.
class StoredResults {
public:
    StoredResults(const AnalysisPlan& plan, Cache& cache);

    /// Without brains.
    [[nodiscard]] std::optional<RegionResult> find(const Region& region) const;
    void keep(const RegionResult& result) const;

    [[nodiscard]] std::optional<SearchResult> find(const Search& search) const;
    void keep(const Search& search, const SearchResult& result) const;

    [[nodiscard]] std::optional<TestedMap> find(const Search& search, const MapContrast& contrast) const;
    void keep(const Search& search, const MapContrast& contrast, const TestedMap& tested) const;

    /// The analysis's own bootstrap of one variant in a region.
    [[nodiscard]] std::optional<ModelComparison> findBootstrap(const Region& region, int variant) const;
    void keepBootstrap(const Region& region, int variant, const ModelComparison& comparison) const;

private:
    [[nodiscard]] bool inputsUnchanged() const;
    [[nodiscard]] QString keyOf(const Region& region) const;
    [[nodiscard]] QString keyOf(const Search& search) const;
    [[nodiscard]] QString keyOf(const Search& search, const MapContrast& contrast) const;

    const AnalysisPlan& plan_;
    Cache& cache_;
    QString key_; ///< Empty if the store is not to be used.
};

} // namespace voxicon
