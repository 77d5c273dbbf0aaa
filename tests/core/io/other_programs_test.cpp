#include "core/data/patterns/pattern_formats.h"
#include "core/data/patterns/spm_patterns.h"
#include "core/io/files.h"
#include "core/io/nifti.h"
#include "core/pipeline/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/matlab_files.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace voxicon::test {
namespace {

const Analysis rsa{.name = "a", .method = "rsa", .permutations = 0};

QByteArray trialTable(int trials) { return "stimulus\n" + words(trials).join('\n').toUtf8(); }

/// A study, and a matrix of correlations with a zero diagonal.
struct Symmetric {
    explicit Symmetric(const Folder& folder)
        : study(tableStudy(folder, noise(8, 12, random), noise(8, 4, random), rsa)) {
        for (int row = 0; row < 8; ++row)
            for (int column = row + 1; column < 8; ++column)
                square(row, column) = square(column, row) = condensed.emplace_back(std::tanh(random.normal()));
    }

    Random random{3};
    Study study;
    Matrix square{8, 8};
    std::vector<double> condensed;
};

class OtherProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void correlationsAreNotTakenForDissimilarities() {
        const Folder folder;
        Symmetric given(folder);
        Model& model = given.study.models[0];
        const Path table = folder.writeTable("r.tsv", words(8), given.square, words(8));
        model = {.name = "m", .dissimilarity = table};
        VERIFY_ERROR(firstScore(given.study), "r.tsv", "look like correlations");
        model.holds = Holds::dissimilarities;
        const double score = firstScore(given.study).value;
        QVERIFY(std::abs(score) > 0.001);
        model.holds = Holds::similarities;
        COMPARE_NEAR(firstScore(given.study).value, -score, 1e-12);
        model = {.name = "m", .similarity = table};
        COMPARE_NEAR(firstScore(given.study).value, -score, 1e-12);
    }

    void aMatrixMayBeCondensedOrWrapped() {
        const Folder folder;
        Symmetric given(folder);
        Model& model = given.study.models[0];
        model = {.name = "m", .similarity = folder.writeTable("r.tsv", words(8), given.square, words(8))};
        const double score = firstScore(given.study).value;
        model.labels = {folder.write("l.txt", words(8).join('\n').toUtf8())};
        const std::vector<double> cells(given.square.values().begin(), given.square.values().end());
        for (const QString& file : {writeMatlabArray(folder.path("a.mat"), nullptr, "x", {1, 28}, given.condensed),
                                    writeMatlabArray(folder.path("b.mat"), "RDMs", "RDM", {8, 8}, cells),
                                    writeHdf5(folder.path("c.hdf5"), "dissimilarities", {1, 28}, given.condensed),
                                    writeHdf5(folder.path("d.h5"), "x", {1, 8, 8}, cells)}) {
            model.similarity = {file};
            COMPARE_NEAR(firstScore(given.study).value, score, 1e-12);
        }
    }

    void labelsInAnotherOrderThanTheFilesOwnAreRefused() {
        const Folder folder;
        Symmetric given(folder);
        QStringList reversed = words(8);
        std::ranges::reverse(reversed);
        given.study.models[0] = {
            .name = "m",
            .labels = {folder.write("l.txt", reversed.join('\n').toUtf8())},
            .similarity = {writeMatlabMatrix(folder.path("r.mat"), given.square, words(8), false)}};
        VERIFY_ERROR(firstScore(given.study), "r.mat", "\"words\" has the labels in another order");
    }

    void betasMayBeVolumesByTrials() {
        const Folder folder;
        Random random(1);
        const Matrix patterns = noise(8, 24, random);
        Study study = tableStudy(folder, patterns, noise(8, 4, random), rsa);
        const double score = firstScore(study).value;
        for (const QString& file :
             {writeMatlabArray(folder.path("b.mat"), nullptr, "modelmd", {2, 3, 4, 8},
                               {patterns.values().begin(), patterns.values().end()}),
              writeHdf5(folder.path("b.hdf5"), "betasmd", {2, 3, 4, 8}, patterns.transposed().values())}) {
            study.participants = {{.id = "P", .patterns = {{file}}, .trials = {folder.write("t.tsv", trialTable(8))}}};
            COMPARE_NEAR(firstScore(study).value, score, 1e-12);
        }
    }

    void afniAndFreeSurferImagesLieWhereTheySay() {
        const Folder folder;
        const auto attribute = [](const char* name, const QString& values) {
            return fill("\ntype = float-attribute\nname = %1\ncount = %2\n %3\n", QString(name), values.count(' ') + 1,
                        values)
                .toUtf8();
        };
        folder.write("s+tlrc.HEAD", attribute("DATASET_RANK", "3 2") + attribute("DATASET_DIMENSIONS", "2 1 1") +
                                        attribute("SCENE_DATA", "2") + attribute("ORIENT_SPECIFIC", "0 3 4") +
                                        attribute("ORIGIN", "-10 -20 -30") + attribute("DELTA", "2 3 4") +
                                        attribute("BRICK_TYPES", "0 0") + attribute("BRICK_FLOAT_FACS", "0 0.5"));
        NiftiReader brik(folder.write("s+tlrc.BRIK", "\x01\x02\x03\x04"));
        QCOMPARE(brik.grid().centreOf(1).mm, (Triple{8, 20, -30}));
        std::vector<double> values(2);
        for (const std::vector<double>& expected : {std::vector{1.0, 2.0}, {1.5, 2.0}}) {
            brik.readNext(std::span(values));
            QCOMPARE(values, expected);
        }

        QByteArray mgh(284, 0);
        qToBigEndian<qint32>(std::array{1, 2, 2, 2, 1, 0}.data(), 6, mgh.data());
        qToBigEndian<qint16>(1, mgh.data() + 28);
        qToBigEndian<float>(std::array<float, 15>{1, 2, 3, -1, 0, 0, 0, 0, -1, 0, 1, 0, 10, 20, 30}.data(), 15,
                            mgh.data() + 30);
        const Volume volume = readVolume(folder.write("aseg.mgh", mgh + "\x01\x02\x03\x04\x05\x06\x07\x08"));
        QCOMPARE(volume.at({{10, 20, 30}}), 8);
        QCOMPARE(volume.at({{11, 17, 32}}), 1);
    }

    void sessionsHaveRunsOfTheirOwn() {
        const Folder folder;
        for (const QByteArray name : {"run", "fold", "Scan", "block", "chunk"}) {
            QByteArray table = (name == "run" ? "stimulus,day," : "stimulus,session,") + name + '\n';
            for (const char* place : {"1,1", "1,2", "2,1"})
                table += QByteArray("a,") + place + "\nb," + place + '\n';
            QCOMPARE(trialsIn(Table::read(folder.write("t.csv", table))).runs, (std::vector{0, 0, 1, 1, 2, 2}));
        }
    }

    void aSpreadsheetsNumbersAreNumbers() {
        const Folder folder;
        const Table table =
            Table::read(folder.write("t.csv", "stimulus,a,b,c\nx,1.25%,\"1,250.00\",$3\ny,50%,2.50,-$4.5\n"));
        QVERIFY(std::ranges::equal(table.numbers(indices(2), std::array{1, 2, 3}).values(),
                                   std::array{0.0125, 1250.0, 3.0, 0.5, 2.5, -4.5}));
        Study study;
        study.stimuli = {folder.write("s.csv", "stimulus,size\nx,1 cm\ny,2 cm\nz,3 cm\n")};
        study.models = {{.name = "m", .column = "size"}};
        VERIFY_ERROR(modelsOf(study, {"x", "y", "z"}), "s.csv", "constant");
        QCOMPARE(Table::read(folder.write("u.csv", "stimulus,a\nx�y,1\n")).labels(), QStringList{"x�y"});
    }

    void anEmptyBetaIsNoTrial() {
        const Folder folder;
        for (const double empty : {0.0, notAvailable}) {
            Random random(1);
            Matrix volumes = noise(6, 27, random);
            std::ranges::fill(volumes.row(2), empty);
            const Patterns patterns = loadParticipant({.id = "P",
                                                       .patterns = {folder.writeImage("p.nii", cube(3, 2), volumes)},
                                                       .trials = {folder.write("t.tsv", trialTable(6))}});
            QVERIFY(patterns.trials.labels.size() == 5 && patterns.responses.trials() == 5 &&
                    patterns.responses.voxels() == 27);
            QVERIFY(patterns.notes.join(' ').contains("3 (word002)"));
        }
    }

    void aModelOfOneConditionIsRead() {
        const Folder folder;
        const Path beta =
            folder.writeImage("p.nii", cube(4, 2), [](WorldPoint point) { return point[0] < 0 ? 2.5 : notAvailable; });
        const Patterns patterns =
            loadParticipant({.id = "P", .patterns = {beta}, .trials = {folder.write("t.tsv", trialTable(1))}});
        QCOMPARE(patterns.responses.voxels(), 32);
        QCOMPARE(patterns.responses.baseline(0) + patterns.responses.of(0)[0], 2.5);
    }

    void spmsInteractionsAreNoTrials() {
        const Folder folder;
        const QStringList names{"Sn(1) dog\n*bf(1)", "Sn(1) cat*bf(1)", "Sn(1) dog*bf(1)xcat*bf(1)"};
        for (int beta = 1; beta <= 3; ++beta)
            std::ignore = folder.writeImage(fill("beta_000%1.nii", beta), cube(3, 3), Matrix(1, 27));
        writeSpmModel(folder.path("SPM.mat"), names);
        QStringList stimuli;
        for (const SpmBeta& beta : listSpmBetas(folder.path()))
            stimuli << beta.stimulus;
        QCOMPARE(stimuli, (QStringList{"dog", "cat", ""}));
    }

    void aFactorNamedLikeAColumnIsRenamed() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.models[0].factors = {{"data", "wiki"}};
        const AnalysisResult result = analyse(study);
        const Sheet sheet = scoreSheet({&result, 1});
        QCOMPARE(sheet.rows[0].value(sheet.header.indexOf("factor_data")), "wiki");
        QCOMPARE(sheet.rows[0].value(sheet.header.indexOf("data")), "simulated");
        QVERIFY(result.notes().join(' ').contains("factor_data"));
        VERIFY_ERROR(result.plan->modelNamed("m2"), "m2");
    }

    void aFileOfAnotherKindIsNamedForWhatItIs() {
        const Folder folder;
        const QString hdf5 = writeHdf5(folder.path("t.csv"), "x", {1}, std::array{1.0});
        VERIFY_ERROR(Table::read(hdf5), "t.csv", "this is an HDF5 file");
        VERIFY_ERROR(readStudy(hdf5), "this is an HDF5 file");
        VERIFY_ERROR(readVolume(folder.write("p.nii", "<!DOCTYPE html>" + QByteArray(400, ' '))), "this is a web page");
        VERIFY_ERROR(readVolume(folder.write("p.nii", "version https://git-lfs.github.com/spec/v1\n")),
                     "not been downloaded");
        Study study;
        study.models = {{.name = "m", .vectors = {folder.write("v.vec", "\x93NUMPY\x01")}}};
        VERIFY_ERROR(modelsOf(study, {"x"}), "this is a NumPy array");
    }

    void aSyntaxErrorShowsItsLineAndCause() {
        const Folder folder;
        const auto read = [&](const QByteArray& line) {
            return readStudy(folder.write("s.voxicon", "{\n\"format\": 1,\n" + line + "}"));
        };
        VERIFY_ERROR(read("\"title\": \"a\","), "line 3", "comma after the last", "\"title\": \"a\",");
        VERIFY_ERROR(read("// why\n"), "line 3", "comments", "// why");
        VERIFY_ERROR(read("\"stimuli\": \"C:\\data\\s.tsv\""), "line 3", "backslash");
    }
};

VOXICON_SUITE(OtherProgramsTest)

} // namespace
} // namespace voxicon::test

#include "other_programs_test.moc"
