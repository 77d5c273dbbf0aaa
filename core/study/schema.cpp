#include "core/study/schema.h"

#include "core/study/study.h"

#include <nlohmann/json.hpp>

namespace voxicon {
namespace {

Json objectOf(const std::vector<Setting>& settings);

Json oneOrMore(const Json& one) { return {{"anyOf", {one, {{"type", "array"}, {"items", one}}}}}; }

Json numberOf(const Setting& setting, const char* type) {
    Json schema{{"type", type}};
    if (setting.minimum > std::numeric_limits<double>::lowest())
        schema.update({{"minimum", setting.minimum}, {"maximum", setting.maximum}});
    return schema;
}

Json typeOf(const Setting& setting) {
    using enum Setting::Type;
    Json word{{"type", {"string", "number"}}};
    switch (setting.type) {
    case text: return word;
    case texts: return oneOrMore(word);
    case file: return {{"type", "string"}};
    case files: return oneOrMore({{"type", "string"}});
    case flag: return {{"type", "boolean"}};
    case integer: return numberOf(setting, "integer");
    case integers: return oneOrMore(numberOf(setting, "integer"));
    case numbers: return oneOrMore(numberOf(setting, "number"));
    case number: return numberOf(setting, "number");
    case point: return {{"type", "array"}, {"items", numberOf(setting, "number")}, {"minItems", 3}, {"maxItems", 3}};
    case mapping: return {{"type", "object"}, {"additionalProperties", oneOrMore(word)}};
    case json: return {{"type", {"object", "array"}}};
    case group: return objectOf(*setting.members);
    case list:
        return oneOrMore(setting.members == nullptr || setting.members == &settingsOf<Region>()
                             ? Json{{"$ref", "#/$defs/region"}}
                             : objectOf(*setting.members));
    case choice: break;
    }
    Json names = Json::array();
    for (const Choice& one : setting.choices)
        if (!one.name.isEmpty())
            names.push_back(one.name.toStdString());
    return {{"enum", names}};
}

Json objectOf(const std::vector<Setting>& settings) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const Setting& setting : settings) {
        Json property{{"title", setting.label.toStdString()}};
        if (!setting.help.isEmpty())
            property["description"] = setting.help.toStdString();
        property.update(typeOf(setting));
        schema["properties"][setting.key.toStdString()] = property;
        if (setting.isRequired)
            schema["required"].push_back(setting.key.toStdString());
    }
    return schema;
}

} // namespace

Json studySchema() {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Voxicon"}};
    schema.update(objectOf(settingsOf<Study>()));
    schema["$defs"]["region"] = objectOf(settingsOf<Region>());
    return schema;
}

} // namespace voxicon
