#pragma once

#include "core/stats/study_tests.h"

namespace voxicon {

/// What tests.tsv holds.
[[nodiscard]] Sheet testSheet(std::span<const TestResult> results);
/// What means.tsv holds: a row for each cell of each test's table.
[[nodiscard]] Sheet meanSheet(std::span<const TestResult> results);
[[nodiscard]] Sheet pivotSheet(const TestResult& result);

} // namespace voxicon
