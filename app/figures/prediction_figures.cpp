#include "app/figures/prediction_figures.h"

#include "core/methods/details/pair_accuracy.h"
#include "core/methods/encoding/encoder.h"
#include "widgets/theme.h"

#include <QPolygonF>

namespace voxicon {
namespace {

using enum Mark::Shape;

/// The stimuli's texts, where the model reads some; otherwise their labels.
QStringList namesOfStimuli(const ResultView& view) {
    const AnalysisPlan& plan = view.plan;
    const Family* family = plan.familyOf(view.model);
    const Model& model =
        plan.data->models[plan.models[family != nullptr ? family->members[0] : view.model].index].model;
    QStringList names;
    for (const QStringList& columns :
         textsOf({model, plan.stimuli.labels, plan.data->stimuli ? &*plan.data->stimuli : nullptr}))
        names << columns.join(' ');
    return names;
}

} // namespace

std::shared_ptr<const Matrix> responsesOnShow(const ResultView& view, Cache& cache) {
    auto responses = meanOverParticipants(
        view.plan, view.result, view.participant, cache, fill("responses %1", view.model),
        [&](const RegionActivity& activity) {
            const Encoder::RegionResponses own = encoderOf(view.plan).responsesOf(activity, view.model);
            Matrix both(2, view.plan.stimulusCount());
            std::ranges::copy(own.observed, std::ranges::copy(own.predicted, both.values().begin()).out);
            return both;
        });
    if (!responses)
        throw Error(noScoreFigure(view.scoreRow().problem).message);
    return responses;
}

QString subjectOf(const ResultView& view) {
    return (QStringList{view.plan.models[view.model].name} + view.plan.analysis.partial).join(" + ");
}

Figure predictedFigure(const ResultView& view, Cache& cache) {
    const auto responses = responsesOnShow(view, cache);
    const QStringList names = namesOfStimuli(view);
    Figure figure{
        .title = Tr::tr("Predicted against observed"),
        .caption = view.caption({subjectOf(view), view.who(view.scoreRow()), Tr::tr("the region's mean, held out")})};
    const QColor colour = translucent(Theme::series(view.plan.models[view.model].index), 190);
    QPolygonF points;
    for (int stimulus = 0; stimulus < count(names); ++stimulus) {
        points << QPointF((*responses)(0, stimulus), (*responses)(1, stimulus));
        figure.marks.push_back({count(names) > 400 ? speck : disc, points.back(), {}, colour, names[stimulus]});
    }
    const QRectF extent = points.boundingRect();
    figure.x = axisAround(Tr::tr("Predicted (SD)"), extent.left(), extent.right());
    figure.y = axisAround(Tr::tr("Observed (SD)"), std::min(extent.top(), extent.left()),
                          std::max(extent.bottom(), extent.right()));
    figure.legend.push_back(
        {dashes, {extent.left(), extent.left()}, {extent.right(), extent.right()}, paper().muted, Tr::tr("equal")});
    figure.marks.push_back(figure.legend.back());
    return figure;
}

Figure preferenceFigure(const ResultView& view, Cache& cache) {
    constexpr int atEachEnd = 4;
    constexpr int longestName = 40;
    const auto responses = responsesOnShow(view, cache);
    const QStringList names = namesOfStimuli(view);
    std::vector<int> order = indices(count(names));
    std::ranges::stable_sort(order, std::greater{}, [&](int stimulus) { return (*responses)(0, stimulus); });
    order.erase(order.begin() + atEachEnd, order.end() - atEachEnd);
    Figure figure{.title = Tr::tr("Highest and lowest predictions"),
                  .caption = view.caption({subjectOf(view), view.who(view.scoreRow())}),
                  .y = {.high = 1.0 * count(order), .downward = true},
                  .legend = {{disc, {}, {}, paper().text, Tr::tr("observed")}}};
    double reach = 0;
    for (int row = 0; const int stimulus : order) {
        const double predicted = (*responses)(0, stimulus);
        const double observed = (*responses)(1, stimulus);
        const QString& name = names[stimulus];
        figure.y.groups.push_back(
            {.label = name.size() > longestName ? name.left(longestName) + "…" : name, .end = row + 1.0});
        figure.marks.push_back(
            {box, {predicted, row + 0.2}, {0, row + 0.8}, Theme::series(row < atEachEnd ? 4 : 0), name});
        figure.marks.push_back({disc, {observed, row++ + 0.5}, {}, paper().text, name});
        reach = std::max({reach, std::abs(predicted), std::abs(observed)});
    }
    figure.x = axisAround(Tr::tr("Predicted (SD)"), -reach, reach);
    return figure;
}

} // namespace voxicon
