#include "app/figures/side_figure.h"

#include "core/stats/tests.h"
#include "widgets/theme.h"

#include <QLocale>

namespace voxicon {
namespace {

/// Whether more than the rim of the region lies on each side. A sphere or box is always paired with its mirror image.
bool isBilateral(const ResultView& view) {
    if (view.result.region.sphere || view.result.region.box)
        return false;
    for (int person = 0; person < view.result.participants; ++person) {
        const std::optional<Geometry>& geometry = view.design.data->patterns[person]->geometry;
        const Brain* brain = view.result.rows[person].brain.get();
        if (!geometry || brain == nullptr)
            continue;
        const auto shareOf = [&](double side) {
            const auto isThere = [&](int voxel) { return side * geometry->placeOf(voxel)[0] > 0; };
            return static_cast<double>(std::ranges::count_if(brain->regionVoxels, isThere)) /
                   count(brain->regionVoxels);
        };
        return std::min(shareOf(-1), shareOf(1)) > 0.1;
    }
    return false;
}

/// Its p, and the test in words.
std::pair<QString, QString> testOf(const Sample& differences) {
    try {
        const TestOutcome outcome = oneSampleT(differences, Tail::both);
        return {
            probabilityText("p", outcome.p),
            fill(Tr::tr("t(%1) = %2 over participants, two-sided. It is not corrected for the number of models, nor "
                        "for having looked around."),
                 outcome.df2, QLocale().toString(outcome.statistic, 'f', 2))};
    } catch (const Error& error) {
        return {{}, fill(Tr::tr("No p, because %1."), error.message)};
    }
}

} // namespace

Figure sideFigure(const ResultView& view, Cache& cache) {
    using enum Mark::Shape;
    const Design& design = view.design;
    const bool halves = isBilateral(view);
    const auto half = [&](Hemisphere side) {
        Region region = view.result.region;
        region.hemisphere = side;
        return measureRegion(design, region, cache);
    };
    std::array sides{halves ? half(Hemisphere::left) : view.result,
                     halves ? half(Hemisphere::right) : measureRegion(design, mirrorImage(view.result.region), cache)};
    scoreRegions(design, sides);
    for (RegionResult& side : sides)
        settleChance(design, side);
    std::vector<int> people = indices(view.result.participants);
    std::erase_if(people, [&](int person) {
        return view.participant.value_or(person) != person || !sides[0].rows[person].brain ||
               !sides[1].rows[person].brain || !design.data->patterns[person]->geometry;
    });
    if (people.empty())
        return {.message = Tr::tr("This needs voxels both in the region and in its mirror image.")};
    if (design.data->patterns[people[0]]->geometry.value().middleOf(sides[0].rows[people[0]].brain->voxels)[0] > 0)
        std::swap(sides[0], sides[1]);
    const double models = count(design.models);
    Figure figure{
        .title = Tr::tr("Left against right"),
        .caption = view.caption(
            {design.scale.caution,
             people.size() == 1 ? sides[0].rows[people[0]].name : fill(Tr::tr("mean of %1"), people.size()),
             halves ? Tr::tr("the region's two halves") : Tr::tr("the region and its mirror image"),
             people.size() > 1 ? Tr::tr("paired t test, for these stimuli") : Tr::tr("a test needs two participants")}),
        .y = {.high = models, .downward = true}};
    double reach = shownValue(design.scale, 0.1);
    for (int model = 0; model < count(design.models); ++model) {
        const auto bar = figure.marks.size();
        double mean = 0;
        Sample differences;
        for (const int person : people) {
            const Score& left = sides[0].rows[person].scores[view.column(model)];
            const Score& right = sides[1].rows[person].scores[view.column(model)];
            const double bias = chanceToCompare(design, left) - chanceToCompare(design, right);
            const double difference =
                shownValue(design.scale, left.value - right.value - (std::isnan(bias) ? 0 : bias));
            differences.push_back(difference);
            mean += difference / count(people);
            reach = std::fmax(reach, std::abs(difference));
            if (!std::isnan(difference))
                figure.marks.push_back(
                    {disc, {difference, model + 0.5}, {}, translucent(paper().text, 190), sides[0].rows[person].name});
        }
        if (!std::isnan(mean))
            figure.marks.insert(
                figure.marks.begin() + static_cast<int>(bar),
                {box, {0, model + 0.2}, {mean, model + 0.8}, Theme::series(design.models[model].index)});
        figure.y.groups.push_back({.label = design.models[model].name, .end = model + 1.0});
        const auto [p, explanation] = std::isnan(mean) ? std::pair<QString, QString>() : testOf(differences);
        figure.groupNotes << scoreText(design.scale, mean / shownValue(design.scale, 1)) + "  " + p;
        figure.noteTips << explanation;
    }
    figure.x = axisAround(fill(Tr::tr("%1, left minus right"), axisTitle(design.scale)), -reach, reach);
    figure.marks.push_back({dashes, {0, 0}, {0, models}, paper().muted});
    figure.legend = {{disc, {}, {}, paper().text, Tr::tr("participant")}};
    return figure;
}

} // namespace voxicon
