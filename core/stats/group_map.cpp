#include "core/stats/group_map.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"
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

/// Equal values give a large t and not an infinite one, which no cluster could be ranked against.
float tOf(double effect, double variance) {
    return std::abs(effect) > 1e-12 ? static_cast<float>(effect / std::sqrt(std::max(variance, 1e-8 * effect * effect)))
                                    : 0;
}

class MapTester {
public:
    explicit MapTester(GroupTest& test)
        : between_(!test.inFirstGroup.empty()), values_(std::move(test.values)), totals_(values_.columns()),
          tested_(values_.columns(), 1) {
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
                    t(draw, place) = tOf(flipped.mean(), flipped.varianceOfMean());
                    continue;
                }
                const Moments first{sizes(draw, place), sums(draw, place), squares(draw, place)};
                const Moments second{all.size - first.size, all.sum - first.sum, all.squares - first.squares};
                if (first.size > 1 && second.size > 1)
                    t(draw, place) =
                        tOf(first.mean() - second.mean(), first.varianceOfMean() + second.varianceOfMean());
            }
        }
        return t;
    }

private:
    bool between_;
    Matrix values_;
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

} // namespace

GroupMap testGroup(GroupTest test, const Neighbours& neighbours) {
    constexpr int together = 4;
    const std::vector<Labels> draws = test.inFirstGroup.empty()
                                          ? signFlips(test.values.rows(), test.permutations, test.seed)
                                          : regroupings(test.inFirstGroup, test.permutations, test.seed);
    const MapTester tester(test);
    std::vector<double> maxima(draws.size() - 1);
    Progress progress(Tr::tr("Testing over participants"), count(maxima));
    parallelFor(ceilDivide(count(maxima), together), [&](int task) {
        const Array2D<float> t = tester.tValues(slice(draws, 1 + task * together, together));
        for (int row = 0; row < t.rows(); ++row)
            for (double& largest = maxima[task * together + row];
                 const double value : enhanced(t.row(row), test.twoSided, neighbours))
                largest = std::max(largest, std::abs(value));
        progress.advance(t.rows());
    });
    std::ranges::sort(maxima);
    const Array2D<float> t = tester.tValues(slice(draws, 0, 1));
    const std::vector<double> observed = enhanced(t.row(0), test.twoSided, neighbours);
    const std::vector<float> blank(observed.size(), NAN);
    GroupMap map{.t = blank, .enhanced = blank, .p = blank};
    for (int place = 0; place < count(observed); ++place) {
        if (!tester.isTested(place))
            continue;
        const auto asHigh = maxima.end() - std::ranges::lower_bound(maxima, std::abs(observed[place]) * (1 - 1e-6));
        map.t[place] = t(0, place);
        map.enhanced[place] = static_cast<float>(observed[place]);
        map.p[place] = static_cast<float>(static_cast<double>(1 + asHigh) / count(draws));
    }
    return map;
}

} // namespace voxicon
