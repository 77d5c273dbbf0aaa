#include "app/window/shell/file_menu.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"
#include "widgets/exportable.h"

#include <QSvgRenderer>
#include <QtWidgets>

namespace voxicon::test {
namespace {

class PaperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTestIsAddedEditedAndCopied() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder, {.participants = 4}));
        user.showTab("Statistics");
        QTRY_COMPARE(user.find<QTableView>("means").model()->rowCount(), 2);
        QMenu* menu = user.find<QPushButton>("newTest").menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        QCOMPARE(user.study().tests.size(), 1);
        user.settle();
        auto& outcomes = user.find<QTableView>("outcomes");
        QTRY_COMPARE(outcomes.model()->rowCount(), 2);
        user.type("where", "analysis=rsa; region=left");
        user.settle();
        QTRY_COMPARE(outcomes.model()->rowCount(), 1);
        user.window.activateWindow();
        outcomes.setFocus();
        QTRY_VERIFY(outcomes.hasFocus());
        QTest::keyClick(&outcomes, Qt::Key_C, Qt::ControlModifier);
        QVERIFY2(QApplication::clipboard()->text().contains("planted − unrelated\t4 participants\tt(3) = "),
                 qPrintable(QApplication::clipboard()->text()));
        user.type("factors", "colour");
        QTRY_VERIFY(user.window.findChild<QWidget*>("testProblem")->isVisible());
    }

    void everyViewExports() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder, {.participants = 4, .stimuli = 20}));
        user.window.session().showRegion("left");
        user.showTab("Compare");
        QTRY_COMPARE_WITH_TIMEOUT(user.figure("comparison").x.groups.size(), 2, 30'000);
        QVERIFY(user.figure("comparison").legend.back().text.startsWith("beats"));
        for (const Exportable& exportable :
             {exportableOf(user.figure("comparison")), user.find<SliceView>("slice2").exportable(),
              exportableOf(Sheet{.header = {"<a>"}, .rows = {{"&"}}})}) {
            const QImage image = QImage::fromData(toFile(exportable, "png", 240));
            QCOMPARE(image.size(), (2 * exportable.size).toSize());
            QVERIFY(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0) !=
                    qRgb(255, 255, 255));
            QVERIFY(QSvgRenderer(toFile(exportable, "svg")).isValid());
            QVERIFY(toFile(exportable, "pdf").startsWith("%PDF"));
        }
        user.click("scores0");
        QTest::keyClick(&user.find<QWidget>("scores0"), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        user.waitForDialog();
        user.choose("format", "TSV");
        user.answerFileDialog(folder.path("bars"));
        user.click("accept");
        QVERIFY(folder.read("bars.tsv").contains("\tplanted\tplanted, mean of 4"));
    }

    void theReportNeedsNoDisplayAndKeepsTextAsText() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.title = study.models[0].name = "<b>";
        study.analyses[0].searchlight.radius = 6;
        study.analyses[1].seed = 77;
        study.analyses[1].bootstrap = 50;
        study.tests = {{.name = "<b>", .method = TestMethod::anova, .factors = {"model"}}};
        writeStudy(study, folder.path("s.voxicon"));
        const Finished done = runCli({"report", folder.path("s.voxicon"), "--out", folder.path("r.html")});
        QVERIFY2(done.status == 0, qPrintable(done.errors));
        const QByteArray html = folder.read("r.html");
        QVERIFY(html.contains("&lt;b&gt;") && !html.contains("<b>") && html.contains("(seed 77)") &&
                html.contains("xxh128:"));
        QCOMPARE(html.count("<img"), 7);
        QCOMPARE(html.count("src=\"data:"), 7);
        QCOMPARE(runCli({"report", folder.path("none.voxicon"), "--out", folder.path("r.html")}).status, 1);
        QCOMPARE(runCli({"report"}).status, 2);
    }

    void aTemplateRunsOnSimulatedData() {
        Driver user;
        user.window.findChild<QAction*>("template1")->trigger();
        user.waitForDialog();
        user.click("accept");
        QVERIFY(user.find<QWidget>("outcome").isVisible());
        auto& simulate = user.find<QCheckBox>("simulate");
        QTest::mouseClick(&simulate, Qt::LeftButton, {}, {5, simulate.height() / 2});
        user.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(user.study().simulated, 120'000);
        user.settle();
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QTableView>("outcomes").model()->rowCount(), 3, 120'000);
        QVERIFY(user.figure("testFigure").caption.startsWith("Simulated"));
    }
};

VOXICON_SUITE(PaperTest)

} // namespace
} // namespace voxicon::test

#include "paper_test.moc"
