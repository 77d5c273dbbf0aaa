#include "app/figures/matrix_figures.h"

#include "core/base/random.h"
#include "core/stats/linkage.h"
#include "widgets/banner.h"
#include "widgets/theme.h"

#include <QLocale>
#include <QPolygonF>

#include <set>

namespace voxicon {
namespace {

using enum Mark::Shape;

// More would not show at the size of a pane, and would slow the drag.
constexpr int mostCellsPerSide = 320;
constexpr int mostPoints = 5000;

/// All pairs, or a fixed random sample if they are too many.
std::vector<std::pair<int, int>> somePairs(int stimuli) {
    std::vector<std::pair<int, int>> pairs;
    if (stimuli * (stimuli - 1) / 2 <= mostPoints) {
        for (int i = 0; i < stimuli; ++i)
            for (int j = 0; j < i; ++j)
                pairs.emplace_back(i, j);
        return pairs;
    }
    for (Random random(0); count(pairs) < mostPoints;) {
        const int i = random.below(stimuli);
        pairs.emplace_back(i, (i + 1 + random.below(stimuli - 1)) % stimuli);
    }
    return pairs;
}

std::vector<Axis::Group> groupsOf(const StimulusSet& stimuli, const std::vector<int>& order) {
    constexpr int mostLabels = 16;
    const QStringList& names = stimuli.shownCategories().empty() ? stimuli.shownNames() : stimuli.shownCategories();
    std::vector<Axis::Group> groups;
    for (int place = 0; place < count(order); ++place) {
        if (groups.empty() || groups.back().label != names[order[place]])
            groups.push_back({.label = names[order[place]]});
        groups.back().end = place + 1;
    }
    return count(groups) > mostLabels ? std::vector<Axis::Group>() : groups;
}

/// How far to spread points sideways, where a model has so few values that they would hide each other.
double spreadFor(const Matrix& model, const std::vector<std::pair<int, int>>& pairs) {
    std::set<double> values;
    for (const auto& [i, j] : pairs)
        if (values.insert(model(i, j)); values.size() > 4)
            return 0;
    return 0.4 * (*values.rbegin() - *values.begin()) / count(values);
}

Matrix distancesOf(Matrix similarity) {
    for (double& cell : similarity.values())
        cell = 1 - cell;
    return similarity;
}

QString pairCaption(const ResultView& view, const Matrix& matrix, const QString& otherwise) {
    if (!view.pair)
        return view.caption({otherwise});
    return view.caption({fill("%1: %2", pairName(view.plan.stimuli, *view.pair),
                              decimalText(matrix(view.pair->first, view.pair->second), 2))});
}

} // namespace

StimulusOrder displayOrder(const StimulusSet& stimuli) {
    std::vector<int> order = indices(count(stimuli.shownNames()));
    if (!stimuli.shownCategories().empty())
        std::ranges::stable_sort(order, {},
                                 [&](int stimulus) -> const QString& { return stimuli.shownCategories()[stimulus]; });
    return {order};
}

StimulusOrder displayOrder(const ResultView& view) {
    constexpr int mostToCluster = 1000;
    const bool byBrain = view.order == MatrixOrder::brain;
    if (view.order == MatrixOrder::category || view.plan.stimulusCount() > mostToCluster ||
        (byBrain && view.activity() == nullptr))
        return displayOrder(view.plan.stimuli);
    return {clusteredOrder(byBrain ? view.activity()->similarity : view.plan.models[view.model].data->similarity),
            view.order};
}

ColourScale similarityScale(const Matrix& matrix) {
    std::vector<double> cells;
    for (const auto& [i, j] : somePairs(matrix.rows()))
        cells.push_back(matrix(i, j));
    const double centre = std::reduce(cells.begin(), cells.end()) / count(cells);
    const auto [least, most] = std::ranges::minmax(cells);
    for (double& cell : cells)
        cell = std::abs(cell - centre);
    const auto far = cells.begin() + count(cells) * 99 / 100;
    std::ranges::nth_element(cells, far);
    ColourScale scale = ColourScale::centredOn(centre, *far, Tr::tr("Similarity"));
    scale.least = least;
    scale.most = most;
    return scale;
}

Figure matrixFigure(const StimulusSet& stimuli, const StimulusOrder& shown, const Matrix& matrix,
                    const ColourScale& scale, std::optional<std::pair<int, int>> pair, Cells part) {
    const std::vector<int>& order = shown.stimuli;
    const std::array titles{stimuli.shownCategories().empty() ? Tr::tr("Stimuli, by name")
                                                              : Tr::tr("Stimuli, by category"),
                            Tr::tr("Clustered by the model"), Tr::tr("Clustered by the brain")};
    const int size = count(order);
    const int side = std::min(size, mostCellsPerSide);
    Matrix cells(side, side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            cells(row, column) = row == column && part == Cells::upper
                                     ? notAvailable
                                     : matrix(order[row * size / side], order[column * size / side]);
    Figure figure{.x = {.title = titles[static_cast<int>(shown.by)],
                        .high = 1.0 * size,
                        .groups = {{.label = {}, .end = 1.0 * size}}},
                  .y = {.high = 1.0 * size, .downward = true, .groups = groupsOf(stimuli, order)},
                  .square = true,
                  .heatMap = HeatMap{.values = std::move(cells), .scale = scale, .order = order}};
    for (int row = 0; row < side; ++row)
        figure.heatMap->labels << stimuli.shownNames()[order[row * size / side]];
    if (figure.y.groups.empty())
        figure.y.title = figure.x.title;
    if (pair) {
        const auto place = [&](int stimulus) {
            return static_cast<double>(std::ranges::find(order, stimulus) - order.begin());
        };
        figure.marks.push_back({ring, {place(pair->second) + 0.5, place(pair->first) + 0.5}, {}, paper().text});
    }
    return figure;
}

std::optional<std::pair<int, int>> pairAt(const Figure& figure, const QPointF& point) {
    if (!figure.heatMap || figure.heatMap->order.empty())
        return std::nullopt;
    const std::vector<int>& order = figure.heatMap->order;
    const auto stimulusAt = [&](double place) {
        return order[std::clamp(static_cast<int>(place), 0, count(order) - 1)];
    };
    const std::pair pair{stimulusAt(point.y()), stimulusAt(point.x())};
    return pair.first == pair.second ? std::nullopt : std::optional(pair);
}

Figure brainMatrixFigure(const ResultView& view) {
    if (!view.plan.hasMatrices())
        return {.message = asSentence(whyNoMatrices(*view.plan.data))};
    const RegionActivity* activity = view.activity();
    if (activity == nullptr)
        return noScoreFigure(view.scoreRow().problem);
    const bool isDistance = view.plan.isCrossnobis();
    const Matrix shown = isDistance ? distancesOf(activity->similarity) : activity->similarity;
    ColourScale scale = similarityScale(shown);
    if (isDistance) { // whose zero means that two patterns do not differ
        const double reach = std::max(std::abs(scale.low), std::abs(scale.high));
        scale = {.kind = scale.kind,
                 .low = -reach,
                 .high = reach,
                 .title = Tr::tr("Crossnobis distance"),
                 .least = std::min(0.0, scale.least),
                 .most = std::max(0.0, scale.most),
                 .centre = 0};
    }
    Figure figure =
        matrixFigure(view.plan.stimuli, displayOrder(view), shown, scale, view.pair, view.plan.analysis.cells);
    figure.title = fill(Tr::tr("Brain: %1"), view.whoseBrain());
    figure.caption = pairCaption(
        view, shown, isDistance ? Tr::tr("how far apart the patterns are") : Tr::tr("how alike the patterns are"));
    return figure;
}

Figure modelMatrixFigure(const ResultView& view) {
    if (!view.plan.hasMatrices())
        return {.message = asSentence(whyNoMatrices(*view.plan.data))};
    const BuiltModel& model = view.plan.models[view.model];
    Figure figure = matrixFigure(view.plan.stimuli, displayOrder(view), model.data->similarity,
                                 similarityScale(model.data->similarity), view.pair, view.plan.analysis.cells);
    figure.title = fill(Tr::tr("Model: %1"), model.name);
    Factors factors = model.factors;
    if (const Family* family = view.plan.familyOf(view.model); family != nullptr && family->best == view.model)
        factors["labels"] = Tr::tr("the mean of its members");
    figure.caption =
        pairCaption(view, model.data->similarity,
                    factors.contains("labels") ? factors.at("labels") : Tr::tr("how alike the meanings are"));
    return figure;
}

Figure scatterFigure(const ResultView& view) {
    if (!view.plan.hasMatrices())
        return {.message = asSentence(whyNoMatrices(*view.plan.data))};
    const RegionActivity* activity = view.activity();
    if (activity == nullptr)
        return noScoreFigure(view.scoreRow().problem);
    const BuiltModel& model = view.plan.models[view.model];
    const std::vector<std::pair<int, int>> pairs = somePairs(view.plan.stimulusCount());
    const double spread = spreadFor(model.data->similarity, pairs);
    const auto pointOf = [&](std::pair<int, int> pair) {
        const auto [i, j] = std::minmax(pair.first, pair.second);
        return QPointF(model.data->similarity(i, j) + spread * (Random(i, j).uniform() - 0.5),
                       view.plan.isCrossnobis() ? 1 - activity->similarity(i, j) : activity->similarity(i, j));
    };
    Figure figure{.title = Tr::tr("Brain against model"),
                  .caption =
                      view.caption({view.pair                    ? pairName(view.plan.stimuli, *view.pair)
                                    : count(pairs) == mostPoints ? fill(Tr::tr("a sample of %1 pairs"), mostPoints)
                                                                 : Tr::tr("a point for each pair")})};
    const QColor colour = translucent(Theme::series(model.index).darker(120), count(pairs) > 200 ? 110 : 255);
    QPolygonF points;
    for (const auto& pair : pairs) {
        points << pointOf(pair);
        figure.marks.push_back({count(pairs) > 200 ? speck : disc, points.back(), {}, colour});
    }
    const QRectF extent = points.boundingRect();
    figure.x =
        axisAround(fill(spread > 0 ? Tr::tr("Similarity in %1, jittered") : Tr::tr("Similarity in %1"), model.name),
                   extent.left(), extent.right());
    figure.y = axisAround(Tr::tr("Similarity in the brain"), extent.top(), extent.bottom());
    if (view.plan.isCrossnobis()) {
        figure.y =
            axisAround(Tr::tr("Crossnobis distance"), std::min(0.0, extent.top()), std::max(0.0, extent.bottom()));
        figure.marks.push_back({dashes, {figure.x.low, 0}, {figure.x.high, 0}, paper().muted});
        figure.explanation = Tr::tr("If the model explains the region, pairs that are alike in it are near each other "
                                    "in the brain, and the cloud falls.");
    }
    if (view.pair)
        figure.marks.push_back({ring, pointOf(*view.pair), {}, paper().text});
    return figure;
}

QString pairName(const StimulusSet& stimuli, std::pair<int, int> pair) {
    return fill(Tr::tr("%1 and %2"), stimuli.shownNames()[pair.first], stimuli.shownNames()[pair.second]);
}

} // namespace voxicon
