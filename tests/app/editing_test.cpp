#include "app/window/shell/file_menu.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "widgets/banner.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace voxicon::test {
namespace {

void answer(Driver& user, QMessageBox::StandardButton button) {
    QTest::mouseClick(qobject_cast<QMessageBox*>(&user.waitForDialog())->button(button), Qt::LeftButton);
}

void mend(Banner& banner) { QTest::mouseClick(banner.findChild<QPushButton*>(), Qt::LeftButton); }

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeptSphereIsSavedAndCanBeUndone() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.drag({{0, 0, 0}}, {{-6, 8, 0}});
        QTest::keyClick(&user.find<SliceView>("slice2"), Qt::Key_K);
        user.type("name", "<b>mine");
        QVERIFY(user.window.isWindowModified());
        QTest::keyClick(&user.window, Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!user.window.isWindowModified());
        QVERIFY(readStudy(folder.path("study.voxicon")).regions.back() ==
                (Region{.name = "<b>mine", .sphere = Sphere{.center = {{-6, 8, 0}}, .radius = 10, .dragged = true}}));
        user.find<SliceView>("slice2").setFocus();
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(&user.window, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.study().regions.size(), 2);
        QVERIFY(user.window.isWindowModified());
    }

    void aBadValueIsExplainedBesideItsField() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.select("rsa");
        user.type("permutations", "many");
        QVERIFY(user.find<QLabel>("permutations.error").text().contains("expected a number"));
        QVERIFY(!user.window.isWindowModified());
        user.choose("compare", "Kendall");
        user.settle();
        QCOMPARE(user.figure("scores1").x.title, "Kendall's τa");
    }

    void missingStimuliAreLeftOutWithOneClick() {
        const Folder folder;
        const Study study = simulateStudy(folder);
        folder.write("unrelated.tsv", folder.read("unrelated.tsv").replace("word007", "other"));
        Driver user;
        user.open(folder, study);
        QVERIFY(user.find<Banner>("problem").text().contains("word007"));
        user.select("unrelated");
        QVERIFY(user.find<QLabel>("entryProblem").text().contains("unrelated.tsv"));
        mend(user.find<Banner>("problem"));
        user.settle();
        QCOMPARE(user.window.session().leading().plan()->stimulusCount(), 11);
    }

    void aChangedFileIsReadAgain() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        const double before = user.score().value;
        folder.write("planted.tsv", folder.read("unrelated.tsv"));
        QTRY_COMPARE_LT_WITH_TIMEOUT(user.score().value, before, 20'000);
    }

    void droppedFilesBecomeAStudy() {
        const Folder folder;
        Study expected = simulateStudy(folder);
        folder.write("unrelated.tsv", folder.read("unrelated.tsv").replace("word007", "other"));
        Driver user;
        user.drop({folder.path()});
        user.waitForDialog();
        QVERIFY(!user.find<QPushButton>("accept").isEnabled());
        user.choose("space", "MNI");
        QTRY_VERIFY(user.find<Banner>("outcome").text().contains("word007"));
        user.choose("role.unrelated.tsv", "Leave out");
        QTRY_COMPARE(user.find<Banner>("outcome").text(),
                     "Everything matches. Stimuli: 12. Participants: 2. Models: 1. Left out: 1.");
        user.click("accept");
        user.settle();
        expected.regions = {user.window.session().region()};
        expected.regions[0].name = "probe";
        expected.exclude = {};
        expected.models.pop_back();
        QCOMPARE(user.score().value, analyse(expected).regions[0].meanRow()->scores[0].value);
        QVERIFY(user.study().participants[0].space == Space::mni);
    }

    void unsavedWorkIsNotLostWithoutAQuestion() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.select("left");
        user.click("remove");
        user.window.close();
        answer(user, QMessageBox::Cancel);
        QTest::qWait(20);
        QVERIFY(user.window.isVisible());
        user.window.close();
        answer(user, QMessageBox::Save);
        QTRY_VERIFY(!user.window.isVisible());
        QCOMPARE(readStudy(folder.path("study.voxicon")).regions.size(), 1);
    }

    void aBrokenStudyFileLeavesTheOpenOneAlone() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.drop({folder.write("bad.voxicon", R"({"format": 1, "modles": []})")});
        QTRY_VERIFY(user.window.findChild<QWidget*>("failure")->isVisible());
        QVERIFY(user.find<Banner>("failure").text().contains("Did you mean \"models\"?"));
        QCOMPARE(user.study().models.size(), 2);
    }

    void theWindowExportsWhatTheCommandLineDoes() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.window.files().exportTo(folder.path("window"));
        QCOMPARE(runCli({"run", folder.path("study.voxicon"), "--out", folder.path("batch")}).status, 0);
        QTRY_COMPARE(folder.read("window/scores.tsv"), folder.read("batch/scores.tsv"));
    }

    void undoAfterSaveAsKeepsTheCopiedFiles() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.models[0].features = {folder.write("study.files/own.tsv", folder.read("planted.tsv"))};
        Driver user;
        user.open(folder, study);
        user.select("planted");
        user.click("remove");
        user.window.files().save(folder.path("new/copy.voxicon"));
        QTRY_VERIFY(!user.window.isWindowModified());
        QTest::keyClick(&user.window, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.study().models[0].features.file, folder.path("new/copy.files/own.tsv"));
        user.settle();
        QVERIFY(user.window.session().errors().empty());
    }

    void aMissingFileIsReadWhenItReturns() {
        const Folder folder;
        const Study study = simulateStudy(folder);
        QVERIFY(QFile::rename(folder.path("planted.tsv"), folder.path("away.tsv")));
        Driver user;
        user.open(folder, study);
        QVERIFY(user.find<Banner>("problem").text().contains("no such file"));
        QVERIFY(QFile::rename(folder.path("away.tsv"), folder.path("planted.tsv")));
        QTRY_VERIFY_WITH_TIMEOUT(user.window.session().leading().result() != nullptr, 20'000);
    }
};

VOXICON_SUITE(EditingTest)

} // namespace
} // namespace voxicon::test

#include "editing_test.moc"
