#pragma once

#include "core/stats/classical_tests.h"
#include "core/stats/score_frame.h"

namespace voxicon {

/// The effect of each of one or two factors, and then their interaction where it can be tested.
using AnovaTerms = std::vector<AnovaTerm>;

/// One-way, or two-way without replication. Throws if a cell is repeated or missing.
[[nodiscard]] AnovaTerms anovaOverScores(const ScoreFrame& frame, const QStringList& factors);

/// Between groups, with repeated measures, or mixed, as the factors lie. Throws if someone lacks a cell.
[[nodiscard]] AnovaTerms anovaOverPeople(const ScoreFrame& frame, const QStringList& factors);

} // namespace voxicon
