#include "core/methods/families.h"

#include "core/features/similarity.h"

#include <ranges>

namespace voxicon {
namespace {

/// What the name of a grid's or a file's model is without its level.
QString stemOf(const Dataset& data, const BuiltModel& model, const QString& level) {
    const QString& recipe = data.study.models[data.models[model.index].source].name;
    if (model.name == recipe)
        return {};
    QStringList parts = model.name.mid(recipe.size() + 1).split('-');
    if (parts.contains(level))
        parts.removeAt(parts.lastIndexOf(level));
    return (QStringList{recipe} + parts).join('-');
}

} // namespace

std::vector<Family> familiesOf(const Dataset& data, std::span<const BuiltModel> models) {
    std::map<std::tuple<QString, QString, Factors>, std::multimap<double, int>> groups;
    for (int model = 0; model < count(models); ++model) {
        Factors others = models[model].factors;
        const QString factor = others.contains("layer") ? "layer" : "size";
        const auto level = others.extract(factor);
        bool isNumber = false;
        const double number = level ? level.mapped().toDouble(&isNumber) : 0;
        if (isNumber && models[model].index != BuiltModel::ofMethod)
            groups[{stemOf(data, models[model], level.mapped()), factor, others}].emplace(number, model);
    }
    std::vector<Family> families;
    for (const auto& [key, members] : groups) {
        const auto& [stem, factor, others] = key;
        const std::vector levels(std::from_range, members | std::views::keys);
        if (members.size() > 1 && std::ranges::adjacent_find(levels) == levels.end())
            families.push_back(
                {.name = stem.isEmpty()
                             ? (std::ranges::to<QStringList>(others | std::views::values) << factor).join('-')
                             : stem,
                 .factor = factor,
                 .members = {std::from_range, members | std::views::values},
                 .levels = levels});
    }
    std::ranges::sort(families, {}, [](const Family& family) { return std::ranges::min(family.members); });
    return families;
}

void addBestModels(std::vector<Family>& families, std::vector<BuiltModel>& models) {
    for (Family& family : families) {
        const BuiltModel& middle = models[family.members[family.members.size() / 2]];
        BuiltModel best{.index = BuiltModel::ofMethod,
                        .name =
                            unusedName(family.name + "-best",
                                       std::ranges::to<QStringList>(models | std::views::transform(&BuiltModel::name))),
                        .data = middle.data,
                        .factors = middle.factors};
        best.factors.erase(family.factor);
        std::vector<const Matrix*> similarities;
        for (const int member : family.members) {
            best.key += models[member].key;
            similarities.push_back(&models[member].data->similarity);
        }
        // The design is held against this. Without matrices, the middle member stands in.
        if (!middle.data->similarity.empty())
            best.data = std::make_shared<ModelData>(ModelData{.similarity = meanSimilarity(similarities, false)});
        family.best = count(models);
        models.push_back(std::move(best));
    }
}

} // namespace voxicon
