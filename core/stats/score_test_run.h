#pragma once

#include "core/stats/study_tests.h"

namespace voxicon {

/// Chooses the classical test that fits the scores' layout, and gives a row for each term. Throws if none fits.
[[nodiscard]] std::vector<TestRow> testSubset(const ScoreTest& test, const ScoreFrame& scores, Units units);

} // namespace voxicon
