#pragma once

#include "core/methods/stimulus_set.h"

namespace voxicon {

enum class Aspect { runs, order, trials, durations };
constexpr std::array aspects{Aspect::runs, Aspect::order, Aspect::trials, Aspect::durations};

/// How one participant met the stimuli of an analysis.
class Schedule {
public:
    /// Keeps references to both.
    Schedule(const Trials& trials, const Repetitions& repetitions);

    /// Higher for two stimuli that the aspect makes alike. Empty if it is unknown, or the same for all.
    [[nodiscard]] Matrix matrix(Aspect aspect) const;
    [[nodiscard]] bool knowsOrder() const { return !times_.empty(); }
    /// Of the analysed trials, by run and then by onset.
    [[nodiscard]] const std::vector<Showing>& times() const { return times_; }

    /// The analysed trials of each run or, without runs, of each repetition.
    [[nodiscard]] const std::vector<std::vector<int>>& units() const { return members_; }
    /// How many of those can be told apart by flipping them: just one if they are interleaved, or all have one order.
    [[nodiscard]] int flippable() const { return flippable_; }
    /// Whether some run has stimuli of several of the blocks below.
    [[nodiscard]] bool mixesBlocks() const;
    /// By stimulus, equal for those that have the same runs.
    [[nodiscard]] std::vector<int> ownBlocks() const;

private:
    [[nodiscard]] bool rowsShowOrder() const;
    [[nodiscard]] bool interleavesUnits() const;
    [[nodiscard]] bool repeatsOneOrder() const;
    [[nodiscard]] int runOf(int trial) const { return trials_->runs.empty() ? 0 : units_[trial]; }
    [[nodiscard]] double weightOf(const Showing& showing) const;
    [[nodiscard]] Matrix sharedRuns() const;
    [[nodiscard]] Matrix nearness() const;

    const Trials* trials_;
    const Repetitions* repetitions_;
    std::vector<int> stimulusOf_;
    std::vector<int> units_; ///< By trial, from 0; -1 if it is not analysed.
    int unitCount_ = 0;
    int flippable_ = 0;
    std::vector<std::vector<int>> members_;
    std::vector<int> showings_;  ///< By trial, how many it averages.
    std::vector<Showing> times_; ///< Of the analysed trials, by run and then by onset.
};

} // namespace voxicon
