#include "app/session/bookmarks.h"
#include "app/window/results/detail_pane.h"
#include "app/window/shell/file_menu.h"
#include "app/window/shell/last_visit.h"
#include "app/window/shell/long_jobs.h"
#include "app/window/shell/manual.h"
#include "core/base/resources.h"

#include "tests/app/driver.h"
#include "tests/support/suite.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QToolTip>
#include <QTranslator>
#include <QTreeWidget>

namespace voxicon::test {
namespace {

void clickRow(QTreeWidget& list, const QString& text, Qt::KeyboardModifiers keys = {}) {
    const QTreeWidgetItem* row = list.findItems(text, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    list.scrollToItem(row);
    const QRect place = list.visualItemRect(row);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, keys, {place.left() + 40, place.center().y()});
}

void tick(Driver& user, const QString& setting, const QStringList& names) {
    user.click(setting + ".pick");
    auto& list = user.find<QTreeWidget>("names");
    const QPointer<QWidget> popup = list.window();
    for (const QString& name : names)
        clickRow(list, name);
    if (popup && popup->isVisible())
        QTest::keyClick(popup, Qt::Key_Escape);
    user.settle();
}

QStringList namesTwiceIn(QMenu& menu) {
    Q_EMIT menu.aboutToShow();
    QStringList seen;
    QStringList twice;
    for (const QAction* action : menu.actions()) {
        if (!action->isSeparator())
            (seen.contains(plainText(*action)) ? twice : seen) << plainText(*action);
        if (action->menu() != nullptr)
            twice << namesTwiceIn(*action->menu());
    }
    return twice;
}

/// Why what the step names is not on show; empty if it is.
QString lackOnShow(Driver& user) {
    const View& view = user.view();
    if (view.mode == Mode::guess)
        return user.find<QWidget>("vote0").isEnabled() ? QString() : "no round";
    const bool isDetail =
        view.presenting ? view.plot == Plot::details : view.plot != Plot::scores && view.plot != Plot::both;
    const QList<QWidget*> all = user.window.findChildren<QWidget*>();
    const auto* details =
        *std::ranges::find_if(all, [](const QWidget* one) { return dynamic_cast<const DetailPane*>(one) != nullptr; });
    for (const FigureView* plot : user.window.findChildren<FigureView*>())
        if (plot->isVisible() && details->isAncestorOf(plot) == isDetail && plot->figure().message.isEmpty() &&
            !plot->stale() && plot->height() >= (isDetail ? 170 : 110))
            return {};
    for (const SliceView* slice : details->findChildren<SliceView*>())
        if (isDetail && slice->isVisible() && slice->scene().map.volume && slice->height() >= 170)
            return {};
    return "no figure with room";
}

class NewcomerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void namesArePickedAndWhatAppliesShows() {
        const Folder folder;
        Study study = simulateStudy(folder);
        QByteArray table = "stimulus\tkind\n";
        for (int at = 0; const QString& word : words(12))
            table += word.toUtf8() + (at++ < 8 ? "\tliteral\n" : "\tmetaphor\n");
        study.stimuli = {folder.write("stimuli.tsv", table)};
        study.analyses[1].permutations.reset();
        Driver user;
        user.open(folder, study);
        user.select("rsa");
        QCOMPARE(user.find<QLineEdit>("permutations").placeholderText(), QLocale().toString(10000));
        QVERIFY(!user.window.findChild<QWidget*>("seed")->isVisible());
        tick(user, "models", {"unrelated", "planted"});
        QCOMPARE(user.study().analyses[1].models, (QStringList{"unrelated", "planted"}));
        tick(user, "where", {"literal"});
        QCOMPARE(user.study().analyses[1].where, (StimulusFilter{{"kind", {"literal"}}}));
        user.click("moreSettings");
        tick(user, "select.anova", {"kind"});
        QCOMPARE(user.study().analyses[1].select.anova, "kind");
        user.pick({"Add", "Analysis: Where", "Searchlight: RSA"});
        QCOMPARE(user.study().analyses.back().searchlight.radius, 9);
    }

    void severalEntriesAreEditedCopiedAndRemovedAtOnce() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        auto& tree = user.find<QTreeWidget>("studyTree");
        const auto selectBoth = [&] {
            clickRow(tree, "left");
            clickRow(tree, "right", Qt::ControlModifier);
        };
        selectBoth();
        user.type("sphere.radius", "7");
        QVERIFY(user.study().regions[0].radius() == 7 && user.study().regions[1].radius() == 7);
        QCOMPARE_NE(user.study().regions[0].sphere.value().center[0], user.study().regions[1].sphere.value().center[0]);
        user.pick({"Edit", "Duplicate"});
        selectBoth();
        user.click("remove");
        QCOMPARE(namesIn(user.study(), Section::regions), (QStringList{"left 2", "right 2"}));
        user.window.session().document().history().undo();
        QCOMPARE(user.study().regions.size(), 4);
    }

    void severalFilesGetTheirRoleAtOnce() {
        const Folder folder;
        Random random(1);
        QStringList files;
        for (const char* name : {"anna.tsv", "ben.tsv", "ratings.tsv"})
            files << folder.writeTable(name, words(8), noise(8, 20, random)).file;
        Driver user;
        user.drop(files);
        auto& list = user.find<QTreeWidget>("files");
        clickRow(list, "ben.tsv", Qt::ShiftModifier);
        user.choose("roleOfSelected", "Participant: patterns");
        QVERIFY(user.find<QLabel>("trialCounts").text().startsWith("1 trial"));
        user.click("accept");
        QTRY_COMPARE(namesIn(user.study(), Section::participants), (QStringList{"anna", "ben"}));
    }

    void aMatrixCanBeCalledSimilarities() {
        const Folder folder;
        Driver user;
        user.drop({folder.write("judged.csv", ",a,b,c\na,,,\nb,0.5,,\nc,0.7,0.2,\n")});
        QVERIFY(!user.find<QWidget>("accept").isEnabled());
        user.choose("cells", "Similarities");
        user.click("accept");
        QTRY_COMPARE(user.study().models.size(), 1);
        QVERIFY(user.study().models[0].holds == Holds::similarities);
    }

    void longWorkWaitsAndOffersAFasterWay() {
        const Folder folder;
        Study study = simulateStudy(folder, {.stimuli = 40});
        study.analyses = {{.name = "pls", .method = "pls"}};
        Driver user;
        user.open(folder, study);
        auto& jobs = *user.window.findChild<LongJobs*>();
        jobs.setPatience(0.001);
        user.showTab("Searchlight");
        user.click("search");
        QVERIFY(user.find<QLabel>("longJob").text().contains("Searching the brain"));
        QTRY_COMPARE_WITH_TIMEOUT(Runner::busyAt(Priority::visible) + Runner::busyAt(Priority::background), 0, 60'000);
        user.click("startAnyway");
        QTest::qWait(300);
        QVERIFY(!jobs.isVisible());
        for (int click = 0; click < 2; ++click)
            user.click("search");
        user.click("fasterWay");
        QCOMPARE(user.study().analyses[0].folds, 5);
    }

    void theLastStudyReopensWhereItWasLeft() {
        const Folder folder;
        {
            Driver user;
            user.open(folder, simulateStudy(folder));
            user.select("right");
            user.showTab("Chance");
            user.window.close();
        }
        Driver user;
        QVERIFY(reopenLastStudy(user.window.session(), user.window.files()));
        QTRY_VERIFY(user.view().region == "right" && user.view().page == Page::chance);
    }

    void everyLessonShowsWhatItNamesInBothModes() {
        Driver user;
        for (const QString& path : bundledLessons()) {
            const Lesson lesson = readLesson(path);
            user.window.files().openLesson(path);
            QTRY_VERIFY_WITH_TIMEOUT(
                user.view().inLesson && user.find<QLabel>("lessonText").text() == lesson.steps[0].text, 120'000);
            for (const Lesson::Step& step : lesson.steps) {
                for (const bool presenting : {true, false}) {
                    user.window.session().changeView([&](View& view) {
                        view.presenting = presenting;
                        view.mode = view.mode == Mode::guess ? Mode::guess : presenting ? Mode::present : Mode::explore;
                    });
                    user.window.showNormal();
                    user.window.resize(1280, 720);
                    QTRY_VERIFY2_WITH_TIMEOUT(lackOnShow(user).isEmpty(),
                                              qPrintable(fill("%1: %2", lackOnShow(user), step.text)), 40'000);
                }
                QVERIFY(!user.window.findChild<QWidget*>("failure")->isVisible());
                user.click("lessonNext");
            }
        }
    }

    void pointingWorksWhenPresenting() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.window.session().changeView([](View& view) { view.presenting = true; });
        applyBookmark(user.window.session(), {.name = "First", .plot = "brain", .plane = "coronal"});
        user.settle();
        QVERIFY(user.find<QLabel>("presentedRegion").text().startsWith("First") &&
                user.find<QWidget>("presented1").isVisible());
        auto& plot = user.find<FigureView>("presented");
        QTest::mouseMove(&plot, plot.pixelAt({2.5, 5.5}));
        QTRY_VERIFY(user.view().pair);
        VERIFY_ERROR(checkLesson(*user.window.session().workspace(),
                                 {.steps = {{"", {}}, {"", {.analyses = {"rsa"}, .tab = "classes"}}}}),
                     "step 2", "no page");
    }

    void tabReachesTheBrainAndMenusNameEachThingOnce() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        QStringList reached;
        for (int press = 0; press < 120; ++press) {
            QTest::keyClick(user.window.windowHandle(), Qt::Key_Tab);
            reached << user.window.focusWidget()->objectName();
        }
        for (const char* name : {"slice0", "slice1", "slice2", "tool", "atlas", "map", "display", "radius"})
            QVERIFY2(reached.contains(name), name);
        for (const QAction* action : user.window.menuBar()->actions())
            QCOMPARE(namesTwiceIn(*action->menu()), QStringList());
        QCOMPARE(plainText(QAction("打开(&O)…")), "打开");
        QCOMPARE(decimalText(-0.0004, 3), "0");
    }

    void aCutNameShowsAsATipAndOneIsSingular() {
        QLabel label("a name that is far too long for its room");
        label.resize(40, 20);
        label.show();
        QHelpEvent pointing(QEvent::ToolTip, {5, 5}, label.mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(&label, &pointing);
        QVERIFY(QToolTip::text().contains("its room"));
        for (const auto& [language, one] : {std::pair{"en", "%1 participant"}, {"de", "%1 Person"}}) {
            QTranslator translator;
            QVERIFY(translator.load(fill("voxicon_%1", QString(language)), resourcePath("translations")));
            QCOMPARE(translator.translate("voxicon::Tr", "%1 participants", nullptr, 1), one);
        }
    }

    void theManualOpensAtWhatIsOnShow() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.showTab("Searchlight");
        QTest::keyClick(user.window.windowHandle(), Qt::Key_F1);
        const auto& manual = user.find<Manual>();
        QVERIFY(manual.toPlainText().contains("Regions and the searchlight") &&
                manual.verticalScrollBar()->value() > 0);
        for (int mode = 0; mode <= static_cast<int>(Mode::present); ++mode) {
            user.window.session().changeView([&](View& view) { view.mode = static_cast<Mode>(mode); });
            QVERIFY(QFileInfo::exists(
                resourcePath("manual/" + manualPageFor(user.window.session(), {}).section('#', 0, 0))));
        }
    }
};

VOXICON_SUITE(NewcomerTest)

} // namespace
} // namespace voxicon::test

#include "newcomer_test.moc"
