#include "core/data/regions/regions.h"
#include "core/io/nifti.h"
#include "core/io/tsv_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

Matrix volumesOf(const Path& path) {
    NiftiReader reader(path.file);
    Matrix volumes(reader.header().volumes, reader.grid().cells());
    for (int volume = 0; volume < volumes.rows(); ++volume)
        reader.readNext(volumes.row(volume));
    return volumes;
}

ResultRow rowFor(Study study, const Region& region) {
    study.regions = {region};
    return analyse(study).regions[0].rows[0];
}

double leftHalf(WorldPoint point) { return point[0] < 0 ? 1 : 0; }

class PatternsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsExactlyTheVoxelsThatAreFiniteAndVary() {
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            Matrix cells = noise(40, 2 + random.below(50), random);
            std::vector<int> usable;
            for (int cell = 0; cell < cells.rows(); ++cell) {
                const int constantFor = 1 + random.below(cells.columns());
                std::fill_n(cells.row(cell).begin(), constantFor, 9);
                if (random.below(5) == 0)
                    cells(cell, random.below(cells.columns())) = random.below(2) == 0 ? NAN : INFINITY;
                else if (constantFor < cells.columns())
                    usable.push_back(cell);
            }
            ResponsesBuilder builder(indices(cells.rows()), cells.columns());
            const Matrix trials = cells.transposed();
            for (int trial = 0; trial < trials.rows(); ++trial)
                builder.addTrial(trials.row(trial));
            const ResponsesBuilder::Result result = std::move(builder).finish();
            QCOMPARE(result.cells, usable);
            QCOMPARE(result.constant + result.notFinite, cells.rows() - count(usable));
            for (int voxel = 0; voxel < count(usable); ++voxel)
                QVERIFY(std::ranges::equal(result.responses.of(voxel), cells.row(usable[voxel])));
        }
    }

    void orientationAndTrialOrderChangeNothing() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 1, .signal = 0.1});
        study.regions.push_back({.name = "mask", .mask = folder.writeImage("m.nii", cube(10, 4), leftHalf)});
        Study turned = study;
        const Grid grid({10, 10, 10}, {{{0, 0, -4, 18}, {4, 0, 0, -18}, {0, -4, 0, 18}}});
        const Matrix volumes = volumesOf(study.participants[0].patterns[0]);
        const Table trials = Table::read(study.participants[0].trials.file);
        QByteArray reversed = "run\tstimulus\n";
        turned.participants[0].patterns.clear();
        for (int trial = volumes.rows() - 1; trial >= 0; --trial) {
            reversed += tsvLine({trials.text(trial, 1), trials.text(trial, 0)});
            turned.participants[0].patterns.push_back(
                folder.writeImage(fill("%1.nii.gz", trial), grid,
                                  [&](WorldPoint point) { return volumes(trial, cube(10, 4).nearestCell(point)); }));
        }
        turned.participants[0].trials = {folder.write("reversed.tsv", reversed)};
        for (const int analysis : {0, 1})
            QCOMPARE(toTsv(scoreSheet(std::array{analyse(turned, analysis)})),
                     toTsv(scoreSheet(std::array{analyse(study, analysis)})));
    }

    void scaleAndOffsetChangeNothing() {
        const Folder folder;
        Random random(5);
        const Matrix features = noise(20, 6, random);
        Matrix patterns(20, 30);
        std::ranges::generate(patterns.values(), [&] { return 0.01 * random.normal(); });
        const auto score = [&](double factor, double offset) {
            Matrix changed = patterns;
            std::ranges::for_each(changed.values(), [&](double& value) { value = value * factor + offset; });
            return firstScore(
                       tableStudy(folder, changed, features,
                                  {.name = "a", .method = "rsa", .compare = Compare::pearson, .permutations = 0}))
                .value;
        };
        COMPARE_NEAR(score(10'000, 0), score(1, 0), 1e-7);
        COMPARE_NEAR(score(1, 10'000), score(1, 0), 1e-7);
    }

    void aSphereIncludesItsBoundary() {
        const VoxelDomain domain(cube(5, 2), indices(125));
        QCOMPARE(domain.inSphere({}, 2).size(), 7);
        QCOMPARE(domain.inSphere({}, 1.9999).size(), 1);
        QCOMPARE(domain.inSphere({}, 1000).size(), 125);
    }

    void aTieGoesToTheLargerCoordinate() {
        for (const double step : {2.0, -2.0}) {
            const Grid grid({4, 1, 1}, {{{step, 0, 0, -1.5 * step + 1e-6}, {0, 1, 0, 0}, {0, 0, 1, 0}}});
            COMPARE_NEAR(grid.centreOf(grid.nearestCell({}))[0], 1, 1e-5);
        }
    }

    void masksAndAtlasesAreSampledFromAnyGrid() {
        const Folder folder;
        const Study study = simulateStudy(folder);
        QCOMPARE(rowFor(study, {.name = "r", .mask = folder.writeImage("m.nii", cube(61, 1), leftHalf)}).voxels, 500);
        const Path atlas =
            folder.writeImage("a.nii", cube(20, 3), [](WorldPoint point) { return point[2] > 12 ? 2.99995 : 7; });
        QCOMPARE(rowFor(study, {.name = "r", .atlas = Atlas{.image = atlas, .labels = {"3"}}}).voxels, 200);
        VERIFY_ERROR(rowFor(study, {.name = "r", .atlas = Atlas{.image = atlas, .labels = {"4"}}}), "a.nii", "label 4");
    }

    void nativeParticipantsGetOnlyTheirOwnRegions() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.participants[0].space = Space::native;
        const AnalysisResult result = analyse(study);
        const std::vector<ResultRow>& rows = result.regions[0].rows;
        QVERIFY(rows[0].problem.contains("native") && std::isnan(rows[0].scores[0].value));
        QCOMPARE(rows[2].scores[0].value, rows[1].scores[0].value);
        QVERIFY(result.notes().join("").contains("1 of 2 participants"));
        for (const char* id : {"P1", "P2"})
            std::ignore = folder.writeImage(QString(id) + "_roi.nii", cube(20, 2), leftHalf);
        QCOMPARE(rowFor(study, {.name = "r", .mask = {folder.path("{id}_roi.nii")}}).voxels, 500);
        QVERIFY(rowFor(study, {.name = "r", .mask = {folder.path("P1_roi.nii")}}).problem.contains("native"));
        QVERIFY(rowFor(study, {.name = "r", .sphere = Sphere{.center = {}, .participant = "P1"}}).problem.isEmpty());
    }

    void stimuliAreJoinedByLabel() {
        const Folder folder;
        Study study = simulateStudy(folder);
        QByteArray stimuli = "Stimulus,half\nunseen,a\n";
        for (int word = 0; word < 11; ++word)
            stimuli += words(11)[word].toUpper().toUtf8() + (word < 7 ? ",a\n" : ",b\n");
        study.stimuli = {folder.write("stimuli.csv", stimuli)};
        study.exclude = {"word000"};
        study.analyses[0].where = {{"half", {"A"}}};
        const AnalysisResult result = analyse(study);
        QCOMPARE(result.plan->stimuli.labels.join("").toLower(), words(7).mid(1).join(""));
        QVERIFY(result.notes().join("").contains("dropped (2): \"word011\""));
        study.analyses[0].where = {{"half", {"c"}}};
        VERIFY_ERROR(analyse(study), "stimuli.csv", "no stimulus has \"c\"");
    }

    void imagesNamedAfterStimuliAreJoinedByName() {
        const Folder folder;
        const Study study = simulateStudy(folder, {.participants = 1, .repetitions = 1, .signal = 0.2});
        const Matrix volumes = volumesOf(study.participants[0].patterns[0]);
        const QStringList shown = Table::read(study.participants[0].trials.file).labels();
        Study named = study;
        named.participants[0].patterns.clear();
        for (const QString& word : words(12))
            named.participants[0].patterns.push_back(
                folder.writeImage("beta_" + word + ".nii", cube(10, 4), [&](WorldPoint point) {
                    return volumes(static_cast<int>(shown.indexOf(word)), cube(10, 4).nearestCell(point));
                }));
        QCOMPARE(firstScore(named, 1).value, firstScore(study, 1).value);
    }

    void aStrayWordAmongNumbersIsAnError() {
        const Folder folder;
        Study study = simulateStudy(folder);
        QByteArray table = "stimulus\tfrequency\n";
        for (int word = 0; word < 12; ++word)
            table += tsvLine({words(12)[word], word == 4 ? "#DIV/0!" : toText(word)});
        study.stimuli = {folder.write("stimuli.tsv", table)};
        study.models = {{.name = "m", .column = "frequency"}};
        VERIFY_ERROR(analyse(study), "line 6", "is not a number");
    }
};

VOXICON_SUITE(PatternsTest)

} // namespace
} // namespace voxicon::test

#include "patterns_test.moc"
