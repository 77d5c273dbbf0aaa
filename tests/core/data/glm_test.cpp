#include "core/base/linear_algebra.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/data/patterns/spm_patterns.h"
#include "core/data/raw/glm.h"
#include "core/data/raw/preparation.h"
#include "core/io/nifti.h"
#include "core/pipeline/import/bids_import.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/results/export_prepared.h"
#include "core/pipeline/study_file.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/matlab_files.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

const QByteArray events = "onset\tduration\ttrial_type\n3\t2\tcat\n17.5\t4\tdog\n30\t0\tcat\n41\t2\tcow\n";

Participant noiseRun(const Folder& folder, const QByteArray& table = events, const QString& name = "run.nii") {
    Random random(1);
    return {.id = "P",
            .runs = {{.bold = folder.writeImage(name, cube(3, 3), noise(40, 27, random)),
                      .events = {folder.write("events.tsv", table)}}},
            .prepare = {.motion = false, .tr = 2, .zscore = false}};
}

/// The first coefficient, by the normal equations.
double plainEstimate(const Matrix& design, const Matrix& series) {
    return solveRows(rowProducts(design, design), rowProducts(series, design)).value()(0, 0);
}

class GlmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void regressorsAreBoxcarsConvolvedWithTheHrf() {
        const RunTiming timing{.volumes = 60, .tr = 2, .events = {{4, 6, "a", {}}, {0, 100, "b", {}}}};
        for (const Hrf hrf : {Hrf::glover, Hrf::spm}) {
            const auto gamma = [](double t, double shape, double scale) {
                return std::pow(t / scale, shape - 1) * std::exp(-t / scale) / std::tgamma(shape);
            };
            const auto area = [&](double from, double to) {
                double sum = 0;
                for (int step = std::max(0, qRound(100 * from)); step < std::min(3200, qRound(100 * to)); ++step)
                    sum += hrf == Hrf::spm
                               ? gamma(step / 100.0, 6, 1) - 0.167 * gamma(step / 100.0, 16, 1)
                               : gamma(step / 100.0, 6 / 0.9, 0.9) - 0.48 * gamma(step / 100.0, 12 / 0.9, 0.9);
                return sum;
            };
            const Matrix rows = eventRegressors(timing, hrf);
            for (int volume = 0; volume < 60; ++volume)
                COMPARE_NEAR(rows(0, volume), area(2 * volume - 10, 2 * volume - 4) / area(0, 32), 0.003);
            COMPARE_NEAR(rows(1, 30), 1, 1e-6);
        }
    }

    void estimatesMatchExplicitFits() {
        const Folder folder;
        Participant participant = noiseRun(folder);
        QByteArray confounds = "a\ta_derivative1\tzero\n0.5\tn/a\t0\n";
        for (int row = 1; row < 40; ++row)
            confounds += fill("%1\t%2\t0\n", row * row % 7, row * row % 11).toUtf8();
        participant.runs[0].confounds = {folder.write("confounds.tsv", confounds)};
        participant.prepare.highpass = 60;
        Random random(1);
        const Matrix series = noise(40, 27, random).transposed();
        for (const Estimate estimate : {Estimate::lsa, Estimate::lss}) {
            participant.prepare.estimate = estimate;
            const Patterns patterns = loadParticipant(participant);
            QCOMPARE(patterns.trials.labels, QString("cat dog cat cow").split(' '));
            const Array2D<float>& all = patterns.quality->runs[0].design;
            QCOMPARE(all.rows(), 4 + 2 + 2 + 3);
            // The third trial first; then the others, apart or summed; then the nuisance without its zeros.
            Matrix design(estimate == Estimate::lsa ? 10 : 8, 40);
            for (int row = 0; const int place : estimate == Estimate::lsa ? std::array{1, 2, 0, 3, 4, 5, 6, 7, 8, 9}
                                                                          : std::array{1, 1, 0, 1, 2, 3, 4, 5, 6, 7})
                std::ranges::transform(design.row(place), all.row(row++), design.row(place).begin(), std::plus{});
            Matrix voxel(1, 40);
            std::ranges::copy(series.row(5), voxel.values().begin());
            COMPARE_NEAR(patterns.responses.of(5)[2] / plainEstimate(design, voxel), 1, 1e-3);
        }
    }

    void timingFilesAndAShiftEqualEvents() {
        const Folder folder;
        Participant participant = noiseRun(folder);
        const float expected = loadParticipant(participant).responses.of(3)[1];
        participant.runs[0].events = {};
        participant.runs[0].timings = {{"cat", {folder.write("cat.txt", "2 2 1\r\n29\t0\t1\r\n")}},
                                       {"cow", {folder.write("cow.txt", "40 2 1\n0 0 0\n")}},
                                       {"dog", {folder.write("dog.txt", "16,5 4 1")}}};
        participant.prepare.shift = 1;
        COMPARE_NEAR(loadParticipant(participant).responses.of(3)[3], expected, 1e-4);
    }

    void badInputIsNamedWithItsFileAndLine() {
        const Folder folder;
        VERIFY_ERROR(loadParticipant(noiseRun(folder, events + "n/a\t1\tpig\n")), "events.tsv", "line 6", "missing");
        VERIFY_ERROR(loadParticipant(noiseRun(folder, events + "80\t1\tpig\n")), "events.tsv", "line 6",
                     "past the end");
        VERIFY_ERROR(loadParticipant(noiseRun(folder, "onset,duration,trial_type\n3000,2000,cat\n17500,2000,dog\n")),
                     "line 2", "milliseconds");
        VERIFY_ERROR(loadParticipant(
                         noiseRun(folder, "onset,duration,trial_type\n1,1,a\n8,1,b\n14,1,c\n21,1,d\n28,1,e\n35,1,f\n")),
                     "line 7", "volumes");
        VERIFY_ERROR(loadParticipant(noiseRun(folder, events + "41\t2\tpig\n")), "events.tsv", "line 6",
                     "rank-deficient");
        Participant participant = noiseRun(folder, events + "41\t2\tpig\n");
        participant.prepare.estimate = Estimate::lss;
        VERIFY_ERROR(loadParticipant(participant), "line 6", "rank-deficient");
        participant = noiseRun(folder);
        participant.prepare.tr.reset();
        VERIFY_ERROR(loadParticipant(participant), "run.nii", "TR");
        folder.write("run.json", R"({"RepetitionTime": 2.5})");
        QCOMPARE(loadParticipant(participant).quality->runs[0].tr, 2.5);
        participant.runs.push_back(
            {.bold = folder.writeImage("other.nii", Grid({3, 3, 3}, translation({90, 0, 0})), Matrix(40, 27)),
             .events = participant.runs[0].events});
        VERIFY_ERROR(loadParticipant(participant), "other.nii", "grid");
        participant.runs[1].exclude = true;
        participant.prepare.motion = true;
        VERIFY_ERROR(loadParticipant(participant), "run.nii", "too thin");
    }

    void aTrialThatTheRunBarelySeesLeavesTheOthersAlone() {
        const Folder folder;
        const auto load = [&](const QByteArray& more) {
            Participant participant = noiseRun(folder, events + more);
            participant.prepare.zscore = true;
            return loadParticipant(participant);
        };
        for (const QByteArray onset : {"76.5", "79", "-28"}) {
            const Patterns patterns = load(onset + "\t2\tpig\n");
            QCOMPARE(patterns.trials.labels.size(), 4);
            QVERIFY(patterns.notes.join(' ').contains("line 6"));
            QVERIFY(std::ranges::equal(patterns.responses.of(5), load(onset + "\t2\tn/a\n").responses.of(5)));
        }
        QCOMPARE(load("71\t2\tpig\n").trials.labels.size(), 5);
        VERIFY_ERROR(loadParticipant(noiseRun(folder, "onset,duration,trial_type\n79,1,cat\n")), "line 2", "outside");
    }

    void theHeadersTrIsReadInItsUnit() {
        const Folder folder;
        std::ignore = noiseRun(folder);
        QByteArray image = folder.read("run.nii");
        qToLittleEndian(1500.0F, image.data() + 92);
        image[123] = 2 + 16;
        QCOMPARE(NiftiReader(folder.write("ms.nii", image)).header().secondsPerVolume, 1.5);
    }

    void bidsAndItsDerivativesAreImported() {
        const Folder folder;
        const QString derived = "derivatives/fmriprep/sub-01/func/sub-01_task-a_run-1_";
        for (const QString& name :
             QStringList{"sub-01/func/sub-01_task-a_run-01_", "sub-01/func/sub-01_task-a_run-02_",
                         "sub-02/ses-1/func/sub-02_ses-1_task-a_", "sub-02/ses-1/func/sub-02_ses-1_task-b_",
                         derived + "space-MNI152NLin2009cAsym_desc-preproc_", derived + "space-T1w_desc-preproc_"})
            std::ignore = noiseRun(folder, events, name + "bold.nii.gz");
        QFile::remove(folder.path("events.tsv"));
        folder.write("task-a_events.tsv", events);
        folder.write("sub-01/func/sub-01_task-a_run-02_events.tsv", events + "60\t1\tpig\n");
        folder.write("task-a_bold.json", R"({"RepetitionTime": 2})");
        folder.write("sub-02/sub-02_task-a_bold.json", R"({"RepetitionTime": 3})");
        folder.write("derivatives/fmriprep/task-a_bold.json", R"({"RepetitionTime": 2})");
        folder.write(derived + "desc-confounds_timeseries.tsv",
                     "csf\ttrans_x\tframewise_displacement\n1\t0\tn/a\n" + QByteArray("1\t2\t3\n").repeated(39));

        QStringList notes;
        VERIFY_ERROR(importBids({.bids = {folder.path()}}, notes), "\"a\"", "\"b\"");
        folder.write("participants.tsv", "participant_id\tage\tscore\tsex\nsub-01\t26\t3\tn/a\n");
        std::vector<Participant> people = importBids({.bids = {folder.path()}, .task = "a"}, notes);
        QCOMPARE(people.at(0).factors, (Factors{{"age", "26"}, {"participant_score", "3"}}));
        QCOMPARE(notes[0], "sub-01: 2 runs, 9 trials, 4 stimuli");
        people[1].prepare.motion = false;
        QCOMPARE(loadParticipant(people[1]).quality->runs[0].tr, 3);

        const QStringList before = filesWithin(folder.path());
        const Folder out;
        const Finished imported =
            runCli({"import", "--bids", folder.path("derivatives/fmriprep"), "--out", out.path("s.voxicon")});
        QVERIFY2(imported.status == 0, qPrintable(imported.errors));
        const Participant done = readStudy(out.path("s.voxicon")).participants[0];
        QVERIFY(done.space == Space::mni && !done.prepare.motion);
        QCOMPARE(loadParticipant(done).quality->runs[0].design.rows(), 4 + 3 + 1);
        QCOMPARE(runCli({"prepare", out.path("s.voxicon"), "--out", out.path()}).status, 0);
        QCOMPARE(out.read("sub-01_trials.tsv"),
                 "stimulus\trun\tonset\tduration\ncat\t1\t3\t2\ndog\t1\t17.5\t4\ncat\t1\t30\t0\ncow\t1\t41\t2\n");
        QCOMPARE(NiftiReader(out.path("sub-01_patterns.nii.gz")).header().volumes, 4);
        QCOMPARE(filesWithin(folder.path()), before);
    }

    void noRunIsDroppedOrCountedTwice() {
        const Folder folder;
        for (const char* name : {"sub-1/func/sub-1_task-a_run-1_bold.nii",
                                 "sub-1/func/sub-1_task-a_rec-moco_run-1_bold.nii", "sub-2/func/sub-2_task-b_bold.nii"})
            std::ignore = noiseRun(folder, events, name);
        folder.write("bold.json", R"({"RepetitionTime": 2})");
        const BidsRecipe recipe{.bids = {folder.path()}, .task = "a"};
        QStringList notes;
        QCOMPARE(importBids(recipe, notes).at(0).runs.size(), 1);
        QVERIFY(notes.last().contains("sub-2"));
        QFile copy(noiseRun(folder, events, "sub-1/func/sub-1_task-a_run-1_bold.nii.gz").runs[0].bold.file);
        VERIFY_ERROR(importBids(recipe, notes), "bold.nii.gz", "same run");
        copy.remove();
        QFile::link("nowhere", folder.path("sub-1/func/sub-1_task-a_run-2_bold.nii"));
        VERIFY_ERROR(importBids(recipe, notes), "run-2", "a link to a file that is not there");
        std::ignore = noiseRun(folder, events, "sub-2/func/sub-2_task-a_rec-moco_bold.nii");
        QVERIFY(inspectBids(recipe).entries.at(1).problem.contains("not there"));

        Participant participant = noiseRun(folder);
        participant.runs[0].confounds = {
            folder.write("c.tsv", "a_comp_cor_00\tb\n" + QByteArray("1\t2\n").repeated(40))};
        participant.prepare.confounds = {"acompcor*"};
        VERIFY_ERROR(loadParticipant(participant), "c.tsv", "acompcor*");
    }

    void peopleInFoldersOfTheirOwnStayApart() {
        const Folder folder;
        for (const char* owner : {"S01", "S02", "a/same", "b/same"}) {
            std::ignore = noiseRun(folder, events, owner + QString("/func/run1.nii"));
            QFile::rename(folder.path("events.tsv"), folder.path(owner + QString("/func/run1_events.tsv")));
        }
        const Study study = withImported({}, inspectFiles({folder.path()}, {}), Space::native);
        QCOMPARE(study.participants.size(), 4);
        for (const Participant& participant : study.participants)
            QCOMPARE(QFileInfo(participant.runs.at(0).events.file).path(),
                     QFileInfo(participant.runs[0].bold.file).path());
    }

    void looseRunsFindTheirEvents() {
        const Folder folder;
        for (const char* run : {"1", "2"})
            std::ignore = noiseRun(folder, events, fill("P1_run%1.nii", QString(run)));
        QFile::rename(folder.path("events.tsv"), folder.path("P1_run02_events.tsv"));
        std::ignore = noiseRun(folder, events, "P1_run1.nii.gz");
        QFile::remove(folder.path("events.tsv"));
        folder.write("P1_run1_big_dog.txt", "3 2 1\n");
        const Participant participant =
            withImported({}, inspectFiles({folder.path()}, {}), Space::native).participants.at(0);
        QCOMPARE(participant.runs.size(), 2);
        QVERIFY(participant.runs.at(0).timings.contains("big_dog") && participant.runs.at(1).events);
    }

    void spmBetasAreNamedByTheModelOrTheirHeaders() {
        const Folder folder;
        const QStringList names{"Sn(1) dog*bf(1)", "Sn(1) dog*bf(2)", "Sn(1) dogxrt^1*bf(1)", "Sn(1) box*bf(1)",
                                "Sn(1) R1",        "Sn(2) dog*bf(1)", "Sn(1) constant",       "Sn(2) constant"};
        Random random(2);
        for (int beta = 1; beta <= count(names); ++beta) {
            std::vector<float> values(27, NAN);
            std::generate_n(values.begin(), 20, [&] { return random.normal(); });
            writeNifti(folder.path(fill("P1/beta_000%1.nii", beta)), cube(3, 3),
                       {.description = fill("spm_spm:beta (000%1) - %2", beta, names[beta - 1])},
                       [&](int) { return std::span(values); });
        }
        std::ignore =
            folder.writeImage("P1/mask.nii", cube(3, 3), [](WorldPoint point) { return point[0] < 1 ? 1 : 0; });
        for (const QString& first : QStringList{"dog", "wolf"}) {
            const std::vector<ImportFile> files = inspectFiles({folder.path()}, {});
            QCOMPARE(files.size(), 1);
            const Patterns patterns = loadParticipant(withImported({}, files, Space::mni).participants.at(0));
            QCOMPARE(patterns.trials.labels, (QStringList{first, "box", first}));
            QCOMPARE(patterns.trials.runs, (std::vector{0, 0, 1}));
            QVERIFY(patterns.responses.voxels() == 13 || patterns.responses.voxels() == 14);
            writeSpmModel(folder.path("P1/SPM.mat"), QStringList(names).replaceInStrings("dog", "wolf"));
        }
        const Study study{.participants = {{.id = "P1", .spm = {folder.path("P1")}}}};
        QVERIFY(loadParticipant(study.participants[0]).trials.showings.empty());
        QVERIFY(!exportPrepared(study, folder.path("out"), [](int) { return true; }).empty());
        QCOMPARE(folder.read("out/P1_trials.tsv"), "stimulus\trun\nwolf\t1\nbox\t1\nwolf\t2\n");
        writeSpmModel(folder.path("P1/SPM.mat"), names, {"box", "dog"});
        const Trials timed = loadParticipant(study.participants[0]).trials;
        QCOMPARE(timed.durations, (std::vector{2.0, 1.0, 2.0}));
        QVERIFY(timed.showings.size() == 6 && timed.showings[3].trial == 1 && timed.showings[3].onset == 10);
        const QStringList inputs = inputFiles(study);
        folder.write("P1/results/scores.tsv", "x");
        QCOMPARE(inputFiles(study), inputs);
        writeSpmModel(folder.path("P1/SPM.mat"), QStringList(names).replaceInStrings("bf(2)", "bf(4)"));
        VERIFY_ERROR(listSpmBetas(folder.path("P1")), "FIR");
        writeSpmModel(folder.path("P1/SPM.mat"), names);
        QFile::remove(folder.path("P1/beta_0004.nii"));
        VERIFY_ERROR(listSpmBetas(folder.path("P1")), "box", "beta_0004");
        QFile::remove(folder.path("P1/SPM.mat"));
        VERIFY_ERROR(listSpmBetas(folder.path("P1")), "beta_0004");
    }
};

VOXICON_SUITE(GlmTest)

} // namespace
} // namespace voxicon::test

#include "glm_test.moc"
