#pragma once

#include "core/base/matrix.h"

#include <array>

namespace voxicon {

/// The two stimuli that are held out; the same one twice to hold out one.
using HeldOutPair = std::array<int, 2>;

/// The stimuli that each fit of a method must not see. Empty for a method that fits nothing.
class Folds {
public:
    Folds() = default;
    explicit Folds(const std::vector<std::vector<int>>& heldOut);

    /// Every pair, in a fixed random order, so that the first few are a fair sample.
    [[nodiscard]] static Folds leaveTwoOut(int stimuli);

    [[nodiscard]] int size() const { return count(starts_) - 1; }
    [[nodiscard]] std::span<const int> heldOut(int fold) const {
        return slice(stimuli_, starts_[fold], starts_[fold + 1] - starts_[fold]);
    }
    [[nodiscard]] bool areAllPairs() const { return areAllPairs_; }
    /// Only if each holds out two.
    [[nodiscard]] std::vector<HeldOutPair> pairs() const;

private:
    std::vector<int> stimuli_;
    std::vector<int> starts_{0};
    bool areAllPairs_ = false;
};

} // namespace voxicon
