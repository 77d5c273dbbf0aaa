#include "core/data/dataset_part.h"
#include "core/io/files.h"
#include "core/methods/details/model_comparison.h"
#include "core/methods/stored_results.h"
#include "core/pipeline/cluster/division.h"
#include "core/pipeline/study_file.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace voxicon::test {
namespace {

QString writeMixedStudy(const Folder& folder) {
    Study study = simulateStudy(folder, {.signal = 0.3});
    study.analyses.push_back({.name = "pls",
                              .method = "pls",
                              .components = {2, 3},
                              .select = {.stability = 20},
                              .permutations = 3,
                              .regions = {"left"}});
    study.analyses.push_back({.name = "map", .method = "rsa", .searchlight = {.radius = 6}, .permutations = 20});
    study.analyses.push_back({.name = "resampled", .method = "rsa", .permutations = 9, .bootstrap = 30});
    study.tests = {{.name = "t", .method = TestMethod::t, .factors = {"model"}}};
    writeStudy(study, folder.path("it's a study.voxicon"));
    return folder.path("it's a study.voxicon");
}

Finished runShard(const QString& study, const QString& out, int number, int of) {
    return runCli({"run", study, "--out", out, "--shard", fill("%1/%2", number, of)});
}

class ShardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mergedShardsEqualOneRunByteForByte() {
        const Folder folder;
        const QString study = writeMixedStudy(folder);
        QCOMPARE(runCli({"run", study, "--out", folder.path("whole"), "--threads", "1"}).status, 0);
        for (const int shards : {1, 2, 7}) {
            const QString out = toText(shards);
            for (int number = shards; number > 0; --number)
                QCOMPARE(runShard(study, folder.path(out), number, shards).status, 0);
            const Finished merged = runCli({"merge", folder.path(out)});
            QVERIFY2(merged.status == 0, qPrintable(merged.errors));
            for (const QString& file : filesWithin(folder.path("whole"))) {
                const QString name = file.mid(folder.path("whole").size());
                QVERIFY2(folder.read(out + name) == folder.read("whole" + name), qPrintable(out + name));
            }
        }
    }

    void aShardOfSearchlightsLoadsItsOwnParticipantsAndSharesTheSignFlips() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 3, .signal = 0.3});
        study.analyses = {
            {.name = "rsa",
             .method = "rsa",
             .searchlight = {.radius = 5, .difference = {"planted", "unrelated"}},
             .permutations = 9},
            {.name = "cross", .method = "rsa", .distance = Distance::crossnobis, .searchlight = {.radius = 5}},
            {.name = "stable",
             .method = "similarity-decoding",
             .select = {.stability = 5},
             .searchlight = {.radius = 5}},
            {.name = "encoding", .method = "encoding", .searchlight = {.radius = 5}}};
        const QString path = folder.path("s.voxicon");
        writeStudy(study, path);
        const Finished whole = runCli({"run", path, "--out", folder.path("whole")});
        QVERIFY2(whole.status == 0, qPrintable(whole.errors));
        for (int number = 6; number > 0; --number)
            QCOMPARE(runShard(path, folder.path("out"), number, 6).status, 0);
        const auto kept = [&] { return filesWithin(folder.path("out/shards")).size(); };
        const qsizetype before = kept();
        QVERIFY(runCli({"submit", path, "--out", folder.path("out"), "--shards", "6", "--dry-run"})
                    .output.contains("afterok:TEST"));
        for (const char* task : {"1", "2"}) {
            qputenv("SLURM_ARRAY_TASK_ID", task);
            QCOMPARE(QProcess::execute("sh", {folder.path("out/slurm/test.sh")}), 0);
        }
        QCOMPARE(kept() - before, 9);
        QCOMPARE(runCli({"merge", folder.path("out")}).status, 0);
        for (const QString& file : filesWithin(folder.path("whole"))) {
            const QString name = file.mid(folder.path("whole").size());
            QVERIFY2(folder.read("out" + name) == folder.read("whole" + name), qPrintable(name));
        }

        QCOMPARE(SearchDivision(study, 6).participantsOf(5), std::set{1});
        Cache cache;
        cache.store.alsoRead(folder.path("out/shards"));
        const auto data = loadPartOfDataset(study, {1}, cache);
        QVERIFY(data->patterns[1]->responses.voxels() > 0 && data->patterns[2]->responses.voxels() == 0);
        QCOMPARE(data->patterns[2]->trials.labels.size(), 24);
    }

    void aShardLeavesItsBootstrapForTheMerge() {
        const Folder folder;
        const QString path = writeMixedStudy(folder);
        QCOMPARE(runShard(path, folder.path("out"), 1, 1).status, 0);
        const Study study = readStudy(path);
        Cache cache;
        cache.store.alsoRead(folder.path("out/shards"));
        const auto plan = planAnalysis(loadDataset(study, cache), count(study.analyses) - 1, cache);
        QCOMPARE(StoredResults(*plan, cache).findBootstrap(study.regions[0], 0).value_or(ModelComparison()).samples,
                 30);
    }

    void aMergeRefusesWhatIsMissingOrForeignAndAShardResumes() {
        const Folder folder;
        const QString study = writeMixedStudy(folder);
        const QString out = folder.path("out");
        QCOMPARE(runCli({"merge", out}).status, 1);
        QCOMPARE(runShard(study, out, 3, 2).status, 2);
        QCOMPARE(runShard(study, out, 2, 3).status, 0);
        QVERIFY(runCli({"merge", out}).errors.contains("missing: \"1/3\", \"3/3\""));
        QVERIFY(runShard(study, out, 2, 3).errors.contains("finished already"));
        const Finished planned =
            runCli({"submit", study, "--out", out, "--shards", "3", "--dry-run", "--sbatch=--time=5"});
        QVERIFY2(planned.output.contains("'--time=5' '--array=1-1,3-3'") && planned.output.contains("afterok"),
                 qPrintable(planned.output));
        for (const char* task : {"1", "3"}) {
            qputenv("SLURM_ARRAY_TASK_ID", task);
            QCOMPARE(QProcess::execute("sh", {out + "/slurm/run.sh"}), 0);
        }
        const QString model = QFileInfo(readStudy(study).models[0].features.file).fileName();
        const QByteArray before = folder.read(model);
        folder.write(model, before + '\n');
        QVERIFY(runCli({"merge", out}).errors.contains("other inputs"));
        QVERIFY(!QFileInfo::exists(out + "/scores.tsv"));
        folder.write(model, before);
        QCOMPARE(runCli({"merge", out}).status, 0);
        // Only the latest division counts.
        for (const auto& [number, of] : {std::pair{1, 1}, {1, 4}, {1, 1}})
            QCOMPARE(runShard(study, out, number, of).status, 0);
        QCOMPARE(runCli({"merge", out}).status, 0);
    }

    void slurmsBannerAndLimitsAreAllowedFor() {
        const Folder folder;
        const QString sbatch = folder.write(
            "bin/sbatch", "#!/bin/sh\necho \"$@\" >>calls\necho 'Welcome; 3 nodes are down'\necho '42;site'\n");
        QFile::setPermissions(sbatch, QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.path("bin").toUtf8() + ':' + path);
        writeStudy(simulateStudy(folder), folder.path("s.voxicon"));
        const Finished submitted = runCli({"submit", folder.path("s.voxicon"), "--out", folder.path("out"), "--shards",
                                           "1200", "--sbatch=--array=1-5%4"});
        qputenv("PATH", path);
        QCOMPARE(submitted.output, "run\t42\nrun\t42\nmerge\t42\n");
        const QByteArrayList calls = folder.read("out/slurm/calls").trimmed().split('\n');
        QCOMPARE(calls.size(), 3);
        QVERIFY(calls[0].endsWith("--array=1-1000%4 run.sh") && calls[1].endsWith("--array=1-200%4 run.sh 1000"));
        QVERIFY(calls[2].contains("afterok:42:42 ") && !calls[2].contains("--array"));
    }
};

VOXICON_SUITE(ShardsTest)

} // namespace
} // namespace voxicon::test

#include "shards_test.moc"
