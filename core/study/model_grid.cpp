#include "core/study/model_grid.h"

#include "core/base/limits.h"
#include "core/base/matrix.h"
#include "core/study/setting.h"

#include <nlohmann/json.hpp>

namespace voxicon {
namespace {

constexpr auto mitchellsVerbs =
    "see hear listen taste smell eat touch rub lift manipulate run push fill move ride say fear open "
    "approach near enter drive wear break clean";

Json presetGrid(const Model& recipe) {
    if (recipe.preset == Preset::nouns)
        return Json::parse(
            R"({"senses": ["phrases", "words", "tagged"], "type": ["document", "dependency", "both"], "size": [150, 300, 600, 1000]})");
    if (recipe.preset == Preset::none)
        return Json::object();
    const Json both = {"verb", "object"};
    Json levels = {{"OBJECT", {{"words", "object"}, {"compose", "average"}}},
                   {"VERB", {{"words", "verb"}, {"compose", "average"}}},
                   {"VERBOBJECT", {{"words", both}, {"compose", "concatenate"}}},
                   {"ADDITION", {{"compose", "average"}}}};
    if (recipe.images) {
        levels["ADDITION"]["words"] = both;
        levels["PHRASE"] = {{"compose", "phrase"}};
    } else if (recipe.lstm) {
        levels["LSTM"] = {{"compose", "lstm"}};
    }
    return {{"composition", levels}};
}

/// Each level's name, and the settings that it changes.
std::vector<std::pair<QString, Json>> levelsOf(const std::string& factor, const Json& axis) {
    if (!axis.is_structured() || axis.empty())
        throw Error(Tr::tr("expected a list of values, or named sets of settings"));
    std::vector<std::pair<QString, Json>> levels;
    for (const auto& level : axis.items()) {
        if (axis.is_object()) {
            levels.emplace_back(QString::fromStdString(level.key()), level.value());
            continue;
        }
        QString name = QString::fromStdString(level.value().dump());
        name.remove('"').replace("],[", "+").remove('[').remove(']').replace(',', factor == "dimensions" ? '-' : '+');
        levels.emplace_back(name, Json{{factor, level.value()}});
    }
    return levels;
}

Model withLevel(const Model& model, const QString& factor, const QString& level, const Json& changes) {
    Json json = writeSettings(settingsOf<Model>(), &model, {});
    if (!changes.is_object())
        throw Error(Tr::tr("expected keys and values in braces"));
    for (const auto& change : changes.items()) {
        const auto setting =
            std::ranges::find(settingsOf<Model>(), QString::fromStdString(change.key()), &Setting::key);
        if (setting != settingsOf<Model>().end() &&
            (setting->type == Setting::Type::file || change.key() == "grid" || change.key() == "preset"))
            throw Error(fill(Tr::tr("a grid cannot vary \"%1\". Write a model for each"), setting->key));
        json[change.key()] = change.value();
    }
    Model cell;
    readSettings(settingsOf<Model>(), &cell, json, {});
    cell.name = model.name + '-' + level;
    cell.factors[factor] = level;
    return cell;
}

} // namespace

std::vector<Model> expand(const Model& recipe) {
    Json grid = presetGrid(recipe);
    if (!recipe.grid.text.isEmpty())
        grid.update(Json::parse(recipe.grid.text.toStdString()));
    std::vector models{recipe};
    models[0].grid = {};
    models[0].preset = Preset::none;
    if (recipe.preset == Preset::nouns && recipe.anchors.empty())
        models[0].anchors = QString(mitchellsVerbs).split(' ');
    for (const auto& axis : grid.items()) {
        const QString factor = QString::fromStdString(axis.key());
        withContext(fill("\"grid\": \"%1\"", factor), [&] {
            const auto levels = levelsOf(axis.key(), axis.value());
            if (std::cmp_greater(models.size() * levels.size(), limits::gridModels))
                throw Error(fill(Tr::tr("the grid is beyond the limit of %1 models"), limits::gridModels));
            for (const Model& model : std::exchange(models, {}))
                for (const auto& [level, changes] : levels)
                    models.push_back(withLevel(model, factor, level, changes));
        });
    }
    return models;
}

std::vector<ExpandedModel> expandModels(const Study& study) {
    std::vector<ExpandedModel> all;
    for (int source = 0; source < count(study.models); ++source)
        for (Model& model : forItem(study, {.section = Section::models, .index = source},
                                    [&] { return expand(study.models[source]); }))
            all.push_back({.model = std::move(model), .source = source});
    return all;
}

QStringList takenNames(const Study& study, Section section) {
    QStringList names = namesIn(study, section);
    if (section == Section::models)
        for (const ExpandedModel& expanded : expandModels(study))
            if (expanded.model.name != names[expanded.source])
                names << expanded.model.name;
    return names;
}

} // namespace voxicon
