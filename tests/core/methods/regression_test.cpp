#include "core/io/tsv_writer.h"
#include "core/methods/regression/inspection.h"
#include "core/methods/stability.h"
#include "tests/support/fixtures.h"
#include "tests/support/plain_regression.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace voxicon::test {
namespace {

/// Three repetitions of noisy responses to `features`.
plain::Repeats respond(const Matrix& features, int voxels, Random& random) {
    const Matrix signal = product(features, noise(features.columns(), voxels, random));
    plain::Repeats repeats;
    for (int repetition = 0; repetition < 3; ++repetition) {
        Matrix& repeat = repeats.emplace_back(noise(features.rows(), voxels, random));
        addScaled(repeat.values(), signal.values(), 0.5 / std::sqrt(features.columns()));
        std::ranges::for_each(repeat.values(), [](double& value) { value = static_cast<float>(value); });
    }
    return repeats;
}

Study studyOf(const Folder& folder, const plain::Repeats& repeats, const Matrix& features, const Analysis& analysis) {
    Matrix trials(count(repeats) * features.rows(), repeats[0].columns());
    for (int repetition = 0; repetition < count(repeats); ++repetition)
        std::ranges::copy(repeats[repetition].values(), trials.row(repetition * features.rows()).data());
    return tableStudy(folder, trials, features, analysis);
}

std::vector<Analysis> everyMethod() {
    std::vector<Analysis> all;
    for (const Direction direction : {Direction::decode, Direction::encode}) {
        for (const int components : {1, 3, 40})
            all.push_back({.name = "a", .method = "pls", .direction = direction, .components = {components}});
        all.push_back({.name = "a", .method = "ridge", .direction = direction, .alpha = 3});
        all.push_back({.name = "a", .method = "ridge", .direction = direction});
        all.push_back({.name = "a", .method = "ols", .direction = direction});
    }
    return all;
}

struct Measured {
    explicit Measured(const Study& study)
        : plan(planAnalysis(loadDataset(study, cache), 0, cache)),
          activity(measureRegion(*plan, {.name = "brain"}, cache).rows[0].activity) {}
    Cache cache;
    std::shared_ptr<const AnalysisPlan> plan;
    std::shared_ptr<const RegionActivity> activity;
};

double largestDifference(std::span<const double> a, std::span<const double> b) {
    return std::transform_reduce(
        a.begin(), a.end(), b.begin(), 0.0, [](double x, double y) { return std::isnan(x + y) ? 1e9 : std::max(x, y); },
        [](double x, double y) { return std::abs(x - y); });
}

class RegressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void scoresMatchExplicitFits() {
        const Folder folder;
        Random random(1);
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        for (const auto& [width, voxels] : {std::pair{4, 24}, std::pair{14, 5}, std::pair{13, 24}}) {
            Matrix features = noise(10, width, random);
            std::ranges::copy(features.row(0), features.row(1).begin()); // twins
            for (int stimulus = 0; stimulus < 10; ++stimulus)
                features(stimulus, 2) = 2; // a constant feature
            const plain::Repeats repeats = respond(features, voxels, random);
            for (Analysis analysis : everyMethod()) {
                analysis.normalise = random.below(3) == 0 ? Normalise::zscore : Normalise::centre;
                analysis.measure = random.below(3) == 0 ? Measure::rank : Measure::pairs;
                if (voxels > 12 && random.below(3) > 0)
                    analysis.select = {.stability = 12, .once = random.below(3) == 0};
                const double expected = plain::regressionScore(repeats, features, analysis);
                for (const std::int64_t target : targets) {
                    hwy::SetSupportedTargetsForTest(target);
                    COMPARE_NEAR(firstScore(studyOf(folder, repeats, features, analysis)).value, expected, 1e-12);
                }
            }
        }
    }

    void pairsThatSwapAFewVoxelsMatchExplicitFits() {
        const Folder folder;
        Random random(16);
        const Matrix features = noise(26, 5, random);
        plain::Repeats repeats = respond(features, 60, random);
        for (Matrix& repeat : repeats) // so that some voxels are stable only with one stimulus, or only without it
            for (int voxel = 0; voxel < 8; ++voxel)
                repeat(voxel, voxel) = voxel % 2 == 0 ? 12 : static_cast<float>(8 * random.normal());
        for (const Direction direction : {Direction::decode, Direction::encode}) {
            for (const Measure measure : {Measure::pairs, Measure::rank}) {
                const Analysis analysis{.name = "a",
                                        .method = "pls",
                                        .direction = direction,
                                        .components = {3},
                                        .measure = measure,
                                        .select = {.stability = 15}};
                COMPARE_NEAR(firstScore(studyOf(folder, repeats, features, analysis)).value,
                             plain::regressionScore(repeats, features, analysis), 1e-12);
            }
        }
    }

    void aBaselineAddsNoComponent() {
        const Folder folder;
        Random random(17);
        const Matrix features = noise(12, 3, random);
        plain::Repeats repeats = respond(features, 6, random);
        const auto scores = [&](double baseline) {
            for (Matrix& repeat : repeats)
                for (double& value : repeat.values())
                    value = std::round(64 * value) / 64 + baseline;
            std::vector<double> all;
            for (const Direction direction : {Direction::decode, Direction::encode})
                for (const Selection& select : {Selection(), Selection{.stability = 5}})
                    all.push_back(
                        firstScore(studyOf(folder, repeats, features,
                                           {.name = "a", .method = "pls", .direction = direction, .select = select}))
                            .value);
            return all;
        };
        const std::vector<double> expected = scores(0);
        QCOMPARE(scores(10'000), expected);
    }

    void foldsMatchExplicitFits() {
        const Folder folder;
        Random random(14);
        const std::vector<std::vector<int>> folds{{0, 1, 2, 3, 4}, {5, 6, 7, 8, 9}, {10, 11, 12, 13}};
        for (const auto& [width, voxels] : {std::pair{4, 24}, std::pair{16, 5}}) {
            const Matrix features = noise(14, width, random);
            const plain::Repeats repeats = respond(features, voxels, random);
            for (Analysis analysis : everyMethod()) {
                analysis.folds = 3;
                analysis.normalise = random.below(2) == 0 ? Normalise::zscore : Normalise::centre;
                analysis.measure = random.below(2) == 0 ? Measure::rank : Measure::pairs;
                if (voxels > 12 && random.below(2) > 0)
                    analysis.select = {.stability = 12};
                COMPARE_NEAR(firstScore(studyOf(folder, repeats, features, analysis)).value,
                             plain::foldedScore(repeats, features, analysis, folds), 1e-12);
            }
        }
    }

    void closedFormsAndSharedScalesMatchExplicitFits() {
        const Folder folder;
        Random random(15);
        for (const auto& [width, voxels] : {std::pair{3, 50}, std::pair{14, 4}, std::pair{9, 9}, std::pair{12, 50}}) {
            const Matrix features = noise(11, width, random);
            const plain::Repeats repeats = respond(features, voxels, random);
            for (Analysis analysis : everyMethod()) {
                analysis.normalise = voxels == 50 && width == 3 ? Normalise::zscore : Normalise::centre;
                analysis.measure = random.below(2) == 0 ? Measure::rank : Measure::pairs;

                COMPARE_NEAR(firstScore(studyOf(folder, repeats, features, analysis)).value,
                             plain::regressionScore(repeats, features, analysis), 1e-12);
            }
        }
    }

    void predictionsMatchExplicitFits() {
        const Folder folder;
        Random random(2);
        const Matrix features = noise(31, 22, random);
        const plain::Repeats repeats = respond(features, 40, random);
        for (const Analysis& analysis : everyMethod()) {
            const Measured measured(studyOf(folder, repeats, features, analysis));
            const Fitted fitted{.plan = *measured.plan};
            if (analysis.direction == Direction::decode) {
                QCOMPARE_LT(largestDifference(decodeFeatures(fitted, *measured.activity, {3, 17}).values(),
                                              plain::predict(repeats, features, analysis, {3, 17}).first.values()),
                            1e-5);
                continue;
            }
            const EncodingMaps maps = encodingMaps(*measured.plan, 0, heldOutWeights(fitted, *measured.activity), 5,
                                                   featureWeights(fitted, *measured.activity, 0));
            const auto [predicted, observed] = plain::predict(repeats, features, analysis, {5});
            QCOMPARE_LT(largestDifference(maps.predicted, predicted.row(0)), 1e-5);
            QCOMPARE_LT(largestDifference(maps.observed, observed.row(5)), 1e-9);
        }
    }

    void ridgeDecodesAlikeWithFewModelsAndWithMany() {
        const Folder folder;
        Random random(13);
        const Matrix features = noise(14, 6, random);
        Study study = studyOf(folder, respond(features, 30, random), features,
                              {.name = "a", .method = "ridge", .measure = Measure::rank});
        const double alone = firstScore(study).value;
        for (const char* name : {"n", "o", "p"})
            study.models.push_back({.name = name, .features = study.models[0].features});
        QCOMPARE(firstScore(study).value, alone);
    }

    // Categories of equal size give equal eigenvalues, and a feature that one stimulus has gives it full leverage.
    void ridgeChoosesAlphaAsExplicitFitsDoOnAwkwardModels() {
        const Folder folder;
        Random random(12);
        for (const double jitter : {0.0, 1e-7, 1e-4, 1e-2}) {
            Matrix features(13, 5);
            for (int stimulus = 0; stimulus < 13; ++stimulus)
                features(stimulus, stimulus / 3) = 1;
            addScaled(features.values(), noise(13, 5, random).values(), jitter);
            const plain::Repeats repeats = respond(features, 30, random);
            const Analysis analysis{
                .name = "a", .method = "ridge", .direction = Direction::encode, .measure = Measure::rank};
            COMPARE_NEAR(firstScore(studyOf(folder, repeats, features, analysis)).value,
                         plain::regressionScore(repeats, features, analysis), 1e-12);
        }
    }

    void aFeaturesWeightsAreItsEffect() {
        const Folder folder;
        Random random(3);
        Matrix byFeature = noise(3, 12, random);
        zscore(byFeature.row(1));
        const Matrix effects = noise(3, 9, random);
        const Measured measured(tableStudy(folder, product(byFeature.transposed(), effects), byFeature.transposed(),
                                           {.name = "a", .method = "ols"}));
        const Fitted fitted{.plan = *measured.plan};
        const EncodingMaps maps = encodingMaps(*measured.plan, 0, heldOutWeights(fitted, *measured.activity), 0,
                                               featureWeights(fitted, *measured.activity, 1));
        QCOMPARE_LT(largestDifference(maps.feature, effects.row(1)), 1e-5);
        QCOMPARE_GT(std::ranges::min(maps.correlation), 0.9999);
    }

    // Whatever the other held-out stimulus is like, the prediction for this one must not move: not through the
    // selection, the centring, the scaling or the choice of alpha.
    void aHeldOutStimulusInfluencesNothing() {
        const Folder folder;
        Random random(4);
        const Matrix features = noise(14, 6, random);
        const plain::Repeats repeats = respond(features, 60, random);
        Matrix otherFeatures = features;
        plain::Repeats otherRepeats = repeats;
        addScaled(otherFeatures.row(9), noise(1, 6, random).row(0), 30);
        const Matrix outlier = noise(1, 60, random);
        for (Matrix& repeat : otherRepeats)
            addScaled(repeat.row(9), outlier.row(0), 30);
        for (Analysis analysis : everyMethod()) {
            for (const bool once : {false, true}) {
                analysis.select = {.stability = 20, .once = once};
                analysis.normalise = Normalise::zscore;
                const auto weights = [&](const plain::Repeats& responses, const Matrix& model) {
                    const Measured measured(studyOf(folder, responses, model, analysis));
                    Matrix result(2, 14);
                    const std::array pair{2, 9};
                    const std::array folds{HeldOut(pair)};
                    std::ignore = FoldPatterns(*measured.plan, *measured.activity, folds)
                                      .fit(regressionOf(analysis), std::array{RegressionModel(model)}, 0, 1, &result);
                    return result;
                };
                const double moved =
                    largestDifference(weights(repeats, features).row(0), weights(otherRepeats, otherFeatures).row(0));
                if (!once)
                    QCOMPARE_LT(moved, 1e-6);
                else if (analysis.direction == Direction::decode) // which shows that the test can see a leak
                    QCOMPARE_GT(moved, 1e-3);
            }
        }
    }

    void stabilityMatchesThePlainOne() {
        const Folder folder;
        Random random(5);
        const Matrix features = noise(9, 3, random);
        const plain::Repeats repeats = respond(features, 37, random);
        const Measured measured(
            studyOf(folder, repeats, features, {.name = "a", .method = "rsa", .select = {.stability = 5}}));
        const std::vector<double> expected = plain::stability(repeats, indices(9));
        QCOMPARE_LT(largestDifference(measured.plan->ranking(0).values, expected), 1e-12);
        QCOMPARE(measured.activity->voxels.size(), 5);
        for (const int voxel : measured.activity->voxels)
            QCOMPARE_LT(std::ranges::count_if(expected, [&](double other) { return other > expected[voxel]; }), 5);
        VERIFY_ERROR(analyse(studyOf(folder, {repeats[0]}, features, measured.plan->analysis)), "patterns.tsv",
                     "two repetitions");
    }

    void aListOfComponentsGivesEachCountsOwnScore() {
        const Folder folder;
        Study study = simulateStudy(folder, {.signal = 0.2});
        study.analyses = {{.name = "list", .method = "pls", .components = {4, 1}, .permutations = 9},
                          {.name = "one", .method = "pls", .components = {4}, .permutations = 9}};
        const AnalysisResult list = analyse(study, 0);
        const AnalysisResult one = analyse(study, 1);
        QCOMPARE(list.regions[0].rows.back().name, "mean");
        QCOMPARE(list.regions[0].rows[1].scores[3].value, one.regions[0].rows[1].scores[1].value);
        QCOMPARE(list.regions[0].rows[1].scores[3].nullSum, one.regions[0].rows[1].scores[1].nullSum);
        QCOMPARE(Table::parse(toTsv(scoreSheet(std::array{list})), "scores", "components").labels().mid(0, 3),
                 (QStringList{"1", "4", "1"}));
    }

    void aShuffleRefits() {
        const Folder folder;
        Random random(6);
        const Matrix features = noise(9, 4, random);
        const plain::Repeats repeats = respond(features, 15, random);
        const Analysis analysis{.name = "a", .method = "pls", .components = {2}, .permutations = 1};
        const AnalysisResult result = analyse(studyOf(folder, repeats, features, analysis));
        Matrix shuffled = features;
        for (int stimulus = 0; const int source : result.plan->shuffles.order(1))
            std::ranges::copy(features.row(source), shuffled.row(stimulus++).begin());
        COMPARE_NEAR(result.regions[0].rows[0].scores[0].nullSum, plain::regressionScore(repeats, shuffled, analysis),
                     1e-12);
    }

    void noiseIsAtChanceAndASignalIsFound() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 8, .stimuli = 24, .signal = 0.5});
        for (Analysis analysis : everyMethod()) {
            analysis.select = {.stability = 30};
            study.analyses = {analysis};
            const AnalysisResult result = analyse(study);
            QCOMPARE_GT(result.regions[0].meanRow()->scores[0].value, 0.65);
            COMPARE_NEAR(result.regions[1].meanRow()->scores[0].value, 0.5, 0.12);
        }
    }

    void whatCannotBeFittedSaysWhy() {
        const Folder folder;
        Random random(7);
        Study study =
            tableStudy(folder, noise(6, 9, random), Matrix(6, 4, 3), {.name = "a", .method = "pls", .permutations = 3});
        study.models.push_back(
            {.name = "matrix", .dissimilarity = folder.writeTable("d.tsv", words(6), Matrix(6, 6), words(6))});
        study.models.push_back(
            {.name = "single", .features = folder.writeTable("s.tsv", words(6), noise(6, 1, random))});
        const AnalysisResult result = analyse(study);
        const std::vector<Score>& scores = result.regions[0].rows[0].scores;
        QCOMPARE(scores[0].value, 0.5);
        QVERIFY(std::isnan(scores[1].value) && std::isnan(scores[1].p()) && std::isnan(scores[2].value));
        QVERIFY(result.notes().join("").contains("only a matrix") &&
                result.notes().join("").contains("single feature"));
    }

    void anAnovaOnTheAnalysedContrastIsRefused() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1, .signal = 0});
        QByteArray stimuli = "stimulus\tcondition\n";
        for (int word = 0; word < 12; ++word)
            stimuli += tsvLine({words(12)[word], word < 6 ? "literal" : "metaphor"});
        study.stimuli = {folder.write("stimuli.tsv", stimuli)};
        Analysis& analysis = study.analyses[0];
        analysis.select = {.anova = "condition", .fraction = 0.35};
        VERIFY_ERROR(analyse(study), "\"condition\"", "noise would decode");
        analysis.select.circular = true;
        QVERIFY(toTsv(scoreSheet(std::array{analyse(study)})).contains("\tcircular"));

        analysis.select.circular = false;
        analysis.where = {{"condition", {"literal"}}};
        const AnalysisResult result = analyse(study);
        QCOMPARE(result.regions[0].rows[0].voxels, 20); // 35% of 56, rounded up
        const Patterns& patterns = *result.plan->data->patterns[0];
        std::array<std::vector<double>, 2> groups;
        for (int trial = 0; trial < 24; ++trial)
            groups[patterns.trials.labels[trial] < "word006" ? 0 : 1].push_back(patterns.responses.of(7)[trial]);
        const double difference = mean(groups[0]) - mean(groups[1]);
        std::ranges::for_each(groups, [](auto& group) { centre(group); });
        const double variance = (dot(groups[0], groups[0]) + dot(groups[1], groups[1])) / 22;
        COMPARE_NEAR(result.plan->ranking(0).values[7], difference * difference / (variance / 6), 1e-9);

        analysis.select.within = Within::brain;
        study.regions = {{.name = "brain"}};
        QCOMPARE(analyse(study).regions[0].rows[0].voxels, 350);
    }
};

VOXICON_SUITE(RegressionTest)

} // namespace
} // namespace voxicon::test

#include "regression_test.moc"
