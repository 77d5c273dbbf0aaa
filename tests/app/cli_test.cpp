#include "core/io/files.h"
#include "core/pipeline/study_file.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace voxicon::test {
namespace {

Finished run(const Folder& folder, const Study& study, const QStringList& options = {}) {
    writeStudy(study, folder.path("study.voxicon"));
    return runCli(QStringList{"run", folder.path("study.voxicon"), "--out", folder.path("out")} + options);
}

void verifyRefused(const Folder& folder, const Study& study, const QStringList& said) {
    const Finished finished = run(folder, study);
    QCOMPARE(finished.status, 1);
    for (const QString& part : said)
        QVERIFY2(finished.errors.contains(part), qPrintable(finished.errors));
    QVERIFY(QDir(folder.path("out")).isEmpty());
}

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesScoresAndProvenance() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.regions[0].factors = {{"hemisphere", "left"}};
        study.regions.push_back({.name = "air", .sphere = Sphere{.center = {{90, 0, 0}}}});
        const Finished finished = run(folder, study);
        QCOMPARE(finished.status, 0);
        QVERIFY(finished.errors.contains("\"air\"") && finished.errors.contains("empty"));
        const Table scores = Table::read(folder.path("out/scores.tsv"), "analysis");
        QCOMPARE(scores.header().join(' '), "analysis participant region model stimuli voxels score chance p q "
                                            "p_stimuli p_design p_participants data hemisphere");
        QCOMPARE(scores.rows(), 2 * 4 * 3 * 2);
        COMPARE_NEAR(scores.text(0, 6).toDouble(), firstScore(study).value, 1e-9);
        QVERIFY(folder.read("out/scores.tsv")
                    .contains("rsa\tgroup\tair\tplanted\t12\t0\tn/a\tn/a\tn/a\tn/a\tn/a\tn/a\tn/a\tsimulated\tn/a\n"));
        const QJsonDocument provenance = QJsonDocument::fromJson(folder.read("out/provenance.json"));
        QCOMPARE(provenance["study"]["analyses"][1]["compare"].toString(), "spearman");
        QCOMPARE(provenance["study"]["models"][0]["distance"].toString(), "correlation");
        QCOMPARE(provenance["inputs"]["P1.nii"].toString(), "xxh128:" + contentHash(folder.path("P1.nii")));
    }

    void theThreadCountChangesNoByte() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 3, .stimuli = 30, .signal = 0.1});
        study.regions.push_back({.name = "brain"});
        QCOMPARE(run(folder, study, {"--threads", "1"}).status, 0);
        const QByteArray alone = folder.read("out/scores.tsv");
        QCOMPARE(run(folder, study, {"--threads", "5"}).status, 0);
        QCOMPARE(folder.read("out/scores.tsv"), alone);
    }

    void badInputStopsTheRunAndNamesItsCause() {
        const Folder folder;
        const Study good = simulateStudy(folder);
        Study study = good;
        study.participants[1].patterns = {{folder.write("cut.nii", folder.read("P2.nii").chopped(100))}};
        verifyRefused(folder, study, {"cut.nii", "truncated"});
        study = good;
        study.participants[0].trials = {folder.write("long.tsv", folder.read("P1_trials.tsv") + "word000\t3\n")};
        verifyRefused(folder, study, {"long.tsv", "25 trials", "P1.nii holds 24"});
        study.participants[0].trials = {
            folder.write("other.tsv", folder.read("P1_trials.tsv").replace("word003", "word004"))};
        verifyRefused(folder, study, {"other.tsv", "missing: \"word003\""});
        study = good;
        study.models[1].features = {folder.write("gap.tsv", folder.read("planted.tsv").replace("word007", "x"))};
        verifyRefused(folder, study, {"gap.tsv", "missing: \"word007\""});
        study.models[1].features = {folder.write("twice.tsv", folder.read("planted.tsv") + "word002\t1\t2\t3\t4\t5\n")};
        verifyRefused(folder, study, {"twice.tsv", "more than once: \"word002\""});
        const Path far =
            folder.writeImage("far.nii", cube(10, 40), [](WorldPoint point) { return point[0] > 100 ? 1 : 0; });
        study = good;
        study.participants[0].mask = far;
        verifyRefused(folder, study, {"far.nii", "misses the brain"});
        study = good;
        study.regions.push_back({.name = "far", .mask = far});
        verifyRefused(folder, study, {"far.nii", "misses the brain"});
    }

    void wrongUsageHasItsOwnStatus() {
        QCOMPARE(runCli({}).status, 2);
        QCOMPARE(runCli({"run", "x.voxicon"}).status, 2);
        QCOMPARE(runCli({"--help"}).status, 0);
    }

    void aNewStudyKeepsTheEditedOneThatItReplaces() {
        const Folder folder;
        const QString path = folder.write("s.voxicon", "my work");
        const QStringList command{"template", "--study", "nouns2", "--simulate", "--out", path};
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runCli(command).status, 0);
        QVERIFY(readStudy(path).simulated);
        QCOMPARE(readBytes(folder.path("s.old-1.voxicon"), 100), "my work");
        QVERIFY(!QFile::exists(folder.path("s.old-2.voxicon")));
    }

    void inTheDemoEachModelWinsInItsOwnPlace() {
        const Folder folder;
        QCOMPARE(runCli({"demo", folder.path()}).status, 0);
        Study study = readStudy(folder.path("demo.voxicon"));
        QVERIFY(study.simulated);
        study.analyses[0].permutations = 0;
        const AnalysisResult result = analyse(study);
        QCOMPARE_GE(result.plan->data->patterns[8]->responses.voxels(), 15'000);
        const int planted = count(result.plan->models) - 1;
        for (int model = 0; model <= planted; ++model) {
            COMPARE_NEAR(result.regions.back().meanRow()->scores[model].value, 0.5, 0.08); // three standard errors
            if (model == planted)
                break;
            const std::vector<Score>& scores = result.regions[model].meanRow()->scores;
            COMPARE_NEAR(scores[model].value, 0.825, 0.075);
            QCOMPARE(std::ranges::max_element(scores, {}, &Score::value) - scores.begin(), model);
        }
    }
};

VOXICON_SUITE(CliTest)

} // namespace
} // namespace voxicon::test

#include "cli_test.moc"
