#include "app/figures/search_maps.h"

#include "app/figures/result_view.h"
#include "core/brain/clusters.h"
#include "core/brain/voxel_map.h"
#include "core/methods/searchlight/group_search.h"
#include "core/methods/verdict.h"
#include "widgets/theme.h"

#include <QLocale>

#include <set>

namespace voxicon {
namespace {

constexpr double level = 0.05;
constexpr int mostPeaks = 500;

/// By centre, the column that is on show there.
std::vector<int> shownColumns(const Search& search, const SearchResult& result, int variant, MapKind kind) {
    std::vector<int> columns(result.cells.size(), variant);
    for (int centre = 0; kind == MapKind::winner && centre < count(columns); ++centre)
        for (int column = variant; column < result.scores.rows(); column += search.design->variants())
            if (result.scores(column, centre) > result.scores(columns[centre], centre) ||
                std::isnan(result.scores(columns[centre], centre)))
                columns[centre] = column;
    return columns;
}

ColourScale winnerScale(const Search& search) {
    ColourScale scale{.title = Tr::tr("Best model")};
    for (const int model : search.models)
        scale.categories.emplace_back(search.design->models[model].name,
                                      Theme::series(search.design->models[model].index).rgb());
    return scale;
}

/// What one map shows, and how it stands against chance.
class MapReader {
public:
    MapReader(const Search& search, const SearchResult& result, MapChoice choice)
        : search_(search), design_(*search.design), result_(result), choice_(std::move(choice)),
          columns_(shownColumns(search, result, choice_.variant, choice_.kind)) {
        const bool isWhole = !result.statistics.empty();
        const auto isBiased = [&](int model) {
            return std::isnan(design_.scale.expected) || design_.checks[model].of(search.participant).any();
        };
        isBiased_ = std::ranges::any_of(search.models, isBiased);
        subtractsChance_ = isWhole && isBiased_ && design_.covariates.empty() &&
                           std::ranges::any_of(result.chances.values(), [](float one) { return !std::isnan(one); });
        if (!isWhole || (choice_.threshold == Threshold::none && choice_.kind != MapKind::groups))
            return;
        for (const int column : std::set(columns_.begin(), columns_.end()))
            test(column);
    }

    [[nodiscard]] int positionAt(int centre) const { return columns_[centre] / design_.variants(); }
    [[nodiscard]] bool isDifference() const {
        return choice_.kind == MapKind::difference || choice_.kind == MapKind::groups;
    }
    [[nodiscard]] double base() const {
        return isDifference() || std::isnan(design_.scale.expected) ? 0 : design_.scale.expected;
    }
    [[nodiscard]] double scoreAt(int centre) const {
        return isDifference() ? excessAt(centre) : result_.scores(columns_[centre], centre);
    }
    [[nodiscard]] double excessAt(int centre) const {
        if (choice_.kind == MapKind::groups)
            return effect_.empty() ? notAvailable : effect_[centre];
        const auto excess = [&](int column) {
            return result_.scores(column, centre) - (subtractsChance_ ? result_.chanceAt(column, centre) : base());
        };
        return excess(columns_[centre]) - (isDifference() ? excess(design_.variants() + choice_.variant) : 0);
    }
    [[nodiscard]] double correctedAt(int centre) const {
        const auto found = corrected_.find(columns_[centre]);
        return found == corrected_.end() ? notAvailable : found->second[centre];
    }
    [[nodiscard]] QString caution() const {
        return subtractsChance_ ? Tr::tr("chance subtracted")
               : isBiased_ && !std::isnan(design_.scale.expected) && choice_.kind != MapKind::groups
                   ? Tr::tr("inflated by the design")
                   : QString();
    }
    [[nodiscard]] const QString& scope() const { return scope_; }

private:
    void test(int column) {
        if (search_.averages())
            return testOverParticipants(column);
        std::vector<double>& p = corrected_[column];
        if (choice_.threshold == Threshold::falseDiscovery)
            p = result_.falseDiscoveryRates(column);
        for (int centre = count(p); centre < count(result_.cells); ++centre)
            p.push_back(result_.familyWiseP(column, result_.statistics(column, centre)));
        const int model = search_.models[column / design_.variants()];
        scope_ = !result_.blind.empty()               ? Tr::tr("This design cannot tell the model from noise.")
                 : !design_.untested[model].isEmpty() ? fill(Tr::tr("No p, because %1."), design_.untested[model])
                                                      : fill(Tr::tr("From %1 shuffles."), search_.shuffles);
        if (design_.checks[model].of(search_.participant).any() && result_.blind.empty())
            scope_ += ' ' + designVerdict(design_, model, search_.participant);
        if (!search_.participant && design_.participantCount() > 1)
            scope_ += ' ' + Tr::tr("A pooled map holds only in these participants.");
    }

    void testOverParticipants(int column) {
        try {
            const TestedMap tested =
                testMap(search_, result_,
                        {.column = column,
                         .isDifference = choice_.kind == MapKind::difference,
                         .between = choice_.kind == MapKind::groups ? choice_.between : QString()});
            corrected_[column] = {tested.map.p.begin(), tested.map.p.end()};
            effect_ = tested.effect;
            scope_ = !tested.overParticipants ? Tr::tr("It holds only in these participants.")
                     : tested.overStimuli     ? Tr::tr("By TFCE over participants, and by shuffles over stimuli.")
                                              : Tr::tr("By TFCE over participants, for these stimuli.");
            if (tested.overParticipants && result_.people() < enoughParticipants)
                scope_ += ' ' + fill(Tr::tr("With fewer than %1 participants, nothing can pass."), enoughParticipants);
        } catch (const Error& error) {
            scope_ = fill(Tr::tr("No p, because %1."), error.message);
        }
    }

    const Search& search_;
    const Design& design_;
    const SearchResult& result_;
    MapChoice choice_;
    std::vector<int> columns_;
    bool isBiased_ = false;
    bool subtractsChance_ = false;
    std::map<int, std::vector<double>> corrected_;
    std::vector<float> effect_;
    QString scope_;
};

} // namespace

QStringList peakColumns() {
    return {Tr::tr("Model"), Tr::tr("Peak (mm)"), Tr::tr("Score"), Tr::tr("Voxels"), Tr::tr("Corrected")};
}

SearchPicture pictureOf(const Search& search, const SearchResult& result, const MapChoice& choice) {
    const Design& design = *search.design;
    const MapReader reader(search, result, choice);
    const bool thresholds = choice.threshold != Threshold::none;
    const auto passes = [&](int centre) { return !thresholds || reader.correctedAt(centre) <= level + 1e-8; };
    const Volume sizes =
        result.toVolume([&](int centre) { return passes(centre) ? std::abs(reader.excessAt(centre)) : notAvailable; });
    const auto volume = std::make_shared<Volume>(result.toVolume([&](int centre) {
        const double value =
            passes(centre) ? shownValue(design.scale, reader.base() + reader.excessAt(centre)) : notAvailable;
        return choice.kind == MapKind::winner && !std::isnan(value) ? reader.positionAt(centre) : value;
    }));
    const auto name = [&](int position) { return design.models[search.models[position]].name; };
    const QString who = search.participant               ? design.data->study.participants[*search.participant].id
                        : choice.kind == MapKind::groups ? TwoGroups(*design.data, choice.between).levels.join(" − ")
                        : search.averages()              ? Tr::tr("mean")
                                                         : Tr::tr("pooled, fixed effects");
    const QString what = choice.kind == MapKind::winner       ? QString()
                         : choice.kind == MapKind::difference ? name(0) + " − " + name(1)
                                                              : name(0);
    SearchPicture picture{
        .map = {.volume = volume,
                .scale = choice.kind == MapKind::winner
                             ? winnerScale(search)
                             : ColourScale::centredOn(shownValue(design.scale, reader.base()),
                                                      shownValue(design.scale, typicalReach(sizes)),
                                                      axisTitle(design.scale)),
                .caption = captionFor(design.data->study, {design.scale.caution, reader.caution(), what, who,
                                                           fill(Tr::tr("%1 mm"), search.radius)})},
        .scope = reader.scope()};
    picture.map.scale.most = design.scale.isAccuracy ? 100 : 1;
    const std::vector<Cluster> clusters = thresholds ? clustersOf(sizes) : std::vector<Cluster>();
    for (const Cluster& cluster : slice(clusters, 0, mostPeaks)) {
        const auto centre =
            static_cast<int>(std::ranges::lower_bound(result.cells, cluster.peak) - result.cells.begin());
        const WorldPoint point = result.grid.centreOf(cluster.peak);
        picture.peaks.push_back(
            {point,
             {reader.isDifference() ? what : name(reader.positionAt(centre)),
              fill("%1, %2, %3", qRound(point[0]), qRound(point[1]), qRound(point[2])),
              scoreText(design.scale, reader.scoreAt(centre)), QLocale().toString(cluster.voxels),
              probabilityText(choice.threshold == Threshold::familyWise ? "p" : "q", reader.correctedAt(centre))}});
    }
    return picture;
}

} // namespace voxicon
