#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace voxicon::test {
namespace {

using Contents = std::map<QString, QString>;

/// Every file's hash, hidden ones too.
Contents contentsOf(const QString& folder) {
    Contents contents;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        contents[QDir(folder).relativeFilePath(path)] = contentHash(path);
    }
    return contents;
}

void writeSearch(const Folder& folder, const QString& name, int seed) {
    Study study = simulateStudy(folder, {.seed = seed});
    study.analyses.push_back({.name = name, .method = "rsa", .searchlight = {.radius = 6}, .permutations = 20});
    writeStudy(study, folder.path("s.voxicon"));
}

const QString run = "voxicon-cli run s.voxicon --out out";

class ResultFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunsResultsAppearTogetherOrNotAtAll() {
        const Folder folder;
        writeSearch(folder, "before", 0);
        QCOMPARE(runTyped(run, folder.path()).status, 0);
        const Contents before = contentsOf(folder.path("out"));
        writeSearch(folder, "after", 1);
        int refusals = 0;
        for (Finished finished; finished.status != 0; ++refusals) {
            QCOMPARE(contentsOf(folder.path("out")), before);
            finished = runTyped(fill("ulimit -f %1; %2", 2 * refusals, run), folder.path());
            QVERIFY2(finished.status == 0 || (finished.status == 1 && finished.errors.contains("be written") &&
                                              !finished.errors.contains(QRegularExpression("\\.maps|Unknown"))),
                     qPrintable(finished.errors));
        }
        QCOMPARE_GT(refusals, 2);
        QCOMPARE(runTyped("voxicon-cli run s.voxicon --out fresh", folder.path()).status, 0);
        QCOMPARE(contentsOf(folder.path("out")), contentsOf(folder.path("fresh")));
        QVERIFY(!QFileInfo::exists(folder.path("out/before")));
    }

    void aKilledRunsFilesAreClearedAwayAndOthersStay() {
        const Folder folder;
        writeSearch(folder, "map", 0);
        folder.write("out/.maps-killed/map/x.nii.gz", "half");
        folder.write("out/map/P1_planted_score.nii.gz", "mine");
        folder.write("out/map/other_score.nii.gz", "mine too");
        QVERIFY(runTyped(run, folder.path()).errors.contains("kept as map.old-1/P1_planted_score.nii.gz"));
        QVERIFY(!QFileInfo::exists(folder.path("out/.maps-killed")));
        QCOMPARE(folder.read("out/map.old-1/P1_planted_score.nii.gz"), "mine");
        QCOMPARE(folder.read("out/map/other_score.nii.gz"), "mine too");
    }

    void anotherProgramsResultsAreNotOverwritten() {
        for (const QString name : {"scores.tsv", "provenance.json"}) {
            const Folder folder;
            writeSearch(folder, "map", 0);
            folder.write("out/" + name, "{}");
            const Finished finished = runTyped(run, folder.path());
            QVERIFY(finished.status == 1 && finished.errors.contains(name + ": Voxicon did not write"));
            QCOMPARE(contentsOf(folder.path("out")), (Contents{{name, hashOf("{}")}}));
        }
    }

    void anEditedTableIsKept() {
        const Folder folder;
        writeSearch(folder, "map", 0);
        QCOMPARE(runTyped(run, folder.path()).status, 0);
        const QByteArray edited = folder.read("out/scores.tsv") + "my remark\n";
        folder.write("out/scores.tsv", edited);
        QCOMPARE(runTyped(run, folder.path()).status, 0);
        QCOMPARE(folder.read("out/scores.old-1.tsv"), edited);
    }

    void whatUsersMadeOfMapsAndTheirOwnReportAreKept() {
        const Folder folder;
        writeSearch(folder, "map", 0);
        QCOMPARE(runTyped(run, folder.path()).status, 0);
        const QByteArray other = folder.read("out/map/P2_planted_score.nii.gz");
        folder.write("out/map/copy_score.nii.gz", other);
        folder.write("out/map/P1_planted_score.nii.gz", other);
        QCOMPARE(runTyped(run, folder.path()).status, 0);
        QCOMPARE(folder.read("out/map/copy_score.nii.gz"), other);
        QCOMPARE(folder.read("out/map.old-1/P1_planted_score.nii.gz"), other);
        folder.write("out/report.html", "my notes");
        for (const int seed : {0, 1}) {
            writeSearch(folder, "map", seed);
            QCOMPARE(runTyped("voxicon-cli report s.voxicon --out out", folder.path()).status, 0);
        }
        QCOMPARE(folder.read("out/report.old-1.html"), "my notes");
        QVERIFY(!QFileInfo::exists(folder.path("out/report.old-2.html")));
    }

    void theDemoKeepsWhatWasEdited() {
        const Folder folder;
        folder.write("demo.files/nouns.tsv", "edited");
        QCOMPARE(runCli({"demo", folder.path()}).status, 0);
        QCOMPARE(folder.read("demo.old-1.files/nouns.tsv"), "edited");
        QCOMPARE(readStudy(folder.path("demo.voxicon")).stimuli.file, folder.path("demo.files/nouns.tsv"));
    }

    void aFailedWriteToStandardOutputIsAnError() {
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("This system has no /dev/full.");
        QCOMPARE(runTyped("voxicon-cli schema >/dev/full", ".").status, 1);
    }

    void theReportIsWrittenByTheProcessThatWasStarted() {
        if (!QFileInfo::exists("/proc/self/exe"))
            QSKIP("This system has no /proc.");
        const Folder folder;
        writeSearch(folder, "map", 0);
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/voxicon-cli",
                      {"report", folder.path("s.voxicon"), "--out", folder.path("r.html")});
        QVERIFY(process.waitForStarted());
        const QString program = fill("/proc/%1/exe", process.processId());
        QVERIFY(QTest::qWaitFor([&] { return QFile::symLinkTarget(program).endsWith("voxicon-report"); }));
        QCOMPARE(finish(process).status, 0);
    }
};

VOXICON_SUITE(ResultFilesTest)

} // namespace
} // namespace voxicon::test

#include "result_files_test.moc"
