#include "core/stats/studentised_range.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/interpolators/cardinal_quintic_b_spline.hpp>
#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/tools/toms748_solve.hpp>

#include <numbers>

namespace voxicon {
namespace {

namespace math = boost::math;

double integral(const auto& function, double from, double to, int pieces) {
    double sum = 0;
    for (int piece = 0; piece < pieces; ++piece)
        sum += math::quadrature::gauss<double, 20>::integrate(function, std::lerp(from, to, 1.0 * piece / pieces),
                                                              std::lerp(from, to, (piece + 1.0) / pieces));
    return sum;
}

/// The chance that standard normal values span more than `range`, integrated over the largest of them.
double rangeTail(double range, int levels) {
    const auto below = [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; };
    const auto density = [&](double z) {
        const double lower = below(z);
        return -levels * std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) * std::pow(lower, levels - 1) *
               std::expm1((levels - 1) * std::log1p(-std::min(1.0, below(z - range) / lower)));
    };
    return integral(density, range / 2 - 8, range / 2 + 8, 6);
}

std::function<double(double)> tabulateLogTail(int levels) {
    constexpr int steps = 600;
    constexpr double last = 24;
    std::vector<double> logarithms(steps + 1);
    for (int at = 0; at <= steps; ++at)
        logarithms[at] = std::log(rangeTail(last * at / steps, levels));
    return [spline = math::interpolators::cardinal_quintic_b_spline<double>(logarithms, 0, last / steps),
            end = logarithms.back()](double range) {
        // Beyond the table, it is the normal tail of a single difference.
        return range < last - 1e-9 ? spline(range) : end - (range * range - last * last) / 4 - std::log(range / last);
    };
}

} // namespace

StudentisedRange::StudentisedRange(int levels, double freedom)
    : levels_(levels), freedom_(freedom),
      leastDeviation_(std::sqrt(math::quantile(math::chi_squared(freedom), 1e-14) / freedom)),
      mostDeviation_(std::sqrt(math::quantile(math::complement(math::chi_squared(freedom), 1e-14)) / freedom)),
      logRangeTail_(tabulateLogTail(levels)) {
    std::uintmax_t steps = 60;
    critical_ = math::tools::toms748_solve([this](double q) { return tail(q) - 0.05; }, 1.0, 200.0,
                                           math::tools::eps_tolerance<double>(36), steps)
                    .first;
}

double StudentisedRange::tail(double q) const {
    if (q <= 0)
        return 1;
    const double scale = std::numbers::ln2 + freedom_ / 2 * std::log(freedom_ / 2) - math::lgamma(freedom_ / 2);
    const auto weighted = [&](double deviation) {
        return std::exp(scale + (freedom_ - 1) * std::log(deviation) - freedom_ * deviation * deviation / 2 +
                        logRangeTail_(q * deviation));
    };
    return std::clamp(integral(weighted, leastDeviation_, std::min(mostDeviation_, leastDeviation_ + 16 / q), 3), 0.0,
                      1.0);
}

} // namespace voxicon
