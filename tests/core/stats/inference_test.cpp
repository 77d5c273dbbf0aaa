#include "core/base/linear_algebra.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/methods/run_blocks.h"
#include "core/stats/corrections.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

struct Outcome {
    double significant = 0;
    double meanScore = 0;
};

/// Analyses 400 regions of pure noise. With `confounded`, each category has a run of its own, and runs have offsets.
Outcome analyseNoise(const QString& method, bool confounded, Runs runs = Runs::blocks) {
    constexpr int stimuli = 20;
    constexpr int regions = 400;
    const Folder folder;
    Random random(7);
    const Grid grid({20, regions, 1}, {{{0.1, 0, 0, 0}, {0, 5, 0, -1000}, {0, 0, 1, 0}}});
    Matrix volumes = noise(stimuli, grid.cells(), random);
    Matrix features = noise(stimuli, 8, random);
    const Matrix runOffsets = noise(4, grid.cells(), random);
    QByteArray trials = "stimulus\trun\n";
    for (int stimulus = 0; stimulus < stimuli; ++stimulus) {
        const int run = confounded ? stimulus % 4 : 0;
        addScaled(volumes.row(stimulus), runOffsets.row(run));
        features(stimulus, stimulus % 4) += 3;
        trials += tsvLine({words(stimuli)[stimulus], toText(run)});
    }
    Study study;
    study.participants = {{.id = "P",
                           .patterns = {folder.writeImage("p.nii", grid, volumes)},
                           .trials = {folder.write("t.tsv", trials)}}};
    study.models = {{.name = "m", .features = folder.writeTable("m.tsv", words(stimuli), features)}};
    study.analyses = {{.name = "a",
                       .method = method,
                       .permutations = 399,
                       .runs = runs,
                       .inference = runs == Runs::ignore ? Inference::stimuli : Inference::full}};
    for (int region = 0; region < regions; ++region)
        study.regions.push_back(
            {.name = toText(region), .sphere = Sphere{.center = {{1, 5.0 * region - 1000, 0}}, .radius = 2}});
    Outcome outcome;
    for (const RegionResult& region : analyse(study).regions) {
        outcome.significant += region.rows[0].scores[0].pStimuli() <= 0.05 ? 1.0 / regions : 0;
        outcome.meanScore += region.rows[0].scores[0].value / regions;
    }
    return outcome;
}

class InferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noiseIsSignificantOneTimeInTwenty() {
        for (const auto& [method, chance] : {std::pair{"similarity-decoding", 0.5}, std::pair{"rsa", 0.0}}) {
            const Outcome free = analyseNoise(method, false);
            COMPARE_NEAR(free.meanScore, chance, 0.02);
            COMPARE_NEAR(free.significant, 0.05, 0.03);
            COMPARE_NEAR(analyseNoise(method, true).significant, 0.05, 0.03);
            QCOMPARE_GT(analyseNoise(method, true, Runs::ignore).significant, 0.9);
        }
    }

    void aPlantedSignalIsFoundWhereItIs() {
        const Folder folder;
        const Study study = simulateStudy(folder, {.stimuli = 24});
        for (const int analysis : {0, 1}) {
            const AnalysisResult result = analyse(study, analysis);
            QCOMPARE(result.regions[0].meanRow()->scores[0].p(), 1.0 / 201);
            QCOMPARE_GT(result.regions[0].meanRow()->scores[1].p(), 0.01);
            QCOMPARE_GT(result.regions[1].meanRow()->scores[0].p(), 0.01);
        }
    }

    void aShuffleThatEqualsTheScoreCountsAgainstIt() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1, .repetitions = 1});
        QByteArray table = "stimulus\trun\n";
        for (int word = 0; word < 12; ++word)
            table += tsvLine({words(12)[word], fill("run %1", word % 3)});
        study.stimuli = study.participants[0].trials = {folder.write("runs.tsv", table)};
        study.models = {{.name = "run", .column = "run"}};
        for (const int analysis : {0, 1})
            QCOMPARE(firstScore(study, analysis).pStimuli(), 1.0);
    }

    void unevenRunsKeepTheirBlocks() {
        std::vector<int> halves(24);
        std::fill(halves.begin() + 12, halves.end(), 1);
        std::vector lost(12, RunsOfStimuli(24));
        std::vector dealt = lost;
        Random random(3);
        for (int person = 0; person < 12; ++person) {
            for (int stimulus = 0; stimulus < 24; ++stimulus) {
                const int first = 4 * halves[stimulus];
                lost[person][stimulus] = {first + 3, first + 4, first + 5, first + 6, 99}; // they share a last run
                dealt[person][stimulus] = {first, first + 1 + random.below(3)};
            }
            lost[person][2 * person].erase(99);
        }
        QCOMPARE(runBlocks(lost, 24), halves);
        QCOMPARE(runBlocks(dealt, 24), halves);
        QCOMPARE(runBlocks({{{1}, {1}, {1, 2}, {1, 2}}}, 4), (std::vector{0, 0, 1, 1})); // by design, not by loss
    }

    void shufflesAreTheSameEverywhere() {
        QCOMPARE(Shuffles(std::vector(8, 0), 0).order(1), (std::vector{0, 4, 5, 2, 7, 1, 3, 6}));
        const Shuffles blocked(std::vector{0, 1, 0, 1, 0, 1}, 5);
        std::map<std::vector<int>, int> seen;
        for (int shuffle = 1; shuffle <= 3600; ++shuffle)
            ++seen[blocked.order(shuffle)];
        QCOMPARE(seen.size(), 36);
        for (const auto& [order, times] : seen) {
            QVERIFY(order[0] % 2 == 0 && order[1] % 2 == 1);
            COMPARE_NEAR(times, 100, 40);
        }
        QCOMPARE(Shuffles(std::vector{0, 1, 2, 3, 0, 1}, 0).blocks(), 1);
    }

    void refiningInStepsEndsWhereOnePassDoes() {
        const Folder folder;
        const Study study = simulateStudy(folder, {.signal = 0.05});
        const AnalysisResult whole = analyse(study);
        Cache cache;
        std::array stepwise{measureRegion(*whole.plan, study.regions[1], cache)};
        scoreRegions(*whole.plan, stepwise);
        addShuffles(*whole.plan, stepwise, std::array{1}, 37, true);
        addShuffles(*whole.plan, stepwise, std::array{0, 1}, 200, true);
        for (const int row : indices(4)) {
            QCOMPARE(stepwise[0].rows[row].scores[1].reached, whole.regions[1].rows[row].scores[1].reached);
            QCOMPARE(stepwise[0].rows[row].scores[1].null->size(), 200);
            QVERIFY(stepwise[0].rows[row].scores[0].nullSum == whole.regions[1].rows[row].scores[0].nullSum);
        }
    }

    void falseDiscoveryRatesSkipMissingTests() {
        std::vector<double> rates = falseDiscoveryRates(std::array{0.04, notAvailable, 0.01, 0.03, 0.5});
        QVERIFY(std::isnan(rates[1]));
        rates[1] = 0;
        for (int test = 0; const double expected : {0.16 / 3, 0.0, 0.04, 0.16 / 3, 0.5})
            COMPARE_NEAR(rates[test++], expected, 1e-15);
    }
};

VOXICON_SUITE(InferenceTest)

} // namespace
} // namespace voxicon::test

#include "inference_test.moc"
