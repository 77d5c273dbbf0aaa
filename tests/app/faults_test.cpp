#include "app/window/shell/file_menu.h"
#include "core/base/platform.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "tests/support/suite.h"

#include <QtWidgets>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace voxicon::test {
namespace {

QStringList drafts() { return QDir(statePath("unsaved")).entryList({"*.json"}); }

/// One gesture on whatever is on show. Dialogs are cancelled, so that nothing is written outside the test's folder.
void act(Driver& user, Random& random) {
    QList<QWidget*> widgets = user.window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->size().isEmpty() || !widget->isEnabled() ||
               widget->window() != &user.window || widget->focusPolicy() == Qt::NoFocus ||
               widget->objectName().startsWith("start.");
    });
    if (widgets.empty())
        return;
    QWidget* widget = widgets[random.below(count(widgets))];
    if (const auto* view = qobject_cast<QAbstractItemView*>(widget))
        widget = view->viewport();
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Space, Qt::Key_Return,
                              Qt::Key_K,  Qt::Key_3,    Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Plus};
    const QPoint place(random.below(widget->width()), random.below(widget->height()));
    const QPointer<QWidget> target = widget;
    const int kind = random.below(20);
    if (kind < 11) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, place);
    } else if (kind < 17) {
        widget->setFocus();
        if (target)
            QTest::keyClick(target, keys[random.below(count(keys))]);
    } else if (kind < 19) {
        QUndoStack& history = user.window.session().document().history();
        random.below(3) > 0 ? history.undo() : history.redo();
    } else {
        QList<QAction*> actions = user.window.findChildren<QAction*>(QRegularExpression("^(add|region)\\.|^present$"));
        actions[random.below(count(actions))]->trigger();
    }
    QTest::qWait(random.below(4));
}

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unsavedWorkComesBackAfterACrash() {
        const Folder folder;
        const QString state = statePath("unsaved/");
        {
            Driver user;
            user.open(folder, simulateStudy(folder));
            user.type("title", "not saved");
            QTRY_COMPARE(drafts().size(), 1);
            QVERIFY(!Recovery::abandoned());
            QFile::copy(state + drafts()[0], state + "crashed.json"); // what a killed program leaves
        }
        QCOMPARE(drafts(), QStringList{"crashed.json"});
        Driver user;
        user.window.files().offerRecovery();
        QTest::mouseClick(qobject_cast<QMessageBox*>(&user.waitForDialog())->button(QMessageBox::Yes), Qt::LeftButton);
        QTRY_COMPARE(user.study().title, "not saved");
        QVERIFY(user.window.isWindowModified());
        user.window.files().save(user.window.session().document().path());
        QTRY_VERIFY(drafts().empty());
        QCOMPARE(readStudy(folder.path("study.voxicon")).title, "not saved");
    }

    void movedFilesAreFoundAgain() {
        const Folder folder;
        const Study study = simulateStudy(folder);
        Driver user;
        user.open(folder, study);
        const double score = user.score().value;
        QDir(folder.path()).mkdir("moved");
        for (const QString& file : inputFiles(study))
            QFile::rename(file, folder.path("moved/" + QFileInfo(file).fileName()));
        QTRY_VERIFY(user.window.session().workspace()->missesFiles);
        QVERIFY(user.window.session().leading().result() == nullptr);
        user.answerFileDialog(folder.path("moved"));
        QTest::mouseClick(user.find<QWidget>("problem").findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY(user.window.session().leading().result() != nullptr);
        QCOMPARE(user.score().value, score);
    }

    void aFolderThatIsSwappedForAnotherIsReadAgain() {
        const Folder folder;
        Study study = simulateStudy(folder);
        Random random(5);
        const QStringList labels = Table::read(study.models[0].features.file).labels();
        std::ignore = folder.writeTable("new/m.tsv", labels, noise(count(labels), 4, random));
        copyFile(study.models[0].features.file, folder.path("data/m.tsv"));
        study.models[0].features = {folder.path("data/m.tsv")};
        Driver user;
        user.open(folder, study);
        const double score = user.score().value;
        QDir parent(folder.path());
        QVERIFY(parent.rename("data", "old") && parent.rename("new", "data"));
        QTRY_VERIFY_WITH_TIMEOUT((user.settle(), user.score().value < score - 0.1), 60'000);
    }

    void savingKeepsWhatAnotherProgramWrote() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        const auto save = [&](const QString& title) {
            user.type("title", title);
            user.window.files().save(folder.path("study.voxicon"));
            return QTest::qWaitFor([&] { return !user.window.isWindowModified(); }, 60'000);
        };
        QVERIFY(save("one") && save("two") && !QFile::exists(folder.path("study.old-1.voxicon")));
        folder.write("study.voxicon", "theirs");
        QVERIFY(save("three"));
        QCOMPARE(folder.read("study.old-1.voxicon"), "theirs");
        QCOMPARE(readStudy(folder.path("study.voxicon")).title, "three");
    }

    void aNameWithADotStillGetsItsEnding() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.answerFileDialog(folder.path("study 2.1"));
        user.pick({"File", "Save As"});
        QTRY_COMPARE(user.window.session().document().path(), folder.path("study 2.1.voxicon"));
    }

    void anEarlierResultKnowsAParticipantByName() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        Session& session = user.window.session();
        const auto earlier = session.leading().plan();
        user.choose("participant", "P2");
        Study study = user.study();
        std::ranges::reverse(study.participants);
        session.document().edit({}, study);
        user.settle();
        QVERIFY(session.participant() == 0 && session.participantIn(*earlier) == 1);
    }

    void theWheelChangesNoSetting() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.select(user.study().analyses[0].name);
        auto& list = user.find<QWidget>("distance");
        QWheelEvent turn({5, 5}, list.mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&list, &turn);
        QVERIFY(!user.window.isWindowModified());
    }

    void aFullDiskLeavesTheSavedStudyAndTheUnsavedWork() {
#ifndef Q_OS_UNIX
        QSKIP("This system has no limit on the size of files.");
#else
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        const QByteArray saved = folder.read("study.voxicon");
        const QStringList files = filesWithin(folder.path());
        user.type("title", "changed");
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{.rlim_cur = 100, .rlim_max = limit.rlim_max};
        surviveFileSizeLimits();
        setrlimit(RLIMIT_FSIZE, &small);
        user.window.files().save(folder.path("study.voxicon"));
        const bool told = QTest::qWaitFor([&] { return user.window.findChild<QWidget*>("failure")->isVisible(); });
        setrlimit(RLIMIT_FSIZE, &limit);
        QVERIFY(told && user.window.isWindowModified());
        QCOMPARE(folder.read("study.voxicon"), saved);
        QCOMPARE(filesWithin(folder.path()), files);
#endif
    }

    // VOXICON_WALK sets the number of gestures. Each window is closed in the middle of whatever it is doing.
    void aRandomWalkLeavesAStudyThatCanBeSaved() {
        constexpr int perWindow = 250;
        Random random(qEnvironmentVariableIntValue("VOXICON_SEED"));
        QTimer porter;
        connect(&porter, &QTimer::timeout, this, [&] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                QTest::keyClick(popup, Qt::Key_Down);
                popup->inherits("QMenu") ? void(popup->close()) : QTest::keyClick(popup, Qt::Key_Return);
            }
            for (QWidget* window : QApplication::topLevelWidgets())
                if (auto* dialog = qobject_cast<QDialog*>(window); dialog != nullptr && dialog->isVisible())
                    dialog->reject();
        });
        porter.start(5);
        for (int left = std::max(2 * perWindow, qEnvironmentVariableIntValue("VOXICON_WALK")); left > 0;
             left -= perWindow) {
            const Folder folder;
            Driver user;
            user.open(folder, simulateStudy(folder));
            for (int step = 0; step < perWindow; ++step)
                act(user, random);
            writeStudy(user.study(), folder.path("after.voxicon"));
            QVERIFY(readStudy(folder.path("after.voxicon")) == user.study());
        }
    }
};

VOXICON_SUITE(FaultsTest)

} // namespace
} // namespace voxicon::test

#include "faults_test.moc"
