#include "core/base/linear_algebra.h"
#include "core/io/nifti.h"
#include "core/jobs/job.h"
#include "core/pipeline/results/result_files.h"
#include "core/space/resampling.h"
#include "core/stats/classical_tests.h"
#include "core/stats/group_map.h"
#include "core/stats/tfce.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace voxicon::test {
namespace {

/// Floods the cluster of `cell` anew at every height below its own.
double plainTfce(const Grid& grid, std::span<const float> heights, int cell) {
    double total = 0;
    double below = 0;
    for (const double level : std::set(heights.begin(), heights.end())) {
        if (level <= 0 || level > heights[cell])
            continue;
        std::vector cluster{cell};
        for (int at = 0; at < count(cluster); ++at)
            for (int other = 0; other < grid.cells(); ++other)
                if (heights[other] >= level && distance(grid.centreOf(other), grid.centreOf(cluster[at])) < 1.1 &&
                    std::ranges::count(cluster, other) == 0)
                    cluster.push_back(other);
        total += std::sqrt(count(cluster)) * (std::pow(level, 3) - std::pow(std::exchange(below, level), 3)) / 3;
    }
    return total;
}

Matrix smoothNoise(int maps, const Grid& grid, Random& random) {
    Matrix values = noise(maps, grid.cells(), random);
    for (int map = 0; map < maps; ++map) {
        std::vector<float> own(values.row(map).begin(), values.row(map).end());
        smooth(own, grid, 2.5);
        std::ranges::copy(own, values.row(map).begin());
    }
    return values;
}

class GroupMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tfceMatchesThePlainIntegral() {
        const Grid grid({5, 4, 3}, identityAffine);
        Random random(1);
        for (const double steps : {2.0, 1000.0}) {
            std::vector<float> heights(grid.cells());
            std::ranges::generate(heights, [&] { return std::round(steps * (0.3 + random.normal())) / steps; });
            const std::vector<double> enhanced =
                enhanceClusters(heights, Neighbours(grid, indices(grid.cells()), grid.cells()));
            for (int cell = 0; cell < grid.cells(); ++cell)
                COMPARE_NEAR(enhanced[cell], plainTfce(grid, heights, cell), 1e-9);
        }
    }

    void smoothNoiseLightsOneMapInTwenty() {
        const Grid grid = cube(6, 1);
        const Neighbours neighbours(grid, indices(grid.cells()), grid.cells());
        Random random(2);
        for (const int kind : {0, 1, 2}) {
            int lit = 0;
            for (int study = 0; study < 300; ++study) {
                const GroupTest test{.values = smoothNoise(10, grid, random),
                                     .inFirstGroup =
                                         kind == 2 ? std::vector{1, 1, 1, 1, 0, 0, 0, 0, 0, 0} : std::vector<int>(),
                                     .twoSided = kind > 0,
                                     .permutations = 99,
                                     .seed = study};
                lit += std::ranges::min(testGroup(test, neighbours).p) <= 0.05F ? 1 : 0;
            }
            QVERIFY2(lit >= 6 && lit <= 26, qPrintable(toText(lit)));
        }
    }

    void aSmallNoisyGroupIsNoDifference() {
        const Grid grid = cube(6, 1);
        Random random(5);
        std::vector<int> groups(24);
        std::fill_n(groups.begin(), 8, 1);
        int lit = 0;
        for (int study = 0; study < 200; ++study) {
            GroupTest test{
                .values = smoothNoise(24, grid, random), .inFirstGroup = groups, .twoSided = true, .permutations = 99};
            for (int person = 0; person < 8; ++person)
                addScaled(test.values.row(person), test.values.row(person), 1.5);
            lit += std::ranges::min(testGroup(test, Neighbours(grid, indices(grid.cells()), grid.cells())).p) <= 0.05F
                       ? 1
                       : 0;
        }
        QCOMPARE_LE(lit, 18);
    }

    void fewParticipantsTakeEveryFlipAndMissingOnesAreSkipped() {
        const Grid grid({3, 1, 1}, identityAffine);
        Matrix values(6, 3, notAvailable);
        for (int person = 0; person < 6; ++person)
            values(person, 0) = person + 1;
        values(0, 2) = values(1, 2) = 1;
        GroupMap map = testGroup({.values = values}, Neighbours(grid, indices(3), 3));
        QCOMPARE(map.p[0], 1.0F / 64);
        COMPARE_NEAR(map.t[0], oneSampleT({1, 2, 3, 4, 5, 6}, Tail::both).statistic, 1e-6);
        QVERIFY(std::isnan(map.t[1]) && std::isnan(map.p[2]));
        map = testGroup({.values = values, .inFirstGroup = {1, 1, 1, 0, 0, 0}, .twoSided = true},
                        Neighbours(grid, indices(3), 3));
        QCOMPARE(map.p[0], 2.0F / 20);
        COMPARE_NEAR(map.t[0], unpairedT({1, 2, 3}, {4, 5, 6}, Tail::both).statistic, 1e-6);
    }

    void theCommandTestsAnyMaps() {
        const Folder folder;
        const Grid grid = cube(8, 2);
        Random random(3);
        QStringList maps;
        for (int person = 0; person < 8; ++person)
            maps << folder
                        .writeImage(fill("%1.nii.gz", person), grid,
                                    [&](WorldPoint point) {
                                        return point[2] > (person < 2 ? 2 : 6)
                                                   ? 0
                                                   : 0.5 + 0.02 * random.normal() + (point[0] < 0 ? 0.1 : 0);
                                    })
                        .file;
        const auto run = [&](const QString& out, const QStringList& more) {
            return runCli(QStringList{"group", "--out", folder.path(out), "--chance", "0.5"} + more);
        };
        QCOMPARE(run("out", maps).status, 0);
        const Volume p = readVolume(folder.path("out/pfwe.nii.gz"));
        QCOMPARE_LT(p.at({{-5, 1, 1}}), 0.02);
        QCOMPARE_LT(p.at({{-5, 1, 5}}), 0.05); // where two maps have ended
        QVERIFY(p.at({{5, 1, 1}}) > 0.05 && std::isnan(p.at({{5, 1, 7}})));
        QCOMPARE(run("alone", maps + QStringList{"--threads", "1"}).status, 0);
        QCOMPARE(folder.read("alone/tfce.nii.gz"), folder.read("out/tfce.nii.gz"));
        QCOMPARE(run("two", maps.first(4) + QStringList{"--against"} + maps.mid(4)).status, 0);
        QCOMPARE_GT(readVolume(folder.path("two/pfwe.nii.gz")).at({{-5, 1, 1}}), 0.05);
        QVERIFY(run("bad", {maps[0]}).errors.contains("at least two"));
        QVERIFY(run("bad", {maps[0], maps[0]}).errors.contains("twice"));
        QVERIFY(run("bad", {maps[0], folder.writeImage("other.nii", cube(3, 2), noise(1, 27, random)).file})
                    .errors.contains("other.nii"));
        QVERIFY(!QFile::exists(folder.path("bad")));
    }

    void aRunMapsTheMeanADifferenceAndTwoGroups() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 8, .stimuli = 16, .signal = 0.5});
        study.participantFactors = {folder.write(
            "participants.tsv", "participant_id;group\nsub-P1;A\nP2;a\nP3;A\nP4;A\nP5;B\nP6;B\nP7;B\nP8;n/a\n")};
        study.analyses = {{.name = "map",
                           .method = "rsa",
                           .searchlight = {.radius = 5, .difference = {"unrelated", "planted"}, .between = "group"},
                           .permutations = 99}};
        Cache cache;
        runStudy(study, folder.path(), folder.path("out"), cache);
        const auto at = [&](const QString& name, double x) {
            return readVolume(folder.path("out/map/" + name + ".nii.gz")).at({{x, 2, 2}});
        };
        Sample scores;
        for (int person = 1; person <= 8; ++person)
            scores.push_back(at(fill("P%1_planted_score", person), -10));
        COMPARE_NEAR(at("mean_planted_score", -10), mean(scores), 1e-6);
        COMPARE_NEAR(at("mean_planted_t", -10) / oneSampleT(scores, Tail::both).statistic, 1, 0.1);
        QCOMPARE(at("mean_planted_pfwe", -10), 0.01F);
        QVERIFY(at("mean_planted_pfwe", 14) > 0.05 && at("mean_unrelated_pfwe", -10) > 0.05);
        QVERIFY(at("mean_unrelated-minus-planted_tfce", -10) < 0 &&
                at("mean_unrelated-minus-planted_pfwe", -10) <= 0.05);
        COMPARE_NEAR(at("A-minus-B_planted_score", -10), mean(slice(scores, 0, 4)) - mean(slice(scores, 4, 3)), 0.03);
        QCOMPARE_GT(at("A-minus-B_planted_pfwe", -10), 0.05);
        study.analyses[0].searchlight.between = "sex";
        VERIFY_ERROR(runStudy(study, folder.path(), folder.path("out"), cache), "sex", "two levels");
        study.participants[0].id = "Q";
        VERIFY_ERROR(loadDataset(study, cache), "participants.tsv", "\"Q\"");
    }
};

VOXICON_SUITE(GroupMapTest)

} // namespace
} // namespace voxicon::test

#include "group_map_test.moc"
