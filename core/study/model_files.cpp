#include "core/study/model_files.h"

#include "core/io/arrays.h"
#include "core/io/files.h"

#include <set>

namespace voxicon {

QStringList labelsOf(const Model& model) { return model.labels ? readLabelList(model.labels.file) : QStringList(); }

TransformerOutline outlineOf(const Model& model, Cache& cache) {
    return *cache.get(fileStamps({model.transformer.file}), [&] { return outlineTransformer(model.transformer.file); });
}

std::vector<int> transformerLayers(const Model& model, Cache& cache) {
    const TransformerOutline outline = outlineOf(model, cache);
    if ((model.surprisal || model.layer == surprisalLayer) && !outline.isCausal)
        throw fileError(model.transformer.file,
                        Tr::tr("it reads in both directions, as BERT does, and so has no surprisal"));
    QStringList wanted = model.layers;
    if (wanted.removeAll("all") > 0 || wanted.empty())
        for (int layer = 1; layer <= outline.layers; ++layer)
            wanted << toText(layer);
    if (!model.layer.isEmpty() && model.layer != surprisalLayer)
        wanted << model.layer;
    std::set<int> layers;
    for (const QString& layer : std::as_const(wanted)) {
        if (layer.toInt() < 1 || layer.toInt() > outline.layers)
            throw fileError(model.transformer.file,
                            fill(Tr::tr("it has the layers 1 to %1, and no layer \"%2\""), outline.layers, layer));
        layers.insert(layer.toInt());
    }
    return {layers.begin(), layers.end()};
}

} // namespace voxicon
