#include "core/methods/nulls/schedule.h"

#include "core/base/linear_algebra.h"
#include "core/methods/nulls/places.h"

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
    members_.resize(unitCount_);
    for (int trial = 0; trial < count(units_); ++trial)
        if (units_[trial] >= 0)
            members_[units_[trial]].push_back(trial);
    flippable_ = interleavesUnits() || repeatsOneOrder() ? 1 : unitCount_;
}

// Repetitions stand in for runs only where each has a stretch of its own: in time or, if onsets restart, in the rows.
bool Schedule::interleavesUnits() const {
    if (!trials_->runs.empty() || times_.empty())
        return false;
    const auto changesOften = [&](const std::vector<Showing>& order) {
        int changes = 0;
        for (int at = 1; at < count(order); ++at)
            changes += units_[order[at].trial] != units_[order[at - 1].trial] ? 1 : 0;
        return changes > unitCount_ + count(order) / 10;
    };
    std::vector<Showing> byRow = times_;
    std::ranges::sort(byRow, {}, &Showing::trial);
    int restarts = 0;
    for (int at = 1; at < count(byRow); ++at)
        restarts += byRow[at].onset < byRow[at - 1].onset ? 1 : 0;
    return changesOften(times_) && (changesOften(byRow) || restarts >= unitCount_);
}

// Whatever depends on the place within a run, such as habituation, then repeats as a true response does.
bool Schedule::repeatsOneOrder() const {
    const Matrix places = placesIn(sequencesOf(*this, *repetitions_), count(*repetitions_));
    double agreement = 0;
    double most = 0;
    for (int stimulus = 0; stimulus < places.columns(); ++stimulus) {
        std::vector<double> own;
        for (int unit = 0; unit < unitCount_; ++unit)
            if (!std::isnan(places(unit, stimulus)))
                own.push_back(places(unit, stimulus));
        agreement += std::pow(std::reduce(own.begin(), own.end()), 2) - dot(own, own);
        most += (count(own) - 1) * dot(own, own);
    }
    return most > 0 && agreement > 0.8 * most;
}

bool Schedule::mixesBlocks() const {
    const std::vector<int> blocks = ownBlocks();
    return std::ranges::any_of(members_, [&](const std::vector<int>& trials) {
        return std::ranges::any_of(
            trials, [&](int trial) { return blocks[stimulusOf_[trial]] != blocks[stimulusOf_[trials[0]]]; });
    });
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
