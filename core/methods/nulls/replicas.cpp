#include "core/methods/nulls/replicas.h"

#include "core/base/random.h"
#include "core/base/ranks.h"
#include "core/methods/region_result.h"

#include <bit>
#include <ranges>

namespace voxicon {
namespace {

/// Apart from the shared shuffles, and from every other participant.
int ownSeed(const AnalysisPlan& plan, int participant) {
    return Random(plan.analysis.seed, (std::uint64_t{2} << 40U) + participant).below(1 << 30);
}

std::vector<int> positionsIn(std::span<const int> all, std::vector<int> some) {
    for (int& one : some)
        one = static_cast<int>(std::ranges::lower_bound(all, one) - all.begin());
    return some;
}

} // namespace

Replicas::Replicas(const AnalysisPlan& plan, NullKind kind, std::span<const int> participants, int draws)
    : plan_(plan), kind_(kind), draws_(draws), sizes_(plan.participantCount()), shuffles_(plan.participantCount()),
      weights_(plan.participantCount()) {
    const int bits = std::countr_zero(static_cast<unsigned>(draws));
    // Flipping every run changes little or nothing, so the last keeps its sign.
    const auto bitsOf = [&](int person) {
        return kind == NullKind::flips ? plan.schedules[person].flippable() - 1 : bits + 1;
    };
    int jointBits = 0;
    for (const int person : participants)
        jointBits += bitsOf(person);
    draws_ = 1 << std::min(bits, jointBits);
    const int extra = kind == NullKind::flips && participants.size() > 1 && plan.pools() ? 32 : 0;
    indices_ = Array2D<int>(plan.participantCount(), draws_ + extra);
    for (int earlierBits = 0; const int person : participants) {
        sizes_[person] = 1 << std::min(bits, bitsOf(person));
        if (kind == NullKind::ownRuns)
            shuffles_[person] = Shuffles(plan.schedules[person].ownBlocks(), ownSeed(plan, person));
        const std::span<int> own = indices_.row(person);
        for (int draw = 0; draw < draws_; ++draw)
            own[draw] = (jointBits <= bits ? draw >> earlierBits : draw) % sizes_[person];
        if (jointBits > bits && kind == NullKind::flips)
            Random(ownSeed(plan, person)).shuffle(own.subspan(1, draws_ - 1));
        earlierBits += bitsOf(person);
        std::vector<int> quiet = quietest(person);
        Random(ownSeed(plan, person)).shuffle(quiet);
        weights_[person].resize(sizes_[person]);
        for (const int index : quiet)
            weights_[person][index] = 1.0 / count(quiet);
        for (int draw = 0; draw < extra; ++draw)
            own[draws_ + draw] = quiet[draw % count(quiet)];
    }
    drawWeights_ = weights_[participants[0]];
    if (extra > 0) {
        drawWeights_.assign(draws_, 0);
        drawWeights_.resize(allDraws(), 1.0 / extra);
    }
}

std::vector<std::vector<int>> Replicas::flippedUnits(int participant, int index) const {
    const std::vector<std::vector<int>>& units = plan_.schedules[participant].units();
    const bool takesAll = std::bit_width(static_cast<unsigned>(sizes_[participant])) == count(units);
    Random random(ownSeed(plan_, participant), index);
    std::vector<std::vector<int>> flipped;
    for (int unit = 0; unit < count(units); ++unit)
        if ((takesAll ? index >> unit & 1 : random.below(2)) == 1)
            flipped.push_back(units[unit]);
    return flipped;
}

// On noise every flip scores alike, but a true response survives all except those that turn half of its trials. So
// chance is taken from the eighth that leave the least of it.
std::vector<int> Replicas::quietest(int participant) const {
    std::vector<int> wanted = indices(sizes_[participant]);
    if (wanted.size() > 1)
        wanted.erase(wanted.begin());
    if (kind_ == NullKind::ownRuns || wanted.size() == 1)
        return wanted;
    const Recording& truth = *plan_.recordings[participant];
    std::vector<float> left(sizes_[participant], 1e9);
    for (const int index : wanted) {
        std::vector<double> signs(truth.responses->trials(), 1);
        for (const int trial : flippedUnits(participant, index) | std::views::join)
            signs[trial] = -1;
        left[index] = 0;
        for (const std::vector<int>& trials : truth.repetitions) {
            const double net = std::transform_reduce(trials.begin(), trials.end(), 0.0, std::plus{},
                                                     [&](int trial) { return signs[trial]; }) /
                               count(trials);
            left[index] += static_cast<float>(net * net);
        }
    }
    std::erase_if(wanted, [&, most = percentile(left, 0.125)](int index) { return left[index] > most; });
    return wanted;
}

std::shared_ptr<const Recording> Replicas::flipped(int participant, int index, std::span<const int> voxels) const {
    const Recording& truth = *plan_.recordings[participant];
    const auto responses =
        std::make_shared<Responses>(truth.responses->mirrored(flippedUnits(participant, index), voxels));
    return std::make_shared<Recording>(
        participant, responses, truth.repetitions,
        std::make_shared<VoxelRanking>(
            rankingAgain(plan_.analysis.select, *truth.ranking, voxels, *responses, truth.repetitions)));
}

std::shared_ptr<const Recording> Replicas::recording(int participant, int index) const {
    const std::shared_ptr<const Recording>& truth = plan_.recordings[participant];
    if (index == 0)
        return truth;
    if (kind_ == NullKind::flips)
        return flipped(participant, index, indices(truth->responses->voxels()));
    const auto relabelled = std::make_shared<Recording>(*truth);
    if (plan_.method->fitsTrials) {
        relabelled->relabelling = index;
        return relabelled;
    }
    for (int stimulus = 0; const int other : shuffles_[participant].order(index))
        relabelled->repetitions[stimulus++] = truth->repetitions[other];
    return relabelled;
}

std::shared_ptr<const RegionActivity> Replicas::activity(const std::shared_ptr<const RegionActivity>& activity,
                                                         int index) const {
    if (index == 0)
        return activity;
    const int person = activity->participant;
    if (kind_ == NullKind::ownRuns && plan_.method->fitsTrials) {
        const auto relabelled = std::make_shared<RegionActivity>(*activity);
        relabelled->recording = recording(person, index);
        return relabelled;
    }
    if (kind_ == NullKind::ownRuns && plan_.readsSimilarities() && plan_.projection.empty()) {
        const std::vector<int> order = shuffles_[person].order(index);
        const auto relabelled =
            std::make_shared<RegionActivity>(RegionActivity{.participant = person, .similarity = activity->similarity});
        for (int i = 0; i < count(order); ++i)
            std::ranges::transform(order, relabelled->similarity.row(i).begin(),
                                   [&](int j) { return activity->similarity(order[i], j); });
        return relabelled;
    }
    RegionVoxels region{.voxels = activity->regionVoxels, .parts = activity->parts};
    const bool readsAll = !plan_.ranking(person).bestInBrain.empty();
    const std::shared_ptr<const Recording> replica =
        kind_ == NullKind::ownRuns || readsAll ? recording(person, index) : flipped(person, index, region.voxels);
    if (kind_ == NullKind::flips && !readsAll) {
        for (std::vector<int>& part : region.parts)
            part = positionsIn(region.voxels, part);
        region.voxels = indices(count(region.voxels));
    }
    const std::shared_ptr<const RegionActivity> measured = measureRecording(plan_, replica, std::move(region)).activity;
    return measured ? measured : activity; // a selection that leaves too few voxels counts against the model
}

int designDraws(const AnalysisPlan& plan) {
    const auto wanted = static_cast<int>(std::bit_ceil(static_cast<unsigned>(plan.permutations)));
    return plan.permutations == 0 ? Replicas::forChance : std::clamp(wanted, Replicas::few, Replicas::most);
}

} // namespace voxicon
