// The study of Djokic, Maillard, Bulat and Shutova (2020).

#include "core/examples/templates.h"

#include <QDir>

namespace voxicon {
namespace {

void addFamily(Study& study, const QString& family, const QString& prefix, const Path& vectors, Model whole) {
    const QStringList both{"verb", "object"};
    std::vector<Model> models{{.name = "OBJECT", .words = {"object"}},
                              {.name = "VERB", .words = {"verb"}},
                              {.name = "VERBOBJECT", .words = both, .compose = Compose::concatenate},
                              {.name = "ADDITION", .words = whole.compose == Compose::phrase ? both : QStringList()}};
    if (!whole.name.isEmpty())
        models.push_back(std::move(whole));
    for (int index = 0; Model& model : models) {
        model.factors = {{"family", family}, {"composition", index++ < 4 ? model.name.toLower() : "whole"}};
        model.name = prefix + model.name;
        model.vectors = vectors;
        study.models.push_back(model);
    }
}

void addRegions(Study& study, const TemplateRecipe& recipe, QStringList& notes) {
    const auto add = [&](const QString& name, const QString& group, Region region) {
        region.name = name;
        region.factors = {{"group", group}};
        study.regions.push_back(std::move(region));
    };
    const auto atlas = [&](const char* file, const QStringList& labels, BundledAtlas bundled,
                           const QStringList& standIns) {
        return Region{.name = {},
                      .atlas = recipe.atlases
                                   ? Atlas{.image = {QDir(recipe.atlases.file).filePath(file)}, .labels = labels}
                                   : Atlas{.bundled = bundled, .labels = standIns}};
    };
    const auto left = [&](const char* file, const QStringList& labels, BundledAtlas bundled,
                          const QStringList& standIns) {
        Region region = atlas(file, labels, bundled, standIns);
        region.hemisphere = Hemisphere::left;
        if (recipe.atlases)
            region.atlas.value().threshold = 25;
        return region;
    };
    const auto drawn = [](const Path& mask, const QStringList& standIns) {
        return mask ? Region{.name = {}, .mask = mask}
                    : Region{.name = {}, .atlas = Atlas{.bundled = BundledAtlas::aal, .labels = standIns}};
    };
    using enum BundledAtlas;
    add("Whole", "lobes", {});
    for (const QString& lobe : QStringList{"Frontal", "Parietal", "Temporal", "Occipital"})
        add(lobe, "lobes", atlas("MNI.xml", {lobe + " Lobe"}, lobes, {lobe}));
    add("LLOCT", "visual", drawn(recipe.occipitotemporal, {"Occipital_Mid_L", "Occipital_Inf_L"}));
    add("LVT", "visual", drawn(recipe.ventral, {"Fusiform_L", "Temporal_Inf_L"}));
    add("LPG", "action",
        left("Juelich.xml", {"GM Primary motor cortex BA4a L", "GM Primary motor cortex BA4p L"}, brodmann, {"4"}));
    add("LPM", "action", left("Juelich.xml", {"GM Premotor cortex BA6 L"}, brodmann, {"6"}));
    add("LMTP", "language",
        left("HarvardOxford-Cortical.xml", {"Middle Temporal Gyrus, posterior division"}, aal, {"Temporal_Mid_L"}));
    add("LIFG", "language",
        left("HarvardOxford-Cortical.xml",
             {"Inferior Frontal Gyrus, pars opercularis", "Inferior Frontal Gyrus, pars triangularis"}, aal,
             {"Frontal_Inf_Oper_L", "Frontal_Inf_Tri_L"}));
    if (!recipe.atlases || !recipe.occipitotemporal || !recipe.ventral)
        notes << Tr::tr("regions of the bundled atlases stand in for the atlases and masks that were not given");
}

} // namespace

void addSentencesStudy(Study& study, const TemplateRecipe& recipe, QStringList& notes) {
    const Model phrase{.name = "PHRASE", .compose = Compose::phrase};
    addFamily(study, "linguistic", {}, recipe.vectors,
              recipe.lstm       ? Model{.name = "LSTM", .compose = Compose::lstm, .lstm = recipe.lstm}
              : recipe.simulate ? phrase
                                : Model{});
    if (recipe.visual)
        addFamily(study, "visual", "VISUAL ", recipe.visual, phrase);
    addRegions(study, recipe, notes);
    for (const QString& condition : QStringList{"literal", "metaphor"})
        study.analyses.push_back({.name = condition,
                                  .method = "similarity-decoding",
                                  .select = {.anova = "condition", .within = Within::brain},
                                  .where = {{"condition", {condition}}},
                                  .factors = {{"condition", condition}}});
    const QStringList apart{"condition", "family"};
    const std::map<QString, QStringList> lobes{{"group", {"lobes"}}};
    study.tests = {{.name = Tr::tr("accuracies"), .factors = {"model", "region"}, .each = apart},
                   {.name = Tr::tr("model and region"),
                    .method = TestMethod::anova,
                    .factors = {"model", "region"},
                    .where = lobes,
                    .each = apart},
                   {.name = Tr::tr("between models"),
                    .method = TestMethod::t,
                    .factors = {"model"},
                    .where = lobes,
                    .each = apart},
                   {.name = Tr::tr("literal against metaphor"),
                    .method = TestMethod::t,
                    .factors = {"condition"},
                    .where = lobes,
                    .each = {"model"},
                    .paired = !recipe.published}};
    if (study.participants.size() > 1)
        study.tests[0].where["participant"] = {"mean"};
    if (recipe.visual) {
        ScoreTest& test = study.tests.emplace_back(ScoreTest{.name = Tr::tr("between families"),
                                                             .method = TestMethod::t,
                                                             .factors = {"family"},
                                                             .where = {{"group", {"visual", "action", "language"}}},
                                                             .each = {"condition", "group"}});
        if (!recipe.lstm && !recipe.simulate)
            test.where["composition"] = {"object", "verb", "verbobject", "addition"};
    }
    for (ScoreTest& test : study.tests)
        test.where["analysis"] = {"literal", "metaphor"};
    // Shuffles would refit every lobe a thousand times, and the question is asked over participants.
    study.analyses.push_back({.name = "across",
                              .method = "classify",
                              .permutations = 0,
                              .classes = "verb",
                              .train = {{"condition", {"literal"}}},
                              .test = {{"condition", {"metaphor"}}}});
    if (study.participants.size() > 1)
        study.tests.push_back({.name = Tr::tr("from literal to metaphor"),
                               .method = TestMethod::t,
                               .where = {{"analysis", {"across"}}},
                               .each = {"model", "region"},
                               .tail = Tail::greater});
    for (ScoreTest& test : study.tests)
        test.correction = recipe.published ? Correction::none : Correction::fdr;
}

} // namespace voxicon
