#pragma once

#include "core/base/matrix.h"

#include <array>

namespace voxicon {

/// The stimuli that one fit must not see.
using HeldOut = std::span<const int>;

/// Those of each fit of a method. Empty for a method that fits nothing.
class Folds {
public:
    Folds() = default;
    /// `unitOf` numbers, by stimulus, those that belong together; without it, each is on its own.
    explicit Folds(const std::vector<std::vector<int>>& heldOut, std::vector<int> unitOf = {});

    /// Every pair, in a fixed random order, so that the first few are a fair sample.
    [[nodiscard]] static Folds leaveTwoOut(int stimuli);

    [[nodiscard]] int size() const { return count(starts_) - 1; }
    [[nodiscard]] HeldOut heldOut(int fold) const {
        return slice(stimuli_, starts_[fold], starts_[fold + 1] - starts_[fold]);
    }
    /// They point into this.
    [[nodiscard]] std::vector<HeldOut> all() const;
    [[nodiscard]] bool areAllPairs() const { return areAllPairs_; }
    /// By stimulus; empty unless each is held out exactly once.
    [[nodiscard]] std::vector<int> foldOf(int stimuli) const;
    /// The places within a fold at which a unit begins.
    [[nodiscard]] std::vector<int> unitStarts(int fold) const;

private:
    std::vector<int> stimuli_;
    std::vector<int> starts_{0};
    std::vector<int> unitOf_;
    bool areAllPairs_ = false;
};

} // namespace voxicon
