#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/classify/class_details.h"
#include "core/methods/searchlight/searchlight.h"
#include "tests/support/experiment.h"
#include "tests/support/plain_classifiers.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace voxicon::test {
namespace {

Analysis classifying(const QString& classes, int permutations = 99) {
    return {.name = "classify", .method = "classify", .permutations = permutations, .classes = classes};
}

double meanScore(const AnalysisResult& result, int model = 0) {
    double sum = 0;
    for (const RegionResult& region : result.regions)
        sum += region.rows[0].scores[model].value;
    return sum / count(result.regions);
}

QString refusalOf(const Study& study) {
    try {
        std::ignore = analyse(study);
    } catch (const Error& error) {
        return error.message;
    }
    return {};
}

/// Four verbs in turn, of which the first half are literal.
void addSides(Experiment& experiment, int stimuli) {
    QByteArray table = "stimulus\tverb\tside\n";
    const QStringList labels = Table::read(experiment.study.stimuli.file).labels();
    for (int stimulus = 0; stimulus < stimuli; ++stimulus)
        table += fill("%1\tv%2\t%3\n", labels[stimulus], stimulus % 4,
                      QString(2 * stimulus < stimuli ? "literal" : "metaphor"))
                     .toUtf8();
    experiment.study.stimuli = {experiment.folder.write("sides.tsv", table)};
}

class ClassifyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void theKernelEqualsThePlainDiscriminant() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int seed = 0; seed < 40; ++seed) {
                Random random(seed);
                const int classes = 2 + random.below(seed % 2 == 0 ? 4 : 20);
                const int trials = 4 * classes + random.below(50);
                const int voxels = 3 + random.below(60);
                Matrix patterns = product(noise(trials, voxels, random), noise(voxels, voxels, random));
                for (double& value : patterns.values())
                    value *= std::pow(1e6, seed % 3 - 1);
                std::vector<int> labels(trials);
                TrialFold fold;
                std::vector<int> learned;
                for (int trial = 0; trial < trials; ++trial) {
                    labels[trial] = trial < 3 * classes ? trial % classes : random.below(classes);
                    if (trial < 3 * classes || random.below(3) == 0) {
                        fold.train.push_back(trial);
                        learned.push_back(labels[trial]);
                    } else if (random.below(4) > 0) {
                        fold.test.push_back(trial);
                    }
                }
                const Matrix expected = plainDiscriminants(cellsAt(patterns, fold.train, indices(voxels)), learned,
                                                           classes, cellsAt(patterns, fold.test, indices(voxels)));
                for (const int training : {1, 1000}) { // among trials, and among voxels
                    Evidence found(trials, classes);
                    discriminantWeigher(converted<float>(patterns.transposed()), training)(fold, labels, found);
                    for (int at = 0; at < expected.rows(); ++at)
                        for (int label = 0; label < classes; ++label)
                            COMPARE_NEAR(found(fold.test[at], label), expected(at, label),
                                         2e-3 * (1 + std::abs(expected(at, label))));
                }
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void everyClassifierFindsPlantedCategories() {
        Experiment experiment(24, 4, 4);
        experiment.addParticipant({.trials = experiment.inBlocks(4, 1),
                                   .runOffsets = 0.5,
                                   .signal = experiment.coding(experiment.categoryFeatures(), 1)});
        for (const Classifier classifier : {Classifier::lda, Classifier::svm, Classifier::correlation}) {
            experiment.study.analyses = {classifying("category")};
            experiment.study.analyses[0].classifier = classifier;
            const AnalysisResult result = analyse(experiment.study);
            QCOMPARE_GT(meanScore(result), 0.6);
            QCOMPARE(shareFound(result, 0), 1);
            QCOMPARE(result.plan->scale.expected, 0.25);
            QCOMPARE(result.plan->modelNames(), QStringList{"category"});
        }
    }

    void noiseIsAtChance_data() {
        QTest::addColumn<QString>("design");
        for (const char* design :
             {"unequal", "offsets", "anova", "zscore", "distinct stimuli", "blocks", "stimuli in blocks"})
            QTest::newRow(design) << design;
    }

    void noiseIsAtChance() {
        QFETCH(const QString, design);
        const bool byStimulus = design == "unequal" || design == "stimuli in blocks";
        const int stimuli = byStimulus ? 3 : 18;
        Experiment experiment(stimuli, 3, 150);
        Experiment::Scan scan{.trials = experiment.inBlocks(5, design == "blocks" ? 6 : 1)};
        if (byStimulus) {
            std::vector<Experiment::Trial> repeated;
            for (const Experiment::Trial& trial : scan.trials)
                repeated.resize(repeated.size() + (design == "unequal" ? 1 + 3 * trial.stimulus : 5), trial);
            scan.trials = repeated;
        }
        scan.runOffsets = design == "offsets" || design == "unequal" ? 2 : 0;
        scan.carryOver = design.endsWith("blocks") ? 0.7 : 0;
        if (design == "distinct stimuli") {
            Matrix identities(stimuli, stimuli);
            mirrorUpper(identities);
            scan.signal = experiment.coding(identities, 1);
        }
        experiment.addParticipant(scan);
        Analysis& analysis = (experiment.study.analyses = {classifying(byStimulus ? "" : "category", 39)})[0];
        analysis.select.anova = design == "anova" ? "category" : "";
        analysis.normalise = design == "zscore" ? Normalise::zscore : Normalise::centre;
        const AnalysisResult result = analyse(experiment.study);

        COMPARE_NEAR(meanScore(result), 1.0 / 3, 0.025);
        QCOMPARE_LT(shareFound(result, 0), 0.1);
        QVERIFY(!result.plan->scale.circular && !result.plan->checks[0].average.blind);
        if (design.endsWith("blocks"))
            QVERIFY(result.plan->checks[0].average.in(Aspect::order));
    }

    void aNoisierClassIsNotTakenForAPattern() {
        Experiment experiment(2, 2, 40);
        std::vector<Experiment::Trial> trials;
        for (int run = 0; run < 7; ++run) {
            std::vector<int> order = indices(12);
            experiment.random.shuffle(order);
            for (const int at : order)
                trials.push_back({.stimulus = at % 2, .run = run, .duration = at % 2 == 0 ? 1.0 : 9.0});
        }
        experiment.addParticipant({.trials = trials});
        experiment.study.analyses = {classifying("", 39)};
        const AnalysisResult result = analyse(experiment.study);
        QVERIFY(result.plan->checks[0].average.in(Aspect::durations));
        QCOMPARE_GT(meanScore(result), 0.53);
        QVERIFY(std::isnan(result.regions[0].rows[0].scores[0].p()));
    }

    void crossDecodingNeedsAPatternThatCarriesOver() {
        for (const bool carriesOver : {true, false}) {
            Experiment experiment(16, 2, 6);
            addSides(experiment, 16);
            Matrix verbs(16, 4);
            for (int stimulus = 0; stimulus < 16; ++stimulus)
                verbs(stimulus, stimulus % 4) = carriesOver || stimulus < 8 ? 1 : 0;
            experiment.addParticipant({.trials = experiment.inBlocks(6, 1), .signal = experiment.coding(verbs, 1.5)});
            Analysis& analysis = (experiment.study.analyses = {classifying("verb")})[0];
            analysis.train = {{"side", {"literal"}}};
            analysis.test = {{"side", {"metaphor"}}};
            const AnalysisResult result = analyse(experiment.study);
            QCOMPARE(result.plan->modelNames(), (QStringList{"verb", "verb-reversed"}));
            for (const int model : {0, 1})
                QCOMPARE(meanScore(result, model) > 0.5, carriesOver);
            analysis.test = {{"verb", {"v0", "v1"}}};
            QVERIFY(refusalOf(experiment.study).contains("overlap"));
        }
    }

    void designsThatCannotWorkSayWhy() {
        const auto studyOf = [](Experiment& experiment, std::vector<Experiment::Trial> trials) {
            experiment.addParticipant({.trials = std::move(trials)});
            experiment.study.analyses = {classifying("")};
            return experiment.study;
        };
        Experiment lonely(3, 3, 1);
        std::vector<Experiment::Trial> trials = lonely.inBlocks(4, 1);
        std::erase_if(trials, [](const Experiment::Trial& trial) { return trial.stimulus == 2 && trial.run != 1; });
        Study study = studyOf(lonely, trials);
        QVERIFY2(refusalOf(study).contains("when run 2 is held out"), qPrintable(refusalOf(study)));
        study.analyses[0].where = {{"stimulus", {Table::read(study.stimuli.file).labels()[0]}}};
        QVERIFY(refusalOf(study).contains("two or more classes"));

        Experiment habitual(4, 4, 1);
        trials = habitual.inBlocks(8, 1);
        for (int at = 0; at < 24; ++at) // six runs of the eight in one order
            trials[at].stimulus = at % 4;
        QVERIFY(firstScore(studyOf(habitual, trials)).design.blind);

        for (const bool isOneRun : {true, false}) { // in two blocks; or in one order in every run
            Experiment blocked(2, 2, 1);
            trials.clear();
            for (int at = 0; at < 80; ++at)
                trials.push_back({.stimulus = at / (isOneRun ? 40 : 10) % 2, .run = isOneRun ? 0 : at / 20});
            const Score score = firstScore(studyOf(blocked, trials));
            QVERIFY(score.design.blind && std::isnan(score.p()));
        }
    }

    void patternsShowTheSignalAndNotTheVoxelThatCancelsNoise() {
        const Folder folder;
        Random random(0);
        Matrix patterns = noise(400, 3, random);
        QStringList labels;
        for (int trial = 0; trial < patterns.rows(); ++trial) {
            labels << (trial % 2 == 0 ? "face" : "house");
            patterns(trial, 0) = patterns(trial, 1) + 0.2 * patterns(trial, 0) + (trial % 2 == 0 ? 1 : -1);
        }
        Study study;
        study.participants = {{.id = "P", .patterns = {folder.writeTable("p.tsv", labels, patterns)}}};
        study.analyses = {classifying("", 0)};
        Cache cache;
        const auto plan = planAnalysis(loadDataset(study, cache), 0, cache);
        const RegionResult region = measureRegion(*plan, {.name = "brain"}, cache);
        const RegionActivity& activity = *region.rows[0].activity;
        const Matrix found = activationPatterns(*plan, activity, 0);
        COMPARE_NEAR(found(0, 0), 1, 0.15);
        COMPARE_NEAR(found(0, 1), 0, 0.15);
        QCOMPARE(classPairAccuracies(*plan, activity, 0)(0, 1), 1);
        QCOMPARE(confusionOf(classificationOf(*plan).heldOut(activity, 0, Classifier::svm))(1, 1), 200);
    }

    void aSearchlightScoresAsItsSpheresDo() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1, .stimuli = 4, .repetitions = 6});
        study.analyses = {classifying("", 0)};
        Cache cache;
        const auto plan = planAnalysis(loadDataset(study, cache), 0, cache);
        const SearchResult map = runSearch({plan, 0, 8, {0}, 0});
        const Volume scores = map.toVolume([&](int centre) { return map.scores(0, centre); });
        const ThreadLimit one(1);
        for (const double x : {-10, 10}) {
            const WorldPoint centre{{x, 2, 2}};
            const std::array sphere{Region{.name = toText(x), .sphere = Sphere{.center = centre, .radius = 8}}};
            COMPARE_NEAR(scores.at(centre), analyseRegions(*plan, sphere, cache)[0].rows[0].scores[0].value, 1e-6);
        }
        QCOMPARE_GT(scores.at({{-10, 2, 2}}), 0.9);
    }
};

VOXICON_SUITE(ClassifyTest)

} // namespace
} // namespace voxicon::test

#include "classify_test.moc"
