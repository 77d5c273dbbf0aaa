#pragma once

// The design check and a score's p values, in words.

#include "core/methods/analysis_plan.h"
#include "core/methods/score.h"

namespace voxicon {

/// Such as "the order of trials".
[[nodiscard]] QString aspectName(Aspect aspect);

/// What the check found for a participant or, with none, for all together; as sentences.
[[nodiscard]] QString designVerdict(const AnalysisPlan& plan, int model, std::optional<int> participant);

/// What the reader of an analysis's p values should know.
[[nodiscard]] QStringList inferenceNotes(const AnalysisPlan& plan);

/// Which source of chance decides a score's p, or why it has none; as sentences.
[[nodiscard]] QString decidingSource(const AnalysisPlan& plan, int model, const Score& score);

} // namespace voxicon
