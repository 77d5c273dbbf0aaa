// PLS, ridge and least squares, as the rest of the program knows them.

#include "core/methods/regression/regression.h"

namespace voxicon {
namespace {

using enum Regression::Kind;

const std::map<QString, Regression::Kind> kinds{{"pls", pls}, {"ridge", ridge}, {"ols", ols}};

ScoreScale regressionScale(const Analysis& analysis) {
    // The candidates of a rank include the training stimuli, which a prediction is made of, so chance is not a half.
    if (analysis.measure == Measure::rank)
        return {.name = Tr::tr("Rank accuracy"),
                .explanation = Tr::tr(
                    "Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one."),
                .expected = notAvailable,
                .isAccuracy = true};
    return {.name = Tr::tr("Accuracy"),
            .explanation = Tr::tr("Accuracy is the share of held-out pairs that are matched to the right stimuli."),
            .expected = 0.5,
            .isAccuracy = true};
}

std::set<MethodFigure> regressionFigures(const AnalysisPlan& plan) {
    std::set figures{MethodFigure::pairs, MethodFigure::decodedFeatures, MethodFigure::encoding};
    if (!plan.components.empty())
        figures.insert(MethodFigure::components);
    return figures;
}

QString describeFit(const Regression& regression) {
    QStringList counts;
    for (const int number : regression.components)
        counts << toText(number);
    switch (regression.kind) {
    case pls: return fill(Tr::tr("SIMPLS had these numbers of components: %1."), counts.join(", "));
    case ridge:
        return regression.alpha ? fill(Tr::tr("The penalty was %1."), *regression.alpha)
                                : Tr::tr("The penalty was chosen in each fold by leave-one-out error.");
    default: return {};
    }
}

QStringList describeRegression(const AnalysisPlan& plan) {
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
    return {.name = name,
            .label = label,
            .settings = QStringList{"direction", "measure"} + ownSettings,
            .reads = Reads::patterns,
            .null = Null::refitting,
            .minimumStimuli = 5,
            .folds = [](const AnalysisPlan& plan) { return Folds::leaveTwoOut(plan.stimulusCount()); },
            .scale = regressionScale,
            .figures = regressionFigures,
            .describe = describeRegression,
            .prepare = [](const AnalysisPlan& plan) { return makeRegressor(plan, regressionOf(plan.analysis)); }};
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
