#pragma once

#include "core/data/patterns/patterns.h"
#include "core/io/cache.h"
#include "core/study/model_grid.h"
#include "core/study/study.h"

namespace voxicon {

/// A study with its participants' data and stimuli table loaded. Immutable, and shared between jobs.
struct Dataset {
    Study study;
    std::vector<ExpandedModel> models;
    std::optional<Table> stimuli;
    std::vector<std::shared_ptr<const Patterns>> patterns; ///< By participant.
    std::vector<Factors> factors;                          ///< Likewise.
    std::vector<Story> stories;                            ///< Empty for a study of trials.
    QStringList wordLabels; ///< A number for each word of each story, by which models know it.
    QStringList files;      ///< All that the study reads.
    QString stamps;         ///< Of those, before any was read.
    QString key;            ///< Describes the stimuli table and the participants' data, for caches.
};

[[nodiscard]] std::shared_ptr<const Dataset> loadDataset(const Study& study, Cache& cache);

} // namespace voxicon
