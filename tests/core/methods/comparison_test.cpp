#include "core/base/linear_algebra.h"
#include "core/io/files.h"
#include "core/methods/crossnobis/crossnobis.h"
#include "core/methods/details/bootstrap.h"
#include "core/methods/rsa/cell_transform.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/results/run_study.h"
#include "tests/support/fixtures.h"
#include "tests/support/plain_methods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <hwy/targets.h>

namespace voxicon::test {
namespace {

constexpr int stimuli = 6;
constexpr int folds = 3;

/// The precision of the noise, from its full covariance. Trial t shows stimulus t % stimuli.
Matrix plainPrecision(const Matrix& trials, Noise noise) {
    const int voxels = trials.columns();
    const double size = trials.rows();
    const double freedom = size - stimuli;
    Matrix residuals = trials;
    for (int trial = 0; trial < trials.rows(); ++trial)
        for (int fold = 0; fold < folds; ++fold)
            addScaled(residuals.row(trial), trials.row(fold * stimuli + trial % stimuli), -1.0 / folds);
    const Matrix sums = columnGram(residuals);
    double spread = 0;
    double strength = 0;
    for (int a = 0; a < voxels; ++a) {
        for (int b = 0; b < a; ++b) {
            const double scale = sums(a, a) * sums(b, b) / (freedom * freedom);
            double squares = 0;
            for (int trial = 0; trial < trials.rows(); ++trial)
                squares += std::pow(residuals(trial, a) * residuals(trial, b), 2) / scale / (size - 1);
            const double correlation = sums(a, b) / std::sqrt(scale) / (size - 1);
            spread += size / (freedom * freedom) * (squares - correlation * correlation);
            strength += correlation * correlation;
        }
    }
    Matrix covariance(voxels, voxels);
    Matrix identity(voxels, voxels);
    for (int a = 0; a < voxels; ++a) {
        for (int b = 0; noise == Noise::shrinkage && b < voxels; ++b)
            covariance(a, b) = (1 - std::min(1.0, spread / strength)) * sums(a, b) / freedom;
        covariance(a, a) = noise == Noise::none ? 1 : sums(a, a) / freedom;
        identity(a, a) = 1;
    }
    return solveRows(covariance, identity).value();
}

double plainCrossnobis(const Matrix& trials, const Matrix& precision, int i, int j) {
    Matrix differences(folds, trials.columns());
    for (int fold = 0; fold < folds; ++fold) {
        addScaled(differences.row(fold), trials.row(fold * stimuli + i));
        addScaled(differences.row(fold), trials.row(fold * stimuli + j), -1);
    }
    const Matrix products = rowProducts(product(differences, precision), differences);
    return (products(0, 1) + products(0, 2) + products(1, 2)) / 3 / trials.columns();
}

struct Scored {
    explicit Scored(const Study& study, int analysis = 1, int region = 0)
        : plan(planAnalysis(loadDataset(study, cache), analysis, cache)),
          result(measureRegion(*plan, regionsOf(study, {})[region], cache)) {
        scoreRegions(*plan, {&result, 1});
    }
    Cache cache;
    std::shared_ptr<const AnalysisPlan> plan;
    RegionResult result;
};

/// Over the pairs of a list of the stimuli that were drawn.
double plainResampled(const Analysis& analysis, const Matrix& activity, const Matrix& model,
                      std::span<const float> drawn) {
    std::vector<int> list;
    for (int stimulus = 0; stimulus < count(drawn); ++stimulus)
        list.insert(list.end(), static_cast<int>(drawn[stimulus]), stimulus);
    std::array<plain::Series, 3> series;
    for (const int i : list) {
        for (const int j : list) {
            if (i >= j)
                continue;
            series[0].push_back(activity(i, j));
            series[1].push_back(model(i, j));
            const auto rest = [&](const Matrix& matrix, int row) {
                plain::Series cells;
                for (const int other : list)
                    if (other != i && other != j)
                        cells.push_back(matrix(row, other));
                return cells;
            };
            const auto match = [&](int a, int b) { return plain::correlation(rest(activity, a), rest(model, b)); };
            series[2].push_back(plain::credit(match(i, i) + match(j, j) - match(i, j) - match(j, i)));
        }
    }
    if (analysis.method != "rsa")
        return mean(series[2]);
    return analysis.compare == Compare::pearson ? plain::correlation(series[0], series[1])
                                                : plain::correlation(plain::ranks(series[0]), plain::ranks(series[1]));
}

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void crossnobisMatchesItsDefinition() {
        const Folder folder;
        Random random(1);
        for (const int voxels : {5, 40}) {
            Matrix trials = product(noise(stimuli * folds, 8, random), noise(8, voxels, random));
            std::ranges::for_each(trials.values(), [](double& value) { value = std::round(64 * value) / 64; });
            for (const Noise model : {Noise::none, Noise::diagonal, Noise::shrinkage}) {
                const Scored scored(
                    tableStudy(folder, trials, noise(stimuli, 4, random),
                               {.name = "a", .method = "rsa", .distance = Distance::crossnobis, .noise = model}),
                    0);
                const Matrix precision = plainPrecision(trials, model);
                for (int i = 1; i < stimuli; ++i)
                    COMPARE_NEAR(1 - scored.result.rows[0].activity->similarity(i, i - 1),
                                 plainCrossnobis(trials, precision, i, i - 1), 1e-9);
            }
        }
        VERIFY_ERROR(firstScore(tableStudy(folder, noise(6, 5, random), noise(6, 4, random),
                                           {.name = "a", .method = "rsa", .distance = Distance::crossnobis})),
                     "two runs", "word000");
    }

    // Voxels without noise add nothing, but enough of them move the work to the trials.
    void crossnobisAmongTrialsEqualsThatAmongVoxelsInAnUntidyDesign() {
        const Folder folder;
        Random random(2);
        QStringList labels;
        std::vector<double> runs;
        for (int run = 1; run <= 4; ++run) {
            for (const QString& word : words(7)) {
                for (int times = run < 3 ? 1 + random.below(2) : random.below(3); times > 0; --times) {
                    labels << word;
                    runs.push_back(run);
                }
            }
        }
        constexpr int voxels = 6;
        Matrix values(count(labels), 1 + 10 * voxels);
        const Matrix responses = product(noise(count(labels), 9, random), noise(9, voxels, random));
        for (int trial = 0; trial < values.rows(); ++trial) {
            std::ranges::fill(values.row(trial), labels[trial].back().digitValue() + 0.5);
            values(trial, 0) = runs[trial];
            std::ranges::copy(responses.row(trial), &values(trial, 1));
        }
        values(0, 10 * voxels) += 1e-7; // nearly a copy
        Study study =
            tableStudy(folder, noise(7, 3, random), noise(7, 3, random),
                       {.name = "a", .method = "rsa", .distance = Distance::crossnobis, .noise = Noise::shrinkage});
        study.participants[0].patterns = {
            folder.writeTable("untidy.tsv", labels, values, QStringList{"run"} + words(10 * voxels))};
        const Scored scored(study, 0);
        Crossnobis crossnobis(scored.plan->data->patterns[0]->trials, *scored.plan->recordings[0], study.analyses[0]);
        const Matrix few = crossnobis.similarity(indices(voxels));
        std::ignore = crossnobis.similarity(indices(10 * voxels));
        const Matrix many = crossnobis.similarity(indices(9 * voxels));
        for (int i = 1; i < 7; ++i)
            COMPARE_NEAR(9 * (1 - many(i, i - 1)), 1 - few(i, i - 1), 1e-9);
    }

    void ceilingsMatchTheirDefinition() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 3, .signal = 0.3});
        study.analyses[1].compare = Compare::pearson;
        for (const int analysis : {0, 1}) {
            const Scored scored(study, analysis);
            Ceiling expected{0, 0};
            for (const RegionActivity* own : scored.result.activities()) {
                std::array sums{Matrix(12, 12), Matrix(12, 12)};
                for (const RegionActivity* other : scored.result.activities()) {
                    std::vector<double> cells = cellsOf(other->similarity, Cells::upper);
                    centre(cells);
                    for (int with = other == own ? 1 : 0; with < 2; ++with)
                        addScaled(sums[with].values(), other->similarity.values(),
                                  analysis == 0 ? 1 : 1 / std::sqrt(dot(cells, cells)));
                }
                const auto score = [&](const Matrix& model) {
                    return analysis == 0 ? plain::similarityDecoding(own->similarity, model)
                                         : plain::rsa(own->similarity, model, Compare::pearson);
                };
                expected.lower += score(sums[0]) / 3;
                expected.upper += score(sums[1]) / 3;
            }
            COMPARE_NEAR(scored.result.ceiling.lower, expected.lower, 1e-12);
            COMPARE_NEAR(scored.result.ceiling.upper, expected.upper, 1e-12);
        }
    }

    void partialsAndPartsFollowFromTheCorrelations() {
        const Folder folder;
        Study study = simulateStudy(folder);
        const Scored whole(study);
        const RegionActivity& activity = *whole.result.rows[0].activity;
        const double a = whole.result.rows[0].scores[0].value;
        const double b = whole.result.rows[0].scores[1].value;
        const double both = plain::rsa(whole.plan->models[0].data->similarity, whole.plan->models[1].data->similarity,
                                       Compare::spearman);
        const std::vector<double> parts = partitionVariance(*whole.plan, activity, whole.plan->models);
        COMPARE_NEAR(parts[0], std::pow(a - b * both, 2) / (1 - both * both), 1e-12);
        COMPARE_NEAR(parts[0] + parts[2], a * a, 1e-12);
        const std::vector three{whole.plan->models[0], whole.plan->models[1], whole.plan->models[0]};
        COMPARE_NEAR(partitionVariance(*whole.plan, activity, three)[4], parts[0], 1e-12);

        study.analyses[1].partial = {"unrelated"};
        const AnalysisResult partial = analyse(study, 1);
        COMPARE_NEAR(partial.regions[0].rows[0].scores[0].value,
                     (a - b * both) / std::sqrt((1 - b * b) * (1 - both * both)), 1e-12);
        QVERIFY(std::isnan(partial.regions[0].rows[0].scores[1].value) &&
                std::isnan(partial.regions[0].rows[0].scores[1].p()));
    }

    void resampledScoresMatchThePlainOnes() {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 3, .stimuli = 9, .signal = 0.3});
        Matrix tied(9, 3);
        for (int stimulus = 0; stimulus < 9; ++stimulus)
            tied(stimulus, stimulus % 3) = 1;
        study.models.push_back({.name = "tied", .features = folder.writeTable("tied.tsv", words(9), tied)});
        study.analyses.push_back({.name = "r", .method = "rsa", .compare = Compare::pearson});
        const Resamples samples(11, 3, 9, 0);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int analysis : {0, 1, 2}) {
                const Scored scored(study, analysis);
                const Matrix means = resampledScores(*scored.plan, scored.result, 0, samples);
                for (int at = 0; at < 11 * 3; ++at) {
                    double expected = 0;
                    for (const RegionActivity* activity : scored.result.activities())
                        expected +=
                            samples.participants(at / 3, activity->participant) / 3.0 *
                            plainResampled(study.analyses[analysis], activity->similarity,
                                           scored.plan->models[at % 3].data->similarity, samples.stimuli.row(at / 3));
                    COMPARE_NEAR(means(at / 3, at % 3), expected, 1e-12);
                }
            }
        }
    }

    void theBootstrapAndReliabilityFindOnlyWhatWasPlanted() {
        const Folder folder;
        const Study study = simulateStudy(folder, {.participants = 4, .stimuli = 20});
        for (const int analysis : {0, 1}) {
            for (const int region : {0, 1}) {
                Scored scored(study, analysis, region);
                const ModelComparison comparison = compareModels(*scored.plan, scored.result, 0, 300);
                QCOMPARE(comparison.pairs[0].q <= 0.05, region == 0);
                QVERIFY(comparison.models[1].low < scored.plan->scale.expected &&
                        scored.plan->scale.expected < comparison.models[1].high);
                QCOMPARE(splitHalfReliability(*scored.plan, *scored.result.activities()[0], scored.cache) > 0.4,
                         region == 0);
            }
        }
    }

    void storedResultsFollowWhatTheFilesHold() {
        const Folder folder;
        const Study study = simulateStudy(folder);
        const auto run = [&] {
            Cache cache;
            cache.store.keepIn(folder.path("store"));
            return toTsv(computeStudy(study, folder.path(), cache, {}).scores);
        };
        const auto stamps = [&] { return fileStamps(filesWithin(folder.path("store"))); };
        const QByteArray first = run();
        const QString written = stamps();
        const QString model = QFileInfo(study.models[0].features.file).fileName();
        folder.write(model, folder.read(model));
        QCOMPARE(run(), first);
        QCOMPARE(stamps(), written);
        const QString stored = "store/" + QDir(folder.path("store")).entryList(QDir::Files).at(0);
        folder.write(stored, folder.read(stored).chopped(9) + "123456789");
        QCOMPARE(run(), first);
        folder.write(model, folder.read(QFileInfo(study.models[1].features.file).fileName()));
        QVERIFY(run() != first);
    }

    void aRunWritesItsTablesAndRemovesThoseOfAnEarlierOne() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.models[1].name = "../x";
        study.analyses[0].searchlight.radius = 4;
        study.analyses[0].permutations = 0;
        study.analyses[1].bootstrap = 50;
        study.analyses[1].reliability = true;
        study.analyses[1].partition = {"planted", "../x"};
        study.tests = {{.name = "t", .method = TestMethod::t, .factors = {"model"}}};
        const QStringList before = filesWithin(folder.path());
        Cache cache;
        runStudy(study, folder.path(), folder.path("a/out"), cache);
        QCOMPARE(filesWithin(folder.path()).size(), before.size() + filesWithin(folder.path("a/out")).size());
        QCOMPARE(QDir(folder.path("a/out")).entryList({"*.tsv"}).size(), 8);
        study.tests.clear();
        study.analyses[0].models = {"planted"};
        runStudy(study, folder.path(), folder.path("a/out"), cache);
        QVERIFY(!QFileInfo::exists(folder.path("a/out/tests.tsv")));
        QCOMPARE(filesWithin(folder.path("a/out/decoding")).size(), 7);
    }
};

VOXICON_SUITE(ComparisonTest)

} // namespace
} // namespace voxicon::test

#include "comparison_test.moc"
