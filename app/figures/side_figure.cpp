#include "app/figures/side_figure.h"

#include "core/methods/details/laterality.h"
#include "core/stats/classical_tests.h"
#include "widgets/theme.h"

#include <QLocale>

namespace voxicon {
namespace {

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
    const AnalysisPlan& plan = view.plan;
    const auto [halves, people, leftMinusRight] = lateralityOf(plan, view.result, view.participant, cache);
    if (people.empty())
        return {.message = Tr::tr("This needs voxels both in the region and in its mirror image.")};
    const double models = count(plan.models);
    Figure figure{
        .title = Tr::tr("Left against right"),
        .caption = view.caption(
            {plan.scale.caution,
             people.size() == 1 ? view.result.rows[people[0]].name : fill(Tr::tr("mean of %1"), people.size()),
             halves ? Tr::tr("the region's two halves") : Tr::tr("the region and its mirror image"),
             people.size() > 1 ? Tr::tr("paired t test, for these stimuli") : Tr::tr("a test needs two participants")}),
        .y = {.high = models, .downward = true}};
    double reach = shownValue(plan.scale, 0.1);
    for (int model = 0; model < count(plan.models); ++model) {
        const auto bar = figure.marks.size();
        double mean = 0;
        Sample differences;
        for (int at = 0; at < count(people); ++at) {
            const double difference = shownValue(plan.scale, leftMinusRight(view.column(model), at));
            differences.push_back(difference);
            mean += difference / count(people);
            reach = std::fmax(reach, std::abs(difference));
            if (!std::isnan(difference))
                figure.marks.push_back({disc,
                                        {difference, model + 0.5},
                                        {},
                                        translucent(paper().text, 190),
                                        view.result.rows[people[at]].name});
        }
        if (!std::isnan(mean))
            figure.marks.insert(figure.marks.begin() + static_cast<int>(bar),
                                {box, {0, model + 0.2}, {mean, model + 0.8}, Theme::series(plan.models[model].index)});
        figure.y.groups.push_back({.label = plan.models[model].name, .end = model + 1.0});
        const auto [p, explanation] = std::isnan(mean) ? std::pair<QString, QString>() : testOf(differences);
        figure.groupNotes << scoreText(plan.scale, mean / shownValue(plan.scale, 1)) + "  " + p;
        figure.noteTips << explanation;
    }
    figure.x = axisAround(fill(Tr::tr("%1, left minus right"), axisTitle(plan.scale)), -reach, reach);
    figure.marks.push_back({dashes, {0, 0}, {0, models}, paper().muted});
    figure.legend = {{disc, {}, {}, paper().text, Tr::tr("participant")}};
    return figure;
}

} // namespace voxicon
