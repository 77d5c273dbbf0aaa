#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/features/similarity.h"
#include "core/methods/rsa/kendall.h"
#include "tests/support/fixtures.h"
#include "tests/support/plain_methods.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace voxicon::test {
namespace {

/// One-hot features of `groups` categories.
Matrix categories(int stimuli, int groups) {
    Matrix features(stimuli, groups);
    for (int stimulus = 0; stimulus < stimuli; ++stimulus)
        features(stimulus, stimulus % groups) = 1;
    return features;
}

/// Compares the first shuffles of a study's only model with what `expected` makes of the two matrices.
void compareWithPlain(const Study& study, const std::function<double(const Matrix&, const Matrix&)>& expected) {
    Cache cache;
    const auto plan = planAnalysis(loadDataset(study, cache), 0, cache);
    const RegionResult result = measureRegion(*plan, {.name = "brain"}, cache);
    const RegionActivity* activity = result.rows[0].activity.get();
    std::vector<ShuffledModel> shuffledModels;
    for (const int shuffle : indices(19))
        shuffledModels.push_back({.shuffle = shuffle});
    const Matrix scores = plan->scorer->score(std::array{activity, activity}, shuffledModels, plan->pairCount());
    for (int shuffle = 0; shuffle < scores.columns(); ++shuffle)
        COMPARE_NEAR(scores(1, shuffle),
                     expected(activity->similarity,
                              plain::shuffled(plan->models[0].data->similarity, plan->shuffles.order(shuffle))),
                     1e-12);
}

const Analysis decoding{.name = "a", .method = "similarity-decoding", .permutations = 0};

class SimilarityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void similaritiesMatchThePlainOnes() {
        const Folder folder;
        Random random(1);
        const Matrix patterns = noise(7, 4500, random);
        for (const Distance distance : {Distance::correlation, Distance::cosine, Distance::euclidean}) {
            for (const Normalise normalise : {Normalise::centre, Normalise::zscore, Normalise::none}) {
                Cache cache;
                const Study study =
                    tableStudy(folder, patterns, noise(7, 3, random),
                               {.name = "a", .method = "rsa", .distance = distance, .normalise = normalise});
                const RegionResult result =
                    measureRegion(*planAnalysis(loadDataset(study, cache), 0, cache), {.name = "brain"}, cache);
                const Matrix expected = plain::similarity(plain::normalised(patterns, normalise), distance);
                for (int cell = 0; cell < 49; ++cell)
                    COMPARE_NEAR(result.rows[0].activity->similarity.values()[cell], expected.values()[cell], 1e-10);
            }
        }
    }

    void decodingIsExactOnEveryInstructionSet() {
        const Folder folder;
        Random random(2);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int stimuli : {5, 8, 17, 33}) {
                Matrix almostTwins = categories(stimuli, stimuli - 1);
                addScaled(almostTwins.values(), noise(stimuli, stimuli - 1, random).values(), 1e-5);
                for (const Matrix& features :
                     {noise(stimuli, 6, random), categories(stimuli, 3), categories(stimuli, stimuli - 2),
                      noise(stimuli, 1, random), almostTwins})
                    compareWithPlain(tableStudy(folder, noise(stimuli, 20, random), features, decoding),
                                     plain::similarityDecoding);
                compareWithPlain(tableStudy(folder, categories(stimuli, 4), categories(stimuli, 3), decoding),
                                 plain::similarityDecoding);
            }
        }
    }

    void manyBrainsDecodeOneModelAsEachDoesAlone() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 5, .signal = 0.3});
        study.models.resize(1);
        const AnalysisResult result = analyse(study);
        Cache cache;
        const RegionResult measured = measureRegion(*result.plan, study.regions[0], cache);
        for (int person = 0; person < 5; ++person)
            COMPARE_NEAR(result.regions[0].rows[person].scores[0].value,
                         plain::similarityDecoding(measured.rows[person].activity->similarity,
                                                   result.plan->models[0].data->similarity),
                         1e-12);
    }

    void rsaMatchesThePlainOne() {
        const Folder folder;
        Random random(3);
        for (const Compare compare : {Compare::spearman, Compare::pearson, Compare::kendall, Compare::cosine}) {
            for (const Cells cells : {Cells::upper, Cells::all}) {
                const Analysis analysis{.name = "a", .method = "rsa", .compare = compare, .cells = cells};
                for (const Matrix& features : {noise(13, 6, random), categories(13, 4), Matrix(13, 3, 1)})
                    compareWithPlain(tableStudy(folder, noise(13, 20, random), features, analysis),
                                     [&](const Matrix& activity, const Matrix& model) {
                                         return plain::rsa(activity, model, compare, cells);
                                     });
            }
        }
    }

    void kendallCountsEveryPairOnEveryInstructionSet() {
        Random random(6);
        for (const int size : {2, 3, 8, 9, 63, 257, 1025, 33'000}) {
            // With few levels there are long ties, and with many hardly any.
            Matrix ranks(size < 2000 ? 35 : 2, size);
            for (int row = 0; row < ranks.rows(); ++row) {
                std::ranges::generate(ranks.row(row), [&] { return random.below(row % 2 == 0 ? 3 : 10 * size); });
                replaceByRanks(ranks.row(row));
            }
            const auto plainTau = [&](const double* a, const double* b) {
                double net = 0;
                for (int i = 0; i < size; ++i)
                    for (int j = 0; j < i; ++j)
                        net += static_cast<int>((a[i] - a[j]) * (b[i] - b[j]) > 0) -
                               static_cast<int>((a[i] - a[j]) * (b[i] - b[j]) < 0);
                return net / (size * (size - 1.0) / 2);
            };
            for (int own = 0; own < (size < 2000 ? 2 : 1); ++own) {
                std::map<int, double> expected;
                for (int other = 1; other < ranks.rows(); ++other)
                    expected[other] = plainTau(&ranks(own, 0), &ranks(other, 0));
                for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                    hwy::SetSupportedTargetsForTest(target);
                    const Matrix taus = tauA(std::array{KendallSeries(ranks.row(own))}, ranks);
                    for (const auto& [other, tau] : expected)
                        QCOMPARE(taus(0, other), tau);
                }
                hwy::SetSupportedTargetsForTest(0);
            }
        }
    }

    void aCategoryScoresTheSameHoweverItIsGiven() {
        const Folder folder;
        Random random(4);
        Study study = tableStudy(folder, noise(21, 40, random), categories(21, 7), decoding);
        study.analyses.push_back({.name = "b", .method = "rsa", .permutations = 0});
        Matrix different(21, 21);
        QByteArray stimuli = "stimulus\tkind\n";
        for (int i = 0; i < 21; ++i) {
            stimuli += fill("%1\tkind %2\n", words(21)[i], i % 7).toUtf8();
            for (int j = 0; j < 21; ++j)
                different(i, j) = i % 7 == j % 7 ? 0 : 1;
        }
        study.stimuli = {folder.write("stimuli.tsv", stimuli)};
        study.models.push_back({.name = "column", .column = "kind"});
        study.models.push_back(
            {.name = "matrix", .dissimilarity = folder.writeTable("d.tsv", words(21), different, words(21))});
        for (const int analysis : {0, 1}) {
            const std::vector<Score> scores = analyse(study, analysis).regions[0].rows[0].scores;
            COMPARE_NEAR(scores[1].value, scores[0].value, 1e-12);
            COMPARE_NEAR(scores[2].value, scores[0].value, 1e-12);
        }
    }

    void narrowModelsUseEuclideanDistanceOnZScores() {
        const Folder folder;
        Random random(5);
        const Matrix features = noise(9, 2, random);
        const Matrix expected = plain::similarity(plain::normalised(features, Normalise::zscore), Distance::euclidean);
        COMPARE_NEAR(
            analyse(tableStudy(folder, noise(9, 9, random), features, decoding)).plan->models[0].data->similarity(2, 5),
            expected(2, 5), 1e-9);
    }

    void theGroupPoolsMatricesAndTheMeanAveragesScores() {
        const Folder folder;
        Study study = simulateStudy(folder, {.signal = 0.1});
        for (const bool fisher : {false, true}) {
            study.analyses[1].fisher = fisher;
            const AnalysisResult result = analyse(study, 1);
            Cache cache;
            const RegionResult measured = measureRegion(*result.plan, study.regions[0], cache);
            Matrix pooled = measured.rows[0].activity->similarity;
            std::ranges::transform(pooled.values(), measured.rows[1].activity->similarity.values(),
                                   pooled.values().begin(), [&](double a, double b) {
                                       return fisher ? std::tanh((std::atanh(a) + std::atanh(b)) / 2) : (a + b) / 2;
                                   });
            const std::vector<ResultRow>& rows = result.regions[0].rows;
            COMPARE_NEAR(rows[2].scores[0].value, (rows[0].scores[0].value + rows[1].scores[0].value) / 2, 1e-15);
            COMPARE_NEAR(rows[3].scores[0].value,
                         plain::rsa(pooled, result.plan->models[0].data->similarity, Compare::spearman), 1e-12);
        }
    }
};

VOXICON_SUITE(SimilarityTest)

} // namespace
} // namespace voxicon::test

#include "similarity_test.moc"
