#include "core/pipeline/results/group_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/map_file.h"
#include "core/io/nifti.h"
#include "core/io/staged_folder.h"
#include "core/jobs/job.h"
#include "core/space/voxel_domain.h"

#include <QDir>

namespace voxicon {
namespace {

struct Maps {
    Grid grid;
    Array2D<float> values{}; ///< By map and cell.
    std::vector<int> inFirstGroup{};
    bool simulated = false;
};

Maps readMaps(const GroupRequest& request) {
    const QStringList files = request.maps + request.against;
    Maps maps{.grid = NiftiReader(files[0]).grid()};
    std::vector<int> firstRows;
    QSet<QString> seen;
    for (int at = 0; at < count(files); ++at) {
        const NiftiHeader header = NiftiReader(files[at]).header();
        if (!header.grid.matches(maps.grid))
            throw fileError(files[at], fill(Tr::tr("its grid differs from that of %1. Resample all images to one grid"),
                                            shortPath(files[0])));
        const QString file = QFileInfo(files[at]).canonicalFilePath();
        if (seen.contains(file))
            throw fileError(files[at], Tr::tr("it is given twice. Give one map for each participant"));
        seen << file;
        firstRows.push_back(count(maps.inFirstGroup));
        maps.inFirstGroup.insert(maps.inFirstGroup.end(), header.volumes, at < count(request.maps) ? 1 : 0);
        maps.simulated = maps.simulated || header.isSimulated();
    }
    if (std::int64_t{4} * count(maps.inFirstGroup) * maps.grid.cells() > limits::patternBytes)
        throw Error(fill(Tr::tr("the maps are limited to %1 GiB in all"), limits::patternBytes >> 30));
    maps.values = Array2D<float>(count(maps.inFirstGroup), maps.grid.cells());
    parallelFor(count(files), [&](int at) {
        NiftiReader reader(files[at]);
        for (int volume = 0; volume < reader.header().volumes; ++volume)
            reader.readNext(maps.values.row(firstRows[at] + volume));
    });
    return maps;
}

/// Other programs fill what lies outside the brain with 0.
std::vector<int> cellsWithData(const Array2D<float>& values) {
    std::vector<int> cells = indices(values.columns());
    std::erase_if(cells, [&](int cell) {
        for (int map = 0; map < values.rows(); ++map)
            if (std::isfinite(values(map, cell)) && values(map, cell) != 0)
                return false;
        return true;
    });
    return cells;
}

/// One participant's mask may be smaller than the others'. Returns how many values became NaN.
int dropBackground(std::span<double> values, double zero, const Neighbours& neighbours) {
    constexpr int faces = 6;
    std::vector<int> found;
    const auto take = [&](int place) {
        if (values[place] == zero) {
            values[place] = notAvailable;
            found.push_back(place);
        }
    };
    for (int place = 0; place < count(values); ++place)
        if (count(neighbours.of(place)) < faces)
            take(place);
    for (int at = 0; at < count(found); ++at) // NOLINT(modernize-loop-convert): it grows
        std::ranges::for_each(neighbours.of(found[at]), take);
    return count(found);
}

QStringList writeGroupMap(const GroupMap& map, const Maps& maps, const Domain& domain, const GroupRequest& request) {
    StagedFolder staged(request.folder);
    const std::array outputs{std::pair{"t", &map.t}, std::pair{"tfce", &map.enhanced}, std::pair{"pfwe", &map.p}};
    const auto writeOne = [&](int at) {
        const auto [name, values] = outputs[at];
        writeMapFile(staged.path(name), domain, std::vector<double>(values->begin(), values->end()),
                     maps.simulated ? "SIMULATED Voxicon group" : "Voxicon group");
    };
    staged.write([&] { parallelFor(count(outputs), writeOne); });
    return staged.commit({.inputs = request.maps + request.against, .author = "group"});
}

} // namespace

QStringList testMapFiles(const GroupRequest& request) {
    if (!std::isfinite(request.chance))
        throw Error(Tr::tr("the chance level must be a number"));
    const Maps maps = readMaps(request);
    const bool between = !request.against.empty();
    if (std::ranges::count(maps.inFirstGroup, 1) < 2 || (between && std::ranges::count(maps.inFirstGroup, 0) < 2))
        throw Error(Tr::tr("a test over participants needs at least two maps in each group"));
    const std::vector<int> cells = cellsWithData(maps.values);
    GroupTest test{.values = Matrix(maps.values.rows(), count(cells)),
                   .inFirstGroup = between ? maps.inFirstGroup : std::vector<int>(),
                   .twoSided = request.twoSided || between,
                   .permutations = request.permutations,
                   .seed = request.seed};
    for (int map = 0; map < maps.values.rows(); ++map)
        std::ranges::transform(cells, test.values.row(map).begin(),
                               [&](int cell) { return maps.values(map, cell) - request.chance; });
    const VoxelDomain domain(maps.grid, cells);
    const Neighbours neighbours = domain.neighbours();
    int filled = 0;
    for (int row = 0; row < test.values.rows(); ++row)
        filled += dropBackground(test.values.row(row), -request.chance, neighbours);
    const GroupMap map = testGroup(test, neighbours);
    const auto tested = std::ranges::count_if(map.t, [](float t) { return !std::isnan(t); });
    if (tested == 0)
        throw Error(Tr::tr("no voxel has a value in half of the maps"));
    QStringList notes = writeGroupMap(map, maps, domain, request);
    notes << fill(
        Tr::tr("%1 maps; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli", nullptr, maps.values.rows()),
        maps.values.rows(), std::ranges::count_if(map.p, [](float p) { return p <= 0.05F; }), tested);
    if (filled > 0)
        notes << fill(Tr::tr("%1 zeros that reach the edge of the brain are taken as missing", nullptr, filled),
                      filled);
    if (maps.values.rows() < enoughParticipants)
        notes << fill(Tr::tr("with fewer than %1 participants, sign flips cannot reach p ≤ 0.05"), enoughParticipants);
    if (!between && 100 * std::ranges::count_if(map.t, [](float t) { return t > 0; }) > 99 * tested)
        notes << Tr::tr("nearly every voxel is above the chance level. For accuracies, give it with --chance");
    return notes;
}

} // namespace voxicon
