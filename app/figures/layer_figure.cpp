#include "app/figures/layer_figure.h"

#include "widgets/theme.h"

#include <ranges>

namespace voxicon {
namespace {

using enum Mark::Shape;

constexpr int mostFamilies = 4;
constexpr int mostRules = 4;

double shownScore(const ResultView& view, const ResultRow& row, int model) {
    return shownValue(view.plan.scale, row.scores[view.column(model)].value);
}

QString tipOf(const ResultView& view, const ResultRow& row, int model) {
    return fill("%1, %2\n%3", view.plan.models[model].name, view.who(row),
                scoreSummary(view.plan.scale, row.scores[view.column(model)]));
}

/// A participant's is thin, and has no points.
void addCurve(Figure& figure, const ResultView& view, const Family& family, const ResultRow& row,
              const QColor& colour) {
    const bool isMain = &row == &view.scoreRow();
    std::optional<QPointF> last;
    for (int at = 0; at < count(family.members); ++at) {
        const QPointF point(family.levels[at], shownScore(view, row, family.members[at]));
        if (std::isnan(point.y())) {
            last.reset();
            continue;
        }
        if (last)
            figure.marks.push_back({isMain ? line : rule, *last, point, colour});
        if (isMain)
            figure.marks.push_back({bullet, point, {}, colour, tipOf(view, row, family.members[at])});
        if (isMain && family.members[at] == view.model)
            figure.marks.push_back({ring, point, {}, paper().text, tipOf(view, row, view.model)});
        last = point;
    }
}

/// The baselines; or, if there are none, the first models that are in no family.
std::vector<int> rivalsIn(const AnalysisPlan& plan) {
    std::vector<int> others = indices(count(plan.models));
    std::erase_if(others, [&](int model) {
        return plan.familyOf(model) != nullptr || plan.models[model].index == BuiltModel::ofMethod;
    });
    const auto isOrdinary = [&](int model) {
        const Model& recipe = plan.data->models[plan.models[model].index].model;
        return recipe.baseline == Baseline::none && recipe.layer != surprisalLayer;
    };
    if (!std::ranges::all_of(others, isOrdinary))
        std::erase_if(others, isOrdinary);
    others.resize(std::min(count(others), mostRules));
    return others;
}

} // namespace

Figure layerFigure(const ResultView& view) {
    const AnalysisPlan& plan = view.plan;
    const ResultRow& row = view.scoreRow();
    if (plan.families.empty())
        return {.message =
                    Tr::tr("Add a transformer, or features with several layers, to see the score layer by layer.")};
    if (!row.problem.isEmpty())
        return noScoreFigure(row.problem);
    const Family& family = plan.familyOf(view.model) != nullptr ? *plan.familyOf(view.model) : plan.families[0];
    const bool hasLayers = family.factor == "layer";
    Figure figure{.title = hasLayers ? Tr::tr("Score by layer") : Tr::tr("Score by size"),
                  .caption =
                      view.caption({plan.scale.caution, plan.analysis.name, view.who(row),
                                    family.best ? QString() : Tr::tr("taking the best of these flatters the score")}),
                  .explanation = plan.scale.explanation};
    if (!view.result.region.name.isEmpty())
        figure.exportTitle = view.result.region.name + " · " + figure.title;
    if (&row == view.result.meanRow()) {
        const QColor colour = translucent(paper().muted, 90);
        for (const ResultRow& own : slice(view.result.rows, 0, view.result.participants))
            addCurve(figure, view, family, own, colour);
        figure.legend.push_back({rule, {}, {}, colour, Tr::tr("participant")});
    }
    for (const Family& one : plan.families) {
        if (&one != &family && (one.factor != family.factor || count(plan.families) > mostFamilies))
            continue;
        const QColor colour = Theme::series(static_cast<int>(&one - plan.families.data()) +
                                            plan.models[plan.families[0].members[0]].index);
        addCurve(figure, view, one, row, colour);
        figure.legend.push_back({line, {}, {}, colour, one.name});
    }
    if (figure.marks.empty())
        return noScoreFigure(plan.scorer->problemWith(family.members[0]));
    const auto [left, right] =
        std::ranges::minmax(figure.marks | std::views::transform([](const Mark& mark) { return mark.from.x(); }));
    figure.x = axisAround(hasLayers ? Tr::tr("Layer") : Tr::tr("Size"), left, right);
    figure.x.wholeNumbers = true;
    const auto addRule = [&](double level, const QColor& colour, const QString& name, const QString& tip) {
        if (std::isnan(level))
            return;
        figure.marks.insert(figure.marks.begin(), {dashes, {figure.x.low, level}, {figure.x.high, level}, colour, tip});
        figure.legend.push_back({dashes, {}, {}, colour, name});
    };
    if (const std::optional<int> best = family.best)
        addRule(shownScore(view, row, *best), paper().text, Tr::tr("best, chosen within the folds"),
                tipOf(view, row, *best));
    for (const int model : rivalsIn(plan))
        addRule(shownScore(view, row, model), Theme::series(plan.models[model].index), plan.models[model].name,
                tipOf(view, row, model));
    double low =
        std::isnan(plan.scale.expected) ? figure.marks[0].from.y() : shownValue(plan.scale, plan.scale.expected);
    double high = low;
    for (const Mark& mark : figure.marks) {
        low = std::min({low, mark.from.y(), mark.hasTwoEnds() ? mark.to.y() : low});
        high = std::max({high, mark.from.y(), mark.hasTwoEnds() ? mark.to.y() : high});
    }
    figure.y = axisAround(axisTitle(plan.scale), low, high);
    return figure;
}

} // namespace voxicon
