#include "app/figures/score_figures.h"

#include "widgets/theme.h"

#include <QLocale>

namespace voxicon {
namespace {

using enum Mark::Shape;

Axis scoreAxis(const ScoreScale& scale, const std::vector<Mark>& marks, const std::optional<Axis>& earlier) {
    const double step = scale.isAccuracy ? 10 : 0.1;
    Axis axis = earlier.value_or(scale.isAccuracy ? Axis{.low = 30, .high = 100} : Axis{.low = -0.1, .high = 0.2});
    axis.title = axisTitle(scale);
    for (const Mark& mark : marks) {
        axis.low = std::min(axis.low, step * std::floor(mark.from.x() / step));
        axis.high = std::max(axis.high, step * std::ceil(mark.from.x() / step));
    }
    return axis;
}

QString shufflesText(int done, int wanted) {
    const QLocale locale;
    return done == 0        ? QString()
           : done == wanted ? fill(Tr::tr("%1 shuffles"), locale.toString(done))
                            : fill(Tr::tr("%1 of %2 shuffles"), locale.toString(done), locale.toString(wanted));
}

void addModel(Figure& figure, const ResultView& view, int model) {
    const ScoreScale& scale = view.design.scale;
    const auto x = [&](double score) { return shownValue(scale, score); };
    const auto tip = [&](const ResultRow& row) {
        return fill("%1, %2\n%3", view.design.models[model].name, view.who(row),
                    scoreSummary(scale, row.scores[view.column(model)]));
    };
    const ResultRow& shown = view.scoreRow();
    const Score& score = shown.scores[view.column(model)];
    figure.y.groups.push_back({.label = view.design.models[model].name, .end = model + 1.0});
    figure.groupNotes << scoreText(scale, score.value) + "  " + probabilityText("p", score.p());
    if (std::isnan(score.value)) {
        figure.marks.push_back({box,
                                {scale.isAccuracy ? 50.0 : 0.0, 1.0 * model},
                                {1e3, model + 1.0},
                                Qt::transparent,
                                noScoreFigure(view.design.scorer->problemWith(model)).message});
        return;
    }
    const double base = scale.isAccuracy ? 0.5 : 0;
    if (!std::isnan(score.threshold))
        figure.marks.push_back(
            {box,
             {x(score.threshold), model + 0.04},
             {x(score.chance(scale)), model + 0.96},
             paper().chance,
             fill(Tr::tr("95% of the shuffles score at most %1"), scoreText(scale, score.threshold))});
    figure.marks.push_back({box,
                            {x(score.value), model + 0.2},
                            {x(base), model + 0.8},
                            translucent(Theme::series(view.design.models[model].index), 225),
                            tip(shown)});
    if (&shown != view.result.meanRow())
        return;
    // Writing thousands of tips would slow the drag.
    const bool crowded = count(view.design.models) * view.result.participants > 1000;
    for (int person = 0; person < view.result.participants; ++person)
        if (const ResultRow& row = view.result.rows[person]; row.problem.isEmpty())
            figure.marks.push_back(
                {disc,
                 {x(row.scores[view.column(model)].value), model + 0.3 + 0.4 * person / (view.result.participants - 1)},
                 {},
                 translucent(paper().text, 190),
                 crowded ? row.name : tip(row)});
    if (const ResultRow* group = view.result.groupRow())
        figure.marks.push_back(
            {diamond, {x(group->scores[view.column(model)].value), model + 0.5}, {}, paper().text, tip(*group)});
}

} // namespace

Mark ceilingMark(const ScoreScale& scale, const Ceiling& ceiling, const QPointF& from, const QPointF& to) {
    return {box, from, to, translucent(Theme::series(2), 32),
            fill(Tr::tr("Noise ceiling: %1 to %2. Given how the participants differ, even the true model would score "
                        "in this range."),
                 scoreText(scale, ceiling.lower), scoreText(scale, ceiling.upper))};
}

Figure scoreFigure(const ResultView& view, const std::optional<Axis>& earlier) {
    const ResultRow& row = view.scoreRow();
    if (!row.problem.isEmpty())
        return noScoreFigure(row.problem);
    const Design& design = view.design;
    const int models = count(design.models);
    const int shuffles = row.scores[view.column(std::max(0, view.model))].shuffles;
    Figure figure{
        .caption = view.caption(
            {design.scale.caution,
             view.result.pairs < design.pairCount()
                 ? fill(Tr::tr("estimate from %1 of %2 pairs"), view.result.pairs, design.pairCount())
                 : QString(),
             view.who(row),
             design.components.empty() ? QString() : fill(Tr::tr("%1 components"), design.components[view.variant]),
             shufflesText(shuffles, design.permutations)}),
        .y = {.high = 1.0 * models, .downward = true},
        .longestNote = scoreText(design.scale, design.scale.isAccuracy ? 1 : -1) + "  " + probabilityText("p", 1e-4)};
    figure.explanation =
        (!design.scale.isAccuracy
             ? Tr::tr("RSA measures how well the model and the brain agree on which stimuli are alike.")
         : design.analysis.measure == Measure::rank && design.isRegression()
             ? Tr::tr("Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one.")
             : Tr::tr("Accuracy is the share of held-out pairs that are matched to the right stimuli.")) +
        '\n' + Tr::tr("p is the share of shuffled labellings that score as high.") + '\n' +
        Tr::tr("The pooled score is that of the participants' averaged matrix.");
    for (int model = 0; model < models; ++model)
        addModel(figure, view, model);
    const Ceiling& ceiling = view.result.ceiling;
    const bool hasCeiling = &row == view.result.meanRow() && !std::isnan(ceiling.upper);
    if (hasCeiling)
        figure.marks.insert(figure.marks.begin(),
                            ceilingMark(design.scale, ceiling, {shownValue(design.scale, ceiling.upper), 0},
                                        {shownValue(design.scale, ceiling.lower), 1.0 * models}));
    figure.x = scoreAxis(design.scale, figure.marks, earlier);
    if (hasCeiling)
        figure.legend.push_back({box, {}, {}, figure.marks[0].colour, Tr::tr("noise ceiling")});
    figure.selectionMarks = models > 1 && view.model >= 0 ? 1 : 0;
    if (figure.selectionMarks > 0)
        figure.marks.insert(figure.marks.begin(), {box,
                                                   {figure.x.low, 1.0 * view.model},
                                                   {figure.x.high, view.model + 1.0},
                                                   translucent(paper().accent, 22)});
    if (const double expected = shownValue(design.scale, design.scale.expected); !std::isnan(expected))
        figure.marks.push_back({dashes, {expected, 0}, {expected, 1.0 * models}, paper().muted});
    if (!std::isnan(row.scores[view.column(std::max(0, view.model))].threshold))
        figure.legend.push_back({box, {}, {}, paper().chance, Tr::tr("chance, to the 95th percentile")});
    else if (!std::isnan(design.scale.expected))
        figure.legend.push_back({dashes, {}, {}, paper().muted, Tr::tr("expected on noise; no threshold")});
    if (&row == view.result.meanRow())
        figure.legend.push_back({disc, {}, {}, paper().text, Tr::tr("participant")});
    if (&row == view.result.meanRow() && view.result.groupRow() != nullptr)
        figure.legend.push_back({diamond, {}, {}, paper().text, Tr::tr("pooled")});
    return figure;
}

Figure nullFigure(const ResultView& view, const ResultRow& row) {
    if (!row.problem.isEmpty())
        return noScoreFigure(row.problem);
    const Design& design = view.design;
    const Score& score = row.scores[view.column(view.model)];
    if (!score.null)
        return {.message = design.permutations > 0
                               ? Tr::tr("The labels are shuffled while the region rests.")
                               : Tr::tr("This analysis has no shuffles. Set their number in its properties.")};
    const auto [lowest, highest] = std::ranges::minmax(*score.null);
    // A participant's accuracy moves in steps of one pair; bins that cut across the steps would look ragged.
    const double step = design.scale.isAccuracy ? 2.0 / (design.stimulusCount() * (design.stimulusCount() - 1)) : 1e-6;
    const double width = step * std::max(1.0, std::ceil((highest - lowest) / 45 / step));
    const double start = lowest - step / 4;
    std::vector<int> bins(static_cast<int>((highest - start) / width) + 1);
    const auto fallen = slice(*score.null, 0, view.shuffles > 0 ? view.shuffles : count(*score.null));
    for (const float value : fallen)
        ++bins[static_cast<int>((value - start) / width)];

    const auto x = [&](double value) { return shownValue(design.scale, value); };
    const double top = 1.08 * std::max(5, std::ranges::max(bins));
    const QColor colour = Theme::series(design.models[view.model].index);
    Figure figure{.title = fill(Tr::tr("%1 with shuffled labels"), design.models[view.model].name),
                  .caption = view.caption(
                      {design.analysis.name, view.who(row), shufflesText(count(fallen), design.permutations)}),
                  .x = axisAround(axisTitle(design.scale), x(std::min(start, score.value)),
                                  x(std::max(start + width * count(bins), score.value))),
                  .y = {.title = Tr::tr("Shuffles"), .high = top, .wholeNumbers = true}};
    for (int bin = 0; bin < count(bins); ++bin)
        figure.marks.push_back(
            {box, {x(start + bin * width), 0}, {x(start + (bin + 1) * width), 1.0 * bins[bin]}, paper().chance});
    figure.legend = {{line,
                      {x(score.value), 0},
                      {x(score.value), top},
                      colour,
                      fill(Tr::tr("true labels: %1"), scoreSummary(design.scale, score))},
                     {dashes,
                      {x(score.threshold), 0},
                      {x(score.threshold), top},
                      paper().text,
                      fill(Tr::tr("95th percentile: %1"), scoreText(design.scale, score.threshold))}};
    figure.marks.insert(figure.marks.end(), figure.legend.begin(), figure.legend.end());
    return figure;
}

} // namespace voxicon
