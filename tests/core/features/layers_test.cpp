#include "core/base/linear_algebra.h"
#include "core/base/resources.h"
#include "core/io/transformer.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/pipeline/editing.h"
#include "core/pipeline/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/numpy_files.h"
#include "tests/support/suite.h"
#include "tests/support/transformers.h"

#include <numbers>

namespace voxicon::test {
namespace {

using enum RandomTransformer::Kind;

const QStringList texts{"the dog ran", "a cold night", "it was red", "he threw it far"};

/// The first and the third stimulus make one passage, and the others a second.
Study studyOf(const Folder& folder, const Model& model, const QStringList& sentences = texts) {
    QByteArray table = tsvLine({"stimulus", "text", "passage"});
    for (int at = 0; const QString& label : words(count(sentences))) {
        table += tsvLine({label, sentences[at], at % 2 == 0 ? "a" : "b"});
        ++at;
    }
    Study study;
    study.stimuli = {folder.write("stimuli.tsv", table)};
    study.models = {model};
    return study;
}

Model transformerOf(const Folder& folder, const RandomTransformer& network) {
    return {.name = "lm", .words = {"text"}, .transformer = {network.write(folder.path("lm.gguf"))}};
}

std::map<QString, Matrix> featuresOf(const Study& study, const QStringList& stimuli = words(count(texts))) {
    std::map<QString, Matrix> features;
    for (const BuiltModel& model : modelsOf(study, stimuli))
        features[model.name] = model.data->features;
    return features;
}

/// How far `actual` is from the mean of some rows, relative to its length.
double missOf(std::span<const double> actual, const Matrix& tokens, int begin, int end) {
    std::vector miss(std::from_range, actual);
    for (int token = begin; token < end; ++token)
        addScaled(miss, tokens.row(token), -1.0 / (end - begin));
    return std::sqrt(dot(miss, miss) / dot(actual, actual));
}

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QDir(cachePath("transformers")).removeRecursively(); }

    void everyLayerMatchesAPlainPass() {
        for (const RandomTransformer::Kind kind : {llama, gpt2, bert}) {
            const Folder folder;
            const RandomTransformer network(kind, {});
            Model model = transformerOf(folder, network);
            const auto alone = featuresOf(studyOf(folder, model));
            model.tokens = Tokens::last;
            const auto last = featuresOf(studyOf(folder, model));
            model.tokens = Tokens::mean;
            model.context = "passage";
            const auto inContext = featuresOf(studyOf(folder, model));
            QCOMPARE(alone.size(), 3);
            const int before = kind == gpt2 ? 0 : 1;
            const int after = kind == bert ? 1 : 0;
            for (int layer = 0; layer < 3; ++layer) {
                const QString name = fill("lm-%1", layer + 1);
                for (int text = 0; text < count(texts); ++text) {
                    const Matrix own = network.read(network.tokensOf(texts[text])).layers[layer];
                    const int end = own.rows() - after;
                    QCOMPARE_LT(missOf(alone.at(name).row(text), own, before, end), 3e-3);
                    QCOMPARE_LT(missOf(last.at(name).row(text), own, end - 1, end), 3e-3);
                    const Matrix both =
                        text < 2 ? own
                                 : network.read(network.tokensOf(texts[text - 2] + ' ' + texts[text])).layers[layer];
                    QCOMPARE_LT(missOf(inContext.at(name).row(text), both, both.rows() - own.rows() + before,
                                       both.rows() - after),
                                3e-3);
                }
            }
        }
    }

    void surprisalIsInBitsAndCountsTheFirstToken() {
        for (const RandomTransformer::Kind kind : {llama, gpt2}) {
            const Folder folder;
            const RandomTransformer network(kind, {});
            Model model = transformerOf(folder, network);
            model.surprisal = true;
            model.layers = {"2"};
            const auto features = featuresOf(studyOf(folder, model));
            QCOMPARE(features.size(), 2);
            std::vector<int> tokens = network.tokensOf(texts[1]);
            QCOMPARE_LT(
                missOf(features.at("lm-2").row(1), network.read(tokens).layers[1], kind == gpt2 ? 0 : 1, count(tokens)),
                3e-3);
            tokens.insert(tokens.begin(), kind == gpt2 ? 1 : 0, RandomTransformer::startToken);
            const Matrix logits = network.read(tokens).logits;
            double bits = 0;
            for (int at = 1; at < count(tokens); ++at) {
                double total = 0;
                for (const double logit : logits.row(at - 1))
                    total += std::exp(logit);
                bits += std::log2(total) - logits(at - 1, tokens[at]) / std::numbers::ln2;
            }
            COMPARE_NEAR(features.at("lm-surprisal")(1, 0), bits, 0.05);
        }
    }

    void aLongPassageKeepsItsContextAndNoThreadCountChangesIt() {
        const Folder folder;
        const RandomTransformer network(llama, {.context = 32});
        Model model = transformerOf(folder, network);
        model.context = "passage";
        QStringList many;
        for (int at = 0; at < 60; ++at)
            many << texts[at / 2 % 4];
        const Study study = studyOf(folder, model, many);
        const Matrix features = featuresOf(study, words(60)).at("lm-3");
        const Matrix alone = network.read(network.tokensOf(many[58])).layers[2];
        QCOMPARE_GT(missOf(features.row(58), alone, 1, alone.rows()), 0.05);
        // A stimulus that is not analysed is context all the same.
        QVERIFY(std::ranges::equal(featuresOf(study, words(60).last(3)).at("lm-3").row(1), features.row(58)));
        init();
        const ThreadLimit one(1);
        QCOMPARE(featuresOf(study, words(60)).at("lm-3"), features);
    }

    void aTextsVectorDoesNotDependOnItsCompany() {
        const Folder folder;
        const Study study = studyOf(folder, transformerOf(folder, RandomTransformer(llama, {})),
                                    texts + QStringList(30, "one more text") + QStringList{QString("ab").repeated(25)});
        const Matrix among = featuresOf(study, words(35)).at("lm-3");
        init();
        QCOMPARE_LT(missOf(featuresOf(study, {"word002"}).at("lm-3").row(0), among, 2, 3), 1e-4);
    }

    void readingsAreKeptByContent() {
        const Folder folder;
        Model model = transformerOf(folder, RandomTransformer(gpt2, {}));
        const Matrix first = featuresOf(studyOf(folder, model)).at("lm-1");
        const auto kept = [] { return QDir(cachePath("transformers")).entryList(QDir::Files).size(); };
        QCOMPARE(kept(), 4);
        model.transformer = {folder.write("copy.gguf", folder.read("lm.gguf"))};
        QCOMPARE(featuresOf(studyOf(folder, model)).at("lm-1"), first);
        QCOMPARE(kept(), 4);
        model.transformer = {RandomTransformer(llama, {}).write(folder.path("copy.gguf"))};
        QVERIFY(featuresOf(studyOf(folder, model)).at("lm-1") != first);
    }

    void whatCannotBeRunIsAMessage() {
        const Folder folder;
        const Model sound = transformerOf(folder, RandomTransformer(bert, {}));
        const auto with = [&](const auto& change) {
            Model model = sound;
            change(model);
            return featuresOf(studyOf(folder, model));
        };
        const QByteArray bytes = folder.read("lm.gguf");
        VERIFY_ERROR(
            with([&](Model& model) { model.transformer = {folder.write("cut.gguf", bytes.first(bytes.size() / 2))}; }),
            "cut.gguf", "Download it again");
        VERIFY_ERROR(with([&](Model& model) { model.transformer = {folder.write("page.gguf", "<!DOCTYPE html>")}; }),
                     "a web page");
        VERIFY_ERROR(with([](Model& model) { model.surprisal = true; }), "no surprisal");
        VERIFY_ERROR(with([](Model& model) { model.layers = {"0"}; }), "layers 1 to 3");
        VERIFY_ERROR(featuresOf(studyOf(folder, sound, {"a", "b", "c", QString("ab ").repeated(50)})),
                     "longer than the model can read");
        VERIFY_ERROR(featuresOf(studyOf(folder, sound, {"a", "b", "", "c"})), "no text", "word002");
    }

    void aCancelledReadingStops() {
        const Folder folder;
        const Study study = studyOf(folder, transformerOf(folder, RandomTransformer(gpt2, {})));
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 job.run([&] { std::ignore = outlineTransformer(study.models[0].transformer.file); }));
    }

    void featuresMadeElsewhereBecomeAFamily() {
        const Folder folder;
        Random random(0);
        const std::array layers{noise(4, 5, random), noise(4, 5, random), noise(4, 5, random)};
        std::vector<double> stacked;
        std::vector<double> fortran(60);
        for (int layer = 0; layer < 3; ++layer) {
            stacked.append_range(layers[layer].values());
            for (int cell = 0; cell < 20; ++cell)
                fortran[layer + 3 * (cell / 5 + 4 * (cell % 5))] = layers[layer].values()[cell];
            folder.write(fill("f_layer%1.npy", layer + 1), npyOf(layers[layer].values(), "4, 5"));
        }
        const QString zipped = writeZip(folder.path("all.npz"), {{"layer10.npy", npyOf(layers[2].values(), "4, 5")},
                                                                 {"layer2.npy", npyOf(layers[1].values(), "4, 5")},
                                                                 {"layer1.npy", npyOf(layers[0].values(), "4, 5")}});
        const Path labels{folder.write("words.txt", words(4).join('\n').toUtf8())};
        for (const QString& file :
             {zipped, folder.write("c.npy", npyOf(stacked, "3, 4, 5")),
              folder.write("f.npy", npyOf(fortran, "3, 4, 5", true)), folder.path("f_layer{layer}.npy")})
            QCOMPARE(featuresOf(studyOf(folder, {.name = "m", .features = {file}, .labels = labels})),
                     (std::map<QString, Matrix>{{"m-1", layers[0]}, {"m-2", layers[1]}, {"m-3", layers[2]}}));
        QCOMPARE(
            featuresOf(studyOf(folder, {.name = "m", .features = {zipped}, .labels = labels, .variable = "layer2"}))
                .at("m"),
            layers[1]);
        const Study imported = withImported({},
                                            inspectFiles({folder.path("f_layer1.npy"), folder.path("f_layer2.npy"),
                                                          folder.path("f_layer3.npy"), labels.file},
                                                         {}),
                                            Space::mni);
        QCOMPARE(imported.models,
                 (std::vector{Model{.name = "f", .features = {folder.path("f_layer{layer}.npy")}, .labels = labels}}));
    }

    void aLayerKeepsItsPlaceInAnAnalysisWhenItsModelIsRenamed() {
        const Folder folder;
        Study study = studyOf(folder, {.name = "lm", .transformer = {"lm.gguf"}});
        study.analyses = {{.name = "a", .method = "encoding", .models = {"lm-2"}, .partial = {"lm-surprisal"}}};
        const Analysis renamed = withValue(study, {Section::models, 0}, {"name"}, "big").analyses[0];
        QCOMPARE(renamed.models + renamed.partial, (QStringList{"big-2", "big-surprisal"}));
    }

    void theBaselinesCountWordsLettersAndPlaces() {
        const Folder folder;
        const Matrix length = featuresOf(studyOf(folder, {.name = "m", .words = {"text"}, .baseline = Baseline::length},
                                                 {"Él ran, twice.", "b", "c", "d"}))
                                  .at("m");
        QVERIFY(std::ranges::equal(length.row(0), std::array{3, 10}));
        const Matrix position =
            featuresOf(studyOf(folder, {.name = "m", .context = "passage", .baseline = Baseline::position})).at("m");
        QVERIFY(std::ranges::equal(position.values(), std::array{1, 1, 2, 2}));
    }
};

VOXICON_SUITE(LayersTest)

} // namespace
} // namespace voxicon::test

#include "layers_test.moc"
