#include "app/figures/search_maps.h"

#include "app/figures/result_view.h"
#include "core/data/voxel_map.h"
#include "core/methods/searchlight/group_search.h"
#include "widgets/theme.h"

#include <QLocale>

namespace voxicon {
namespace {

constexpr int mostPeaks = 500;

ColourScale winnerScale(const Search& search) {
    ColourScale scale{.title = Tr::tr("Best model")};
    for (const int model : search.models)
        scale.categories.emplace_back(search.plan->models[model].name,
                                      Theme::series(search.plan->models[model].index).rgb());
    return scale;
}

QString whoseMap(const Search& search, const MapChoice& choice) {
    const Dataset& data = *search.plan->data;
    if (search.participant)
        return data.study.participants[*search.participant].id;
    if (choice.kind == MapKind::groups)
        return TwoGroups(data, choice.between).levels.join(" − ");
    return search.averages() ? Tr::tr("mean") : Tr::tr("pooled, fixed effects");
}

} // namespace

QStringList peakColumns() {
    return {Tr::tr("Model"), Tr::tr("Peak (mm)"), Tr::tr("Score"), Tr::tr("Voxels"), Tr::tr("Corrected")};
}

SearchPicture pictureOf(const Search& search, const SearchResult& result, const MapChoice& choice) {
    const AnalysisPlan& plan = *search.plan;
    const ThresholdedMap reader(search, result, choice);
    const Volume sizes = result.centres->toVolume(indices(result.centres->size()), reader.sizes());
    const auto volume = std::make_shared<Volume>(result.toVolume([&](int centre) {
        const double value =
            reader.passes(centre) ? shownValue(plan.scale, reader.base() + reader.excessAt(centre)) : notAvailable;
        return choice.kind == MapKind::winner && !std::isnan(value) ? reader.positionAt(centre) : value;
    }));
    const auto name = [&](int position) { return plan.models[search.models[position]].name; };
    const QString who = whoseMap(search, choice);
    QString what = choice.kind == MapKind::winner ? QString() : name(0);
    if (choice.kind == MapKind::difference)
        what += " − " + name(1);
    SearchPicture picture{.map = {.volume = volume,
                                  .scale = choice.kind == MapKind::winner
                                               ? winnerScale(search)
                                               : ColourScale::centredOn(shownValue(plan.scale, reader.base()),
                                                                        shownValue(plan.scale, typicalReach(sizes)),
                                                                        axisTitle(plan.scale)),
                                  .caption = captionFor(plan.data->study, {plan.scale.caution, reader.caution(), what,
                                                                           who, fill(Tr::tr("%1 mm"), search.radius)})},
                          .scope = reader.scope()};
    picture.map.scale.most = plan.scale.isAccuracy ? 100 : 1;
    const std::vector<Cluster> clusters = reader.clusters();
    for (const Cluster& cluster : slice(clusters, 0, mostPeaks)) {
        const int centre = cluster.peak;
        const WorldPoint point = result.centres->placeOf(centre);
        picture.peaks.push_back(
            {point,
             {reader.isDifference() ? what : name(reader.positionAt(centre)),
              fill("%1, %2, %3", qRound(point[0]), qRound(point[1]), qRound(point[2])),
              scoreText(plan.scale, reader.scoreAt(centre)), QLocale().toString(cluster.voxels),
              probabilityText(choice.threshold == Threshold::familyWise ? "p" : "q", reader.correctedAt(centre))}});
    }
    return picture;
}

} // namespace voxicon
