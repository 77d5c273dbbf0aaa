#include "core/brain/voxel_map.h"

#include "core/stats/ranks.h"

namespace voxicon {

std::vector<int> mappedParticipants(const Dataset& data, std::optional<int> participant) {
    if (participant && data.patterns[*participant]->geometry)
        return {*participant};
    const std::vector<Participant>& people = data.study.participants;
    std::vector<int> all = indices(count(data.patterns));
    std::erase_if(all, [&](int index) { return !data.patterns[index]->geometry; });
    std::ranges::stable_partition(all, [&](int index) { return !people[index].isAdrift(); });
    if (all.empty())
        return all;
    const int first = all[0];
    std::erase_if(all, [&](int index) {
        const bool shared = (people[index].inTemplateSpace() && people[first].inTemplateSpace()) ||
                            data.patterns[index]->geometry.value().shownGrid().matches(
                                data.patterns[first]->geometry.value().shownGrid());
        return index != first && (people[index].isAdrift() || !shared);
    });
    return all;
}

const Grid& commonGrid(const Dataset& data, std::span<const int> participants) {
    const Grid& first = data.patterns[participants[0]]->geometry.value().shownGrid();
    return std::ranges::all_of(
               participants,
               [&](int index) { return data.patterns[index]->geometry.value().shownGrid().matches(first); })
               ? first
               : templateGrid();
}

Volume meanMap(const Dataset& data, std::span<const int> participants, std::span<const std::vector<double>> values) {
    const Grid& grid = commonGrid(data, participants);
    Volume map{.grid = grid, .values = std::vector<float>(grid.cells())};
    std::vector<int> people(grid.cells());
    for (int at = 0; at < count(participants); ++at) {
        const std::vector<int> voxels = data.patterns[participants[at]]->geometry.value().voxelsOn(grid);
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (voxels[cell] != Geometry::unused) {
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

} // namespace voxicon
