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

[[nodiscard]] TestOutcome tTest(double estimate, double standardError, double freedom, Tail tail);
/// Against zero. The sign flips are all of them up to 16 values, and 10,000 beyond.
[[nodiscard]] TestOutcome oneSampleT(const Sample& values, Tail tail);
/// One-sided, by t. Equal values above zero take 2^−n, the chance of their signs. NaN for fewer than two, or a NaN.
[[nodiscard]] double pAboveZero(const Sample& values);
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
/// A table with the means of its rows and columns taken out.
[[nodiscard]] Matrix interactionOf(Matrix cells);

/// With Greenhouse and Geisser's degrees of freedom.
struct RepeatedAnova {
    TestOutcome effect;  ///< Each group counts the same, whatever its size.
    TestOutcome byGroup; ///< Its interaction with the groups, if there are several.
};

/// Each group has a row for each participant: their cells, with all but one effect taken out, which leaves `freedom`.
[[nodiscard]] RepeatedAnova repeatedAnova(std::span<const Matrix> groups, int freedom);

/// Tukey's test for two levels that the same participants have, by the error of their own differences.
[[nodiscard]] TestOutcome pairedTukeyTest(const Sample& differences, const StudentisedRange& range);
/// Tukey-Kramer, for two of the levels of `term`.
[[nodiscard]] TestOutcome tukeyTest(const Sample& first, const Sample& second, const AnovaTerm& term,
                                    const StudentisedRange& range);

} // namespace voxicon
