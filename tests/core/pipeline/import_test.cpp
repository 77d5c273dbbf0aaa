#include "core/base/labels.h"
#include "core/base/linear_algebra.h"
#include "core/io/array_parts.h"
#include "core/io/arrays.h"
#include "core/io/bare_matrix.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/results/merged_notes.h"
#include "core/pipeline/study_file.h"
#include "core/pipeline/workspace.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/matlab_files.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

QByteArray bare(const Matrix& values, char separator = ' ') {
    QByteArray text;
    for (int row = 0; row < values.rows(); ++row)
        for (int column = 0; column < values.columns(); ++column)
            text +=
                QByteArray::number(values(row, column), 'g', 17) + (column + 1 < values.columns() ? separator : '\n');
    return text;
}

Study imported(const Folder& folder) {
    Study study = withImported({}, inspectFiles({folder.path()}, {}), Space::unstated);
    study.analyses = {{.name = "rsa", .method = "rsa", .permutations = 0}};
    return study;
}

class GuessingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void bareMatricesWithIdsInTheirNamesAreParticipantsOfTheListBesideThem() {
        const Folder folder;
        const Folder clean;
        Random random(1);
        const Matrix features = noise(12, 5, random);
        const Matrix patterns = product(features, noise(5, 30, random));
        for (const char* name : {"scan_AB.txt", "scan_CD.txt", "scan_EF.txt"})
            folder.write(name, bare(patterns));
        folder.write("meaning.csv", bare(features.transposed(), ','));
        folder.write("list.txt", words(12).join("\r\n").toUtf8());
        folder.write("other.txt", words(7).join('\n').toUtf8());
        QCOMPARE(inspectFiles({folder.path("list.txt")}, {})[0].list.size(), 12);
        const Study study = imported(folder);
        QCOMPARE(namesIn(study, Section::participants), (QStringList{"scan_AB", "scan_CD", "scan_EF"}));
        COMPARE_NEAR(firstScore(study).value,
                     firstScore(tableStudy(clean, patterns, features, study.analyses[0])).value, 1e-9);
        folder.write("other.txt", words(13).mid(1).join('\n').toUtf8());
        VERIFY_ERROR(imported(folder), "list.txt", "other.txt");
    }

    void aFileOfSeveralMatricesGivesAnEntryForEach() {
        const Folder folder;
        Random random(7);
        std::vector<Matrix> matrices;
        std::vector<double> stack;
        while (matrices.size() < 3) {
            Matrix& one = matrices.emplace_back(columnGram(noise(3, 6, random)));
            for (int cell = 0; cell < 36; ++cell)
                one.values()[cell] = cell % 7 == 0 ? 0 : std::abs(one.values()[cell]);
            stack.append_range(one.values());
        }
        folder.write("list.txt", words(6).join('\n').toUtf8());
        writeRdms(folder.path("data.mat"), {"IT | AB | Session: 1", "IT | CD | Session: 1", "IT | AB | Session: 2"},
                  matrices);
        writeRdms(folder.path("theories.mat"), {"shape", "colour"}, matrices);
        writeMatlabArray(folder.path("last.mat"), nullptr, "d", {6, 6, 3}, stack);
        writeHdf5(folder.path("first.h5"), "e", {3, 6, 6}, stack);
        const Study study = imported(folder);
        QCOMPARE(namesIn(study, Section::participants), (QStringList{"AB", "CD"}));
        QCOMPARE(namesIn(study, Section::models).join(' '), "e(1) e(2) e(3) d(1) d(2) d(3) shape colour");
        const std::vector<Score> scores = analyse(study).regions[0].rows[1].scores;
        for (int model = 0; model < count(scores); ++model)
            QCOMPARE(scores[model].value > 0.999, model % 3 == 1);
    }

    void rsatoolboxsDescriptorsSayWhoseEachMatrixIs() {
        using enum ArrayValue::Kind;
        const std::vector<NamedSquare> squares =
            squaresAmong({{.name = "dissimilarities",
                           .kind = numbers,
                           .shape = {2, 3},
                           .columnMajor = false,
                           .numbers = {1, 2, 3, 4, 5, 6}},
                          {.name = "rdm_descriptors.subj", .kind = numbers, .shape = {2}, .numbers = {7, 7}},
                          {.name = "rdm_descriptors.roi", .kind = texts, .shape = {2}, .texts = {"V1", "IT"}}});
        QCOMPARE(squares.size(), 2);
        QCOMPARE((QStringList{squares[1].variable, squares[1].title, squares[1].person}),
                 (QStringList{"dissimilarities(2)", "IT", "7"}));
    }

    void whatCouldBeMisreadIsNamed() {
        const Folder folder;
        QCOMPARE(Table::read(folder.write("a.csv", "word,x,y\nstimulus,0.1,0.2\ncat,0.3,0.4\ndog,0.5,0.6\n")).rows(),
                 3);
        QCOMPARE(readLabelList(folder.write("b.txt", "cat\ndog\ncow\nstimulus\nhen\n")).size(), 5);
        const auto importWith = [&](const QByteArray& name, const QByteArray& text) {
            return withImported(
                {},
                inspectFiles({folder.write("P1.csv", "0,0.5,0.7\n0.5,0,0.2\n0.7,0.2,0\n"), folder.write(name, text)},
                             {}),
                {});
        };
        for (const char* name : {"c.csv", "trials.csv"})
            VERIFY_ERROR(importWith(name, "index,stimulus,kind\n2,cat,a\n0,dog,b\n1,cow,a\n"), "another order");
        const Study study = importWith("d.csv", "index,stimulus,kind\n0,cat,a\n1,dog,b\n5,cow,a\n");
        QVERIFY(study.stimuli && study.participants.at(0).labels == study.stimuli);
        Cache cache;
        VERIFY_ERROR(
            loadDataset(
                {.participants = {{.id = "a",
                                   .patterns = {{folder.write(
                                       "g.csv", "stimulus,subject,v,w\na,1,0.1,0.2\nb,1,0.2,0.4\na,2,0.3,0.1\n")}}}}},
                cache),
            "line 4", "second participant");
        Random random(8);
        VERIFY_ERROR(labelledIfBare(Table::read(folder.write("h.txt", bare(columnGram(noise(2, 4, random))) + '\n' +
                                                                          bare(columnGram(noise(2, 4, random))))),
                                    words(4)),
                     "several square");
        writeMatlabMatrix(folder.path("own.mat"), noise(3, 5, random), {"DOG.png", "CAT.png", "COW.png"}, false);
        VERIFY_ERROR(readLabelledRows(folder.path("own.mat"), {}, {"cat", "dog", "cow"}), "another order");
        VERIFY_ERROR(Table::read(folder.write("e.csv", "stimulus,x\ncat,1\ndog,2\n\nstimulus,y\ncat,3\n")), "line 5",
                     "second header");
        for (const char* text : {"0.1,O.2,0.3\n0.4,0.5,0.6\n0.7,0.8,0.9\n1.1,1.2,1.3\n",
                                 "0.1,0.2,0.3\n0.4,0.5,0.6\n0.7,0.8,0.9\n1.1,O.2,1.3\n"})
            VERIFY_ERROR(labelledIfBare(Table::read(folder.write("f.csv", text)), words(4)), "\"O.2\" is not a number");
    }

    void aSquareOfWholeNumbersKeepsItsFirstRow() {
        const Folder folder;
        Random random(2);
        Matrix distances(6, 6);
        for (int cell = 0; cell < 36; ++cell)
            distances.values()[cell] = std::abs(cell / 6 - cell % 6);
        Study study = tableStudy(folder, noise(6, 30, random), noise(6, 3, random),
                                 {.name = "a", .method = "rsa", .permutations = 0});
        study.models = {{.name = "m", .dissimilarity = folder.writeTable("d.tsv", words(6), distances, words(6))}};
        const double expected = firstScore(study).value;
        study.models = {{.name = "m",
                         .labels = {folder.write("l.txt", words(6).join('\n').toUtf8())},
                         .dissimilarity = {folder.write("d.txt", bare(distances))}}};
        QCOMPARE(firstScore(study).value, expected);
        study.models[0].labels = {folder.write("m.txt", words(9).join('\n').toUtf8())};
        VERIFY_ERROR(firstScore(study), "9 labels");
    }

    void columnsOfOtherNamesAreChosenOnTheCommandLineToo() {
        const Folder folder;
        Random random(3);
        std::ignore = folder.writeImage("data/P1.nii", cube(4, 3), noise(8, 64, random));
        folder.write("data/order.csv", "part,shown,stimulus\n1,a,x\n1,b,x\n1,a,x\n1,b,x\n2,a,x\n2,b,x\n2,b,x\n2,b,x\n");
        const QString command = "voxicon-cli import data --out s.voxicon --column shown --run-column part";
        QVERIFY(runTyped(command, folder.path()).errors.contains("--space"));
        QVERIFY(
            runTyped(command + "s --space native", folder.path()).errors.contains("no table has a column \"parts\""));
        QCOMPARE(runTyped(command + " --space native", folder.path()).status, 0);
        Cache cache;
        const Trials trials = loadDataset(readStudy(folder.path("s.voxicon")), cache)->patterns[0]->trials;
        QCOMPARE(trials.labels.join(""), "abababbb");
        QCOMPARE(trials.runs, (std::vector{0, 0, 0, 0, 1, 1, 1, 1}));
        ImportFile file = inspectFiles({folder.path("data/order.csv")}, {})[0];
        file.role = Role::trials;
        file.labelColumn = "shown";
        QCOMPARE(trialCountsText(file), "3 trials each: \"a\"; 5 trials each: \"b\".");
    }

    void rawRunsBesideTheirPatternsAreLeftOut() {
        const Folder folder;
        Random random(5);
        std::ignore = folder.writeImage("betas.nii", cube(4, 3), noise(4, 64, random));
        folder.write("trials.tsv", "stimulus\trun\na\t1\nb\t1\na\t2\nb\t2\n");
        std::ignore = folder.writeImage("raw/run1.nii", Grid({8, 8, 1}, identityAffine), noise(20, 64, random));
        folder.write("raw/run1_events.tsv", "onset\tduration\ttrial_type\n1\t1\ta\n");
        QCOMPARE(namesIn(imported(folder), Section::participants), QStringList{"betas"});
        QVERIFY(
            !withImported({}, inspectFiles({folder.path("raw")}, {}), Space::native).participants.at(0).prepare.motion);
    }

    void tablesAsPeopleSaveThemAreNotMisread() {
        const Folder folder;
        const auto read = [&](const QString& name, const QByteArray& text) {
            return inspectFiles({folder.write(name, text)}, {})[0];
        };
        QCOMPARE(
            Table::read(folder.write("n.csv", "No.,stimulus,a\n1,w,0.1\n2,x,0.2\n3,y,0.3\n4,z,0.1\n")).valueColumns(),
            std::vector{2});
        QCOMPARE(trialsIn(Table::read(folder.write("t.csv", "stimulus,Run No\na,1\na,2\n"))).runs, (std::vector{0, 1}));
        QCOMPARE(read("side.csv", "a,0,0.5,0.7\nb,0.5,0,0.2\nc,0.7,0.2,0\n").role, Role::modelMatrix);
        QCOMPARE(read("top.csv", "a,b,c\n0,0.5,0.7\n0.5,0,0.2\n0.7,0.2,0\n").role, Role::modelMatrix);
        QVERIFY(!read("pandas.csv", ",0,1\ncat,0.1,0.2\ndog,0.3,0.5\n").lacksLabels);
        const QByteArray triangle = ",a,b,c\na,,,\nb,0.5,,\nc,0.7,0.2,\n";
        QVERIFY(read("similarity.csv", triangle).holds == Holds::similarities &&
                read("dissimilarity.csv", triangle).holds == Holds::dissimilarities);
        for (const ImportFile& doubtful :
             {read("ratings.csv", triangle), read("similarity.csv", "a,b,c\n0,0.5,0.7\n0.5,0,0.2\n0.7,0.2,0\n")})
            VERIFY_ERROR(withImported({}, {doubtful}, {}), "whether it holds");
        for (const char* list :
             {",0\n0,cat\n1,dog\n2,cow\n", "\"\",\"x\"\n\"1\",\"cat\"\n\"2\",\"dog\"\n\"3\",\"cow\"\n"})
            QCOMPARE(read("list.csv", list).list.join(' '), "cat dog cow");
        const std::vector<ImportFile> sessions =
            inspectFiles({folder.write("sub-01_ses-1.csv", triangle), folder.write("sub-01_ses-2.csv", triangle)}, {});
        QVERIFY(sessions[0].role == Role::participantMatrix && sessions[1].role == Role::ignored);
        Random random(6);
        Matrix values = noise(8, 9, random);
        for (int row = 0; row < 8; ++row)
            values(row, 0) = row % 2;
        Study study;
        study.participants = {
            {.id = "A", .patterns = {folder.writeTable("p.tsv", words(8), values, QStringList{"Lauf"} + words(8))}}};
        Cache cache;
        VERIFY_ERROR(loadDataset(study, cache), "\"Lauf\"", "run column");
        study.participants[0].patterns = {
            folder.writeTable("q.tsv", words(8), noise(8, 10, random), QStringList{"RT_ms"} + words(9))};
        QCOMPARE(loadDataset(study, cache)->patterns[0]->responses.voxels(), 9);
    }

    void nearMatchesAreSuggestedAndNeverIsEverythingLeftOut() {
        VERIFY_ERROR(LabelIndex({"food.", "cat", "word2"}).findEach({"food", "cat", "word1"}),
                     "it has \"food.\" for \"food\"");
        QVERIFY(!isNearMatch("word1", "word2") && !isNearMatch("cat", "car") && isNearMatch("colour", "Color"));
        const Folder folder;
        Random random(4);
        Study study = tableStudy(folder, noise(6, 9, random), noise(6, 3, random), {.name = "a", .method = "rsa"});
        study.participants.push_back({.id = "B",
                                      .patterns = {folder.writeTable(
                                          "b.tsv", words(6).replaceInStrings("word", "Word "), noise(6, 9, random))}});
        const Error error = errorOf([&] { std::ignore = analyse(study); });
        QVERIFY2(error.missingStimuli.empty() && error.message.contains("spelling"), qPrintable(error.message));
    }

    void oneNoteServesAllParticipants() {
        QCOMPARE(mergedNotes({"participant \"A\": A.tsv: 90 voxels; 0 dropped", "other",
                              "participant \"B\": B.tsv: 120 voxels; 0 dropped", "participant \"B\": 3 of \"x1\"",
                              "participant \"C\": 3 of \"x2\""}),
                 (QStringList{"participants \"A\", \"B\": {id}.tsv: 90–120 voxels; 0 dropped", "other",
                              "participant \"B\": 3 of \"x1\"", "participant \"C\": 3 of \"x2\""}));
    }
};

VOXICON_SUITE(GuessingTest)

} // namespace
} // namespace voxicon::test

#include "import_test.moc"
