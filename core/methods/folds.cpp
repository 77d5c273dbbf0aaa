#include "core/methods/folds.h"

#include "core/base/random.h"

namespace voxicon {

Folds::Folds(const std::vector<std::vector<int>>& heldOut) {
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

std::vector<HeldOutPair> Folds::pairs() const {
    std::vector<HeldOutPair> all(size());
    for (int fold = 0; fold < size(); ++fold)
        all[fold] = {heldOut(fold)[0], heldOut(fold)[1]};
    return all;
}

} // namespace voxicon
