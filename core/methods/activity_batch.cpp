#include "core/methods/analysis_plan.h"

namespace voxicon {
namespace {

/// Keeps the brains, and scores them as regions are scored.
class PlainBatch : public ActivityBatch {
public:
    PlainBatch(const Scorer& scorer, std::span<const ShuffledModel> shuffledModels, int capacity)
        : scorer_(scorer), shuffledModels_(shuffledModels), activities_(capacity), present_(capacity) {}

    void set(int index, const RegionActivity* activity) override {
        present_[index] = activity != nullptr ? 1 : 0;
        if (activity != nullptr)
            mirrorUpper((activities_[index] = *activity).similarity);
    }

    Matrix& score(int size) override {
        std::vector<const RegionActivity*> activities;
        for (int index = 0; index < size; ++index)
            if (present_[index] != 0)
                activities.push_back(&activities_[index]);
        scores_ = activities.empty() ? Matrix(0, 0)
                                     : scorer_.score(activities, shuffledModels_, std::numeric_limits<int>::max());
        if (count(activities) == size)
            return scores_;
        const Matrix found = std::exchange(scores_, Matrix(size, scores_.columns(), notAvailable));
        for (int at = 0; at < count(activities); ++at)
            std::ranges::copy(found.row(at),
                              scores_.row(static_cast<int>(activities[at] - activities_.data())).begin());
        return scores_;
    }

private:
    const Scorer& scorer_;
    std::span<const ShuffledModel> shuffledModels_;
    std::vector<RegionActivity> activities_;
    std::vector<char> present_;
    Matrix scores_;
};

} // namespace

void mirrorUpper(Matrix& similarity) {
    for (int i = 0; i < similarity.rows(); ++i) {
        similarity(i, i) = 1;
        for (int j = 0; j < i; ++j)
            similarity(i, j) = similarity(j, i);
    }
}

std::unique_ptr<ActivityBatch> Scorer::batch(std::span<const ShuffledModel> shuffledModels, int capacity) const {
    return std::make_unique<PlainBatch>(*this, shuffledModels, capacity);
}

} // namespace voxicon
