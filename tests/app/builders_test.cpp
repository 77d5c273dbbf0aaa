#include "app/window/study/workbench.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"
#include "widgets/banner.h"

#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace voxicon::test {
namespace {

QByteArray protobufField(int number, const QByteArray& content) {
    QByteArray bytes(1, static_cast<char>(8 * number + 2));
    qsizetype size = content.size();
    for (; size >= 128; size /= 128)
        bytes += static_cast<char>(size % 128 + 128);
    return bytes + static_cast<char>(size) + content;
}

QByteArray numberField(int number, int value) {
    return QByteArray(1, static_cast<char>(8 * number)) + static_cast<char>(value);
}

/// A network that averages each colour into the layer "hidden", and classifies that. -1 leaves a size open.
QByteArray tinyNetwork(const std::vector<int>& inputShape) {
    const auto field = protobufField;
    QByteArray sizes;
    for (const int size : inputShape)
        sizes += field(1, size < 0 ? field(2, "batch") : numberField(1, size));
    const auto node = [&](const char* operation, const QByteArrayList& inputs, const char* output) {
        QByteArray bytes = field(2, output) + field(4, operation);
        for (const QByteArray& input : inputs)
            bytes += field(1, input);
        return field(1, bytes);
    };
    const QByteArray weights =
        numberField(1, 3) + numberField(1, 2) + numberField(2, 1) + field(8, "w") + field(9, QByteArray(24, 0));
    QByteArray order = field(1, "perm") + QByteArray("\xA0\x01\x07"); // a list of whole numbers
    for (const int axis : {0, 3, 1, 2})
        order += numberField(8, axis);
    const bool channelsLast = inputShape.back() == 3;
    const QByteArray turn = field(1, field(1, "image") + field(2, "turned") + field(4, "Transpose") + field(5, order));
    const QByteArray graph = (channelsLast ? turn : QByteArray()) +
                             node("GlobalAveragePool", {channelsLast ? "turned" : "image"}, "pooled") +
                             node("Flatten", {"pooled"}, "hidden") + node("MatMul", {"hidden", "w"}, "scores") +
                             node("Softmax", {"scores"}, "classes") + field(2, "tiny") + field(5, weights) +
                             field(11, field(1, "image") + field(2, field(1, numberField(1, 1) + field(2, sizes)))) +
                             field(12, field(1, "classes"));
    return numberField(1, 8) + field(7, graph) + field(8, numberField(2, 13));
}

void paint(const Folder& folder, const QString& name, QColor colour) {
    QImage image(30, 20, QImage::Format_RGB32);
    image.fill(colour);
    QVERIFY(image.save(folder.write(name, "")));
}

QDialog& openBuilder(Driver& user, const char* action) {
    user.window.findChild<QAction*>(action)->trigger();
    return user.waitForDialog();
}

class BuildersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void imagesBecomeTheLastHiddenLayer() {
        const Folder folder;
        paint(folder, "images/Ice_cream/1.png", {200, 0, 10});
        paint(folder, "images/Ice_cream/2.png", {100, 50, 10});
        paint(folder, "images/sky/1.png", {0, 0, 255});
        Study study;
        study.models = {{.name = "m",
                         .images = {folder.path("images")},
                         .network = {folder.write("n.onnx", tinyNetwork({-1, 3, 8, 8}))},
                         .preprocess = Preprocess::bytes}};
        const auto features = [&] { return modelsOf(study, {"ice cream", "sky"})[0].data->features; };
        QVERIFY(std::ranges::equal(features().values(), std::array{150, 25, 10, 0, 0, 255}));
        paint(folder, "images/sky/1.png", {0, 9, 0}); // and the cache must not answer for the old image
        QCOMPARE(features()(1, 1), 9);
        study.models[0].preprocess = Preprocess::imagenet;
        COMPARE_NEAR(features()(1, 0), -0.485 / 0.229, 1e-5);
        study.models[0].layer = "classes";
        QCOMPARE(features()(0, 1), 0.5);
        study.models[0].layer.clear();
        study.models[0].layers = {"classes", "hidden"};
        const auto family = modelsOf(study, {"ice cream", "sky"});
        QCOMPARE(family[1].name, "m-2");
        COMPARE_NEAR(family[0].data->features(1, 0), -0.485 / 0.229, 1e-5);
        QCOMPARE(family[1].data->features(0, 1), 0.5);

        QCOMPARE(runCli({"images", "--images", folder.path("images"), "--network", folder.path("n.onnx"),
                         "--preprocess", "bytes", "--out", folder.path("i.vec")})
                     .status,
                 0);
        QCOMPARE(folder.read("i.vec"), "2 3\nIce cream 150 25 10\nsky 0 9 0\n");
        QCOMPARE(runCli({"layers", folder.path("n.onnx")}).output, "pooled\nhidden\nscores\nclasses\n");

        for (const QString& entry : filesWithin(cachePath("images")))
            writeFile(entry, QByteArray(QFileInfo(entry).size(), 0));
        study.models[0].preprocess = Preprocess::bytes;
        study.models[0].layer.clear();
        QCOMPARE(features()(0, 0), 150);
        folder.write("n.onnx", tinyNetwork({-1, 8, 8, 3}));
        study.models[0].layer = "pooled";
        QVERIFY(std::ranges::equal(features().values(), std::array{150, 25, 10, 0, 9, 0}));

        study.models[0].layer = "hiden";
        VERIFY_ERROR(features(), "n.onnx", "Did you mean \"hidden\"?");
        study.models[0].layer.clear();
        folder.write("images/sky/2.jpg", "not a picture");
        VERIFY_ERROR(features(), "2.jpg", "cannot be read");
        folder.write("n.onnx", tinyNetwork({1, 3, 8}));
        VERIFY_ERROR(features(), "n.onnx", "1 × 3 × 8");
        folder.write("n.onnx", tinyNetwork({1, 3, 8, 8}).chopped(30));
        VERIFY_ERROR(features(), "n.onnx", "truncated");
    }

    void theCommandLineGoesFromACorpusToFeatures() {
        const Folder folder;
        QCOMPARE(runCli({"corpus", "--corpus", folder.write("c.txt", topicalCorpus(90)), "--dimensions", "4", "--out",
                         folder.path("c.vec")})
                     .status,
                 0);
        QCOMPARE(runCli({"corpus", "--counts", "other"}).status, 2);
        QCOMPARE(runCli({"neighbours", "--vectors", folder.path("c.vec"), "word004"}).output.mid(4, 3).toInt() % 3, 1);
        QVERIFY(runCli({"lstm", "--train", folder.write("p.jsonl", orderPairs(200, 0)), "--epochs", "1", "--out",
                        folder.path("p.lstm")})
                    .output.startsWith("epoch\t"));
        Study study;
        study.stimuli = {folder.write("s.tsv", "stimulus\nword002\nword001\n")};
        study.models = {{.name = "../x", .vectors = {folder.path("c.vec")}}};
        writeStudy(study, folder.path("s.voxicon"));
        QCOMPARE(runCli({"features", folder.path("s.voxicon"), "--out", folder.path("out")}).status, 0);
        const Table table = Table::read(folder.path("out/%2E.%2Fx.tsv"));
        QCOMPARE(table.header(), (QStringList{"stimulus", "1", "2", "3", "4"}));
        QCOMPARE(table.text(0, 1).toDouble(), modelsOf(study, {"word001"})[0].data->features(0, 0));
    }

    void aCorpusBecomesAModelInTheWindow() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        openBuilder(user, "add.corpus");
        user.click("start");
        QVERIFY(user.find<Banner>("outcome").text().contains("\"Corpus\" is missing"));
        user.type("corpus", folder.write("c.txt", topicalCorpus(90)));
        user.type("dimensions", "4");
        user.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QPushButton>("accept").isEnabled(), 60'000);
        user.click("accept");
        user.settle();
        QCOMPARE(user.study().models.back().vectors.file, folder.path("study.files/corpus.vec"));
        QCOMPARE(user.figure("scores0").y.groups.back().label, "corpus");
        user.type("grid", "{\"size\": [3, 4]}");
        user.settle();
        QCOMPARE(user.figure("scores0").y.groups.back().label, "corpus-4");
        user.showTab("Map of words");
        QTRY_COMPARE(user.figure("brainMap").marks.size(), 2 * 12);
    }

    void trainingPlotsItsProgressAndCanBeCancelled() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        const QDialog& dialog = openBuilder(user, "add.lstm");
        user.type("train", folder.write("p.jsonl", orderPairs(2000, 0)));
        user.type("epochs", "10000");
        user.click("start");
        auto* cancel = dialog.findChild<QWidget*>("cancelJob");
        QTRY_VERIFY_WITH_TIMEOUT(!user.figure("training1").marks.empty() && cancel->isVisible(), 120'000);
        QTest::mouseClick(cancel, Qt::LeftButton);
        user.click("accept");
        user.settle();
        QCOMPARE(user.window.session().leading().plan()->models.back().data->features.columns(), 100);
    }

    void theWorkbenchMendsAMissingWord() {
        const Folder folder;
        Study study = simulateStudy(folder);
        QByteArray rows = "spare 1 0 0.5\n";
        for (int word = 1; word < 12; ++word)
            rows += fill("%1 %2 %3 1\n", words(12)[word], word % 4, word).toUtf8();
        study.models.push_back({.name = "vectors", .vectors = {folder.write("v.txt", rows)}});
        Driver user;
        user.open(folder, study);
        QTest::keyClick(&user.window, Qt::Key_M, Qt::ControlModifier);
        user.waitForDialog();
        user.choose("workbenchModel", "vectors");
        QTRY_COMPARE(user.find<QLabel>("coverageSummary").text(), "It lacks words of 1 of the 12 stimuli.");
        QTRY_COMPARE(user.figure("likeness").y.groups.size(), 2);
        user.type("substituteWord", "spare");
        QTRY_COMPARE(user.find<QLabel>("coverageSummary").text(), "It has every word of the 12 stimuli.");
        QTRY_VERIFY(user.figure("workbenchMatrix").heatMap.has_value());
        QCOMPARE(user.figure("likeness").y.groups.size(), 3);
        QVERIFY(user.study().models.back().substitute == (std::map<QString, QString>{{"word000", "spare"}}));
        user.type("neighboursOf", "word004");
        QTRY_COMPARE(user.find<QTableView>("neighbours").model()->index(0, 0).data().toString(), "word008");
    }
};

VOXICON_SUITE(BuildersTest)

} // namespace
} // namespace voxicon::test

#include "builders_test.moc"
