#include "core/pipeline/results/export_features.h"

#include "core/base/linear_algebra.h"
#include "core/features/word_models.h"
#include "core/io/files.h"
#include "core/io/staged_folder.h"
#include "core/io/tsv_writer.h"
#include "core/methods/model_set.h"
#include "core/methods/stimulus_set.h"
#include "core/pipeline/study_file.h"

namespace voxicon {
namespace {

QByteArray tableOf(const ModelData& model, const QStringList& stimuli) {
    if (!model.features.empty())
        return labelledTsv(stimuli, model.featureNames, model.features);
    Matrix dissimilarity(count(stimuli), count(stimuli), 1);
    addScaled(dissimilarity.values(), model.similarity.values(), -1);
    return labelledTsv(stimuli, stimuli, dissimilarity);
}

} // namespace

QStringList exportFeatures(Study study, const QString& folder, Cache& cache) {
    const QStringList inputs = inputFiles(study);
    if (study.stimuli)
        study.participants.clear();
    const auto data = loadDataset(study, cache);
    const StimulusSet stimuli =
        study.hasStories()
            ? StimulusSet{.labels = data->wordLabels, .categories = {}, .repetitions = {}, .blocks = {}, .notes = {}}
            : joinStimuli(*data, {});
    const QStringList names = study.hasStories() ? wordTexts(data->stories) : stimuli.labels;
    if (stimuli.labels.empty() || data->models.empty())
        throw Error(Tr::tr("the study needs \"stimuli\" and \"models\""));
    const std::vector<BuiltModel> models = buildModels(*data, indices(count(data->models)), stimuli.labels, cache);
    StagedFolder staged(folder);
    for (const BuiltModel& model : models)
        staged.write([&] { writeFile(staged.path(safeFileName(model.name) + ".tsv"), tableOf(*model.data, names)); });
    return stimuli.notes + notesOn(models) + staged.commit({.inputs = inputs});
}

} // namespace voxicon
