#include "core/examples/demo.h"

#include "core/base/resources.h"
#include "core/examples/demo_nouns.h"
#include "core/examples/simulation.h"
#include "core/io/files.h"
#include "core/io/staged_folder.h"
#include "core/io/tsv_writer.h"
#include "core/methods/model_set.h"
#include "core/pipeline/study_file.h"
#include "core/pipeline/workspace.h"
#include "core/space/mitchell_grid.h"

namespace voxicon {
namespace {

constexpr int edition = 5; // Raise it when the demo changes, so that cached copies are not used.
constexpr int participants = 9;
constexpr int repetitions = 6;
constexpr int nouns = demoNouns.size();

struct Features {
    QStringList names;
    Matrix values;
};

QStringList nounLabels() {
    QStringList labels;
    for (const DemoNoun& noun : demoNouns)
        labels << noun.word;
    return labels;
}

Features tabulate(const QStringList& names, const std::function<double(const DemoNoun&, int feature)>& value) {
    Features features{.names = names, .values = Matrix(nouns, count(names))};
    for (int noun = 0; noun < nouns; ++noun)
        for (int feature = 0; feature < count(names); ++feature)
            features.values(noun, feature) = value(demoNouns[noun], feature);
    return features;
}

Features categoryFeatures() {
    QStringList names;
    for (const DemoNoun& noun : demoNouns)
        names << noun.category;
    names.removeDuplicates();
    return tabulate(names, [&](const DemoNoun& noun, int feature) { return names[feature] == noun.category ? 1 : 0; });
}

Features attributeFeatures() {
    return tabulate({demoAttributes.begin(), demoAttributes.end()},
                    [](const DemoNoun& noun, int feature) { return noun.attributes[feature] - '0'; });
}

Features spellingFeatures() {
    const QStringList letters = QString("abcdefghijklmnopqrstuvwxyz").split("", Qt::SkipEmptyParts);
    return tabulate(letters, [&](const DemoNoun& noun, int letter) {
        return QString(noun.word).contains(letters[letter]) ? 1 : 0;
    });
}

Features randomFeatures(int seed) {
    QStringList names;
    for (const int number : indices(25))
        names << fill("random%1", number + 1);
    Random random(seed, participants);
    return tabulate(names, [&](const DemoNoun&, int) { return std::round(1000 * random.normal()) / 1000; });
}

Path writeFeatures(const QString& path, const Features& features) {
    writeFile(path, labelledTsv(nounLabels(), features.names, features.values));
    return {path};
}

Study studyOfNoise(const QString& path, SimulatedStudy simulated) {
    const QDir files(ownFolder(path));
    const std::array nothing{PlantedSignal{.centre = {}, .strength = 0, .features = categoryFeatures().values}};
    simulated.labels = nounLabels();
    simulated.planted = nothing;
    Study study;
    study.simulated = true;
    study.stimuli = writeNounTable(files.filePath("nouns.tsv"));
    study.participants = writeSimulatedParticipants(files.path(), simulated);
    study.models = {{.name = "category", .column = "category", .factors = {{"labels", "model-labelled"}}},
                    {.name = "spelling", .features = writeFeatures(files.filePath("spelling.tsv"), spellingFeatures())},
                    {.name = "random", .features = writeFeatures(files.filePath("random.tsv"), randomFeatures(0))}};
    return study;
}

/// Each category's nouns follow one another, from where its first one was.
void gatherCategories(std::vector<int>& order) {
    QStringList categories;
    for (const int noun : order)
        categories << demoNouns[noun].category;
    std::ranges::stable_sort(order, {}, [&](int noun) { return categories.indexOf(demoNouns[noun].category); });
}

/// A made-up network, each of whose layers keeps some of the one before. They are planted along the left medial wall,
/// from the back to the front.
void addNetwork(Study& study, const QDir& files, int seed, std::vector<PlantedSignal>& planted) {
    constexpr double kept = 0.75;
    const std::array<WorldPoint, 6> places{
        {{{-8, -80, 24}}, {{-8, -58, 40}}, {{-8, -30, 46}}, {{-8, -2, 44}}, {{-8, 24, 34}}, {{-8, 48, 18}}}};
    const QString pattern = files.filePath("simulated_layer{layer}.tsv");
    Random random(seed, participants + 1);
    Features layer =
        tabulate(QString("a b c d e f g h").split(' '), [&](const DemoNoun&, int) { return random.normal(); });
    for (int number = 1; const WorldPoint& place : places) {
        for (double& value : layer.values.values())
            value = std::round(1000 * (kept * value + std::sqrt(1 - kept * kept) * random.normal())) / 1000;
        writeFeatures(QString(pattern).replace("{layer}", toText(number++)), layer);
        planted.push_back(
            {.centre = place, .spread = 9, .strength = 0.45, .features = layer.values, .drawsApart = true});
    }
    study.models.push_back({.name = "network", .features = {pattern}, .factors = {{"labels", "a made-up network"}}});
    for (Analysis& analysis : study.analyses)
        analysis.except = {"network"};
    study.analyses.push_back({.name = "encoding", .method = "encoding"});
    study.bookmarks.push_back({.name = Tr::tr("Layers, from back to front"),
                               .center = places[1],
                               .radius = 10,
                               .model = "network-2",
                               .analyses = {"encoding"},
                               .tab = "layers"});
}

void simulateDemo(const QString& path, int seed) {
    const QDir files(ownFolder(path));
    Study study;
    study.title = Tr::tr("Demo: 60 nouns (simulated)");
    study.simulated = true;
    study.stimuli = writeNounTable(files.filePath("nouns.tsv"));
    for (const QString& name : QStringList{"vectors/wordnet.vec.gz", "CREDITS.md"})
        copyFile(resourcePath(name), files.filePath(QFileInfo(name).fileName()));

    const Factors modelLabelled{{"labels", "model-labelled"}};
    study.models = {{.name = "category", .column = "category", .factors = modelLabelled},
                    {.name = "attributes",
                     .features = writeFeatures(files.filePath("attributes.tsv"), attributeFeatures()),
                     .factors = modelLabelled},
                    {.name = "spelling", .features = writeFeatures(files.filePath("spelling.tsv"), spellingFeatures())},
                    {.name = "wordnet",
                     .vectors = {files.filePath("wordnet.vec.gz")},
                     .factors = {{"labels", "learned from WordNet 3.0, © Princeton University"}}},
                    {.name = "random", .features = writeFeatures(files.filePath("random.tsv"), randomFeatures(seed))}};
    Cache cache;
    const Matrix learned =
        buildModels(*loadDataset(study, cache), std::array{3}, nounLabels(), cache)[0].data->features;
    const std::vector<std::pair<QString, PlantedSignal>> sources{
        {"left fusiform", {.centre = {{-34, -48, -16}}, .strength = 0.16, .features = categoryFeatures().values}},
        {"left supramarginal", {.centre = {{-52, -34, 40}}, .strength = 0.15, .features = attributeFeatures().values}},
        {"occipital pole", {.centre = {{16, -92, 2}}, .strength = 0.185, .features = spellingFeatures().values}},
        {"left anterior temporal", {.centre = {{-52, 2, -24}}, .strength = 0.17, .features = learned}}};
    std::vector<PlantedSignal> planted;
    for (const auto& [name, source] : sources) {
        study.regions.push_back({.name = name, .sphere = Sphere{.center = source.centre}});
        planted.push_back(source);
    }
    study.regions.push_back({.name = "right frontal", .sphere = Sphere{.center = {{40, 34, 30}}}});
    study.analyses = defaultAnalyses();
    study.analyses.push_back({.name = "pls", .method = "pls", .select = {.stability = 500}});
    addNetwork(study, files, seed, planted);

    study.participants = writeSimulatedParticipants(files.path(), {.grid = mitchellGrid(),
                                                                   .participants = participants,
                                                                   .runs = repetitions,
                                                                   .labels = nounLabels(),
                                                                   .planted = planted,
                                                                   .seed = seed});
    writeStudy(study, path);
}

} // namespace

QString writeSimulated(const QString& folder, const QString& name, const std::function<void(const QString&)>& simulate,
                       QStringList* notes) {
    StagedFolder staged(folder);
    staged.write([&] { simulate(staged.path(name)); });
    const QStringList kept = staged.commit({});
    if (notes != nullptr)
        *notes = kept;
    return QDir(folder).absoluteFilePath(name);
}

bool isWhole(const QString& study) {
    const auto exists = [](const QString& file) { return QFileInfo::exists(file); };
    return exists(study) && std::ranges::all_of(inputFiles(readStudy(study)), exists);
}

QString writeDemo(const QString& folder, int seed, QStringList* notes) {
    return writeSimulated(folder, "demo.voxicon", [seed](const QString& path) { simulateDemo(path, seed); }, notes);
}

QString writeNoiseStudy() {
    const QString path = cachePath("noise/noise.voxicon");
    Study study = studyOfNoise(path, {.grid = mitchellGrid(), .participants = 1, .runs = 2, .seed = 1});
    study.title = Tr::tr("Pure noise (simulated)");
    study.regions = {{.name = "brain"}};
    study.analyses = defaultAnalyses();
    study.analyses.push_back({.name = "circular",
                              .method = "similarity-decoding",
                              .select = {.anova = "category", .fraction = 0.02, .circular = true}});
    study.analyses.push_back({.name = "diagonal", .method = "rsa", .compare = Compare::pearson, .cells = Cells::all});
    writeStudy(study, path);
    return path;
}

QString writeOrderStudy() {
    const QString path = cachePath("order/order.voxicon");
    Study study = studyOfNoise(path, {.grid = mitchellGrid(),
                                      .participants = 2,
                                      .runs = 8,
                                      .seed = 1,
                                      .carryOver = 0.4,
                                      .arrange = [](int participant, std::vector<int>& order) {
                                          if (participant == 0)
                                              gatherCategories(order);
                                      }});
    study.title = Tr::tr("Pure noise in two orders (simulated)");
    study.participants[0].id = "blocked";
    study.participants[1].id = "randomised";
    study.regions = {{.name = "sphere", .sphere = Sphere{.center = {{-34, -48, -16}}}}};
    study.analyses = {{.name = "naive", .method = "rsa", .inference = Inference::stimuli},
                      {.name = "rsa", .method = "rsa"}};
    writeStudy(study, path);
    return path;
}

QString writeClassesStudy() {
    const QString path = cachePath("classes/classes.voxicon");
    const QDir files(ownFolder(path));
    const WorldPoint fusiform{{-34, -48, -16}};
    const std::array planted{PlantedSignal{.centre = fusiform, .strength = 0.4, .features = categoryFeatures().values}};
    SimulatedStudy simulated{.grid = mitchellGrid(), .participants = 1, .runs = 6, .seed = 1};
    simulated.labels = nounLabels();
    simulated.planted = planted;
    Study study;
    study.title = Tr::tr("Four categories (simulated)");
    study.simulated = true;
    study.stimuli = writeNounTable(files.filePath("nouns.tsv"));
    study.participants = writeSimulatedParticipants(files.path(), simulated);
    study.regions = {{.name = "left fusiform", .sphere = Sphere{.center = fusiform}},
                     {.name = "right frontal", .sphere = Sphere{.center = {{36, 30, 20}}}}};
    QStringList categories;
    for (const DemoNoun& noun : demoNouns)
        categories << noun.category;
    categories.removeDuplicates();
    study.analyses = {{.name = "classify",
                       .method = "classify",
                       .where = {{"category", categories.first(4)}},
                       .classes = "category"}};
    writeStudy(study, path);
    return path;
}

QString cachedDemo() {
    const QString folder = cachePath(fill("demo-%1", edition));
    const QString path = folder + "/demo.voxicon";
    return isWhole(path) ? path : writeDemo(folder);
}

} // namespace voxicon
