#include "core/stats/group_map.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/base/ranks.h"
#include "core/base/text.h"
#include "core/jobs/job.h"
#include "core/stats/tfce.h"

namespace voxicon {
namespace {

using Labels = std::vector<int>;

/// Who is flipped. The true state comes first.
std::vector<Labels> signFlips(int people, int wanted, int seed) {
    const bool all = people < 30 && 1 << people <= wanted;
    std::vector flips(all ? 1 << people : wanted + 1, Labels(people));
    for (int flip = 1; flip < count(flips); ++flip) {
        Random random(seed, flip);
        for (int person = 0; person < people; ++person)
            flips[flip][person] = all ? flip >> person & 1 : random.below(2);
    }
    return flips;
}

std::vector<Labels> regroupings(const Labels& truth, int wanted, int seed) {
    std::vector all(1, truth);
    for (Labels next = truth; count(all) <= wanted; all.push_back(next))
        if (std::ranges::next_permutation(next); next == truth)
            return all;
    for (int draw = 1; draw <= wanted; ++draw)
        Random(seed, draw).shuffle(all[draw] = truth);
    return all;
}

struct Moments {
    double size = 0;
    double sum = 0;
    double squares = 0;

    [[nodiscard]] double mean() const { return sum / size; }
    [[nodiscard]] double varianceOfMean() const { return (squares - sum * mean()) / (size * (size - 1)); }
};

/// The usual gap between different values, which is large only where scores move in steps.
double stepOf(std::span<const double> values) {
    std::vector<float> sorted;
    for (const double value : values)
        if (std::isfinite(value))
            sorted.push_back(static_cast<float>(value));
    std::ranges::sort(sorted);
    std::vector<float> gaps;
    for (int at = 1; at < count(sorted); ++at)
        if (sorted[at] - sorted[at - 1] > 1e-6F * std::abs(sorted[at]))
            gaps.push_back(sorted[at] - sorted[at - 1]);
    return gaps.empty() ? 0 : percentile(gaps, 0.25);
}

class MapTester {
public:
    explicit MapTester(const GroupTest& test)
        : between_(!test.inFirstGroup.empty()), groups_(test.inFirstGroup), values_(test.values),
          step_(stepOf(values_.row(0))), totals_(values_.columns()), tested_(values_.columns(), 1) {
        for (const int group : {0, 1}) {
            std::vector<int> members = indices(values_.rows());
            std::erase_if(members, [&](int person) { return between_ && test.inFirstGroup[person] != group; });
            for (int place = 0; place < values_.columns(); ++place)
                if (const auto having = std::ranges::count_if(
                        members, [&](int person) { return std::isfinite(values_(person, place)); });
                    having < 2 || 2 * having < count(members))
                    tested_[place] = 0;
        }
        if (between_)
            present_ = squares_ = Matrix(values_.rows(), values_.columns());
        for (int person = 0; person < values_.rows(); ++person) {
            for (int place = 0; place < values_.columns(); ++place) {
                double& value = values_(person, place);
                const double present = std::isfinite(value) ? 1 : 0;
                value = present > 0 ? value : 0;
                Moments& total = totals_[place];
                total = {total.size + present, total.sum + value, total.squares + value * value};
                if (between_) {
                    present_(person, place) = present;
                    squares_(person, place) = value * value;
                }
            }
        }
    }

    [[nodiscard]] bool isTested(int place) const { return tested_[place] != 0; }

    /// A row for each of `draws`; 0 where there is no test.
    [[nodiscard]] Array2D<float> tValues(std::span<const Labels> draws) const {
        Matrix weights(count(draws), values_.rows());
        for (int draw = 0; draw < count(draws); ++draw)
            std::ranges::transform(draws[draw], weights.row(draw).begin(),
                                   [&](int label) { return between_ ? label : 1 - 2 * label; });
        const Matrix sums = product(weights, values_);
        const Matrix sizes = between_ ? product(weights, present_) : Matrix();
        const Matrix squares = between_ ? product(weights, squares_) : Matrix();
        Array2D<float> t(count(draws), values_.columns());
        for (int draw = 0; draw < count(draws); ++draw) {
            for (int place = 0; place < t.columns(); ++place) {
                const Moments& all = totals_[place];
                if (!isTested(place))
                    continue;
                if (!between_) {
                    const Moments flipped{all.size, sums(draw, place), all.squares};
                    t(draw, place) = tOf(flipped.mean(), flipped.varianceOfMean(), all.size);
                    continue;
                }
                const Moments first{sizes(draw, place), sums(draw, place), squares(draw, place)};
                const Moments second{all.size - first.size, all.sum - first.sum, all.squares - first.squares};
                if (first.size > 1 && second.size > 1)
                    t(draw, place) = tOf(first.mean() - second.mean(), first.varianceOfMean() + second.varianceOfMean(),
                                         all.size / 4);
            }
        }
        return t;
    }

    /// For two groups: each participant's departure from their group's mean is flipped, so each group keeps its spread.
    [[nodiscard]] Array2D<float> residualTValues(std::span<const Labels> flips) const {
        Array2D<float> t(count(flips), values_.columns());
        for (int place = 0; place < t.columns(); ++place) {
            std::array<Moments, 2> truth;
            if (isTested(place)) {
                for (int person = 0; person < values_.rows(); ++person) {
                    truth[groups_[person]].size += present_(person, place);
                    truth[groups_[person]].sum += values_(person, place);
                }
            }
            if (isTested(place)) {
                for (int draw = 0; draw < count(flips); ++draw) {
                    std::array<Moments, 2> flipped{Moments{truth[0].size}, Moments{truth[1].size}};
                    for (int person = 0; person < values_.rows(); ++person) {
                        const int group = groups_[person];
                        const double rest = present_(person, place) * (values_(person, place) - truth[group].mean());
                        flipped[group].sum += (1 - 2 * flips[draw][person]) * rest;
                        flipped[group].squares += rest * rest;
                    }
                    t(draw, place) =
                        tOf(flipped[1].mean() - flipped[0].mean(),
                            flipped[0].varianceOfMean() + flipped[1].varianceOfMean(), totals_[place].size / 4);
                }
            }
        }
        return t;
    }

private:
    /// Equal values get the variance of rounding to their step. An infinite t would outrank every cluster.
    [[nodiscard]] float tOf(double effect, double variance, double size) const {
        const double least = 1e-8 * effect * effect;
        const double used = variance > least ? variance : std::max(least, step_ * step_ / 12 / size);
        return std::abs(effect) > 1e-12 ? static_cast<float>(effect / std::sqrt(used)) : 0;
    }

    bool between_;
    Labels groups_;
    Matrix values_;
    double step_;
    Matrix present_;
    Matrix squares_;
    std::vector<Moments> totals_;
    std::vector<char> tested_;
};

std::vector<double> enhanced(std::span<const float> t, bool twoSided, const Neighbours& neighbours) {
    std::vector<double> result = enhanceClusters(t, neighbours);
    if (twoSided) {
        std::vector<float> mirrored(t.size());
        std::ranges::transform(t, mirrored.begin(), std::negate{});
        addScaled(result, enhanceClusters(mirrored, neighbours), -1);
    }
    return result;
}

/// In rising order, for all draws but the first, which is the truth.
std::vector<double> maximaOf(std::span<const Labels> draws, bool twoSided, const Neighbours& neighbours,
                             const std::function<Array2D<float>(std::span<const Labels>)>& tValues) {
    constexpr int together = 4;
    std::vector<double> maxima(draws.size() - 1);
    Progress progress(Tr::tr("Testing over participants"), count(maxima));
    parallelFor(ceilDivide(count(maxima), together), [&](int task) {
        const Array2D<float> t = tValues(slice(draws, 1 + task * together, together));
        for (int row = 0; row < t.rows(); ++row)
            for (double& largest = maxima[task * together + row];
                 const double value : enhanced(t.row(row), twoSided, neighbours))
                largest = std::max(largest, std::abs(value));
        progress.advance(t.rows());
    });
    std::ranges::sort(maxima);
    return maxima;
}

double rankAmong(std::span<const double> maxima, double value) {
    const auto asHigh = maxima.end() - std::ranges::lower_bound(maxima, std::abs(value) * (1 - 1e-6));
    return maxima.empty() ? 0 : static_cast<double>(1 + asHigh) / (1 + count(maxima));
}

} // namespace

GroupMap testGroup(const GroupTest& test, const Neighbours& neighbours) {
    const std::vector<Labels> flips = signFlips(test.values.rows(), test.permutations, test.seed);
    const std::vector<Labels> draws =
        test.inFirstGroup.empty() ? flips : regroupings(test.inFirstGroup, test.permutations, test.seed);
    const MapTester tester(test);
    const std::vector<double> maxima =
        maximaOf(draws, test.twoSided, neighbours, [&](std::span<const Labels> some) { return tester.tValues(some); });
    // Regrouping is too kind where the smaller group varies more, as patients often do.
    const bool isUneven = 2 * std::ranges::count(test.inFirstGroup, 1) != count(test.inFirstGroup);
    const std::vector<double> ofResiduals =
        maximaOf(slice(flips, 0, isUneven ? count(flips) : 1), test.twoSided, neighbours,
                 [&](std::span<const Labels> some) { return tester.residualTValues(some); });
    const Array2D<float> t = tester.tValues(slice(draws, 0, 1));
    const std::vector<double> observed = enhanced(t.row(0), test.twoSided, neighbours);
    const std::vector<float> blank(observed.size(), NAN);
    GroupMap map{.t = blank, .enhanced = blank, .p = blank};
    for (int place = 0; place < count(observed); ++place) {
        if (!tester.isTested(place))
            continue;
        map.t[place] = t(0, place);
        map.enhanced[place] = static_cast<float>(observed[place]);
        map.p[place] =
            static_cast<float>(std::max(rankAmong(maxima, observed[place]), rankAmong(ofResiduals, observed[place])));
    }
    return map;
}

} // namespace voxicon
