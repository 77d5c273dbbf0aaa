#pragma once

// What an analysis gives for each region beside its scores, and the tables that hold it.

#include "core/io/sheet.h"
#include "core/methods/details/model_comparison.h"

namespace voxicon {

struct AnalysisResult;

struct RegionDetails {
    std::vector<ModelComparison> comparisons{}; ///< By variant; empty without a bootstrap.
    Matrix partition{};                         ///< By participant and part; NaN for one without the region.
    std::vector<double> reliability{};          ///< By participant.
    std::vector<double> betweenListeners{};     ///< Likewise.
    std::vector<Matrix> confusions{};           ///< Of a classification: by participant, then by model.
    QStringList notes{};

    [[nodiscard]] std::size_t bytes() const { return partition.bytes() + comparisons.size() * sizeof(ModelComparison); }
};

struct DetailRequest {
    int samples = 0;
    std::span<const BuiltModel> partitioned{};
    bool reliability = false;
    bool confusions = false;
};

/// `scored` must have its brains.
[[nodiscard]] RegionDetails detailsOf(const AnalysisPlan& plan, const RegionResult& scored,
                                      const DetailRequest& request, Cache& cache);

/// By file name: ceilings, intervals, comparisons, partitions, reliability, isc and confusions. Some may have no rows.
[[nodiscard]] std::map<QString, Sheet> detailSheets(std::span<const AnalysisResult> results);

} // namespace voxicon
