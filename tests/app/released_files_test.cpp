// What users saved with a released version has to open, whole, and give the same scores.

#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

const QString released = VOXICON_SOURCE "/tests/released/3fa72da/";

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStudyWithAPaintedRegionAndAnLstmScoresAsItDid() {
        const Folder folder;
        QCOMPARE(runCli({"run", released + "study.voxicon", "--out", folder.path()}).status, 0);
        const Table then = Table::read(released + "scores.tsv");
        const Table now = Table::read(folder.path("scores.tsv"));
        for (const char* name : {"analysis", "region", "model", "voxels", "score", "chance"})
            QCOMPARE(now.texts(now.column(name)), then.texts(then.column(name)));
        QCOMPARE(now.texts(now.column("p_stimuli")), then.texts(then.column("p")));
        const Study study = readStudy(released + "study.voxicon");
        QVERIFY(study.tests.size() == 1 && study.bookmarks.size() == 1);
        writeStudy(study, folder.path("again.voxicon"));
        QVERIFY(readStudy(folder.path("again.voxicon")) == study);
    }

    void aLessonRunsOnIt() {
        const Folder folder;
        for (const QString& file : filesWithin(released))
            copyFile(file, folder.path(QDir(released).relativeFilePath(file)));
        Driver user;
        user.drop({folder.path("two-places.lesson")});
        QTRY_COMPARE(user.view().region, "painted");
        user.settle();
        QCOMPARE(user.view().model, "LSTM");
        user.click("lessonNext");
        user.settle();
        QVERIFY(user.view().page == Page::chance && user.view().radius == 8);
        QVERIFY(!user.window.findChild<QWidget*>("failure")->isVisible());
    }
};

VOXICON_SUITE(ReleasedFilesTest)

} // namespace
} // namespace voxicon::test

#include "released_files_test.moc"
