#include "core/base/linear_algebra.h"
#include "core/io/nifti.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/methods/nulls/replicas.h"
#include "core/methods/nulls/verdict.h"
#include "core/methods/searchlight/group_search.h"
#include "core/pipeline/results/run_study.h"
#include "core/stats/mantel.h"
#include "tests/support/experiment.h"
#include "tests/support/plain_methods.h"
#include "tests/support/suite.h"

#include <ranges>

namespace voxicon::test {
namespace {

/// Pure noise in blocks of one category.
struct Blocked : Experiment {
    Blocked(int people, int runs, int regions = 1) : Experiment(24, 4, regions) {
        addColumnModel("category");
        for (int person = 0; person < people; ++person)
            addParticipant({.trials = inBlocks(runs, 6), .carryOver = 0.5});
        study.analyses = {{.name = "rsa", .method = "rsa", .permutations = 99}};
    }
};

/// RSA after the runs whose bits are set in `flip` have changed sign.
double plainFlipped(const AnalysisPlan& plan, int flip) {
    const Patterns& patterns = *plan.data->patterns[0];
    Matrix means(plan.stimulusCount(), patterns.responses.voxels());
    for (int voxel = 0; voxel < means.columns(); ++voxel) {
        std::vector<double> values(patterns.responses.of(voxel).begin(), patterns.responses.of(voxel).end());
        centre(values);
        for (int stimulus = 0; stimulus < means.rows(); ++stimulus)
            for (const int trial : plan.stimuli.repetitions[0][stimulus])
                means(stimulus, voxel) +=
                    (flip >> patterns.trials.runs[trial] & 1) == 1 ? -values[trial] : values[trial];
    }
    return plain::rsa(plain::similarity(plain::normalised(means, Normalise::centre)), plan.models[0].data->similarity,
                      Compare::spearman);
}

class DesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flipsMatchThePlainOnes() {
        const Blocked e(1, 4);
        const AnalysisResult result = analyse(e.study);
        const Score& score = result.regions[0].rows[0].scores[0];
        std::vector<double> null(16);
        for (int flip = 0; flip < 16; ++flip)
            null[flip] = plainFlipped(*result.plan, flip);
        COMPARE_NEAR(score.chance(), (null[0b0011] + null[0b0101] + null[0b0110]) / 3, 1e-5);
        QCOMPARE(score.design.p,
                 static_cast<double>(std::ranges::count_if(null, [&](double one) { return one >= null[0] - 1e-9; })) /
                     16);
        QCOMPARE(score.p(), score.design.p);
        QCOMPARE(score.pStimuli(), 0.01);
        QVERIFY(decidingSource(*result.plan, 0, score).startsWith("The design decides"));
        QVERIFY(result.notes().join(' ').contains("cannot fall below 1/8"));
    }

    void oneRunCannotTellAndThePublishedTestSaysWhatItIs() {
        Blocked e(2, 1);
        AnalysisResult result = analyse(e.study);
        for (const ResultRow& row : result.regions[0].rows)
            QVERIFY(std::isnan(row.scores[0].p()) && row.scores[0].pStimuli() <= 0.05);
        QVERIFY(result.notes().join(' ').contains("cannot tell the model from noise"));
        e.study.analyses[0].inference = Inference::stimuli;
        result = analyse(e.study);
        QCOMPARE(result.regions[0].meanRow()->scores[0].p(), 0.01);
        const Sheet sheet = scoreSheet(std::array{result});
        QCOMPARE(sheet.header.mid(8, 5), (QStringList{"p", "q", "p_stimuli", "p_design", "p_participants"}));
        QCOMPARE(sheet.rows[0][sheet.header.indexOf("inference")], "stimuli");
    }

    void aStrongResponseNeitherRaisesChanceNorTiesWithItsFlips() {
        Experiment e(24, 4, 1);
        e.addColumnModel("category");
        for (int person = 0; person < 2; ++person)
            e.addParticipant({.trials = e.inBlocks(8, 6), .signal = e.coding(e.categoryFeatures(), 2)});
        e.study.analyses = {{.name = "a", .method = "similarity-decoding", .permutations = 199}};
        for (const AnalysisResult result = analyse(e.study); const ResultRow& row : result.regions[0].rows) {
            COMPARE_NEAR(row.scores[0].chance(), 0.5, 0.1);
            QCOMPARE_LT(row.scores[0].design.p, 0.05);
        }
    }

    void flipsCannotUndoOneOrderOrInterleavedRepetitions() {
        Blocked e(1, 8);
        const Table table = Table::read(e.study.participants[0].trials.file);
        QByteArray repeated = "stimulus\trun\tonset\n";
        QByteArray interleaved = "stimulus\tonset\n";
        for (int row = 0; row < table.rows(); ++row) {
            repeated += tsvLine({table.text(row % 24, 0), toText(row / 24), toText(row % 24)});
            interleaved += tsvLine({words(24)[row / 8], toText(row)});
        }
        for (const QByteArray& text : {repeated, interleaved}) {
            e.folder.write("P1.tsv", text);
            const Score score = firstScore(e.study);
            QVERIFY(score.design.blind && std::isnan(score.p()) && std::isnan(score.chance()));
        }
    }

    void categoriesThatKeepTheirPlacesInTheRunsGetNoP() {
        const auto isBlind = [](const QStringList& orders) {
            Experiment e(32, 4, 1);
            e.addColumnModel("category");
            for (int person = 0; person < 6; ++person) {
                std::vector<Experiment::Trial> trials = e.inBlocks(4, 1);
                std::ranges::stable_sort(trials, {}, [&](const Experiment::Trial& trial) {
                    return std::pair(
                        trial.run, orders[trial.run].indexOf(QChar('A' + (e.categoryOf(trial.stimulus) + person) % 4)));
                });
                e.addParticipant({.trials = trials});
            }
            e.study.analyses = {{.name = "a", .method = "rsa", .permutations = 20},
                                {.name = "b", .method = "classify", .permutations = 20, .classes = "category"}};
            return std::array{0, 1} | std::views::transform([&](int analysis) {
                       return std::isnan(analyse(e.study, analysis).regions[0].meanRow()->scores[0].p());
                   }) |
                   std::ranges::to<std::vector>();
        };
        for (const char* orders : {"ABCD BADC ABDC BACD", "ABCD DCBA ABCD DCBA", "ABCD ACDB ADBC ADCB"})
            QCOMPARE(isBlind(QString(orders).split(' ')), (std::vector{true, true}));
        QCOMPARE(isBlind({"ABCD", "BDAC", "CADB", "DCBA"}), (std::vector{false, false}));
    }

    void aRunOfOneTrialAndAMissingRegionAreTested() {
        Blocked e(4, 3);
        std::vector<Experiment::Trial> trials = e.inBlocks(3, 6);
        trials.push_back({.stimulus = 5, .run = 3});
        e.addParticipant({.trials = trials, .carryOver = 0.5});
        Score score = analyse(e.study).regions[0].meanRow()->scores[0];
        QVERIFY(score.isOverParticipants() &&
                score.p() == std::max({score.pStimuli(), score.design.p, score.pParticipants}));
        e.study.participants[1].space = Space::native;
        const AnalysisResult result = analyse(e.study);
        score = result.regions[0].meanRow()->scores[0];
        QCOMPARE(score.people, 4);
        QCOMPARE(score.p(), std::max(score.pStimuli(), score.design.p));
        QVERIFY(decidingSource(*result.plan, 0, score).contains("only in these participants"));
    }

    void theOrderComesFromTimesOrFromRowsThatDiffer() {
        const Folder folder;
        const auto knowsOrder = [&](const QByteArray& text) {
            const Trials trials = trialsIn(Table::parse(text, "t"));
            Repetitions repetitions(3);
            for (int trial = 0; trial < count(trials.labels); ++trial)
                repetitions[trials.labels[trial][0].unicode() - 'a'].push_back(trial);
            return Schedule(trials, repetitions).knowsOrder();
        };
        QVERIFY(!knowsOrder("stimulus,run\na,1\nb,1\nc,1\na,2\nb,2\nc,2\n"));
        QVERIFY(!knowsOrder("stimulus,run\na,1\na,2\nb,1\nb,2\nc,2\n"));
        QVERIFY(!knowsOrder("stimulus,trial\na,1\na,2\nb,1\nb,2\nc,1\nc,2\n"));
        QVERIFY(!knowsOrder("stimulus,onset\na,1\nb,n/a\nc,3\n"));
        QVERIFY(knowsOrder("stimulus,run\na,1\nb,1\nc,1\nb,2\na,2\nc,2\n"));
        QVERIFY(knowsOrder("stimulus;Onset\na;1,5\nb;9,25\nc;3\n"));
        QVERIFY(knowsOrder("stimulus,trial\na,3\nb,1\nc,2\n"));
    }

    void randomisedDesignsSeldomFailTheCheck() {
        Experiment e(24, 4, 1);
        for (int model = 0; model < 100; ++model)
            e.addModel(fill("m%1", model), noise(24, 5, e.random));
        for (int person = 0; person < 10; ++person)
            e.addParticipant({.trials = e.inBlocks(3, 1)});
        e.study.analyses = {{.name = "a", .method = "rsa", .permutations = 0}};
        std::ptrdiff_t failed = 0;
        for (const auto plan = analyse(e.study).plan; const DesignCheck& check : plan->checks)
            failed += std::ranges::count_if(check.participants, &Resemblance::any);
        QVERIFY2(failed >= 2 && failed <= 22, qPrintable(toText(failed)));
    }

    void theVarianceOverShufflesIsExact() {
        Random random(4);
        const Matrix first = plain::similarity(noise(6, 3, random), Distance::euclidean);
        const Matrix second = plain::similarity(noise(6, 9, random));
        std::vector<int> order = indices(6);
        double squares = 0;
        for (bool more = true; more; more = std::ranges::next_permutation(order).found)
            squares += std::pow(plain::rsa(first, plain::shuffled(second, order), Compare::pearson), 2) / 720;
        COMPARE_NEAR(StandardCells(first).shuffledVariance(StandardCells(second)), squares, 1e-12);
    }

    void neitherThreadsNorOtherModelsChangeAResult() {
        Blocked e(3, 9, 2);
        const Score alone = analyse(e.study).regions[1].groupRow()->scores[0];
        e.addModel("other", e.coding(e.categoryFeatures(), 1));
        const ThreadLimit one(1);
        const Score beside = analyse(e.study).regions[1].groupRow()->scores[0];
        QCOMPARE(beside.design.p, alone.design.p);
        COMPARE_NEAR(beside.chance(), alone.chance(), 1e-12);
    }

    void aSearchlightHasTheChanceAndThePOfItsSpheres() {
        Blocked e(2, 4);
        e.study.analyses = {{.name = "rsa", .method = "rsa", .permutations = 20},
                            {.name = "ridge", .method = "ridge", .alpha = 5, .permutations = 20}};
        for (const int analysis : {0, 1}) {
            const AnalysisResult region = analyse(e.study, analysis);
            for (int row = 0; row < count(region.regions[0].rows); ++row) {
                const Score& score = region.regions[0].rows[row].scores[0];
                const SearchResult map = runSearch({.plan = region.plan,
                                                    .participant = row < 2 ? std::optional(row) : std::nullopt,
                                                    .radius = 2,
                                                    .models = {0},
                                                    .shuffles = 20,
                                                    .mean = row == 2});
                COMPARE_NEAR(map.chanceAt(0, 3), score.chance(), 1e-5);
                COMPARE_NEAR(map.familyWiseP(0, map.statistics(0, 3)), score.p(), analysis == 0 ? 1e-9 : 0.13); // ties
            }
        }
    }

    void groupMapsOfBlockedNoiseStayDark() {
        int lit = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Experiment e(24, 4, 10, seed);
            e.addColumnModel("category");
            for (int person = 0; person < 6; ++person)
                e.addParticipant({.trials = e.inBlocks(4, 6), .carryOver = 0.5});
            e.study.analyses = {{.name = "rsa", .method = "rsa"}};
            Cache cache;
            const Search search{.plan = planAnalysis(loadDataset(e.study, cache), 0, cache),
                                .participant = {},
                                .radius = 0.6,
                                .models = {0},
                                .mean = true};
            const SearchResult result = runSearch(search);
            QCOMPARE_GT(std::ranges::min(result.scores.values()), 0.05);
            lit += std::ranges::min(testMap(search, result, {}).map.p) <= 0.05 ? 1 : 0;
        }
        QCOMPARE_LE(lit, 2);
    }

    void aTemplateAtlasWaitsForTheSpaceOfAScannerImage() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1});
        study.regions = {{.name = "a", .atlas = Atlas{.bundled = BundledAtlas::aal, .labels = {"Thalamus_L"}}}};
        QVERIFY(std::isfinite(firstScore(study).value));
        QByteArray image = folder.read("P1.nii");
        image[254] = 1; // the sform's code
        folder.write("P1.nii", image);
        QVERIFY(analyse(study).regions[0].rows[0].problem.contains("\"space\""));
        study.participants[0].space = Space::mni;
        QVERIFY(std::isfinite(firstScore(study).value));
    }
};

VOXICON_SUITE(DesignTest)

} // namespace
} // namespace voxicon::test

#include "design_test.moc"
