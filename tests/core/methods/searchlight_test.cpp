#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/io/nifti.h"
#include "core/jobs/job.h"
#include "core/methods/rsa/rank_products.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/pipeline/results/result_files.h"
#include "core/space/clusters.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace voxicon::test {
namespace {

std::shared_ptr<const AnalysisPlan> designOf(const Study& study, Cache& cache) {
    return planAnalysis(loadDataset(study, cache), 0, cache);
}

/// Two brains with holes in different places, and a lonely voxel in a corner.
Study holedStudy(const Folder& folder) {
    Study study = simulateStudy(folder, {.signal = 0.1});
    for (int person = 0; person < 2; ++person)
        study.participants[person].mask =
            folder.writeImage(fill("mask%1.nii", person), cube(10, 4), [&](WorldPoint point) {
                return point == WorldPoint{{18, 18, 18}} ||
                               (point[2] < -8 && point[1] < 0 &&
                                static_cast<int>(point[0] + 3 * point[1] + 200) / 4 % 7 != person)
                           ? 1
                           : 0;
            });
    return study;
}

class SearchlightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyCentreScoresAsItsSphereDoes() {
        const Folder folder;
        Study study = holedStudy(folder);
        const std::vector<Analysis> analyses{
            {.name = "a", .method = "rsa"},
            {.name = "a", .method = "rsa", .compare = Compare::cosine, .distance = Distance::euclidean},
            {.name = "a", .method = "rsa", .compare = Compare::kendall, .normalise = Normalise::zscore, .fisher = true},
            {.name = "a", .method = "similarity-decoding", .distance = Distance::cosine, .normalise = Normalise::none},
            {.name = "a", .method = "rsa", .select = {.stability = 6}},
            {.name = "a", .method = "rsa", .distance = Distance::crossnobis, .noise = Noise::shrinkage},
            {.name = "a", .method = "pls", .components = {1, 2}}};
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        for (int round = 0; round < 2 * count(analyses); ++round) {
            hwy::SetSupportedTargetsForTest(targets[round % count(targets)]);
            study.analyses = {analyses[round / 2]};
            study.analyses[0].permutations = 5;
            Cache cache;
            const bool group = round % 2 == 1;
            const Search search{designOf(study, cache), group ? std::nullopt : std::optional(1), 8, {0, 1}, 5};
            const SearchResult result = runSearch(search);
            QVERIFY(std::isnan(result.scores(0, result.centres->size() - 1)));
            const int column = result.scores.rows() - 1;
            std::vector<float> maxima(5, -9);
            for (int centre = 0; centre + 1 < result.centres->size(); ++centre) {
                std::array region{measureRegion(
                    *search.plan,
                    {.name = "s", .sphere = Sphere{.center = result.centres->placeOf(centre), .radius = 8}}, cache)};
                scoreRegions(*search.plan, region);
                addShuffles(*search.plan, region, std::array{1}, 5, true);
                const Score& expected = (group ? region[0].rows.back() : region[0].rows[1]).scores[column];
                COMPARE_NEAR(result.scores(column, centre), expected.value, 1e-6);
                QCOMPARE(result.nulls[0].reached(column, centre), expected.reached);
                std::ranges::transform(maxima, *expected.null, maxima.begin(),
                                       [](float a, float b) { return std::max(a, b); });
            }
            std::ranges::sort(maxima);
            for (int shuffle = 0; shuffle < 5; ++shuffle)
                COMPARE_NEAR(result.nulls[0].maxima(column, shuffle), maxima[shuffle], 1e-5);
        }
    }

    void theFamilyWiseErrorIsAboutOneInTwenty() {
        constexpr int studies = 200;
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1, .repetitions = 1});
        study.analyses = {{.name = "a", .method = "rsa"}};
        Random random(1);
        int falseAlarms = 0;
        for (int round = 0; round < studies; ++round) {
            study.participants[0].patterns = {folder.writeImage("noise.nii", cube(5, 4), noise(12, 125, random))};
            Cache cache;
            const SearchResult result = runSearch({designOf(study, cache), 0, 6, {0}, 199});
            falseAlarms += result.familyWiseP(0, std::ranges::max(result.scores.row(0))) <= 0.05 ? 1 : 0;
        }
        COMPARE_NEAR(1.0 * falseAlarms / studies, 0.05, 0.04);
    }

    void mapsAreWrittenAndStayWithinTheMask() {
        const Folder folder;
        Study study = simulateStudy(folder, {.stimuli = 20});
        study.analyses = {{.name = "map", .method = "rsa", .searchlight = {.radius = 8}, .permutations = 99}};
        study.participants[1].mask =
            folder.writeImage("right.nii", cube(10, 4), [](WorldPoint point) { return point[0] > 0 ? 1 : 0; });
        Cache cache;
        runStudy(study, folder.path(), folder.path("out"), cache);
        QCOMPARE(folder.read("out/scores.tsv").count('\n'), 1);
        const WorldPoint left{{-10, 2, 2}};
        QCOMPARE(readVolume(folder.path("out/map/P1_planted_pfwe.nii.gz")).at(left), 0.01F);
        QCOMPARE_GT(readVolume(folder.path("out/map/group_planted_score.nii.gz")).at(left), 0.5);
        const Volume masked = readVolume(folder.path("out/map/P2_planted_score.nii.gz"));
        QVERIFY(std::isnan(masked.at(left)));
        QCOMPARE_LT(masked.at({{2, 2, 2}}), 0.3); // whose sphere would reach the signal
        const ThreadLimit alone(1);
        runStudy(study, folder.path(), folder.path("alone"), cache);
        QCOMPARE(folder.read("alone/map/group_unrelated_pfwe.nii.gz"),
                 folder.read("out/map/group_unrelated_pfwe.nii.gz"));
    }

    void aRunSparesTheMapsThatItReadsAndAFailedOneAllOfThem() {
        const Folder folder;
        Study study = simulateStudy(folder, {.stimuli = 8});
        study.analyses = {{.name = "map", .method = "rsa", .searchlight = {.radius = 6}}};
        Cache cache;
        const auto run = [&] { runStudy(study, folder.path(), folder.path("out"), cache); };
        run();
        const QString name = "out/map/P1_planted_score.nii.gz";
        const QByteArray before = folder.read(name);
        const QStringList files = filesWithin(folder.path("out"));
        study.regions = {{.name = "old", .mask = {folder.path(name)}}};
        study.analyses[0].searchlight.radius = 8;
        VERIFY_ERROR(run(), "one of the inputs");
        QCOMPARE(filesWithin(folder.path("out")), files);
        study.participants[0].id = "Q";
        run();
        QCOMPARE(folder.read(name), before);
        QVERIFY(!QFile::exists(folder.path("out/map/P1_unrelated_score.nii.gz")));
    }

    void productsOfWholeRanksAreThoseOfTheRanks() {
        Random random(3);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int cells : {3, 45, 1860, 1861, RankProducts::mostCells}) {
                Matrix ranks = noise(37, cells, random);
                for (int cell = 0; cell < cells; ++cell) {
                    ranks(0, cell) = cell; // whose partial sums are the largest
                    ranks(1, cell) = std::round(ranks(1, cell));
                    ranks(2, cell) = cell == 0 ? 1 : 0;
                    ranks(3, cell) = 1;
                }
                RankProducts products(8, ranks.rows(), cells);
                for (int row = 0; row < ranks.rows(); ++row) {
                    replaceByRanks(ranks.row(row), RankScale::unit);
                    products.setModel(row, ranks.row(row));
                    products.setBrain(std::min(row, 7), ranks.row(row));
                }
                products.setBrain(7, std::vector(cells, notAvailable));
                Matrix scores(8, 1 + ranks.rows());
                products.multiplyInto(scores, 8, 1);
                for (int brain = 0; brain < 7; ++brain)
                    for (int model = 0; model < ranks.rows(); ++model)
                        COMPARE_NEAR(scores(brain, 1 + model), dot(ranks.row(brain), ranks.row(model)), 1e-12);
                QVERIFY(std::isnan(scores(7, 1)));
            }
        }
    }

    void clustersShareFaces() {
        const Grid grid({3, 2, 1}, cube(1, 1).affine());
        const std::vector<Cluster> found =
            clustersOf(VoxelDomain(grid, indices(6)).neighbours(), std::vector<double>{1, NAN, 5, 2, NAN, NAN});
        QCOMPARE((std::array{count(found), found.at(0).peak, count(found.at(0).members), found.at(1).peak,
                             count(found.at(1).members)}),
                 (std::array{2, 2, 1, 3, 2}));
    }

    void theFastSortTellsCloseValuesApart() {
        Random random(2);
        for (const double spread : {0.0, 1e-13, 1e-5, 1.0}) {
            std::vector<double> values(3000);
            std::ranges::generate(values, [&] { return random.below(1000) + spread * random.normal(); });
            std::vector<int> order = sortedOrder(values);
            QVERIFY(std::ranges::is_sorted(order, {}, [&](int at) { return values[at]; }));
            std::ranges::sort(order);
            QCOMPARE(order, indices(3000));
        }
    }
};

VOXICON_SUITE(SearchlightTest)

} // namespace
} // namespace voxicon::test

#include "searchlight_test.moc"
