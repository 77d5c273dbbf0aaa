#include "core/methods/stability.h"

#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/jobs/job.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/stability.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/base/lanes-inl.h"

#ifndef VOXICON_STABILITY_ONCE
#define VOXICON_STABILITY_ONCE
namespace voxicon {

struct StabilityInput {
    const Responses& responses;
    const Repetitions& repetitions;
    int used;
    std::span<const int> voxels;
};

/// The best voxels so far, as a heap with the worst of them on top. Of equals, the earlier voxel is better.
struct BestVoxels {
    using Entry = std::pair<double, int>;

    void offer(double stability, int voxel, int wanted) {
        const Entry entry{-stability, voxel};
        if (count(heap) < wanted) {
            heap.push_back(entry);
            if (count(heap) == wanted)
                std::ranges::make_heap(heap);
        } else if (entry < heap.front()) {
            std::ranges::pop_heap(heap);
            heap.back() = entry;
            std::ranges::push_heap(heap);
        }
        if (count(heap) == wanted)
            threshold = -heap.front().first;
    }

    std::vector<Entry> heap;
    double threshold = std::numeric_limits<double>::lowest();
};

} // namespace voxicon
#endif

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

/// A vector's worth of voxels, with the sums over all stimuli that a fold only has to subtract from.
class VoxelBlock {
public:
    explicit VoxelBlock(const StabilityInput& input)
        : input_(input), stimuli_(count(input.repetitions)), used_(input.used), values_(stimuli_ + 1, used_),
          sums_(used_ + 1, used_), scales_(1, used_) {
        clear(values_[stimuli_], used_);
    }

    void load(int first) {
        std::array<const float*, lanes> rows{};
        for (int lane = 0; lane < lanes; ++lane)
            rows[lane] = input_.responses.of(input_.voxels[std::min(first + lane, count(input_.voxels) - 1)]).data();
        Lanes* means = scales_[0];
        clear(means, used_);
        for (int stimulus = 0; stimulus < stimuli_; ++stimulus)
            for (int repetition = 0; repetition < used_; ++repetition)
                for (int lane = 0, trial = input_.repetitions[stimulus][repetition]; lane < lanes; ++lane)
                    laneOf(values_[stimulus][repetition], lane) = rows[lane][trial];
        // Apart from the loop above, since a vector that was just written lane by lane is slow to read.
        for (int stimulus = 0; stimulus < stimuli_; ++stimulus)
            addScaled(means, values_[stimulus], all(1), used_);
        for (int a = 0; a < used_; ++a) {
            means[a] = means[a] / all(stimuli_);
            clear(sums_[a], a + 1);
        }
        for (int stimulus = 0; stimulus < stimuli_; ++stimulus) {
            addScaled(values_[stimulus], means, all(-1), used_);
            for (int a = 0; a < used_; ++a)
                addScaled(sums_[a], values_[stimulus], values_[stimulus][a], a + 1);
        }
    }

    /// Without the stimuli a and b; the number of stimuli stands for none.
    [[nodiscard]] Lanes stability(int a, int b) {
        b = b == a ? stimuli_ : b;
        const Lanes share = all(1.0 / (stimuli_ - (a < stimuli_ ? 1 : 0) - (b < stimuli_ ? 1 : 0)));
        const Lanes* u = values_[a];
        const Lanes* v = values_[b];
        Lanes* scales = scales_[0];
        Lanes cross = all(0);
        Lanes sumU = all(0);
        Lanes sumV = all(0);
        Lanes own = all(0);
        for (int i = 0; i < used_; ++i) {
            const Lanes both = u[i] + v[i];
            const Lanes removed = hn::MulAdd(share * both, both, hn::MulAdd(u[i], u[i], v[i] * v[i]));
            const Lanes scale = scales[i] = inverseLength(sums_[i][i] - removed, all(1e-13) * sums_[i][i]);
            Lanes row = all(0);
            for (int j = 0; j < i; ++j)
                row = hn::MulAdd(sums_[i][j], scales[j], row);
            cross = hn::MulAdd(row, scale, cross);
            sumU = hn::MulAdd(u[i], scale, sumU);
            sumV = hn::MulAdd(v[i], scale, sumV);
            own = hn::MulAdd(removed * scale, scale, own);
        }
        const Lanes both = sumU + sumV;
        const Lanes removed = hn::MulAdd(share * both, both, hn::MulAdd(sumU, sumU, sumV * sumV)) - own;
        return (cross + cross - removed) * all(1.0 / (used_ * (used_ - 1)));
    }

    /// No less than the stability without any one or two stimuli.
    [[nodiscard]] Lanes upperBound() {
        const Lanes inflation = all(stimuli_ / (stimuli_ - 2.0)); // as the mean moves too
        Lanes* widest = scales_[0];
        Lanes* narrowest = sums_[used_];
        auto isOpen = hn::MaskFalse(doubles);
        Lanes cross = all(0);
        for (int i = 0; i < used_; ++i) {
            const Lanes left =
                sums_[i][i] - inflation * largestTwo([&](const Lanes* u) HWY_ATTR { return u[i] * u[i]; });
            isOpen = hn::Or(isOpen, left < all(0.01) * sums_[i][i]);
            widest[i] = inverseLength(left);
            narrowest[i] = inverseLength(sums_[i][i]);
            for (int j = 0; j < i; ++j)
                cross = cross + hn::Max(sums_[i][j] * widest[i] * widest[j], sums_[i][j] * narrowest[i] * narrowest[j]);
        }
        const Lanes own = inflation * largestTwo([&](const Lanes* u) HWY_ATTR {
                              Lanes sum = all(0);
                              for (int i = 0; i < used_; ++i)
                                  sum = hn::MulAdd(u[i] * widest[i], u[i] * widest[i], sum);
                              return sum;
                          });
        return hn::IfThenElse(isOpen, all(2), (cross + cross + own) * all(1.0 / (used_ * (used_ - 1))) + all(1e-9));
    }

private:
    /// The sum of the two largest that `of` gives for a stimulus's responses.
    [[nodiscard]] Lanes largestTwo(const auto& of) const {
        Lanes first = all(0);
        Lanes second = first;
        for (int stimulus = 0; stimulus < stimuli_; ++stimulus) {
            const Lanes value = of(values_[stimulus]);
            second = hn::Max(second, hn::Min(first, value));
            first = hn::Max(first, value);
        }
        return first + second;
    }

    const StabilityInput& input_;
    int stimuli_;
    int used_;
    LaneMatrix values_;
    LaneMatrix sums_;
    LaneMatrix scales_;
};

} // namespace

void overAllStimuli(const StabilityInput& input, bool asBounds, std::span<double> stabilities) {
    VoxelBlock block(input);
    for (int first = 0; first < count(input.voxels); first += lanes) {
        block.load(first);
        hn::StoreN(asBounds ? block.upperBound() : block.stability(count(input.repetitions), count(input.repetitions)),
                   doubles, &stabilities[first], stabilities.size() - first);
    }
}

void offerToFolds(const StabilityInput& input, std::span<const double> bounds, std::span<const HeldOut> folds,
                  int wanted, std::span<BestVoxels> best) {
    VoxelBlock block(input);
    double lowest = best[0].threshold;
    for (int first = 0; first < count(input.voxels); first += lanes) {
        const double bound = std::ranges::max(slice(bounds, first, lanes));
        if (bound < lowest)
            continue;
        checkpoint();
        lowest = std::ranges::min_element(best, {}, &BestVoxels::threshold)->threshold;
        block.load(first);
        for (int fold = 0; fold < count(folds); ++fold) {
            if (bound < best[fold].threshold)
                continue;
            const Lanes stability = block.stability(folds[fold].front(), folds[fold].back());
            if (hn::AllTrue(doubles, stability < all(best[fold].threshold)))
                continue;
            for (int lane = 0; lane < std::min(lanes, count(input.voxels) - first); ++lane)
                best[fold].offer(laneOf(stability, lane), input.voxels[first + lane], wanted);
        }
    }
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(overAllStimuli);
HWY_EXPORT(offerToFolds);

namespace {

std::vector<double> inParallel(const StabilityInput& input, bool asBounds) {
    constexpr int chunk = 1024;
    std::vector<double> values(input.voxels.size());
    parallelFor(ceilDivide(count(values), chunk), [&](int part) {
        HWY_DYNAMIC_DISPATCH(overAllStimuli)(
            {input.responses, input.repetitions, input.used, slice(input.voxels, part * chunk, chunk)}, asBounds,
            slice(values, part * chunk, chunk));
    });
    return values;
}

/// Only one or two stimuli can be taken out of the sums over all.
void offerWithout(HeldOut fold, const StabilityInput& input, int wanted, BestVoxels& best) {
    Repetitions training = input.repetitions;
    for (const int stimulus : fold)
        training[stimulus].clear();
    std::erase(training, std::vector<int>());
    std::vector<double> stabilities(input.voxels.size());
    HWY_DYNAMIC_DISPATCH(overAllStimuli)({input.responses, training, input.used, input.voxels}, false, stabilities);
    for (int at = 0; at < count(stabilities); ++at)
        best.offer(stabilities[at], input.voxels[at], wanted);
}

} // namespace

int commonRepetitions(const Repetitions& repetitions, const QStringList& labels) {
    QStringList single;
    int fewest = std::numeric_limits<int>::max();
    for (int stimulus = 0; stimulus < count(repetitions); ++stimulus) {
        fewest = std::min(fewest, count(repetitions[stimulus]));
        if (count(repetitions[stimulus]) < 2)
            single << labels[stimulus];
    }
    if (!single.empty())
        throw Error(
            fill(Tr::tr("stability needs at least two repetitions of every stimulus, but these have a single one: %1"),
                 quotedList(single)),
            single.size() < labels.size() ? single : QStringList());
    return fewest;
}

std::vector<double> stabilityOf(const Responses& responses, const Repetitions& repetitions, int used) {
    return inParallel({responses, repetitions, used, indices(responses.voxels())}, false);
}

Array2D<int> mostStableByFold(const Responses& responses, const Repetitions& repetitions, int used,
                              std::span<const int> candidates, int wanted, std::span<const HeldOut> folds) {
    const int chunk = ceilDivide(count(folds), 2 * ceilDivide(count(folds), 512));
    const bool holdOutAtMostTwo = std::ranges::max(folds, {}, &HeldOut::size).size() <= 2;
    const std::vector<double> bounds =
        inParallel({responses, repetitions, used, holdOutAtMostTwo ? candidates : std::span<const int>()}, true);
    Array2D<int> selected(count(folds), wanted);
    parallelFor(ceilDivide(count(folds), chunk), [&](int part) {
        const auto some = slice(folds, part * chunk, chunk);
        std::vector<BestVoxels> best(some.size());
        if (holdOutAtMostTwo) {
            HWY_DYNAMIC_DISPATCH(offerToFolds)({responses, repetitions, used, candidates}, bounds, some, wanted, best);
        } else {
            for (int fold = 0; fold < count(some); ++fold)
                offerWithout(some[fold], {responses, repetitions, used, candidates}, wanted, best[fold]);
        }
        for (int fold = 0; fold < count(some); ++fold) {
            const std::span<int> row = selected.row(part * chunk + fold);
            std::ranges::transform(best[fold].heap, row.begin(), &BestVoxels::Entry::second);
            sortRising(row);
        }
    });
    return selected;
}

} // namespace voxicon
#endif
