#include "core/base/linear_algebra.h"
#include "core/pipeline/results/run_study.h"
#include "tests/support/experiment.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

using Scan = Experiment::Scan;

constexpr int regions = 100;
constexpr int people = 6;
constexpr double atMost = 0.12; // 5%, and room for chance in 100 draws

const Analysis rsa{.name = "rsa", .method = "rsa", .permutations = 99};
const Analysis decoding{.name = "decoding", .method = "similarity-decoding", .permutations = 99};

/// Each stimulus once, `size` to a run.
std::vector<Experiment::Trial> cutIntoRuns(std::vector<Experiment::Trial> trials, int size) {
    for (int at = 0; at < count(trials); ++at)
        trials[at].run = at / size;
    return trials;
}

Scan untidyScan(Experiment& e, const QString& name) {
    if (name == "blocks" || name == "blocks by row order")
        return {.trials = e.inBlocks(4, 6), .carryOver = 0.4, .givesTimes = name == "blocks"};
    if (name == "blocks in many runs")
        return {.trials = e.inBlocks(9, 3), .carryOver = 0.4};
    if (name == "blocks once")
        return {.trials = cutIntoRuns(e.inBlocks(1, 3), 8), .carryOver = 0.6, .runOffsets = 0.2};
    if (name == "one run")
        return {.trials = e.inBlocks(1, 6), .carryOver = 0.6};
    if (name == "never twice")
        return {.trials = e.inRounds(4, true), .carryOver = -0.6};
    if (name == "own runs")
        return {.trials = cutIntoRuns(e.inBlocks(1, 3), 6), .runOffsets = 0.8, .givesTimes = false};
    Scan scan{.trials = e.inBlocks(6, 1)};
    if (name == "lost trials")
        std::erase_if(scan.trials, [&](const Experiment::Trial& trial) {
            return e.categoryOf(trial.stimulus) > 1 && trial.run != trial.stimulus % 6 && e.random.uniform() < 0.8;
        });
    if (name == "leaning runs") {
        scan.runOffsets = 0.6;
        std::erase_if(scan.trials, [&](const Experiment::Trial& trial) {
            return trial.run != e.categoryOf(trial.stimulus) && e.random.uniform() < 0.6;
        });
    }
    for (Experiment::Trial& trial : scan.trials)
        trial.duration = name == "durations" && e.categoryOf(trial.stimulus) > 1 ? 3 : 1;
    return scan;
}

/// By test, the share of its rows with p ≤ 0.05, or with that p of the classical test.
std::vector<double> sharesOfTests(Experiment& e, const Analysis& analysis, const std::vector<ScoreTest>& tests,
                                  bool classical = false) {
    e.study.analyses = {analysis};
    e.study.tests = tests;
    for (ScoreTest& test : e.study.tests)
        test.each << "region";
    Cache cache;
    std::vector<double> shares;
    for (const TestResult& result : computeStudy(e.study, {}, cache, {}).tests)
        shares.push_back(
            static_cast<double>(std::ranges::count_if(
                result.rows, [&](const TestRow& row) { return (classical ? row.pUnits : row.outcome.p) <= 0.05; })) /
            count(result.rows));
    return shares;
}

double shareOfComparisons(Experiment& e, Analysis analysis) {
    analysis.bootstrap = 200;
    e.study.analyses = {analysis};
    Cache cache;
    const StudyResults results = computeStudy(e.study, {}, cache, {});
    return static_cast<double>(std::ranges::count_if(results.analyses[0].details,
                                                     [](const RegionDetails& details) {
                                                         return !details.comparisons.at(0).pairs.empty() &&
                                                                details.comparisons[0].pairs[0].p <= 0.05;
                                                     })) /
           count(e.study.regions);
}

const ScoreTest pairs{.name = "pairs", .method = TestMethod::t, .factors = {"model"}};
const ScoreTest anova{.name = "anova", .method = TestMethod::anova, .factors = {"model"}};

class NullsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void untidyDesignsFoolShufflesButNotP_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Analysis>("analysis");
        for (const char* name : {"blocks", "blocks by row order", "blocks in many runs", "blocks once", "one run",
                                 "never twice", "own runs", "leaning runs", "lost trials", "durations"})
            QTest::addRow("%s", name) << QString(name) << rsa;
        for (const char* name : {"blocks", "own runs"})
            QTest::addRow("%s, decoding", name) << QString(name) << decoding;
        Analysis other = rsa;
        other.select.stability = 8;
        QTest::addRow("blocks, stable voxels") << QString("blocks") << other;
        other = rsa;
        other.distance = Distance::euclidean;
        QTest::addRow("durations, Euclidean") << QString("durations") << other;
        other = rsa;
        other.partial = {"length"};
        QTest::addRow("blocks, beyond length") << QString("blocks") << other;
    }

    void untidyDesignsFoolShufflesButNotP() {
        QFETCH(const QString, name);
        QFETCH(Analysis, analysis);
        Experiment e(24, 4, regions);
        e.addColumnModel("category");
        e.addColumnModel("length");
        for (int person = 0; person < people; ++person)
            e.addParticipant(untidyScan(e, name));
        analysis.models = {"category"};
        e.study.analyses = {analysis};
        const AnalysisResult result = analyse(e.study);
        double single = 0;
        for (int person = 0; person < people; ++person)
            single += shareFound(result, person) / people;
        QCOMPARE_LE(single, 0.08);
        QCOMPARE_LE(shareFound(result, people), atMost);
        QCOMPARE_LE(shareFound(result, people + 1), atMost);
        double fooled = 0;
        double excess = 0;
        for (const RegionResult& region : result.regions) {
            fooled += region.meanRow()->scores[0].pStimuli() <= 0.05 ? 1.0 / regions : 0;
            excess += region.meanRow()->scores[0].excess() / regions;
        }
        QCOMPARE_GT(fooled, 0.15);
        COMPARE_NEAR(excess, 0, 0.02);
    }

    void crossnobisAndAContinuousModelHoldInBlocks() {
        Experiment e(24, 4, regions);
        Matrix features = e.coding(e.categoryFeatures(), 1);
        addScaled(features.values(), noise(24, features.columns(), e.random).values());
        e.addModel("m", features);
        for (int person = 0; person < people; ++person)
            e.addParticipant(untidyScan(e, "blocks"));
        e.study.analyses = {rsa, rsa};
        e.study.analyses[1].name = "crossnobis";
        e.study.analyses[1].distance = Distance::crossnobis;
        for (const int analysis : {0, 1})
            QCOMPARE_LE(shareFound(analyse(e.study, analysis), people), atMost);
    }

    void realSignalIsFoundInBlocksAndInBalancedRuns() {
        for (const bool blocks : {true, false}) {
            Experiment e(24, 4, 20);
            e.addColumnModel("category");
            for (int person = 0; person < people; ++person)
                e.addParticipant({.trials = blocks ? e.inBlocks(4, 6) : cutIntoRuns(e.inRounds(1, false), 4),
                                  .carryOver = blocks ? 0.4 : 0,
                                  .runOffsets = 0.3,
                                  .signal = e.coding(e.categoryFeatures(), 0.7)});
            e.study.analyses = {rsa};
            const AnalysisResult result = analyse(e.study);
            QVERIFY(result.plan->checks[0].average.needs(blocks ? NullKind::flips : NullKind::ownRuns));
            QCOMPARE_GE(shareFound(result, people), 0.9);
        }
    }

    void anEffectInOnePersonIsNoEffectInTheMean() {
        Experiment e(24, 4, 40);
        e.addColumnModel("category");
        for (int person = 0; person < 10; ++person)
            e.addParticipant(
                {.trials = e.inBlocks(1, 1), .signal = e.coding(e.categoryFeatures(), person == 0 ? 2 : 0)});
        e.study.analyses = {rsa};
        QCOMPARE_LE(shareFound(analyse(e.study), 10), 0.15);
        e.study.analyses[0].inference = Inference::stimuli;
        QCOMPARE_GT(shareFound(analyse(e.study), 10), 0.8);
    }

    void nothingIsBeyondACovariateButWhatWasPlanted() {
        for (const QString covariate : {"length", "category", "features"}) {
            Experiment e(32, 4, 30);
            const Matrix known = covariate == "length"     ? e.lengthFeatures()
                                 : covariate == "category" ? e.categoryFeatures()
                                                           : noise(32, 10, e.random);
            covariate == "features" ? e.addModel(covariate, known) : e.addColumnModel(covariate);
            Analysis analysis = rsa;
            analysis.partial = {covariate};
            const Matrix planted = noise(32, 20, e.random);
            for (int model = 0; model < 10; ++model) {
                Matrix features = model == 0 ? planted : noise(32, 20, e.random);
                addScaled(features.values(), product(known, noise(known.columns(), 20, e.random)).values(), 0.4);
                e.addModel(analysis.models.emplaceBack(fill("m%1", model)), features);
            }
            for (int person = 0; person < people; ++person) {
                Matrix signal = e.coding(known, 0.8);
                addScaled(signal.values(), e.coding(planted, 0.8).values());
                e.addParticipant({.trials = e.inBlocks(1, 1), .signal = signal, .givesTimes = false});
            }
            e.study.analyses = {analysis, analysis};
            e.study.analyses[0].models = {e.study.analyses[1].models.takeFirst()};
            e.study.analyses[1].name = "others";
            const AnalysisResult real = analyse(e.study, 0);
            QCOMPARE_GE(shareFound(real, people), 0.8);
            QVERIFY(std::isnan(real.regions[0].meanRow()->scores[0].chance()));
            QCOMPARE_LE(shareFound(analyse(e.study, 1), people), atMost);
        }
    }

    void randomModelsOfARealGeometryDoNotDiffer() {
        Experiment e(24, 4, regions);
        Matrix shared(24, regions * Experiment::voxels);
        for (int region = 0; region < regions; ++region) {
            const Matrix own = product(noise(24, 4, e.random), noise(4, Experiment::voxels, e.random));
            for (int stimulus = 0; stimulus < 24; ++stimulus)
                std::ranges::copy(own.row(stimulus), &shared(stimulus, region * Experiment::voxels));
        }
        for (int model = 0; model < 3; ++model)
            e.addModel(fill("m%1", model), noise(24, 10, e.random));
        for (int person = 0; person < people; ++person)
            e.addParticipant({.trials = e.inBlocks(1, 1), .signal = shared, .givesTimes = false});
        ScoreTest tukey = anova;
        tukey.name = "tukey";
        tukey.tukey = true;
        const std::vector tests{ScoreTest{.name = "chance", .method = TestMethod::t, .each = {"model"}}, pairs, anova,
                                tukey};
        QCOMPARE_LE(std::ranges::max(sharesOfTests(e, rsa, tests)), atMost);
        QCOMPARE_GT(std::ranges::min(sharesOfTests(e, rsa, tests, true)), 0.3);
    }

    void equalModelsStayEqualWhereTheDesignResemblesOne() {
        Experiment e(32, 4, 30);
        Matrix crossed(32, 4);
        for (int stimulus = 0; stimulus < 32; ++stimulus)
            crossed(stimulus, stimulus % 4) = 1;
        e.addModel("blocked", e.categoryFeatures());
        e.addModel("crossed", crossed);
        for (int person = 0; person < 10; ++person) {
            Matrix signal = e.coding(crossed, 0.6);
            addScaled(signal.values(), e.coding(e.categoryFeatures(), 0.6).values());
            e.addParticipant({.trials = e.inBlocks(3, 2), .signal = signal});
        }
        QCOMPARE_LE(std::max(sharesOfTests(e, rsa, {pairs})[0], shareOfComparisons(e, rsa)), atMost);
    }

    void regressionGetsItsChanceFromTheDesign() {
        Experiment e(16, 4, 30);
        Matrix features = product(e.categoryFeatures(), noise(4, 8, e.random));
        addScaled(features.values(), noise(16, 8, e.random).values(), 0.7);
        e.addModel("m", features);
        for (int person = 0; person < people; ++person) {
            std::vector<Experiment::Trial> trials = e.inBlocks(1, 1);
            for (Experiment::Trial& trial : trials)
                trial.run = e.categoryOf(trial.stimulus);
            e.addParticipant({.trials = trials, .runOffsets = 0.8, .givesTimes = false});
        }
        const Analysis ridge{.name = "ridge", .method = "ridge", .alpha = 10};
        QCOMPARE_LE(sharesOfTests(e, ridge, {{.name = "t", .method = TestMethod::t, .tail = Tail::greater}})[0], 0.15);
        QCOMPARE_GT(firstScore(e.study).chance(), 0.58);
    }

    void similarModelsDoNotInflateAnAnova() {
        Experiment e(16, 4, 2 * regions);
        const std::array families{noise(16, 20, e.random), noise(16, 20, e.random)};
        for (int model = 0; model < 12; ++model) {
            Matrix features = families[model % 2];
            addScaled(features.values(), noise(16, 20, e.random).values(), 0.1);
            e.addModel(fill("m%1", model), features);
        }
        for (int person = 0; person < people; ++person)
            e.addParticipant({.trials = e.inBlocks(1, 1), .givesTimes = false});
        QCOMPARE_LE(sharesOfTests(e, {.name = "rsa", .method = "rsa", .permutations = 0}, {anova})[0], 0.09);
    }

    void modelsOfOtherWidthsDifferOnlyIfOneIsReal() {
        Analysis cosine = rsa;
        cosine.compare = Compare::cosine;
        const Analysis rank{.name = "rank", .method = "pls", .components = {3}, .measure = Measure::rank};
        for (const auto& [analysis, signal] : {std::pair{cosine, 0.0}, {rank, 0.0}, {decoding, 0.0}, {rsa, 1.5}}) {
            Experiment e(16, 4, 40);
            const Matrix narrow = noise(16, 4, e.random);
            e.addModel("narrow", narrow);
            e.addModel("wide", noise(16, 100, e.random));
            for (int person = 0; person < people; ++person)
                e.addParticipant({.trials = e.inBlocks(1, 1), .signal = e.coding(narrow, signal), .givesTimes = false});
            for (const double share : {shareOfComparisons(e, analysis), sharesOfTests(e, analysis, {pairs})[0]})
                QVERIFY2(signal > 0 ? share >= 0.8 : share <= atMost, qPrintable(analysis.name + toText(share)));
        }
    }

    void noiseHasNoCeilingAndNoReliability() {
        Experiment e(24, 4, regions);
        e.addColumnModel("category");
        for (int person = 0; person < 3; ++person)
            e.addParticipant({.trials = e.inBlocks(4, 1)});
        e.study.analyses = {
            {.name = "a", .method = "rsa", .select = {.stability = 4}, .permutations = 0, .reliability = true}};
        Cache cache;
        const AnalysisResult result = computeStudy(e.study, {}, cache, {}).analyses[0];
        double reliability = 0;
        for (const RegionDetails& details : result.details)
            reliability += mean(details.reliability) / regions;
        COMPARE_NEAR(reliability, 0, 0.015);
        QCOMPARE_LE(
            std::ranges::count_if(result.regions, [](const RegionResult& one) { return one.ceiling.isAboveChance(0); }),
            5);
        QVERIFY(analyse(simulateStudy(e.folder)).regions[0].ceiling.isAboveChance(0.5));
    }
};

VOXICON_SUITE(NullsTest)

} // namespace
} // namespace voxicon::test

#include "nulls_test.moc"
