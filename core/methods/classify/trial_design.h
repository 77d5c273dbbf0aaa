#pragma once

#include "core/methods/classify/classes.h"
#include "core/methods/classify/weighers.h"

namespace voxicon {

/// By analysed trial.
struct Labelling {
    std::vector<int> classes;
    std::vector<int> parts;
};

/// One participant's trials, as a classifier folds and shuffles them.
class TrialDesign {
public:
    /// Keeps a reference to `classes`.
    TrialDesign(const Classes& classes, const Trials& all, const Repetitions& repetitions, int participant, int seed);

    [[nodiscard]] int size() const { return count(trials); }
    /// After a shuffle, or after an exchange of whole classes within each run. 0 stands for none.
    [[nodiscard]] Labelling labelling(int shuffle = 0, int relabelling = 0) const;
    /// With `reversed`, cross-decoding learns from the stimuli of `test`.
    [[nodiscard]] std::vector<TrialFold> folds(const Labelling& labelling, bool reversed) const;
    /// About how many trials a fold learns from.
    [[nodiscard]] int training() const;
    /// Empty if every tested class can be learned first.
    [[nodiscard]] QString obstacle(bool reversed) const;

    std::vector<int> trials;      ///< The participant's own numbers, by unit.
    std::vector<int> stimuli;     ///< Of each.
    std::vector<int> unitOf;      ///< Its run or, without several, its repetition; from 0.
    std::vector<int> unitNumbers; ///< What the user calls each unit, from 1.
    bool unitsAreRuns = false;

    [[nodiscard]] int units() const { return count(unitNumbers); }

private:
    [[nodiscard]] std::span<int> inUnit(std::vector<int>& values, int unit) const {
        return slice(values, starts_[unit], starts_[unit + 1] - starts_[unit]);
    }

    const Classes* classes_;
    std::vector<int> starts_;
    int participant_;
    int seed_;
};

} // namespace voxicon
