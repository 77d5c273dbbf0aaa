#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// Cuts the stimuli, in the order in which the first participant met them, into the analysis's folds. They are never
/// shuffled: neighbours in time share noise. Throws if there would be fewer than `fewest`, or too small ones.
[[nodiscard]] Folds dealFolds(const AnalysisPlan& plan, int fewest);

/// What the reader should know of such folds.
[[nodiscard]] QStringList notesOnFolds(const AnalysisPlan& plan);

/// Their sentence in the methods text.
[[nodiscard]] QString describeFolds(const AnalysisPlan& plan);

} // namespace voxicon
