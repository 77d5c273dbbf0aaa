#include "core/data/voxel_map.h"

#include "core/base/ranks.h"

namespace voxicon {

std::vector<int> mappedParticipants(const Dataset& data, std::optional<int> participant) {
    if (participant && data.patterns[*participant]->domain)
        return {*participant};
    const std::vector<Participant>& people = data.study.participants;
    std::vector<int> all = indices(count(data.patterns));
    std::erase_if(all, [&](int index) { return !data.patterns[index]->domain; });
    std::ranges::stable_partition(all, [&](int index) { return !people[index].lacksRegistration(); });
    if (all.empty())
        return all;
    const int first = all[0];
    std::erase_if(all, [&](int index) {
        const bool shared =
            (people[index].inTemplateSpace() && people[first].inTemplateSpace()) ||
            data.patterns[index]->domain.value().shownGrid().matches(data.patterns[first]->domain.value().shownGrid());
        return index != first && (people[index].lacksRegistration() || !shared);
    });
    return all;
}

const Grid& commonGrid(const Dataset& data, std::span<const int> participants) {
    const Grid& first = data.patterns[participants[0]]->domain.value().shownGrid();
    return std::ranges::all_of(
               participants, [&](int index) { return data.patterns[index]->domain.value().shownGrid().matches(first); })
               ? first
               : templateGrid();
}

Volume meanMap(const Dataset& data, std::span<const int> participants, std::span<const std::vector<double>> values) {
    const Grid& grid = commonGrid(data, participants);
    Volume map{.grid = grid, .values = std::vector<float>(grid.cells())};
    std::vector<int> people(grid.cells());
    for (int at = 0; at < count(participants); ++at) {
        const std::vector<int> voxels = data.patterns[participants[at]]->domain.value().voxelsOn(grid);
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (voxels[cell] != Domain::none) {
                map.values[cell] += static_cast<float>(values[at][voxels[cell]]);
                ++people[cell];
            }
        }
    }
    for (int cell = 0; cell < grid.cells(); ++cell)
        map.values[cell] =
            2 * people[cell] >= count(participants) ? map.values[cell] / static_cast<float>(people[cell]) : NAN;
    return map;
}

double typicalReach(const Volume& map) {
    std::vector<float> sizes;
    for (const float value : map.values)
        if (std::isfinite(value))
            sizes.push_back(std::abs(value));
    return percentile(sizes, 0.999);
}

std::shared_ptr<const Domain> commonDomain(const Dataset& data, std::span<const int> participants, Frame frame) {
    const auto domainOf = [&](int person) -> const VoxelDomain& { return data.patterns[person]->domain.value(); };
    const VoxelDomain& first = domainOf(participants[0]);
    const auto sharesPatches = [&](int person) {
        const VoxelDomain& own = domainOf(person);
        return own.hasPatches() && !own.placement && own.grid.matches(first.grid);
    };
    if (frame == Frame::own || std::ranges::all_of(participants, sharesPatches)) {
        const VoxelDomain& fullest =
            domainOf(std::ranges::max(participants, {}, [&](int person) { return domainOf(person).size(); }));
        const auto unplaced = std::make_shared<VoxelDomain>(fullest);
        unplaced->placement.reset();
        unplaced->origin = {};
        return unplaced;
    }
    const Grid& grid = commonGrid(data, participants);
    std::vector<int> having(grid.cells());
    for (const int person : participants)
        std::ranges::transform(domainOf(person).voxelsOn(grid), having, having.begin(),
                               [](int voxel, int sofar) { return sofar + (voxel != Domain::none ? 1 : 0); });
    std::vector<int> cells = indices(grid.cells());
    std::erase_if(cells, [&](int cell) { return 2 * having[cell] < count(participants); });
    return std::make_shared<VoxelDomain>(grid, std::move(cells));
}

} // namespace voxicon
