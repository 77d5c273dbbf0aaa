#pragma once

#include "core/methods/details/model_comparison.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/pipeline/results/score_table.h"
#include "core/stats/study_tests.h"
#include "core/study/setting.h"

#include <nlohmann/json.hpp>

namespace voxicon {

/// All that a study gives, apart from its maps.
struct StudyResults {
    Study study; ///< With what it leaves to the method or the data filled in.
    std::vector<AnalysisResult> analyses{};
    Sheet scores{};
    std::vector<TestResult> tests{};
    QStringList notes{};
    Json provenance{};
};

/// Gets each searchlight as it is finished, with the name of its participant.
using MapSink = std::function<void(const Search&, const SearchResult&, const QString& who, QStringList& notes)>;

/// Runs every analysis and test. Paths in the provenance are relative to `studyFolder`.
[[nodiscard]] StudyResults computeStudy(const Study& study, const QString& studyFolder, Cache& cache,
                                        const MapSink& onMap);

} // namespace voxicon
