#include "app/report/report.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"
#include "widgets/banner.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyleOption>

namespace voxicon::test {
namespace {

Study withoutModels(const Folder& folder) {
    Study study = simulateStudy(folder, {.stimuli = 4, .repetitions = 6});
    study.models.clear();
    study.analyses = defaultAnalyses();
    adaptToModels(study, false);
    return study;
}

void tick(Driver& user, int row) {
    auto& list = user.find<QListWidget>("classList");
    QStyleOptionViewItem option;
    option.rect = list.visualItemRect(list.item(row));
    option.features = QStyleOptionViewItem::HasCheckIndicator;
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, &list).center());
    QCoreApplication::processEvents();
    user.settle();
}

void accept(Banner& banner) { QTest::mouseClick(banner.findChild<QPushButton*>(), Qt::LeftButton); }

class ClassifyWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void classesAreTickedAndEveryPageFollows() {
        const Folder folder;
        Driver user;
        user.open(folder, withoutModels(folder));
        QCOMPARE(user.view().page, Page::classes);
        user.select("left");
        user.settle();
        QCOMPARE_GT(user.score().value, 0.9);
        QVERIFY(std::ranges::any_of(user.figure("scores0").marks, [](const Mark& bar) {
            return bar.shape == Mark::Shape::box && bar.from.x() > 90 && bar.to.x() == 25;
        }));
        QCOMPARE(user.find<QListWidget>("classList").item(0)->text(), "word000 (6 trials)");
        QTRY_VERIFY(user.figure("confusion").heatMap.has_value());
        tick(user, 1);
        QCOMPARE(user.study().analyses[0].where.at("stimulus"), (QStringList{"word000", "word002", "word003"}));
        QTRY_COMPARE(user.figure("confusion").y.groups.size(), 3);
        QTRY_COMPARE(user.figure("byRun").marks.size(), 7);
        user.showTab("Separation");
        QTRY_COMPARE(user.figure("discriminants").marks.size(), 18);
        user.showTab("Patterns");
        user.choose("patternClass", "word002");
        QTRY_COMPARE(user.find<SliceView>("pattern2").scene().map.title, "Pattern of word002");
        for (const char* page : {"Matrices", "Map of words", "Chance", "Design", "Compare", "Table", "Sides"}) {
            user.showTab(page);
            user.settle();
        }
        user.window.session().changeView([](View& view) { view.mode = Mode::guess; });
        QTRY_VERIFY(user.find<QPushButton>("vote0").isEnabled());
        QCOMPARE(user.find<SliceView>("guessImage2").scene().map.title, "Held-out trial");
        user.click("vote0");
        user.click("guessNext");
        QVERIFY(user.find<QLabel>("narration").text().endsWith("The model: correct."));
    }

    void decodingOffersItWhereItCannotSpeak() {
        const Folder folder;
        Study study = simulateStudy(folder, {.stimuli = 6, .repetitions = 4});
        Driver user;
        user.open(folder, study);
        user.showTab("Pairs");
        accept(user.find<Banner>("pairsOffer"));
        user.settle();
        QCOMPARE(user.view().analyses[user.view().leadingChart], "classify");
        QCOMPARE(user.view().page, Page::classes);

        study.analyses = {
            {.name = "two", .method = "similarity-decoding", .where = {{"stimulus", {"word000", "word001"}}}}};
        user.window.session().document().edit("", study);
        user.settle();
        accept(user.find<Banner>("problem"));
        user.settle();
        QCOMPARE(user.study().analyses[0].method, "classify");
        QCOMPARE(user.score().value, 1);
    }

    void theResultsAndTheReportHoldItsConfusions() {
        const Folder folder;
        const Study study = withoutModels(folder);
        Cache cache;
        writeStudy(study, folder.path("s.voxicon"));
        QCOMPARE(runCli({"run", folder.path("s.voxicon"), "--out", folder.path("out")}).status, 0);
        QVERIFY(folder.read("out/confusions.tsv").contains("classify\tleft\tP1\tstimulus\tword000\tword000\t6"));
        writeReport(study, folder.path(), folder.path("r.html"), cache);
        QVERIFY(folder.read("r.html").contains("Confusion matrix") && folder.read("r.html").contains("Ledoit"));
    }
};

VOXICON_SUITE(ClassifyWindowTest)

} // namespace
} // namespace voxicon::test

#include "classify_window_test.moc"
