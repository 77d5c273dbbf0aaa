#pragma once

// What a classifier did in the region on show.

#include "app/figures/result_view.h"
#include "widgets/brain_map.h"

namespace voxicon {

/// For each true class, the share of its held-out trials that got each answer.
[[nodiscard]] Figure confusionFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure runAccuracyFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure classPairsFigure(const ResultView& view, Cache& cache);
/// Of the participant on show, or else of the first: discriminants cannot be averaged.
[[nodiscard]] Figure discriminantFigure(const ResultView& view, Cache& cache);

/// The region's pattern for one class.
[[nodiscard]] BrainMap classPatternMap(const ResultView& view, int label, Cache& cache);

/// Why a decoding of similarities says nothing of some stimuli; empty if there is no such reason.
[[nodiscard]] QString whyClassifyInstead(const ResultView& view);

} // namespace voxicon
