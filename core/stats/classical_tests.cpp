#include "core/stats/classical_tests.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace voxicon {
namespace {

namespace math = boost::math;

double squaresAround(Sample values) {
    centre(values);
    return dot(values, values);
}

/// `size` is a sum of squares of the values themselves, beside which rounding is no variation.
double errorVariance(double squares, double freedom, double size) {
    if (freedom < 1)
        throw Error(Tr::tr("there are too few observations to estimate an error"));
    if (!(squares > 1e-22 * size))
        throw Error(Tr::tr("the scores do not vary, so there is no error to test against"));
    return squares / freedom;
}

/// The sum of `values` under every choice of signs. Bit i of a position says whether value i is flipped.
std::vector<double> signedSums(std::span<const double> values) {
    std::vector<double> sums{0};
    for (const double value : values) {
        for (int earlier = 0, size = count(sums); earlier < size; ++earlier) {
            sums.push_back(sums[earlier] - value);
            sums[earlier] += value;
        }
    }
    return sums;
}

/// The true sum, and then those under random signs, drawn eight at a time.
std::vector<double> someSignedSums(const Sample& values) {
    std::vector<double> sums(10'001);
    Random random(0);
    for (int first = 0; first < count(values); first += 8) {
        const std::vector<double> part = signedSums(slice(values, first, 8));
        sums[0] += part[0];
        for (double& sum : slice(sums, 1, count(sums)))
            sum += part[random.next() & (part.size() - 1)];
    }
    return sums;
}

double signFlipP(const Sample& values, Tail tail) {
    constexpr int mostExact = 16;
    const std::vector<double> sums = count(values) <= mostExact ? signedSums(values) : someSignedSums(values);
    const auto extremity = [tail](double sum) {
        return tail == Tail::both ? std::abs(sum) : tail == Tail::less ? -sum : sum;
    };
    const double least = extremity(sums[0]) - 1e-12 * std::sqrt(dot(values, values));
    return static_cast<double>(std::ranges::count_if(sums, [&](double sum) { return extremity(sum) >= least; })) /
           count(sums);
}

AnovaTerm fTest(double effect, double df1, double error, double df2, double size) {
    if (df1 < 1)
        throw Error(Tr::tr("an ANOVA needs at least two levels of each factor"));
    const double meanSquare = errorVariance(error, df2, size);
    const double f = effect / df1 / meanSquare;
    return {.outcome = {.symbol = "F",
                        .statistic = f,
                        .df1 = df1,
                        .df2 = df2,
                        .p = math::cdf(math::complement(math::fisher_f(df1, df2), f)),
                        .effectName = "ηp²",
                        .effect = effect / (effect + error)},
            .meanSquareError = meanSquare};
}

} // namespace

Matrix interactionOf(Matrix cells) {
    for (int round = 0; round < 2; ++round) {
        for (int row = 0; row < cells.rows(); ++row)
            centre(cells.row(row));
        cells = cells.transposed();
    }
    return cells;
}

TestOutcome tTest(double estimate, double standardError, double freedom, Tail tail) {
    const math::students_t distribution(freedom);
    const double t = estimate / standardError;
    const double reach = math::quantile(distribution, 0.975) * standardError;
    return {.symbol = "t",
            .statistic = t,
            .df2 = freedom,
            .p = tail == Tail::both ? 2 * math::cdf(distribution, -std::abs(t))
                                    : math::cdf(distribution, tail == Tail::less ? t : -t),
            .estimate = estimate,
            .low = estimate - reach,
            .high = estimate + reach};
}

TestOutcome oneSampleT(const Sample& values, Tail tail) {
    const double variance = errorVariance(squaresAround(values), count(values) - 1, dot(values, values));
    TestOutcome outcome = tTest(mean(values), std::sqrt(variance / count(values)), count(values) - 1, tail);
    outcome.effectName = "dz";
    outcome.effect = outcome.estimate / std::sqrt(variance);
    outcome.signFlipP = signFlipP(values, tail);
    return outcome;
}

double pAboveZero(const Sample& values) {
    if (values.size() < 2 || std::isnan(mean(values)))
        return notAvailable;
    const double error = std::sqrt(squaresAround(values) / (count(values) - 1) / count(values));
    if (error < 1e-12)
        return mean(values) > 1e-12 ? std::pow(2.0, -count(values)) : 1;
    return math::cdf(math::students_t(count(values) - 1), -mean(values) / error);
}

TestOutcome unpairedT(const Sample& first, const Sample& second, Tail tail) {
    const AnovaTerm term = oneWayAnova(std::array{first, second});
    const double variance = term.meanSquareError;
    TestOutcome outcome = tTest(mean(first) - mean(second),
                                std::sqrt(variance / count(first) + variance / count(second)), term.outcome.df2, tail);
    outcome.effectName = "d";
    outcome.effect = outcome.estimate / std::sqrt(variance);
    return outcome;
}

double slopeOf(Sample x, Sample y) {
    centre(x);
    centre(y);
    if (dot(x, x) == 0)
        throw Error(Tr::tr("a regression needs at least two levels of its factor"));
    return dot(x, y) / dot(x, x);
}

TestOutcome regressionTest(Sample x, Sample y, Tail tail) {
    const double slope = slopeOf(x, y);
    const double size = dot(y, y);
    centre(x);
    centre(y);
    const double total = dot(y, y);
    addScaled(y, x, -slope);
    TestOutcome outcome =
        tTest(slope, std::sqrt(errorVariance(dot(y, y), count(x) - 2, size) / dot(x, x)), count(x) - 2, tail);
    outcome.effectName = "R²";
    outcome.effect = 1 - dot(y, y) / total;
    return outcome;
}

AnovaTerm oneWayAnova(std::span<const Sample> groups) {
    Sample all;
    Sample fitted;
    double within = 0;
    for (const Sample& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
        fitted.resize(all.size(), mean(group));
        within += squaresAround(group);
    }
    return fTest(squaresAround(fitted), count(groups) - 1, within, count(all) - count(groups), dot(all, all));
}

AnovaTerm rowEffect(const Matrix& cells) {
    Sample means;
    for (int row = 0; row < cells.rows(); ++row)
        means.push_back(mean(cells.row(row)));
    const Matrix residuals = interactionOf(cells);
    return fTest(cells.columns() * squaresAround(means), cells.rows() - 1, dot(residuals.values(), residuals.values()),
                 (cells.rows() - 1) * (cells.columns() - 1), dot(cells.values(), cells.values()));
}

RepeatedAnova repeatedAnova(std::span<const Matrix> groups, int freedom) {
    const int cells = groups[0].columns();
    int people = 0;
    for (const Matrix& group : groups)
        people += group.rows();
    Matrix means(count(groups), cells);
    Matrix residuals(people, cells);
    Sample unweighted(cells);
    Sample weighted(cells);
    double leverage = 0;
    double size = 0;
    for (int at = 0, person = 0; at < count(groups); ++at) {
        const Matrix& group = groups[at];
        for (int row = 0; row < group.rows(); ++row)
            addScaled(means.row(at), group.row(row), 1.0 / group.rows());
        for (int row = 0; row < group.rows(); ++row)
            std::ranges::transform(group.row(row), means.row(at), residuals.row(person++).begin(), std::minus{});
        addScaled(unweighted, means.row(at), 1.0 / count(groups));
        addScaled(weighted, means.row(at), 1.0 * group.rows() / people);
        leverage += 1.0 / group.rows() / (count(groups) * count(groups));
        size += dot(group.values(), group.values());
    }
    double between = 0;
    for (int at = 0; at < count(groups); ++at) {
        addScaled(means.row(at), weighted, -1);
        between += groups[at].rows() * dot(means.row(at), means.row(at));
    }
    const double error = dot(residuals.values(), residuals.values());
    const Matrix products = rowProducts(residuals, residuals);
    // Epsilon times the freedom. Rounding must not take it below its bound of 1.
    const double corrected = std::clamp(error * error / std::max(dot(products.values(), products.values()), 1e-300),
                                        std::min(1.0, 1.0 * freedom), 1.0 * freedom);
    const auto test = [&](double squares, int times) {
        return fTest(squares, corrected * times, error, corrected * (people - count(groups)), size + 1e-8).outcome;
    };
    return {.effect = test(dot(unweighted, unweighted) / leverage, 1),
            .byGroup = groups.size() > 1 ? test(between, count(groups) - 1) : TestOutcome()};
}

TestOutcome pairedTukeyTest(const Sample& differences, const StudentisedRange& range) {
    const int size = count(differences);
    const AnovaTerm term{.outcome = {.df2 = size - 1.0},
                         .meanSquareError =
                             errorVariance(squaresAround(differences), size - 1, dot(differences, differences)) / 2};
    return tukeyTest(differences, Sample(size), term, range);
}

TestOutcome tukeyTest(const Sample& first, const Sample& second, const AnovaTerm& term, const StudentisedRange& range) {
    const double error = std::sqrt(term.meanSquareError / 2 * (1.0 / count(first) + 1.0 / count(second)));
    const double difference = mean(first) - mean(second);
    const double q = std::abs(difference) / error;
    return {.symbol = "q",
            .statistic = q,
            .df1 = 1.0 * range.levels(),
            .df2 = term.outcome.df2,
            .p = range.tail(q),
            .estimate = difference,
            .low = difference - range.critical() * error,
            .high = difference + range.critical() * error};
}

} // namespace voxicon
