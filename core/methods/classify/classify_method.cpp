// Classification, as the rest of the program knows it.

#include "core/methods/classify/classification.h"

namespace voxicon {

namespace {

std::vector<BuiltModel> classModels(const AnalysisPlan& plan) {
    const Classes classes(*plan.data, plan.analysis, plan.stimuli);
    const auto data = std::make_shared<ModelData>();
    if (plan.hasMatrices())
        data->similarity = Matrix(plan.stimulusCount(), plan.stimulusCount());
    for (int i = 0; i < data->similarity.rows(); ++i)
        for (int j = 0; j < data->similarity.rows(); ++j)
            data->similarity(i, j) =
                i == j || (classes.classOf[i] == classes.classOf[j] && classes.classOf[i] != Classes::none) ? 1 : 0;
    std::vector<BuiltModel> models{{.name = classes.column, .data = data}};
    if (classes.crosses)
        models.push_back({.name = classes.column + "-reversed", .data = data});
    return models;
}

void complete(AnalysisPlan& plan) {
    const Classification& classification = classificationOf(plan);
    const Classes& classes = classification.classes();
    plan.scale.expected = classes.trainsOnTestedStimuli() ? notAvailable : 1.0 / classes.size();
    if (classes.trainsOnTestedStimuli())
        plan.scale.caution = Tr::tr("flattered: the tested stimuli were learned too");
    plan.stimuli.notes << classes.notes;
    std::ranges::fill(plan.checks, checkClassDesign(plan, plan.checks[0]));
    QStringList withoutRuns;
    for (int person = 0; person < plan.participantCount(); ++person)
        if (!classification.design(person).unitsAreRuns && !plan.data->patterns[person]->dissimilarity)
            withoutRuns << plan.data->study.participants[person].id;
    if (!withoutRuns.empty())
        plan.stimuli.notes << fill(Tr::tr("no run can be held out for %1, so repetitions or stimuli are"),
                                   quotedList(withoutRuns));
}

QStringList describe(const AnalysisPlan& plan) {
    const Analysis& analysis = plan.analysis;
    const Classes& classes = classificationOf(plan).classes();
    const std::array classifiers{
        Tr::tr("The classifier was linear discriminant analysis with equal priors and the shrinkage of Ledoit and Wolf "
               "(2004)."),
        Tr::tr("The classifier was libsvm's linear support vector machine (Chang and Lin 2011), with C = 1 and classes "
               "weighted inversely to their size."),
        Tr::tr("Each trial was given the class whose mean pattern correlated best with it (Haxby et al. 2001).")};
    const std::array normalised{Tr::tr("Each voxel was centred on the training trials."),
                                Tr::tr("Each voxel was z-scored on the training trials."),
                                Tr::tr("Voxels were not normalised.")};
    QStringList text{fill(Tr::tr("Single trials were classified as %1."), quotedList(classes.names)),
                     classifiers[static_cast<int>(analysis.classifier)],
                     normalised[static_cast<int>(analysis.normalise)],
                     Tr::tr("Each run, or without runs each repetition, was held out in turn.")};
    if (classes.parts > 1)
        text << fill(Tr::tr("The tested stimuli were held out as well, in %1 parts."), classes.parts);
    if (classes.crosses)
        text << Tr::tr("It learned from one set of stimuli and was tested on another, in both directions.");
    if (!analysis.select.anova.isEmpty())
        text << fill(
            Tr::tr("In each fold, the %1% of voxels with the largest F for %2 on the training trials were selected."),
            100 * analysis.select.fraction.value_or(Selection::usualFraction), analysis.select.anova);
    text << Tr::tr("The score is the mean over classes of the share of held-out trials that were right.");
    if (plan.permutations > 0)
        text << (classes.areStimuli ? Tr::tr("Shuffles moved the classes among the trials of each run.")
                                    : Tr::tr("Shuffles moved the classes among the stimuli."));
    if (plan.checks[0].anywhere())
        text << Tr::tr("Where the design resembled the classes, chance and a second p came from exchanging whole "
                       "classes within each run.");
    return text;
}

const MethodRegistration registration(7, [] {
    return Method{
        .name = "classify",
        .label = Tr::tr("Classification"),
        .settings = {"classes", "classifier", "train", "test"},
        .reads = Reads::patterns,
        .null = Null::refitting,
        .defaultPermutations = 1000,
        .needsMatrices = false,
        .fitsTrials = true,
        .ownModels = classModels,
        .scale =
            [](const Analysis&) {
                return ScoreScale{
                    .name = Tr::tr("Trials classified"),
                    .explanation =
                        Tr::tr("A classifier learns the classes from some runs, and names the class of each trial in a "
                               "run that it never saw. The score is how often it is right, averaged over the classes."),
                    .isAccuracy = true};
            },
        .figures = [](const AnalysisPlan&) { return std::set{MethodFigure::classes}; },
        .describe = describe,
        .prepare = [](const AnalysisPlan& plan, Cache&) -> std::unique_ptr<Scorer> {
            return std::make_unique<Classification>(plan);
        },
        .complete = complete};
});

} // namespace

} // namespace voxicon
