#include "app/figures/score_figures.h"

#include "core/methods/verdict.h"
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

/// NaN while it is unknown.
double thresholdOf(const Score& score) {
    return std::isnan(score.chance()) ? notAvailable : std::fmax(score.threshold, score.design.threshold);
}

/// On noise, each model's own where the design resembles it.
void addChanceLines(Figure& figure, const ResultView& view) {
    const ScoreScale& scale = view.design.scale;
    bool banded = false;
    bool lined = false;
    for (int model = 0; model < count(view.design.models); ++model) {
        const Score& score = view.scoreRow().scores[view.column(model)];
        const double level =
            shownValue(scale, score.design.applies || score.isBeyond ? score.chance() : scale.expected);
        if (!std::isnan(level))
            figure.marks.push_back({dashes, {level, 1.0 * model}, {level, model + 1.0}, paper().muted});
        banded = banded || !std::isnan(thresholdOf(score));
        lined = lined || !std::isnan(level);
    }
    if (banded)
        figure.legend.push_back({box, {}, {}, paper().chance, Tr::tr("chance, to the 95th percentile")});
    else if (lined)
        figure.legend.push_back({dashes, {}, {}, paper().muted, Tr::tr("expected on noise; no threshold")});
}

QString scopeOf(const Score& score) {
    return score.shuffles == 0                               ? QString()
           : score.stimuliOnly                               ? Tr::tr("p over stimuli only")
           : score.people > 0 && !score.isOverParticipants() ? Tr::tr("in these participants")
                                                             : QString();
}

/// Bins of one width, which do not cut across the steps in which an accuracy moves.
struct Bins {
    Bins(const Design& design, double lowest, double highest) {
        const double step = design.scale.isAccuracy ? 1.0 / design.pairCount() : 1e-6;
        width = step * std::max(1.0, std::ceil((highest - lowest) / 45 / step));
        start = lowest - step / 4;
        size = static_cast<int>((highest - start) / width) + 1;
    }

    [[nodiscard]] std::vector<double> counts(std::span<const float> values) const {
        std::vector<double> all(size);
        for (const float value : values)
            ++all[static_cast<int>((value - start) / width)];
        return all;
    }

    double start;
    double width;
    int size;
};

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
    figure.groupNotes << scoreText(scale, score.value) + "  " + pText(score);
    figure.noteTips << (std::isnan(score.value) ? QString() : pExplanation(view.design, model, score));
    if (std::isnan(score.value)) {
        figure.marks.push_back({box,
                                {scale.isAccuracy ? 50.0 : 0.0, 1.0 * model},
                                {1e3, model + 1.0},
                                Qt::transparent,
                                noScoreFigure(view.design.scorer->problemWith(model)).message});
        return;
    }
    const double base = scale.isAccuracy ? 0.5 : 0;
    const double threshold = thresholdOf(score);
    if (!std::isnan(threshold))
        figure.marks.push_back(
            {box,
             {x(threshold), model + 0.04},
             {x(score.chance()), model + 0.96},
             paper().chance,
             fill(score.design.applies ? Tr::tr("In this design, 95% of the scores on noise are at most %1")
                                       : Tr::tr("95% of the shuffles score at most %1"),
                  scoreText(scale, threshold))});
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
             view.who(row), scopeOf(row.scores[view.column(std::max(0, view.model))]),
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
        '\n' + Tr::tr("Point at a p to see which sources of chance it allows for.") + '\n' +
        Tr::tr("The pooled score is that of the participants' averaged matrix.");
    for (int model = 0; model < models; ++model)
        addModel(figure, view, model);
    const Ceiling& ceiling = view.result.ceiling;
    const bool hasCeiling = &row == view.result.meanRow() && ceiling.isAboveChance(design.scale.expected);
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
    addChanceLines(figure, view);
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
        return {.message = !design.untested[view.model].isEmpty() ? decidingSource(design, view.model, score)
                           : design.permutations > 0
                               ? Tr::tr("The labels are shuffled while the region rests.")
                               : Tr::tr("This analysis has no shuffles. Set their number in its properties.")};
    const std::vector<float> replicas = score.designNull ? *score.designNull : std::vector<float>();
    std::vector<float> all = *score.null;
    all.insert(all.end(), replicas.begin(), replicas.end());
    const Bins bins(design, std::ranges::min(all), std::ranges::max(all));
    const auto fallen = slice(*score.null, 0, view.shuffles > 0 ? view.shuffles : count(*score.null));
    const std::vector<double> shuffled = bins.counts(fallen);
    const std::vector<double> kept = bins.counts(replicas);

    const auto x = [&](double value) { return shownValue(design.scale, value); };
    const double top = 1.08 * std::max(5.0, std::ranges::max(shuffled));
    const QColor colour = Theme::series(design.models[view.model].index);
    const QColor ofDesign = translucent(paper().caution, 120);
    Figure figure{
        .title = fill(Tr::tr("%1 with shuffled labels"), design.models[view.model].name),
        .caption = view.caption({design.analysis.name, view.who(row), shufflesText(count(fallen), design.permutations),
                                 score.isBeyond ? Tr::tr("in what the covariates leave") : QString()}),
        .x = axisAround(axisTitle(design.scale), x(std::min(bins.start, score.statistic)),
                        x(std::max(bins.start + bins.width * bins.size, score.statistic))),
        .y = {.title = Tr::tr("Shuffles"), .high = top, .wholeNumbers = true}};
    for (int bin = 0; bin < bins.size; ++bin) {
        const QPointF foot(x(bins.start + bin * bins.width), 0);
        const double right = x(bins.start + (bin + 1) * bins.width);
        figure.marks.push_back({box, foot, {right, shuffled[bin]}, paper().chance});
        if (kept[bin] > 0)
            figure.marks.push_back({box, foot, {right, 0.9 * top * kept[bin] / std::ranges::max(kept)}, ofDesign});
    }
    Score shown = score;
    shown.value = score.statistic;
    figure.legend = {{line,
                      {x(shown.value), 0},
                      {x(shown.value), top},
                      colour,
                      fill(Tr::tr("true labels: %1"), scoreSummary(design.scale, shown))},
                     {dashes,
                      {x(score.threshold), 0},
                      {x(score.threshold), top},
                      paper().text,
                      fill(Tr::tr("95th percentile: %1"), scoreText(design.scale, score.threshold))}};
    figure.marks.insert(figure.marks.end(), figure.legend.begin(), figure.legend.end());
    if (!replicas.empty())
        figure.legend.push_back({box, {}, {}, ofDesign, Tr::tr("the design's noise, scaled to fit")});
    return figure;
}

} // namespace voxicon
