#pragma once

// Classical tests on plain numbers. Each throws if its observations are too few or do not vary.

#include "core/base/matrix.h"
#include "core/stats/studentised_range.h"
#include "core/study/study.h"

namespace voxicon {

using Sample = std::vector<double>;

struct TestOutcome {
    QString symbol{}; ///< t, F or q.
    double statistic = notAvailable;
    double df1 = notAvailable; ///< Of an F; for q, the number of levels.
    double df2 = notAvailable;
    double p = notAvailable;
    double estimate = notAvailable; ///< A mean, a difference or a slope, with its two-sided 95% interval.
    double low = notAvailable;
    double high = notAvailable;
    QString effectName{};
    double effect = notAvailable;
    double signFlipP = notAvailable;
};

/// Against zero. The sign flips are all of them up to 16 values, and 10,000 beyond.
[[nodiscard]] TestOutcome oneSampleT(const Sample& values, Tail tail);
/// Student's, with one variance for both.
[[nodiscard]] TestOutcome unpairedT(const Sample& first, const Sample& second, Tail tail);
[[nodiscard]] double slopeOf(Sample x, Sample y);
[[nodiscard]] TestOutcome regressionTest(Sample x, Sample y, Tail tail);

/// An F test, and the error that Tukey's comparisons of its levels need.
struct AnovaTerm {
    TestOutcome outcome;
    double meanSquareError;
};

[[nodiscard]] AnovaTerm oneWayAnova(std::span<const Sample> groups);
/// The effect of the rows of a table with one observation a cell, against their interaction with the columns.
[[nodiscard]] AnovaTerm rowEffect(const Matrix& cells);
/// The interaction of rows and columns, where each participant has such a table.
[[nodiscard]] AnovaTerm repeatedInteraction(std::span<const Matrix> participants);
/// Tukey-Kramer, for two of the levels of `term`.
[[nodiscard]] TestOutcome tukeyTest(const Sample& first, const Sample& second, const AnovaTerm& term,
                                    const StudentisedRange& range);

} // namespace voxicon
