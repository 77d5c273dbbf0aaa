#include "core/features/composition.h"
#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "core/stats/mds.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/plain_methods.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

using Values = std::vector<double>;

const QByteArray glove = "cat 1 2 3\ndog 3 0 -1\nice cream 0.5 0.5 4\n猫 7 8 9\nshe 2 2 2\n's 0 4 0\nDog 9 9 9\neat 0 "
                         "1 0\n. . . 1 1 1\ncat 5 5 5\n";

/// The features that one model gives to one text.
Values featuresOf(const Model& model, const QString& text) {
    Study study;
    study.models = {model};
    return plain::rowOf(modelsOf(study, {text})[0].data->features, 0);
}

QByteArray binary(const QByteArray& afterVector) {
    const auto row = [&](const char* word, const std::array<float, 3>& values) {
        return word + (' ' + QByteArrayView(std::as_bytes(std::span(values))).toByteArray()) + afterVector;
    };
    return "3 3\n" + row("dog", {3, 0, -1}) + row("猫", {7, 8, 9}) + row("cat", {1, 2, 3});
}

class VectorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameVectors() {
        const Folder folder;
        AtomicFile packed(folder.path("e.txt.gz"));
        packed.writeAsNamed(glove);
        packed.commit();
        for (const QString& file :
             {folder.write("a.txt", glove),
              folder.write("b.vec", "\xEF\xBB\xBF"
                                    "10 3\r\n" +
                                        QByteArray(glove).replace("\n", " \r\n")),
              folder.write("c.bin", binary("\n")), folder.write("d.bin", binary("")), folder.path("e.txt.gz"),
              writeZip(folder.path("f.zip"), {{"in/v.txt", glove}, {"README.md", "hello"}})}) {
            QCOMPARE(featuresOf({.name = "m", .vectors = {file}}, "cat"), (Values{1, 2, 3}));
            QCOMPARE(featuresOf({.name = "m", .vectors = {file}}, "猫"), (Values{7, 8, 9}));
        }
        const Path several{writeZip(folder.path("g.zip"), {{"50d.txt", glove}, {"1d.txt", "cat 4\n"}})};
        QCOMPARE(featuresOf({.name = "m", .vectors = several, .entry = "1d.txt"}, "cat"), Values{4});
        VERIFY_ERROR(featuresOf({.name = "m", .vectors = several}, "cat"), "g.zip", "\"50d.txt\"", "\"entry\"");
    }

    void aBadFileIsNamedWithItsLine() {
        const Folder folder;
        const auto read = [&](const QByteArray& bytes) {
            return featuresOf({.name = "m", .vectors = {folder.write("v.txt", bytes)}}, "cat");
        };
        VERIFY_ERROR(read("cat 1 2 3\nother 1 2\nmore 1 2 3\n"), "v.txt", "line 2 has 2 numbers");
        VERIFY_ERROR(read("cat 1 2 3\nother 0.1 0.2 0.3 0.4\n"), "line 2 has 4 numbers");
        VERIFY_ERROR(read("dog 1 2 3\ncat 1 x 3\n"), "line 2", "\"x\" is not a number");
        VERIFY_ERROR(read("5 3\ncat 1 2 3\n"), "promises 5 words", "after 1");
        VERIFY_ERROR(read(binary("").chopped(2)), "promises 3 words", "after 2");
        VERIFY_ERROR(read("just some words\n"), "line 1");
    }

    void wordsAreLookedUpAsGloveSpellsThem() {
        const Folder folder;
        Model model{.name = "m", .vectors = {folder.write("v.txt", glove)}};
        QCOMPARE(featuresOf(model, "Dog"), (Values{9, 9, 9}));
        QCOMPARE(featuresOf(model, "DOG"), (Values{3, 0, -1}));
        QCOMPARE(featuresOf(model, "Ice cream"), (Values{0.5, 0.5, 4}));
        QCOMPARE(featuresOf(model, "“Cat, dog!”"), (Values{2, 1, 1}));
        QCOMPARE(featuresOf(model, "She’s"), (Values{1, 3, 1}));
        const Error error = errorOf([&] { featuresOf(model, "cat igloo"); });
        QVERIFY(error.message.contains("no vector for \"igloo\"") && error.missingStimuli == QStringList{"cat igloo"});
        model.missing = Missing::skip;
        QCOMPARE(featuresOf(model, "cat igloo"), (Values{1, 2, 3}));
        VERIFY_ERROR(featuresOf(model, "igloo"), "\"igloo\"");
        model.substitute = {{"igloo", "dog"}};
        QCOMPARE(featuresOf(model, "cat Igloo"), (Values{2, 1, 1}));
    }

    void recipesCompose() {
        const Folder folder;
        const Path file{folder.write("v.txt", glove)};
        QCOMPARE(featuresOf({.name = "m", .vectors = file, .compose = Compose::multiply}, "cat dog"),
                 (Values{3, 0, -3}));
        QCOMPARE(featuresOf({.name = "m", .vectors = file, .dimensions = {{3, 3}, {1, 2}}}, "cat"), (Values{3, 1, 2}));
        const Values anchored =
            featuresOf({.name = "m", .vectors = file, .dimensions = {{1, 2}}, .anchors = {"eat"}}, "cat dog");
        COMPARE_NEAR(anchored.at(0), (2 / std::sqrt(5) + 0) / 2, 1e-12);
        VERIFY_ERROR(featuresOf({.name = "m", .vectors = file, .dimensions = {{1, 4}}}, "cat"), "dimension 4");
        VERIFY_ERROR(featuresOf({.name = "m", .vectors = file, .anchors = {"see"}}, "cat"), "anchors \"see\"");

        Study study;
        study.stimuli = {folder.write("s.tsv", "stimulus\tverb\tobject\ttext\ns1\teat\tcat\tshe eat cat dog\n")};
        study.models = {{.name = "g", .vectors = file, .words = {"text"}, .preset = Preset::sentences}};
        std::map<QString, Values> found;
        for (const BuiltModel& model : modelsOf(study, {"s1"}))
            found[model.name] = plain::rowOf(model.data->features, 0);
        QVERIFY(found == (std::map<QString, Values>{{"g-OBJECT", {1, 2, 3}},
                                                    {"g-VERB", {0, 1, 0}},
                                                    {"g-VERBOBJECT", {0, 1, 0, 1, 2, 3}},
                                                    {"g-ADDITION", {1.5, 1.25, 1}}}));
    }

    void sensesChooseAmongTaggedRows() {
        const Folder folder;
        Model model{.name = "m",
                    .vectors = {folder.write(
                        "v.txt", "bear/NN 2 0\nbear/VB 0 4\nbear/NN_cub/NN 10 2\npolar/JJ_bear/NN 99 99\n")}};
        for (const auto& [senses, expected] :
             {std::pair{Senses::phrases, Values{4, 2}}, {Senses::words, {1, 2}}, {Senses::tagged, {2, 0}}}) {
            model.senses = senses;
            QVERIFY(std::ranges::equal(featuresOf(model, "bear"), expected,
                                       [](double a, double b) { return std::abs(a - b) < 1e-12; }));
        }
        model.anchors = {"bear"}; // as a verb, at right angles to the noun
        QCOMPARE(featuresOf(model, "bear"), Values{0});
    }

    void theNounsPresetMakes36ModelsFromOneReading() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1});
        Random random(1);
        QByteArray rows;
        for (const QString& word : words(12) + QStringList{"see", "eat", "push"}) {
            for (const char* tag : {"/NN", "/VB", "/NN_of/IN"}) {
                rows += word.toUtf8() + tag;
                for (int dimension = 0; dimension < 2000; ++dimension)
                    rows += ' ' + QByteArray::number(random.below(19) - 9);
                rows += '\n';
            }
        }
        const Model recipe{.name = "f", .vectors = {folder.write("f.txt", rows)}, .anchors = {"see", "eat", "push"}};
        study.models = {recipe, recipe};
        study.models[0].preset = Preset::nouns;
        study.models[1].name = "by hand";
        study.models[1].senses = Senses::tagged;
        study.models[1].dimensions = {{1001, 1300}};
        const AnalysisResult result = analyse(study);
        const AnalysisPlan& plan = *result.plan;
        QCOMPARE(plan.models.size(), 37);
        QVERIFY(plan.models[plan.modelNamed("f-tagged-dependency-300")].data->features ==
                plan.models.back().data->features);
        const Table scores = Table::parse(toTsv(scoreSheet(std::array{result})), "scores", "model");
        const int row = static_cast<int>(scores.labels().indexOf("f-words-both-600"));
        QCOMPARE((QStringList{scores.text(row, scores.column("senses")), scores.text(row, scores.column("type")),
                              scores.text(row, scores.column("size"))}),
                 (QStringList{"words", "both", "600"}));
        for (const ExpandedModel& expanded : plan.data->models) // which is what makes them share the reading
            QCOMPARE(sourceKey(expanded.model), sourceKey(plan.data->models[0].model));
    }

    void aGridSurvivesSavingAndIsChecked() {
        const Folder folder;
        const auto read = [&](const QByteArray& grid) {
            return readStudy(folder.write(
                "s.voxicon",
                "{\"format\": 1, \"models\": [{\"name\": \"m\", \"vectors\": \"v\", \"grid\": " + grid + "}]}"));
        };
        const Study study =
            read("{\"z\": {\"A\": {\"scale\": \"zscore\"}}, \"dimensions\": [[[1, 2]], [[1, 2], [5, 6]]]}");
        writeStudy(study, folder.path("again.voxicon"));
        QVERIFY(readStudy(folder.path("again.voxicon")) == study);
        QCOMPARE(expandModels(study).at(1).model.name, "m-A-1-2+5-6");
        VERIFY_ERROR(read("{\"sise\": [1]}"), "Did you mean \"size\"?");
        VERIFY_ERROR(read("{\"size\": [1, 1]}"), "\"m-1\"");
    }

    void neighboursComeNearestFirst() {
        const Folder folder;
        const std::vector<Neighbour> found =
            nearestNeighbours({.name = "m", .vectors = {folder.write("v.txt", glove)}}, "Eat", 2);
        QCOMPARE((QStringList{found.at(0).word, toText(found.at(0).cosine), toText(found.size())}),
                 (QStringList{"'s", "1", "2"}));
    }

    void aMapKeepsDistancesThatFitAPlane() {
        Random random(2);
        const Matrix points = noise(7, 2, random);
        Matrix similarity = plain::similarity(points, Distance::euclidean);
        const Matrix expected = similarity;
        std::ranges::for_each(similarity.values(), [](double& value) { value = 1 - (1 - value) * (1 - value); });
        const Matrix mapped = plain::similarity(scaleToPlane(similarity).points, Distance::euclidean);
        for (int cell = 0; cell < 49; ++cell)
            COMPARE_NEAR(mapped.values()[cell], expected.values()[cell], 1e-9);
    }
};

VOXICON_SUITE(VectorsTest)

} // namespace
} // namespace voxicon::test

#include "vectors_test.moc"
