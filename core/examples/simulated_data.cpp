// Data of the papers' shape, with effects planted in it.

#include "core/base/linear_algebra.h"
#include "core/data/regions/regions.h"
#include "core/examples/demo_nouns.h"
#include "core/examples/raw_simulation.h"
#include "core/examples/simulation.h"
#include "core/examples/templates.h"
#include "core/io/files.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/methods/model_set.h"
#include "core/space/mitchell_grid.h"

#include <QDir>

namespace voxicon {
namespace {

std::vector<double> normals(int size, Random& random) {
    std::vector<double> values(size);
    std::ranges::generate(values, [&] { return random.normal(); });
    return values;
}

QByteArray vectorLine(const QString& word, std::span<const double> values) {
    QByteArray line = word.toUtf8();
    for (const double value : values)
        line += ' ' + QByteArray::number(value, 'f', 3);
    return line + '\n';
}

/// Each half mixes a few meanings of its own into 1,000 noisy dimensions. A word's other rows mean something else.
Path writeTaggedVectors(const QString& path) {
    constexpr int meanings = 12;
    constexpr int half = 1000;
    Random random(1);
    std::array<Matrix, 2> mixing{Matrix(meanings, half), Matrix(meanings, half)};
    for (Matrix& matrix : mixing)
        std::ranges::copy(normals(meanings * half, random), matrix.values().begin());
    QByteArray text;
    const auto add = [&](const QString& row, double size, const char* attributes) {
        std::vector<double> values = normals(2 * half, random);
        std::ranges::for_each(values, [](double& value) { value *= 8; });
        for (int part = 0; part < 2; ++part)
            for (int meaning = 0; meaning < meanings; ++meaning)
                addScaled(slice(values, part * half, half), mixing[part].row(meaning),
                          size * (part == 0 && attributes != nullptr && meaning < count(demoAttributes)
                                      ? (attributes[meaning] - '3') / 2.5
                                      : random.normal()));
        text += vectorLine(row, values);
    };
    const QStringList verbs = expand({.name = "any", .preset = Preset::nouns})[0].anchors;
    for (const QString& verb : verbs) {
        add(verb + "/VB", 1, nullptr);
        add(verb + "/NN", 0.4, nullptr);
    }
    for (const DemoNoun& noun : demoNouns) {
        add(noun.word + QString("/NN"), 1, noun.attributes);
        add(noun.word + QString("/VB"), 0.5, nullptr);
        add(noun.word + QString("/NN_thing/NN"), 0.5, nullptr);
    }
    writeFile(path, text);
    return {path};
}

Matrix featuresOf(const Model& model, const Path& stimuli, const QStringList& labels) {
    Study study;
    study.stimuli = stimuli;
    study.models = {model};
    Cache cache;
    return buildModels(*loadDataset(study, cache), std::array{0}, labels, cache)[0].data->features;
}

} // namespace

std::vector<Participant> simulateNouns(TemplateRecipe& recipe, const QString& folder) {
    const QDir files(folder);
    recipe.stimuli = writeNounTable(files.filePath("nouns.tsv"));
    recipe.vectors = writeTaggedVectors(files.filePath("simulated_vectors.txt"));
    const QStringList labels = Table::read(recipe.stimuli.file).labels();
    Model document = expand({.name = "document", .vectors = recipe.vectors, .preset = Preset::nouns})[0];
    document.senses = Senses::tagged;
    document.type = VectorType::document;
    document.size = 600;
    const Matrix features = featuresOf(document, recipe.stimuli, labels);

    Random random(2);
    Matrix baseline = features;
    addScaled(baseline.values(), normals(count(baseline.values()), random), 0.15);
    recipe.features = {files.filePath("simulated_features.tsv")};
    writeFile(recipe.features.file, labelledTsv(labels, document.anchors, baseline));

    const std::vector<std::array<int, 3>> peaks{{48, 22, 14}, {46, 28, 2},  {56, -22, 6},
                                                {52, -6, -2}, {56, -44, 2}, {54, -14, -14}};
    QByteArray table = tsvLine({"x", "y", "z"});
    std::vector<PlantedSignal> planted;
    for (const auto& [x, y, z] : peaks) {
        table += tsvLine({toText(x), toText(y), toText(z)}) + tsvLine({toText(-x), toText(y), toText(z)});
        planted.push_back({.centre = toMni({{1.0 * x, 1.0 * y, 1.0 * z}}, Coordinates::talairach),
                           .strength = recipe.study == Template::nouns1 ? 0.3 : 0.17,
                           .features = features});
    }
    recipe.peaks = {files.filePath("simulated_peaks.tsv")};
    writeFile(recipe.peaks.file, table);
    return writeSimulatedParticipants(
        folder, {.grid = mitchellGrid(), .participants = 9, .runs = 6, .labels = labels, .planted = planted});
}

std::vector<Participant> simulateSentences(TemplateRecipe& recipe, const QString& folder) {
    const QDir files(folder);
    const QStringList verbs = QString("grasp push pull twist seize bend drop lift carry throw shape").split(' ');
    const std::array objects{
        QString("handle cart rope cap bag wire coin box tray ball clay rail door sled knob stick pipe key crate basket "
                "stone dough branch gate chain lid pole spoon cup sack wax")
            .split(' '),
        QString("idea agenda strings truth chance rules subject mood burden party future concept reform rank story "
                "power facts case ban risk fit opinion point issue trick plot day law hint curse debate")
            .split(' ')};
    QStringList labels;
    QStringList words = verbs + objects[0] + objects[1] + QStringList{"the"};
    QByteArray table = tsvLine({"stimulus", "verb", "object", "condition"});
    for (const int metaphor : {0, 1}) {
        for (int at = 0; const QString& object : objects[metaphor]) {
            const QString& verb = verbs[at++ % verbs.size()];
            labels << verb + " the " + object;
            words << labels.last();
            table += tsvLine({labels.last(), verb, object, metaphor == 1 ? "metaphor" : "literal"});
        }
    }
    recipe.stimuli = {files.filePath("simulated_sentences.tsv")};
    writeFile(recipe.stimuli.file, table);
    Random random(3);
    for (const auto& [path, name] :
         {std::pair{&recipe.vectors, "simulated_words.txt"}, {&recipe.visual, "simulated_images.txt"}}) {
        QByteArray text;
        for (const QString& word : std::as_const(words))
            text += vectorLine(word, normals(12, random));
        *path = {files.filePath(name)};
        writeFile(path->file, text);
    }

    // Literal sentences follow what their object looks like, and metaphors both of their words.
    std::vector<PlantedSignal> planted;
    const auto plant = [&](const Model& model, int metaphor, const std::vector<WorldPoint>& centres) {
        Matrix features = featuresOf(model, recipe.stimuli, labels);
        Matrix condition(count(labels), 1);
        for (int stimulus = 0; stimulus < count(labels); ++stimulus) {
            condition(stimulus, 0) = stimulus < count(objects[0]) ? 0 : 1;
            if (condition(stimulus, 0) != metaphor)
                std::ranges::fill(features.row(stimulus), 0.0);
        }
        for (const WorldPoint& centre : centres) {
            planted.push_back(
                {.centre = centre, .spread = 14, .strength = recipe.raw ? 0.4 : 0.15, .features = features});
            planted.push_back({.centre = centre, .spread = 14, .strength = 0.2, .features = condition});
        }
    };
    plant({.name = "seen", .vectors = recipe.visual, .words = {"object"}}, 0, {{{-42, -76, 0}}, {{-40, -46, -20}}});
    plant({.name = "read", .vectors = recipe.vectors, .words = {"verb", "object"}, .compose = Compose::concatenate}, 1,
          {{{-56, -36, -4}}, {{-48, 22, 14}}});
    if (recipe.raw) {
        std::vector<Participant> heads(2);
        writeFile(files.filePath("bids/dataset_description.json"),
                  "{\"Name\": \"Simulated by Voxicon; no real brains\", \"BIDSVersion\": \"1.9.0\"}\n");
        const Progress progress(Tr::tr("Simulating participants"), count(heads));
        parallelFor(count(heads), [&](int index) {
            heads[index] =
                writeSimulatedHead(files.filePath("bids"), index, {.labels = labels, .planted = planted}).participant;
        });
        return heads;
    }
    return writeSimulatedParticipants(
        folder, {.grid = Grid({64, 64, 37}, {{{3.5, 0, 0, -110.25}, {0, 3.5, 0, -128}, {0, 0, 4, -62}}}),
                 .participants = 12,
                 .runs = 5,
                 .labels = labels,
                 .planted = planted});
}

} // namespace voxicon
