#pragma once

#include "core/io/sheet.h"
#include "core/methods/region_result.h"
#include "core/pipeline/results/region_details.h"
#include "core/stats/score_frame.h"

namespace voxicon {

/// One analysis over its regions.
struct AnalysisResult {
    std::shared_ptr<const AnalysisPlan> plan;
    std::vector<RegionResult> regions;
    std::vector<RegionDetails> details{}; ///< By region, if the analysis asks for any.

    /// The q values of one participant, the mean or the group: by region (rows) and model (columns).
    [[nodiscard]] Matrix falseDiscoveryRates(int row) const;

    /// What the reader of the scores should know, such as why some are missing.
    [[nodiscard]] QStringList notes() const;
};

/// The scores in each of the analysis's regions, without details.
[[nodiscard]] AnalysisResult analyseAll(const std::shared_ptr<const AnalysisPlan>& plan, Cache& cache);

/// What scores.tsv holds.
[[nodiscard]] Sheet scoreSheet(std::span<const AnalysisResult> results);

/// That sheet for tests, which here also know each score's shuffles.
[[nodiscard]] ScoreFrame scoreFrame(const Sheet& sheet, std::span<const AnalysisResult> results);

} // namespace voxicon
