#include "core/data/patterns/pattern_formats.h"
#include "core/data/raw/motion.h"
#include "core/data/raw/preparation.h"
#include "core/data/raw/registration.h"
#include "core/examples/raw_simulation.h"
#include "core/io/nifti.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/space/resampling.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include <hwy/targets.h>

namespace voxicon::test {
namespace {

double largestError(const SpaceMap& map, const std::function<WorldPoint(const WorldPoint&)>& toOwn) {
    double error = 0;
    for (const WorldPoint& point : std::vector<WorldPoint>{
             {{-66, -20, 0}}, {{66, -20, 0}}, {{0, 68, 0}}, {{0, -100, 0}}, {{0, -30, 76}}, {{0, -60, -50}}})
        error =
            std::max({error, distance(map.toOwn(point), toOwn(point)), distance(map.toTemplate(toOwn(point)), point)});
    return error;
}

auto movedBy(const Affine& affine) {
    return [affine](const WorldPoint& point) { return WorldPoint{applied(affine, point.mm)}; };
}

class SpaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRotationIsRightHandedAboutXThenYThenZ() {
        const double quarter = std::numbers::pi / 2;
        QCOMPARE_LT(distance({applied(affineOf({1, 0, 0, quarter, quarter, 0}, {0, 0, 5}), {0, 1, 5})}, {{2, 0, 5}}),
                    1e-12);
        const Motion motion{1, -2, 3, 0.1, -0.2, 0.3};
        for (int at = 0; at < 6; ++at)
            COMPARE_NEAR(motionOf(affineOf(motion, {4, 5, 6}), {4, 5, 6})[at], motion[at], 1e-12);
    }

    void resamplingKeepsAParabolaAndSmoothingHasItsWidth() {
        const Grid grid = cube(21, 2);
        const auto parabola = [](const WorldPoint& point) {
            return point[0] * point[1] + point[2] * point[2] - 3 * point[0];
        };
        std::vector<float> values(grid.cells());
        for (int cell = 0; cell < grid.cells(); ++cell)
            values[cell] = static_cast<float>(parabola(grid.centreOf(cell)));
        COMPARE_NEAR(cubicAt(values, grid.shape(), {3.3, 7.9, 12.5}), parabola(grid.toWorld({3.3, 7.9, 12.5})), 1e-3);
        std::ranges::fill(values, 0.0F);
        values[grid.cell(10, 10, 10)] = 1;
        smooth(values, grid, 8);
        for (const int cell : {grid.cell(12, 10, 10), grid.cell(10, 8, 10), grid.cell(10, 10, 12)})
            COMPARE_NEAR(values[cell] / values[grid.cell(10, 10, 10)], 0.5, 1e-5);
    }

    void reslicingEqualsSamplingEachVoxelOnEveryInstructionSet() {
        Random random(2);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const double reach : {0.02, 0.3, 3.0}) {
                const Grid grid({1 + random.below(40), 1 + random.below(9), 1 + random.below(9)}, identityAffine);
                Motion motion{};
                std::ranges::generate(motion, [&] { return reach * random.normal(); });
                const Affine move = affineOf(motion, grid.middle().mm);
                const Array2D<float> values = converted<float>(noise(1, grid.cells(), random));
                std::vector<float> moved(grid.cells());
                reslice(values.values(), grid, move, moved);
                for (int cell = 0; cell < grid.cells(); ++cell)
                    COMPARE_NEAR(moved[cell],
                                 cubicAt(values.values(), grid.shape(), applied(move, grid.centreOf(cell).mm)), 1e-4);
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void aSmallHeadIsRealignedToo() {
        const Grid grid({48, 64, 32}, {{{0.25, 0, 0, -6}, {0, 0.25, 0, -8}, {0, 0, 0.25, -4}}});
        Volume head{.grid = grid, .values = std::vector<float>(grid.cells())};
        for (int cell = 0; cell < grid.cells(); ++cell) {
            const WorldPoint at = grid.centreOf(cell);
            head.values[cell] =
                static_cast<float>(100 * std::exp(-at[0] * at[0] / 14 - at[1] * at[1] / 30 - at[2] * at[2] / 6));
        }
        std::vector<float> moved(grid.cells());
        reslice(head.values, grid, affineOf({0, -0.3, 0, 0, 0, 0}, grid.middle().mm), moved);
        COMPARE_NEAR(motionOf(MotionEstimator(head).estimate(moved, identityAffine), grid.middle().mm)[1], 0.3, 0.05);
    }

    void aVoxelThatBrightensLateIsInTheBrain() {
        const Folder folder;
        Random random(3);
        Matrix volumes = noise(60, 64, random);
        for (int volume = 0; volume < 60; ++volume)
            for (int cell = 0; cell < 64; ++cell)
                volumes(volume, cell) += cell < 20 || (cell == 40 && volume > 20) ? 1000 : 5;
        Participant participant{.id = "a", .prepare = {.tr = 2}};
        participant.prepare.motion = false;
        participant.runs = {
            {.bold = folder.writeImage("run.nii", cube(4, 3), volumes),
             .events = {folder.write("e.tsv", "onset\tduration\ttrial_type\n9\t2\ta\n39\t2\tb\n69\t2\tc\n")}}};
        Cache cache;
        QCOMPARE(loadDataset({.participants = {participant}}, cache)->patterns[0]->responses.voxels(), 21);
    }

    void aSignalInMovingHeadsIsFoundWhereItWasPlanted() {
        const Folder folder;
        Random random(1);
        const std::array planted{
            PlantedSignal{.centre = {{-56, -36, -4}}, .spread = 12, .strength = 1, .features = noise(14, 4, random)}};
        Study study;
        std::vector<SimulatedHead> heads;
        for (const int index : {0, 1})
            study.participants.push_back(
                heads
                    .emplace_back(writeSimulatedHead(
                        folder.path(), index, {.period = 6, .reach = 3, .labels = words(14), .planted = planted}))
                    .participant);
        study.models = {{.name = "m", .features = folder.writeTable("m.tsv", words(14), planted[0].features)}};
        for (const QString& name : QStringList{"Temporal_Mid_L", "Temporal_Mid_R", "Frontal_Mid_L"})
            study.regions.push_back({.name = name, .atlas = Atlas{.bundled = BundledAtlas::aal, .labels = {name}}});
        study.analyses = {{.name = "rsa", .method = "rsa", .permutations = 0}};
        const AnalysisResult result = analyse(study);
        for (int person = 0; person < 2; ++person) {
            const Patterns& patterns = *result.plan->data->patterns[person];
            std::array<double, 2> squares{};
            for (int volume = 0; const Quality::OfRun& run : patterns.quality->runs)
                for (int row = 0; row < run.motion.rows(); ++row, ++volume)
                    for (int at = 0; at < 6; ++at)
                        squares[at / 3] += std::pow(run.motion(row, at) - heads[person].motion[volume][at], 2) /
                                           count(heads[person].motion);

            QCOMPARE_LT(std::sqrt(squares[0]), 0.1);
            QCOMPARE_LT(qRadiansToDegrees(std::sqrt(squares[1])), 0.1);
            QCOMPARE_LT(largestError(patterns.voxels().placement->map, movedBy(heads[person].templateToData)), 1);
        }
        const auto score = [&](int region) { return result.regions[region].meanRow()->scores[0].value; };
        QCOMPARE_GT(score(0), std::max({score(1), score(2), 0.0}) + 0.3);

        const SearchResult map = runSearch({.plan = result.plan, .participant = {}, .models = {0}});
        const int best = std::ranges::max(indices(map.centres->size()), {},
                                          [&](int centre) { return std::fmax(-1, map.scores(0, centre)); });
        QCOMPARE_LT(distance(map.centres->placeOf(best), planted[0].centre), 12);
        Cache cache;
        const Region sphere{.name = "s", .sphere = Sphere{.center = map.centres->placeOf(best), .radius = 9}};
        COMPARE_NEAR(analyseRegions(*result.plan, {&sphere, 1}, cache)[0].groupRow()->scores[0].value,
                     map.scores(0, best), 1e-5);

        // A ball that is drawn on the anatomy follows the head into the runs.
        const VoxelDomain& domain = result.plan->data->patterns[0]->voxels();
        const WorldPoint drawn{applied(domain.origin.ownToAnatomy, domain.toOwn(planted[0].centre).mm)};
        const Region own{.name = "own",
                         .mask = folder.writeImage("own.nii", domain.origin.anatomyGrid.value(), [&](WorldPoint point) {
                             return distance(point, drawn) < 10 ? 1 : 0;
                         })};
        const std::vector<int> voxels =
            findVoxels(own, study.participants[0], *result.plan->data->patterns[0], cache).voxels;
        QCOMPARE_GT(voxels.size(), 40);
        for (const int voxel : voxels)
            QCOMPARE_LT(distance(domain.grid.centreOf(domain.cellOf[voxel]), domain.toOwn(planted[0].centre)), 11.9);

        study.participants[1].anatomy = {};
        QVERIFY(analyse(study).regions[0].rows[1].problem.contains("native"));
    }

    void otherProgramsTransformsAreRead() {
        const Folder folder;
        const Affine known = affineOf({4, -7, 2, 0.1, 0.05, -0.2}, {});
        const QString itk = folder.write("a.txt", itkText(known));
        QCOMPARE_LT(largestError(readTransform({itk}, Grid::single()), movedBy(known)), 1e-6);
        const QString lps =
            folder.write("b.tfm", "#Insight Transform File V1.0\nTransform: "
                                  "TranslationTransform_double_3_3\nParameters: 1 2 3\nFixedParameters:\n");
        QCOMPARE_LT(
            largestError(readTransform({lps, itk}, Grid::single()), movedBy(after(known, translation({-1, -2, 3})))),
            1e-6);

        // An image that is stored left to right, with the first voxel of the standard one, mirrored.
        const Grid source({91, 109, 91}, {{{2, 0, 0, -90}, {0, 2, 0, -126}, {0, 0, 2, -72}}});
        const QString flirt = folder.write("f.mat", "1 0 0 10\n0 1 0 0\n0 0 1 -4\n0 0 0 1\n");
        QCOMPARE_LT(largestError(readTransform({flirt}, source), movedBy(translation({10, 0, 4}))), 1e-6);

        const auto warp = [&](const WorldPoint& point) {
            return WorldPoint{applied(known, {point[0] + 4 * std::sin(point[1] / 30), point[1], point[2]})};
        };
        const Grid& grid = templateGrid();
        Matrix places(3, grid.cells());
        Matrix shifts(3, grid.cells());
        for (int cell = 0; cell < grid.cells(); ++cell) {
            for (int axis = 0; axis < 3; ++axis) {
                places(axis, cell) = warp(grid.centreOf(cell))[axis];
                shifts(axis, cell) = (axis < 2 ? -1 : 1) * (places(axis, cell) - grid.centreOf(cell)[axis]);
            }
        }
        QCOMPARE_LT(largestError(readTransform({folder.writeImage("y_T1.nii", grid, places).file}, source), warp),
                    0.05);
        const auto readField = [&](const QString& name, const Matrix& vectors, const NiftiOutput& output) {
            std::vector<float> part;
            writeNifti(folder.path(name), grid, output, [&](int axis) {
                part.assign(vectors.row(axis).begin(), vectors.row(axis).end());
                return std::span(part);
            });
            return readTransform({folder.path(name)}, source);
        };
        // What a field holds decides how it is read, and its name does not.
        QCOMPARE_LT(largestError(readField("y_Warp.nii", shifts, {.volumes = 3, .intent = 1007}), warp), 0.05);
        QCOMPARE_LT(
            largestError(readField("renamed.nii", places, {.volumes = 3, .description = "Deformation", .intent = 1007}),
                         warp),
            0.05);
        VERIFY_ERROR(readField("fsl.nii", shifts, {.volumes = 3}), "fsl.nii", "FNIRT");
        for (double& shift : shifts.values().first(std::size_t{2} * grid.cells()))
            shift = -shift;
        QCOMPARE_LT(largestError(readField("ras.nii", shifts, {.volumes = 3, .intent = 1006}), warp), 0.05);
        const QString offset = folder.write(
            "o.txt",
            "#Insight Transform File V1.0\n#Transform 0\nTransform: "
            "MatrixOffsetTransformBase_double_3_3\nParameters: 1 0 0 0 1 0 0 0 1 1 2 3\nFixedParameters: 0 0 0\n");
        QCOMPARE_LT(largestError(readTransform({offset}, source), movedBy(translation({-1, -2, 3}))), 1e-6);
        const QByteArray twice =
            folder.read("o.txt") + folder.read("o.txt").mid(folder.read("o.txt").indexOf("#Transform 0"));
        VERIFY_ERROR(readTransform({folder.write("hmc.txt", twice)}, source), "hmc.txt", "2 transforms");
        VERIFY_ERROR(readTransform({folder.write("c.txt", "nonsense")}, source), "c.txt", "not a transform");
    }
};

VOXICON_SUITE(SpaceTest)

} // namespace
} // namespace voxicon::test

#include "space_test.moc"
