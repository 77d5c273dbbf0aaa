// PLS, ridge and least squares, as the rest of the program knows them.

#include "core/methods/regression/regression.h"

#include "core/methods/dealing.h"

namespace voxicon {
namespace {

using enum Regression::Kind;

const std::map<QString, Regression::Kind> kinds{{"pls", pls}, {"ridge", ridge}, {"ols", ols}};

bool leavesTwoOut(const Analysis& analysis) {
    return !analysis.folds && analysis.together.isEmpty() && !analysis.interleave;
}

ScoreScale regressionScale(const Analysis& analysis) {
    // With pairs, the candidates of a rank include the training stimuli, which a prediction is made of, so chance is
    // not a half.
    if (analysis.measure == Measure::rank)
        return {.name = Tr::tr("Rank accuracy"),
                .explanation = Tr::tr(
                    "Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one."),
                .expected = leavesTwoOut(analysis) ? notAvailable : 0.5,
                .isAccuracy = true};
    return {.name = Tr::tr("Accuracy"),
            .explanation = Tr::tr("Accuracy is the share of held-out pairs that are matched to the right stimuli."),
            .expected = 0.5,
            .isAccuracy = true};
}

std::set<MethodFigure> regressionFigures(const AnalysisPlan& plan) {
    std::set<MethodFigure> figures;
    if (plan.folds.areAllPairs())
        figures = {MethodFigure::pairs, MethodFigure::decodedFeatures, MethodFigure::encoding};
    if (!plan.components.empty())
        figures.insert(MethodFigure::components);
    return figures;
}

QString describeFit(const Regression& regression) {
    QStringList counts;
    for (const int number : regression.components)
        counts << toText(number);
    switch (regression.kind) {
    case pls:
        return fill(
            Tr::tr("The fit was by SIMPLS (de Jong 1993), with %1 components.", nullptr, regression.components.back()),
            counts.join(", "));
    case ridge:
        return regression.alpha ? fill(Tr::tr("The penalty was %1."), *regression.alpha)
                                : Tr::tr("The penalty was chosen in each fold by leave-one-out error.");
    default: return {};
    }
}

QStringList describeRegression(const AnalysisPlan& plan) {
    if (!plan.folds.areAllPairs())
        return {fill(plan.analysis.direction == Direction::decode
                         ? Tr::tr("%1 predicted the features from the voxels.")
                         : Tr::tr("%1 predicted the voxels from the features."),
                     plan.method->label),
                describeFolds(plan), describeFit(regressionOf(plan.analysis)),
                plan.analysis.measure == Measure::rank
                    ? Tr::tr("The score is the rank of the true stimulus among those of its fold, by cosine.")
                    : Tr::tr("A pair within a fold counted as right if its matched cosines summed to more than the "
                             "swapped ones.")};
    return {
        fill(plan.analysis.direction == Direction::decode
                 ? Tr::tr("%1 predicted the features from the voxels, leaving out each of the %2 pairs of stimuli.")
                 : Tr::tr("%1 predicted the voxels from the features, leaving out each of the %2 pairs of stimuli."),
             plan.method->label, plan.folds.size()),
        describeFit(regressionOf(plan.analysis)),
        plan.analysis.measure == Measure::rank
            ? Tr::tr("The score is the rank of the true stimulus among all, by cosine.")
            : Tr::tr("A pair counted as right if its matched cosines summed to more than the swapped ones.")};
}

Method regressionMethod(const QString& name, const QString& label, const QStringList& ownSettings) {
    return {
        .name = name,
        .label = label,
        .settings = QStringList{"direction", "measure", "folds", "together", "interleave"} + ownSettings,
        .reads = Reads::patterns,
        .null = Null::refitting,
        .minimumStimuli = 5,
        .folds =
            [](const AnalysisPlan& plan) {
                return leavesTwoOut(plan.analysis) ? Folds::leaveTwoOut(plan.stimulusCount()) : dealFolds(plan, 2);
            },
        .scale = regressionScale,
        .figures = regressionFigures,
        .describe = describeRegression,
        .prepare = [](const AnalysisPlan& plan, Cache&) { return makeRegressor(plan, regressionOf(plan.analysis)); }};
}

Method plsMethod() {
    Method method = regressionMethod("pls", Tr::tr("PLS regression"), {"components"});
    method.components = [](const Analysis& analysis) { return regressionOf(analysis).components; };
    return method;
}

const std::array registrations{
    MethodRegistration(3, plsMethod),
    MethodRegistration(4, [] { return regressionMethod("ridge", Tr::tr("Ridge regression"), {"alpha"}); }),
    MethodRegistration(5, [] { return regressionMethod("ols", Tr::tr("Least squares"), {}); })};

} // namespace

Regression regressionOf(const Analysis& analysis) {
    Regression regression{.kind = kinds.at(analysis.method),
                          .direction = analysis.direction,
                          .measure = analysis.measure,
                          .components = analysis.components,
                          .alpha = analysis.alpha};
    std::ranges::sort(regression.components);
    regression.components.erase(std::ranges::unique(regression.components).begin(), regression.components.end());
    return regression;
}

} // namespace voxicon
