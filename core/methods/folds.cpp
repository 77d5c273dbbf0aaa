#include "core/methods/folds.h"

#include "core/base/random.h"

namespace voxicon {

Folds::Folds(const std::vector<std::vector<int>>& heldOut, std::vector<int> unitOf) : unitOf_(std::move(unitOf)) {
    for (const std::vector<int>& fold : heldOut) {
        stimuli_.insert(stimuli_.end(), fold.begin(), fold.end());
        starts_.push_back(count(stimuli_));
    }
}

Folds Folds::leaveTwoOut(int stimuli) {
    Folds folds;
    folds.areAllPairs_ = true;
    Random random(0);
    for (int i = 0; i < stimuli; ++i) {
        for (int j = i + 1; j < stimuli; ++j) {
            folds.stimuli_.insert(folds.stimuli_.end(), {i, j});
            folds.starts_.push_back(count(folds.stimuli_));
            const int other = random.below(folds.size());
            for (const int side : {0, 1})
                std::swap(folds.stimuli_[2 * (folds.size() - 1) + side], folds.stimuli_[2 * other + side]);
        }
    }
    return folds;
}

std::vector<HeldOut> Folds::all() const {
    std::vector<HeldOut> folds(size());
    for (int fold = 0; fold < size(); ++fold)
        folds[fold] = heldOut(fold);
    return folds;
}

std::vector<int> Folds::foldOf(int stimuli) const {
    std::vector<int> folds(count(stimuli_) == stimuli ? stimuli : 0);
    for (int fold = 0; fold < (folds.empty() ? 0 : size()); ++fold)
        for (const int stimulus : heldOut(fold))
            folds[stimulus] = fold;
    return folds;
}

std::vector<int> Folds::unitStarts(int fold) const {
    const HeldOut own = heldOut(fold);
    std::vector<int> starts = indices(count(own));
    std::erase_if(starts,
                  [&](int at) { return at > 0 && !unitOf_.empty() && unitOf_[own[at]] == unitOf_[own[at - 1]]; });
    return starts;
}

} // namespace voxicon
