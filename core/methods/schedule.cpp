#include "core/methods/schedule.h"

#include "core/base/linear_algebra.h"

#include <set>

namespace voxicon {
namespace {

Matrix minusDifferences(std::span<const double> values) {
    const auto [least, most] = std::ranges::minmax(values);
    if (!(most - least > 1e-9 * most))
        return {};
    Matrix matrix(count(values), count(values));
    for (int i = 0; i < count(values); ++i)
        std::ranges::transform(values, matrix.row(i).begin(),
                               [&](double other) { return -std::abs(values[i] - other); });
    return matrix;
}

} // namespace

Schedule::Schedule(const Trials& trials, const Repetitions& repetitions)
    : trials_(&trials), repetitions_(&repetitions), stimulusOf_(trials.labels.size(), -1),
      units_(trials.labels.size(), -1), showings_(trials.labels.size()) {
    std::map<int, int> numbers;
    for (int stimulus = 0; stimulus < count(repetitions); ++stimulus) {
        for (int repetition = 0; const int trial : repetitions[stimulus]) {
            stimulusOf_[trial] = stimulus;
            numbers[units_[trial] = trials.runs.empty() ? repetition++ : trials.runs[trial]] = 0;
        }
    }
    for (auto& entry : numbers)
        entry.second = unitCount_++;
    for (int trial = 0; trial < count(units_); ++trial)
        units_[trial] = stimulusOf_[trial] < 0 ? -1 : numbers[units_[trial]];

    times_ = trials.showings;
    if (times_.empty() && rowsShowOrder())
        for (std::map<int, int> rows; const int trial : indices(count(units_)))
            times_.push_back({.trial = trial, .onset = 1.0 * rows[trials.runs.empty() ? 0 : trials.runs[trial]]++});
    std::erase_if(times_, [&](const Showing& showing) { return stimulusOf_[showing.trial] < 0; });
    std::ranges::stable_sort(times_, {}, [&](const Showing& one) { return std::pair(runOf(one.trial), one.onset); });
    for (const Showing& showing : times_)
        ++showings_[showing.trial];
}

// Tables are often sorted, and then every run lists its stimuli in the same order.
bool Schedule::rowsShowOrder() const {
    Array2D<int> firstRow(unitCount_, count(*repetitions_), -1);
    std::vector<std::vector<int>> listed(unitCount_);
    for (int trial = 0; trial < count(units_); ++trial) {
        if (units_[trial] >= 0 && firstRow(units_[trial], stimulusOf_[trial]) < 0) {
            firstRow(units_[trial], stimulusOf_[trial]) = trial;
            listed[units_[trial]].push_back(stimulusOf_[trial]);
        }
    }
    for (int unit = 1; unit < unitCount_; ++unit) {
        for (int earlier = 0; earlier < unit; ++earlier)
            for (int last = -1; const int stimulus : listed[unit])
                if (const int row = firstRow(earlier, stimulus); row >= 0 && row < std::exchange(last, row))
                    return true;
    }
    return false;
}

double Schedule::weightOf(const Showing& showing) const {
    return 1.0 / showings_[showing.trial] / count((*repetitions_)[stimulusOf_[showing.trial]]);
}

Matrix Schedule::sharedRuns() const {
    if (trials_->runs.empty())
        return {};
    Matrix shares(unitCount_, count(*repetitions_));
    for (int stimulus = 0; stimulus < shares.columns(); ++stimulus)
        for (const int trial : (*repetitions_)[stimulus])
            shares(units_[trial], stimulus) += 1.0 / count((*repetitions_)[stimulus]);
    const bool even = std::ranges::all_of(indices(unitCount_), [&](int run) {
        return std::ranges::max(shares.row(run)) - std::ranges::min(shares.row(run)) < 1e-12;
    });
    return even ? Matrix() : columnGram(shares);
}

// It falls off over two of the usual gaps between trials, so the unit of time does not matter.
Matrix Schedule::nearness() const {
    std::vector<double> gaps;
    for (int at = 1; at < count(times_); ++at)
        if (runOf(times_[at].trial) == runOf(times_[at - 1].trial) && times_[at].onset > times_[at - 1].onset)
            gaps.push_back(times_[at].onset - times_[at - 1].onset);
    if (gaps.empty())
        return {};
    std::ranges::nth_element(gaps, gaps.begin() + count(gaps) / 2);
    const double reach = 2 * gaps[gaps.size() / 2];
    Matrix near(count(*repetitions_), count(*repetitions_));
    for (int at = 0; at < count(times_); ++at) {
        const Showing& first = times_[at];
        for (const Showing& second : slice(times_, at + 1, 64)) {
            if (runOf(second.trial) != runOf(first.trial))
                break;
            const double amount = std::exp((first.onset - second.onset) / reach) * weightOf(first) * weightOf(second);
            near(stimulusOf_[first.trial], stimulusOf_[second.trial]) += amount;
            near(stimulusOf_[second.trial], stimulusOf_[first.trial]) += amount;
        }
    }
    return near;
}

Matrix Schedule::matrix(Aspect aspect) const {
    if (aspect == Aspect::runs)
        return sharedRuns();
    if (aspect == Aspect::order)
        return nearness();
    std::vector<double> values(repetitions_->size());
    for (int stimulus = 0; stimulus < count(values); ++stimulus) {
        const double share = 1.0 / count((*repetitions_)[stimulus]);
        for (const int trial : (*repetitions_)[stimulus])
            values[stimulus] += aspect == Aspect::trials     ? share * share / std::max(1, showings_[trial])
                                : trials_->durations.empty() ? 0
                                                             : share * trials_->durations[trial];
    }
    return minusDifferences(values);
}

std::vector<int> Schedule::ownBlocks() const {
    std::map<std::multiset<int>, int> numbers;
    std::vector<int> blocks;
    for (const std::vector<int>& trials : *repetitions_) {
        std::multiset<int> runs;
        for (const int trial : trials)
            runs.insert(runOf(trial));
        blocks.push_back(numbers.try_emplace(runs, count(numbers)).first->second);
    }
    return blocks;
}

} // namespace voxicon
