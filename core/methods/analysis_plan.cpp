#include "core/methods/analysis_plan.h"

#include "core/base/linear_algebra.h"
#include "core/methods/crossnobis/crossnobis.h"
#include "core/methods/dealing.h"
#include "core/methods/nulls/beyond.h"
#include "core/methods/stories/delayed_features.h"
#include "core/study/inputs.h"

namespace voxicon {
namespace {

void delay(const AnalysisPlan& plan, BuiltModel& model, Cache& cache) {
    const StorySamples& samples = plan.story.value();
    for (const double seconds : plan.analysis.delays)
        model.key += fill(" delay %1", seconds);
    for (const StorySamples::Stretch& stretch : samples.stretches)
        model.key += fill(" stretch %1 %2 %3", stretch.story, stretch.start, stretch.size);
    model.data = cache.get(model.key + plan.data->key, [&] {
        return withContext(fill(Tr::tr("model \"%1\""), model.name),
                           [&] { return delayedFeatures(*plan.data, samples, plan.analysis.delays, model.data); });
    });
}

void takeStories(AnalysisPlan& plan) {
    const Dataset& data = *plan.data;
    if (!plan.method->takesStories)
        throw fileError(
            data.stories[0].transcript->file,
            fill(Tr::tr("%1 needs trials, and the words of a story are too close to be trials. Use encoding"),
                 plan.method->label));
    const StorySamples& samples = plan.story.emplace(cutStories(data, plan.analysis));
    for (const StorySamples::Stretch& stretch : samples.stretches)
        for (int sample = stretch.first; sample < stretch.first + stretch.size; ++sample)
            plan.stimuli.labels << fill("%1 %2", data.stories[stretch.story].name, stretch.timeOf(sample));
    plan.stimuli.blocks.resize(samples.size());
    plan.stimuli.notes = samples.notes;
}

/// All of them but `except` if there are no `names`.
std::vector<BuiltModel> loadModels(AnalysisPlan& plan, const QStringList& names, Cache& cache,
                                   const QStringList& except = {}) {
    const Dataset& data = *plan.data;
    const QStringList& labels = plan.story ? data.wordLabels : plan.stimuli.labels;
    const auto isAmong = [&](const ExpandedModel& one, const QStringList& some) {
        return some.contains(one.model.name) || some.contains(data.study.models[one.source].name);
    };
    std::vector<int> wanted = indices(count(data.models));
    std::erase_if(wanted, [&](int index) {
        return (!names.empty() && !isAmong(data.models[index], names)) || isAmong(data.models[index], except);
    });
    for (const QString& name : names) {
        if (std::ranges::any_of(data.models, [&](const ExpandedModel& one) { return isAmong(one, {name}); }))
            continue;
        for (int index = 0; index < count(data.models); ++index) // one that has no layers because it is broken says why
            if (mayBeLayerOf(name, data.models[index].model))
                std::ignore = buildModels(data, std::array{index}, labels, cache);
        throw Error(fill(Tr::tr("the analysis \"%1\" refers to \"%2\", but that model has no such layer"),
                         plan.analysis.name, name));
    }
    if (wanted.empty())
        throw Error(fill(Tr::tr("the analysis \"%1\" leaves out every model"), plan.analysis.name));
    std::vector<BuiltModel> models = buildModels(data, wanted, labels, cache);
    for (BuiltModel& model : models) {
        if (plan.story)
            delay(plan, model, cache);
        plan.key += model.key;
    }
    return models;
}

std::vector<BuiltModel> ownModels(const AnalysisPlan& plan) {
    std::vector<BuiltModel> models = plan.method->ownModels(plan);
    for (BuiltModel& model : models) {
        model.index = BuiltModel::ofMethod;
        model.key = plan.key + model.name;
    }
    return models;
}

void addRecordings(AnalysisPlan& plan) {
    if (plan.story) {
        for (int person = 0; const std::shared_ptr<const Patterns>& patterns : plan.data->patterns) {
            plan.recordings.push_back(
                std::make_shared<Recording>(person, std::shared_ptr<const Responses>(patterns, &patterns->responses),
                                            Repetitions(), std::make_shared<VoxelRanking>(),
                                            std::make_shared<StoryResponses>(*plan.data, person, plan.story.value())));
            ++person;
        }
        return;
    }
    std::vector<VoxelRanking> ranking = plan.method->fitsTrials ? std::vector<VoxelRanking>(plan.participantCount())
                                                                : rankVoxels(*plan.data, plan.analysis, plan.stimuli);
    for (int person = 0; person < plan.participantCount(); ++person) {
        const std::shared_ptr<const Patterns>& patterns = plan.data->patterns[person];
        const Repetitions& repetitions = plan.stimuli.repetitions[person];
        plan.recordings.push_back(
            std::make_shared<Recording>(person, std::shared_ptr<const Responses>(patterns, &patterns->responses),
                                        repetitions, std::make_shared<VoxelRanking>(std::move(ranking[person]))));
        plan.schedules.emplace_back(patterns->trials, repetitions);
    }
}

} // namespace

QStringList AnalysisPlan::modelNames() const {
    QStringList names;
    for (const BuiltModel& model : models)
        names << model.name;
    return names;
}

int AnalysisPlan::modelNamed(const QString& name) const {
    if (!modelNames().contains(name))
        throw Error(fill(Tr::tr("\"%1\" is not one of the analysis's models"), name));
    return shownModel(name);
}

Matrix AnalysisPlan::patterns(const Recording& recording, std::span<const int> voxels, Normalise normalise) const {
    Matrix all = recording.patterns(voxels, normalise);
    if (!projection.empty())
        all = rowProducts(all, projection);
    return all;
}

QString whyNoMatrices(const Dataset& data) {
    if (!data.stories.empty())
        return Tr::tr("this needs trials, and a story has none");
    return fill(Tr::tr("this needs a number for each pair of stimuli, and so takes at most %1 of them"),
                limits::stimuliInMatrix);
}

void requireMatrices(const AnalysisPlan& plan) {
    if (!plan.hasMatrices())
        throw Error(whyNoMatrices(*plan.data));
}

std::shared_ptr<const AnalysisPlan> planAnalysis(const std::shared_ptr<const Dataset>& data, int index, Cache& cache,
                                                 Purpose purpose) {
    const Study& study = data->study;
    const Analysis& analysis = study.analyses[index];
    if (study.participants.empty())
        throw Error(
            Tr::tr("the study has no participants yet. Add images with their trial tables, or tables of patterns"));
    const Method& method = methodOf(analysis);
    if (study.models.empty() && method.ownModels == nullptr)
        throw Error(Tr::tr("the study has no models yet. Add a table of features or of dissimilarities"));
    const auto plan = std::make_shared<AnalysisPlan>();
    plan->data = data;
    plan->analysis = analysis;
    plan->key = data->key + study.exclude.join('\n') + cacheKey(analysis);
    plan->method = &method;
    const StudyItem item{.section = Section::analyses, .index = index};
    forItem(study, item, [&] {
        if (study.hasStories())
            return takeStories(*plan);
        plan->stimuli = joinStimuli(*data, analysis);
        if (plan->stimulusCount() < method.minimumStimuli)
            throw Error(fill(Tr::tr("the method needs at least %1 stimuli, but %2 are in the trials, in the stimuli "
                                    "table if there is one, and not left out. Classification needs only two"),
                             method.minimumStimuli, plan->stimulusCount()));
        if (method.needsMatrices && !plan->hasMatrices())
            throw Error(fill(Tr::tr("there are %1 stimuli, beyond the limit of %2 for this method. Encoding takes %3"),
                             plan->stimulusCount(), limits::stimuliInMatrix, limits::stimuli));
    });
    plan->models = method.ownModels == nullptr ? loadModels(*plan, analysis.models, cache, analysis.except)
                                               : forItem(study, item, [&] { return ownModels(*plan); });
    plan->families = familiesOf(*data, plan->models);
    if (method.choosesMembers)
        addBestModels(plan->families, plan->models);
    if (!analysis.partial.empty())
        plan->covariates = loadModels(*plan, analysis.partial, cache);
    if (!analysis.partition.empty())
        plan->partitioned = loadModels(*plan, analysis.partition, cache);
    forItem(study, item, [&] {
        if (plan->partitioned.size() > 3)
            throw Error(Tr::tr("\"partition\" takes two or three models"));
        if (plan->isCrossnobis())
            for (int person = 0; person < plan->participantCount(); ++person)
                inFile(data->patterns[person]->trials.file, [&] {
                    requireTwoFolds(data->patterns[person]->trials, plan->stimuli.repetitions[person],
                                    plan->stimuli.labels);
                });
        const std::vector<int> oneBlock(plan->stimulusCount(), 0);
        plan->shuffles = Shuffles(analysis.runs == Runs::ignore ? oneBlock : plan->stimuli.blocks, analysis.seed);
        if (plan->shuffles.blocks() > 1 && method.null != Null::shifting &&
            (method.folds == nullptr || analysis.together.isEmpty()))
            plan->stimuli.notes << fill(
                Tr::tr("the stimuli fall into %1 blocks with runs of their own, and are shuffled only within them"),
                plan->shuffles.blocks());
        plan->permutations =
            analysis.permutations.value_or(analysis.searchlight.radius ? 0 : method.defaultPermutations);
        plan->scale = method.scale(analysis);
        if (method.folds != nullptr)
            plan->folds = method.folds(*plan);
        plan->stimuli.notes << notesOnFolds(*plan);
        if (analysis.interleave && !plan->folds.foldOf(plan->stimulusCount()).empty())
            plan->scale.caution = Tr::tr("from interleaved folds, which flatter unless the order was random");
        addRecordings(*plan);
        plan->checks = checkDesign(*plan, cache);
        for (const Family& family : plan->families) // its best cannot resemble the design where no member does
            if (family.best &&
                std::ranges::none_of(family.members, [&](int member) { return plan->checks[member].anywhere(); }))
                plan->checks[family.best.value()] = plan->checks[family.members[family.members.size() / 2]];
        if ((!method.fitsTrials && selectsOnAnalysedContrast(*data, analysis.select, plan->stimuli)) ||
            (plan->folds.size() > 0 && analysis.select.stability && analysis.select.once)) {
            plan->scale.circular = true;
            plan->scale.caution = Tr::tr("circular: the voxels were selected on the test data");
        }
        if (method.components != nullptr)
            plan->components = method.components(analysis);
        if (method.figures != nullptr)
            plan->figures = method.figures(*plan);
        if (!plan->families.empty())
            plan->figures.insert(MethodFigure::layers);
        plan->figures.insert(plan->story ? MethodFigure::stories : MethodFigure::trials);
        // The design's nulls break their ties by similarity.
        plan->makesSimilarity =
            plan->hasMatrices() && (plan->readsSimilarities() || purpose == Purpose::showing ||
                                    (!method.fitsTrials && std::ranges::any_of(plan->checks, &DesignCheck::anywhere)));
        plan->scorer = method.prepare(*plan, cache);
        plan->untested.resize(plan->models.size());
        if (method.complete != nullptr)
            method.complete(*plan);
        if (plan->isPartialCorrelation())
            prepareBeyond(*plan, cache);
        for (int model = 0; model < count(plan->models); ++model)
            if (const QString problem = plan->scorer->problemWith(model); !problem.isEmpty())
                plan->stimuli.notes << fill(Tr::tr("no score for \"%1\", because %2"), plan->models[model].name,
                                            problem);
    });
    return plan;
}

} // namespace voxicon
