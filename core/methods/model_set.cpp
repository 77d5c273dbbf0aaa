#include "core/methods/model_set.h"

#include "core/base/labels.h"
#include "core/features/composition.h"
#include "core/io/files.h"
#include "core/jobs/job.h"
#include "core/study/inputs.h"

namespace voxicon {
namespace {

ModelQuery bareQuery(const Dataset& data, int index, const QStringList& stimuli) {
    return {.model = data.models[index].model,
            .stimuli = stimuli,
            .stimuliTable = data.stimuli ? &*data.stimuli : nullptr,
            .stories = data.stories};
}

decltype(auto) forModel(const Dataset& data, int index, const auto& step) {
    return withContext(fill(Tr::tr("model \"%1\""), data.models[index].model.name), step,
                       {.section = Section::models, .index = data.models[index].source});
}

/// Gives the queries their vectors, with one reading for each source.
void supplyVectors(const Dataset& data, std::span<const int> models, std::span<ModelQuery> queries, Cache& cache) {
    // The words of the whole table, so that analyses of different stimuli share the reading too.
    const QStringList everyStimulus = data.stimuli ? data.stimuli->labels() : QStringList();
    std::map<QString, std::vector<int>> bySource;
    for (int at = 0; at < count(models); ++at)
        if (isComposed(queries[at].model))
            bySource[sourceKey(queries[at].model)].push_back(at);
    for (const auto& [source, sharing] : bySource) {
        QSet<QString> words;
        for (const int at : sharing) {
            const bool whole = data.stimuli && !queries[at].model.images;
            forModel(data, models[at],
                     [&] { words += wordsNeeded(whole ? bareQuery(data, models[at], everyStimulus) : queries[at]); });
        }
        const auto vectors =
            forModel(data, models[sharing[0]], [&] { return loadVectorSet(queries[sharing[0]].model, words, cache); });
        for (const int at : sharing)
            queries[at].vectors = vectors;
    }
}

/// Likewise their layers.
void supplyLayers(const Dataset& data, std::span<const int> models, std::span<ModelQuery> queries,
                  const QString& stimuliKey, Cache& cache) {
    for (int at = 0; at < count(models); ++at)
        if (const QString key = layerSetKey(queries[at].model); !key.isEmpty())
            queries[at].layers = forModel(data, models[at], [&] {
                return cache.get(key + stimuliKey, [&] { return readLayerSet(queries[at], cache); });
            });
}

} // namespace

QStringList notesOn(std::span<const BuiltModel> models) {
    QStringList notes;
    for (const BuiltModel& model : models)
        for (const QString& note : model.data->notes)
            notes << fill(Tr::tr("model \"%1\": %2"), model.name, note);
    return notes;
}

ModelQuery queryFor(const Dataset& data, int index, const QStringList& stimuli, Cache& cache) {
    ModelQuery query = bareQuery(data, index, stimuli);
    supplyVectors(data, {&index, 1}, {&query, 1}, cache);
    return query;
}

std::vector<BuiltModel> buildModels(const Dataset& data, std::span<const int> wanted, const QStringList& stimuli,
                                    Cache& cache) {
    const QString stimuliKey =
        stimuli.join('\n') + (data.study.stimuli ? fileStamps({data.study.stimuli.file}) : data.key);
    std::vector<BuiltModel> built;
    std::vector<int> unbuilt;
    std::vector<int> models;
    std::vector<ModelQuery> queries;
    for (const int index : wanted) {
        const Model& model = data.models[index].model;
        const QString key = cacheKey(model);
        built.push_back({.index = index,
                         .name = model.name,
                         .data = cache.peek<ModelData>(key + stimuliKey),
                         .key = key,
                         .factors = model.factors});
        if (!built.back().data) {
            unbuilt.push_back(count(built) - 1);
            models.push_back(index);
            queries.push_back(bareQuery(data, index, stimuli));
        }
    }
    supplyVectors(data, models, queries, cache);
    supplyLayers(data, models, queries, stimuliKey, cache);
    parallelFor(count(unbuilt), [&](int at) {
        BuiltModel& model = built[unbuilt[at]];
        forModel(data, model.index,
                 [&] { model.data = cache.get(model.key + stimuliKey, [&] { return buildModel(queries[at]); }); });
    });
    return built;
}

bool encodesText(const Model& model) {
    return model.transformer || model.baseline == Baseline::length ||
           (isComposed(model) && !model.images && model.compose != Compose::concatenate);
}

std::vector<double> featuresOfText(const Dataset& data, const BuiltModel& model, const QString& text, Cache& cache) {
    Dataset alone{.models = {data.models[model.index]}};
    Model& recipe = alone.models[0].model;
    recipe.words.clear();
    recipe.context.clear();
    recipe.scale.reset();
    const QStringList label{cleanLabel(text)};
    if (isComposed(recipe) && recipe.missing == Missing::error)
        if (const QStringList unknown = coverageOf(queryFor(alone, 0, label, cache))[0].missing; !unknown.empty())
            throw Error(fill(Tr::tr("the model does not know %1. Try other words"), quotedList(unknown)));
    std::vector features(std::from_range, buildModels(alone, std::array{0}, label, cache)[0].data->features.values());
    const ModelData& known = *model.data;
    for (int at = 0; at < count(known.centres); ++at)
        features[at] = known.spreads[at] > 0 ? (features[at] - known.centres[at]) / known.spreads[at] : 0;
    return features;
}

} // namespace voxicon
