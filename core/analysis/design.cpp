#include "core/analysis/design.h"

#include "core/analysis/crossnobis.h"
#include "core/analysis/regression/regression.h"
#include "core/base/linear_algebra.h"
#include "core/methods/beyond.h"
#include "core/study/study_file.h"

namespace voxicon {
namespace {

/// All of them if there are no `names`.
std::vector<BuiltModel> loadModels(Design& design, const QStringList& names, Cache& cache) {
    const Dataset& data = *design.data;
    std::vector<int> wanted = indices(count(data.models));
    std::erase_if(wanted, [&](int index) {
        return !names.empty() && !names.contains(data.models[index].model.name) &&
               !names.contains(data.study.models[data.models[index].source].name);
    });
    std::vector<BuiltModel> models = buildModels(data, wanted, design.stimuli.labels, cache);
    for (const BuiltModel& model : models)
        design.key += model.key;
    return models;
}

void addRecordings(Design& design) {
    std::vector<VoxelMerits> merits = findMerits(*design.data, design.analysis, design.stimuli);
    for (int person = 0; person < design.participantCount(); ++person) {
        const std::shared_ptr<const Patterns>& patterns = design.data->patterns[person];
        const Repetitions& repetitions = design.stimuli.repetitions[person];
        design.recordings.push_back(
            std::make_shared<Recording>(person, std::shared_ptr<const Responses>(patterns, &patterns->responses),
                                        repetitions, std::make_shared<VoxelMerits>(std::move(merits[person]))));
        design.schedules.emplace_back(patterns->trials, repetitions);
    }
}

} // namespace

QStringList Design::modelNames() const {
    QStringList names;
    for (const BuiltModel& model : models)
        names << model.name;
    return names;
}

int Design::modelNamed(const QString& name) const {
    if (!modelNames().contains(name))
        throw Error(fill(Tr::tr("\"%1\" is not one of the analysis's models"), name));
    return shownModel(name);
}

Matrix Design::patterns(const Recording& recording, std::span<const int> voxels, Normalise normalise) const {
    Matrix all = stimulusPatterns(*recording.responses, recording.repetitions, voxels, normalise);
    if (!projection.empty())
        all = rowProducts(all, projection);
    return all;
}

std::shared_ptr<const Design> makeDesign(const std::shared_ptr<const Dataset>& data, int index, Cache& cache) {
    const Study& study = data->study;
    const Analysis& analysis = study.analyses[index];
    if (study.participants.empty())
        throw Error(
            Tr::tr("the study has no participants yet. Add images with their trial tables, or tables of patterns"));
    if (study.models.empty())
        throw Error(Tr::tr("the study has no models yet. Add a table of features or of dissimilarities"));
    const auto design = std::make_shared<Design>();
    design->data = data;
    design->analysis = analysis;
    design->key = data->key + study.exclude.join('\n') + cacheKey(analysis);
    const Method& method = methodOf(analysis);
    const StudyItem item{.section = Section::analyses, .index = index};
    forItem(study, item, [&] {
        design->stimuli = joinStimuli(*data, analysis);
        if (design->stimulusCount() < method.minimumStimuli)
            throw Error(fill(Tr::tr("the method needs at least %1 stimuli, but %2 are in the trials, in the stimuli "
                                    "table if there is one, and not left out"),
                             method.minimumStimuli, design->stimulusCount()));
    });
    design->models = loadModels(*design, analysis.models, cache);
    if (!analysis.partial.empty())
        design->covariates = loadModels(*design, analysis.partial, cache);
    if (!analysis.partition.empty())
        design->partitioned = loadModels(*design, analysis.partition, cache);
    forItem(study, item, [&] {
        if (design->partitioned.size() > 3)
            throw Error(Tr::tr("\"partition\" takes two or three models"));
        for (int person = 0; design->isCrossnobis() && person < design->participantCount(); ++person)
            inFile(data->patterns[person]->trials.file, [&] {
                requireTwoFolds(data->patterns[person]->trials, design->stimuli.repetitions[person],
                                design->stimuli.labels);
            });
        const std::vector<int> oneBlock(design->stimulusCount(), 0);
        design->shuffles = Shuffles(analysis.runs == Runs::ignore ? oneBlock : design->stimuli.blocks, analysis.seed);
        if (design->shuffles.blocks() > 1)
            design->stimuli.notes << fill(
                Tr::tr("the stimuli fall into %1 blocks with runs of their own, and are shuffled only within them"),
                design->shuffles.blocks());
        design->permutations =
            analysis.permutations.value_or(analysis.searchlight.radius ? 0 : method.defaultPermutations);
        design->scale = method.scale(analysis);
        addRecordings(*design);
        design->checks =
            checkDesign(design->schedules, design->models, data->key + design->stimuli.labels.join('\n'), cache);
        if (selectsOnAnalysedContrast(*data, analysis.select, design->stimuli) ||
            (method.isRegression && analysis.select.stability && analysis.select.once)) {
            design->scale.circular = true;
            design->scale.caution = Tr::tr("circular: the voxels were selected on the test data");
        }
        if (method.settings.contains("components"))
            design->components = regressionOf(analysis).components;
        design->scorer = method.prepare(*design);
        design->untested.resize(design->models.size());
        if (!design->covariates.empty())
            prepareBeyond(*design);
        for (int model = 0; model < count(design->models); ++model)
            if (const QString problem = design->scorer->problemWith(model); !problem.isEmpty())
                design->stimuli.notes << fill(Tr::tr("no score for \"%1\", because %2"), design->models[model].name,
                                              problem);
    });
    return design;
}

} // namespace voxicon
