#include "core/data/model_layers.h"

#include "core/base/limits.h"
#include "core/io/arrays.h"
#include "core/io/input_files.h"
#include "core/io/onnx/graph.h"
#include "core/study/model_files.h"

#include <QSet>

namespace voxicon {
namespace {

Model layerOf(Model model, int number, const QString& layer) {
    model.name += '-' + toText(number);
    model.layer = layer;
    model.factors["layer"] = toText(number);
    return model;
}

std::vector<Model> membersOf(const Model& model, const QStringList& wordLabels, Cache& cache) {
    std::vector<Model> members;
    if (model.transformer) {
        for (const int layer : transformerLayers(model, cache))
            members.push_back(layerOf(model, layer, toText(layer)));
        if (model.surprisal) {
            members.push_back(model);
            members.back().name += '-' + (members.back().layer = surprisalLayer);
        }
    } else if (model.images) {
        for (const QString& layer : readOnnx(model.network.file).chosen(model.layers))
            members.push_back(layerOf(model, count(members) + 1, layer));
    } else if (isNumberedPath(model.features.file)) {
        for (const auto& [number, file] : numberedFiles(model.features.file))
            members.emplace_back(layerOf(model, number, {})).features = {file};
    } else {
        const int layers =
            countLayers(model.features.file, model.variable, model.labels ? labelsOf(model) : wordLabels);
        for (int layer = 1; layer <= (layers > limits::layers ? 0 : layers); ++layer)
            members.push_back(layerOf(model, layer, toText(layer)));
    }
    return members;
}

} // namespace

std::vector<ExpandedModel> expandLayers(const Study& study, const QStringList& wordLabels, Cache& cache) {
    std::vector<ExpandedModel> all;
    QSet<QString> names;
    for (const auto& [model, source] : expandModels(study)) {
        std::vector<Model> members;
        try {
            if (mayHaveLayers(model))
                members = membersOf(model, wordLabels, cache);
        } catch (const Error&) {
            members.clear(); // building the model reports it
        }
        if (members.empty())
            members.push_back(model);
        for (const Model& member : members) {
            if (names.contains(member.name))
                throw Error(
                    fill(Tr::tr("a layer has the name \"%1\", as another model does. Rename one"), member.name));
            names << member.name;
            all.push_back({.model = member, .source = source});
        }
    }
    return all;
}

} // namespace voxicon
