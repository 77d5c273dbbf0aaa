#include "core/methods/replicas.h"

#include "core/analysis/region_result.h"
#include "core/base/random.h"

#include <bit>

namespace voxicon {
namespace {

/// Apart from the shared shuffles, and from every other participant.
int ownSeed(const Design& design, int participant) {
    return Random(design.analysis.seed, (std::uint64_t{2} << 40U) + participant).below(1 << 30);
}

std::vector<int> positionsIn(std::span<const int> all, std::vector<int> some) {
    for (int& one : some)
        one = static_cast<int>(std::ranges::lower_bound(all, one) - all.begin());
    return some;
}

} // namespace

Replicas::Replicas(const Design& design, NullKind kind, std::span<const int> participants, int draws)
    : design_(design), kind_(kind), draws_(draws), sizes_(design.participantCount()),
      shuffles_(design.participantCount()), indices_(design.participantCount(), draws) {
    const int bits = std::countr_zero(static_cast<unsigned>(draws));
    // Flipping every run changes no score, so the last keeps its sign.
    const auto bitsOf = [&](int person) {
        return kind == NullKind::flips ? design.schedules[person].unitCount() - 1 : bits + 1;
    };
    int jointBits = 0;
    for (const int person : participants)
        jointBits += bitsOf(person);
    draws_ = 1 << std::min(bits, jointBits);
    for (int earlierBits = 0; const int person : participants) {
        sizes_[person] = 1 << std::min(bits, bitsOf(person));
        if (kind == NullKind::ownRuns)
            shuffles_[person] = Shuffles(design.schedules[person].ownBlocks(), ownSeed(design, person));
        const std::span<int> own = indices_.row(person);
        for (int draw = 0; draw < draws_; ++draw)
            own[draw] = (jointBits <= bits ? draw >> earlierBits : draw) % sizes_[person];
        if (jointBits > bits && kind == NullKind::flips)
            Random(ownSeed(design, person)).shuffle(own.subspan(1));
        earlierBits += bitsOf(person);
    }
}

std::shared_ptr<const Recording> Replicas::flipped(int participant, int index, std::span<const int> voxels) const {
    const Schedule& schedule = design_.schedules[participant];
    const bool takesAll = std::bit_width(static_cast<unsigned>(sizes_[participant])) == schedule.unitCount();
    std::vector<float> ofUnit(schedule.unitCount());
    Random random(ownSeed(design_, participant), index);
    for (int unit = 0; unit < count(ofUnit); ++unit)
        ofUnit[unit] = (takesAll ? index >> unit & 1 : random.below(2)) == 1 ? -1 : 1;
    std::vector<float> signs;
    for (const int unit : schedule.units())
        signs.push_back(unit < 0 ? 0 : ofUnit[unit]);
    const Recording& truth = *design_.recordings[participant];
    const auto responses = std::make_shared<Responses>(truth.responses->withSigns(signs, voxels));
    return std::make_shared<Recording>(
        participant, responses, truth.repetitions,
        std::make_shared<VoxelMerits>(
            meritsAgain(design_.analysis.select, *truth.merits, voxels, *responses, truth.repetitions)));
}

std::shared_ptr<const Recording> Replicas::recording(int participant, int index) const {
    const std::shared_ptr<const Recording>& truth = design_.recordings[participant];
    if (index == 0)
        return truth;
    if (kind_ == NullKind::flips)
        return flipped(participant, index, indices(truth->responses->voxels()));
    const auto relabelled = std::make_shared<Recording>(*truth);
    for (int stimulus = 0; const int other : shuffles_[participant].order(index))
        relabelled->repetitions[stimulus++] = truth->repetitions[other];
    return relabelled;
}

std::shared_ptr<const Brain> Replicas::brain(const std::shared_ptr<const Brain>& brain, int index) const {
    if (index == 0)
        return brain;
    const int person = brain->participant;
    if (kind_ == NullKind::ownRuns && !design_.isRegression() && design_.projection.empty()) {
        const std::vector<int> order = shuffles_[person].order(index);
        const auto relabelled = std::make_shared<Brain>(Brain{.participant = person, .similarity = brain->similarity});
        for (int i = 0; i < count(order); ++i)
            std::ranges::transform(order, relabelled->similarity.row(i).begin(),
                                   [&](int j) { return brain->similarity(order[i], j); });
        return relabelled;
    }
    RegionVoxels region{.voxels = brain->regionVoxels, .parts = brain->parts};
    const bool readsAll = !design_.merits(person).bestInBrain.empty();
    const std::shared_ptr<const Recording> replica =
        kind_ == NullKind::ownRuns || readsAll ? recording(person, index) : flipped(person, index, region.voxels);
    if (kind_ == NullKind::flips && !readsAll) {
        for (std::vector<int>& part : region.parts)
            part = positionsIn(region.voxels, part);
        region.voxels = indices(count(region.voxels));
    }
    const std::shared_ptr<const Brain> measured = measureRecording(design_, replica, std::move(region)).brain;
    return measured ? measured : brain; // a selection that leaves too few voxels counts against the model
}

int designDraws(const Design& design) {
    const auto wanted = static_cast<int>(std::bit_ceil(static_cast<unsigned>(design.permutations)));
    return design.permutations == 0 ? Replicas::forChance : std::clamp(wanted, Replicas::few, Replicas::most);
}

} // namespace voxicon
