#include "core/stats/tests.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/tools/toms748_solve.hpp>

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

double signFlipP(const Sample& values, Tail tail) {
    constexpr int mostExact = 16;
    const bool exact = count(values) <= mostExact;
    std::vector<double> sums{0};
    for (int at = 0; exact && at < count(values); ++at) {
        for (int earlier = 0, size = count(sums); earlier < size; ++earlier) {
            sums.push_back(sums[earlier] - values[at]);
            sums[earlier] += values[at];
        }
    }
    if (!exact)
        sums[0] = std::reduce(values.begin(), values.end());
    for (Random random(0); !exact && sums.size() <= 10'000;)
        sums.push_back(std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double value) {
            return sum + (random.below(2) == 0 ? value : -value);
        }));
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

Matrix interactionOf(Matrix cells) {
    for (int round = 0; round < 2; ++round) {
        for (int row = 0; row < cells.rows(); ++row)
            centre(cells.row(row));
        cells = cells.transposed();
    }
    return cells;
}

double integral(const auto& function, double from, double to, int pieces) {
    double sum = 0;
    for (int piece = 0; piece < pieces; ++piece)
        sum += math::quadrature::gauss<double, 20>::integrate(function, std::lerp(from, to, 1.0 * piece / pieces),
                                                              std::lerp(from, to, (piece + 1.0) / pieces));
    return sum;
}

} // namespace

TestOutcome oneSampleT(const Sample& values, Tail tail) {
    const double variance = errorVariance(squaresAround(values), count(values) - 1, dot(values, values));
    TestOutcome outcome = tTest(mean(values), std::sqrt(variance / count(values)), count(values) - 1, tail);
    outcome.effectName = "dz";
    outcome.effect = outcome.estimate / std::sqrt(variance);
    outcome.signFlipP = signFlipP(values, tail);
    return outcome;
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

AnovaTerm repeatedInteraction(std::span<const Matrix> participants) {
    Sample common(participants[0].values().size());
    for (const Matrix& cells : participants)
        addScaled(common, interactionOf(cells).values(), 1.0 / count(participants));
    double error = 0;
    for (const Matrix& cells : participants) {
        Matrix own = interactionOf(cells);
        addScaled(own.values(), common, -1);
        error += dot(own.values(), own.values());
    }
    const int freedom = (participants[0].rows() - 1) * (participants[0].columns() - 1);
    return fTest(count(participants) * dot(common, common), freedom, error, freedom * (count(participants) - 1),
                 dot(participants[0].values(), participants[0].values()));
}

// Boost.Math has no studentised range, so it is integrated: over the estimated deviation, and the largest mean.
double studentisedRangeTail(double q, int levels, double freedom) {
    const auto below = [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; };
    const auto rangeTail = [&](double range) {
        const auto density = [&](double z) {
            return -levels * std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) * std::pow(below(z), levels - 1) *
                   std::expm1((levels - 1) * std::log1p(-std::min(1.0, below(z - range) / below(z))));
        };
        return integral(density, -7, 7 + std::min(range, 20.0) / 2, 5);
    };
    const math::chi_squared squares(freedom);
    const double scale = std::log(2) + freedom / 2 * std::log(freedom / 2) - std::lgamma(freedom / 2);
    const auto weighted = [&](double deviation) {
        return std::exp(scale + (freedom - 1) * std::log(deviation) - freedom * deviation * deviation / 2) *
               rangeTail(q * deviation);
    };
    const double from = std::sqrt(math::quantile(squares, 1e-14) / freedom);
    const double to = std::min(std::sqrt(math::quantile(math::complement(squares, 1e-14)) / freedom), from + 16 / q);
    return q > 0 ? std::clamp(integral(weighted, from, to, 3), 0.0, 1.0) : 1;
}

TestOutcome tukeyTest(const Sample& first, const Sample& second, const AnovaTerm& term, int levels) {
    const double freedom = term.outcome.df2;
    thread_local std::tuple<int, double, double> critical; // the same for every pair of an ANOVA
    if (std::get<0>(critical) != levels || std::get<1>(critical) != freedom) {
        std::uintmax_t steps = 60;
        const auto excess = [&](double q) { return studentisedRangeTail(q, levels, freedom) - 0.05; };
        critical = {
            levels, freedom,
            math::tools::toms748_solve(excess, 1.0, 200.0, math::tools::eps_tolerance<double>(36), steps).first};
    }
    const double error = std::sqrt(term.meanSquareError / 2 * (1.0 / count(first) + 1.0 / count(second)));
    const double difference = mean(first) - mean(second);
    const double q = std::abs(difference) / error;
    return {.symbol = "q",
            .statistic = q,
            .df1 = 1.0 * levels,
            .df2 = freedom,
            .p = studentisedRangeTail(q, levels, freedom),
            .estimate = difference,
            .low = difference - std::get<2>(critical) * error,
            .high = difference + std::get<2>(critical) * error};
}

} // namespace voxicon
