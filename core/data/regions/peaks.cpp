#include "core/data/regions/peaks.h"

#include "core/data/regions/atlas.h"
#include "core/data/regions/regions.h"

namespace voxicon {
namespace {

QString nearestName(const AtlasData& atlas, const WorldPoint& peak) {
    constexpr double reach = 10;
    const Grid& grid = atlas.summary.grid;
    QString name = atlas.nameAt(peak);
    double nearest = name.isEmpty() ? reach : 0;
    for (const int cell : grid.cellsAround({{{peak[0] - reach, peak[1] - reach, peak[2] - reach}},
                                            {{peak[0] + reach, peak[1] + reach, peak[2] + reach}}})) {
        if (const WorldPoint point = grid.centreOf(cell); distance(point, peak) < nearest && atlas.labelAt(point)) {
            nearest = distance(point, peak);
            name = atlas.nameAt(point);
        }
    }
    return name.isEmpty() ? Tr::tr("unlabelled") : name;
}

} // namespace

std::vector<Region> regionsFromPeaks(const PeakRecipe& recipe, const Atlas& atlas, Cache& cache) {
    const Table table = Table::read(recipe.peaks.file, "x");
    const Matrix points =
        table.finiteNumbers(indices(table.rows()), std::array{table.column("x"), table.column("y"), table.column("z")});
    const std::optional<int> labels = table.findColumn("label");
    const auto names = loadAtlas(atlas, cache);
    std::vector<Region> regions;
    for (int row = 0; row < table.rows(); ++row) {
        const WorldPoint centre{{points(row, 0), points(row, 1), points(row, 2)}};
        const QString given = labels ? table.text(row, *labels) : QString();
        Region peak{.name = given.isEmpty() ? nearestName(*names, toMni(centre, recipe.space)) : given};
        if (recipe.size)
            peak.box = Box{.center = centre, .size = *recipe.size, .space = recipe.space, .snap = recipe.snap};
        else
            peak.sphere = Sphere{.center = centre, .radius = recipe.radius, .space = recipe.space, .snap = recipe.snap};
        if (!recipe.group) {
            regions.push_back(peak);
            continue;
        }
        const QString name = std::exchange(peak.name, {});
        const auto group = std::ranges::find(regions, name, &Region::name);
        (group == regions.end() ? regions.emplace_back(Region{.name = name}) : *group).average.push_back(peak);
    }
    return regions;
}

} // namespace voxicon
