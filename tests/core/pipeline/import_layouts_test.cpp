#include "core/base/linear_algebra.h"
#include "core/io/arrays.h"
#include "core/io/number.h"
#include "core/io/tsv_writer.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/study_file.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/numpy_files.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

constexpr int stimuli = 8;
constexpr int pairs = stimuli * (stimuli - 1) / 2;

Study imported(const Folder& folder) {
    Study study = withImported({}, inspectFiles({folder.path()}, {}), Space::unstated);
    study.analyses = {{.name = "rsa", .method = "rsa", .permutations = 0}};
    return study;
}

/// A line for each row of `values`, after what `side` makes of its number.
QByteArray linesOf(const Matrix& values, const std::function<QStringList(int)>& side = {}) {
    QByteArray text;
    for (int row = 0; row < values.rows(); ++row) {
        QStringList cells = side ? side(row) : QStringList();
        for (const double value : values.row(row))
            cells << formatNumber(value);
        text += tsvLine(cells);
    }
    return text;
}

class LayoutsTest : public QObject {
    Q_OBJECT

    Random random_{1};
    Matrix features_ = noise(stimuli, 5, random_);
    Matrix patterns_ = noise(stimuli, 30, random_);
    Matrix distances_ = noise(1, pairs, random_);
    QByteArray list_ = words(stimuli).join('\n').toUtf8();

    /// Of the patterns, in a clean table, and whatever model `write` puts beside them.
    double scoreWith(const std::function<void(const Folder&)>& write) const {
        const Folder folder;
        std::ignore = folder.writeTable("P1.tsv", words(stimuli), patterns_);
        write(folder);
        return firstScore(imported(folder)).value;
    }

    [[nodiscard]] QByteArray pairLines(double sign, bool isFlipped = false) const {
        QByteArray text;
        for (int i = 0, at = 0; i < stimuli; ++i)
            for (int j = i + 1; j < stimuli; ++j)
                text += tsvLine({words(stimuli)[isFlipped ? j : i], words(stimuli)[isFlipped ? i : j],
                                 formatNumber(5 + sign * distances_(0, at++))});
        return text;
    }

private Q_SLOTS:
    void pairsAndCondensedArraysAreTheSquareMatrix() {
        Matrix square(stimuli, stimuli);
        for (int i = 0, at = 0; i < stimuli; ++i)
            for (int j = i + 1; j < stimuli; ++j)
                square(i, j) = square(j, i) = 5 + distances_(0, at++);
        const double expected = scoreWith([&](const Folder& folder) {
            std::ignore = folder.writeTable("m.tsv", words(stimuli), square, words(stimuli));
        });
        const auto scoreOf = [&](const QString& name, const QByteArray& bytes) {
            return scoreWith([&](const Folder& folder) {
                folder.write(name, bytes);
                folder.write("list.txt", list_);
            });
        };
        COMPARE_NEAR(scoreOf("m.tsv", "a\tb\tdistance\n" + pairLines(1)), expected, 1e-9);
        COMPARE_NEAR(scoreOf("rdm.tsv", "a\tb\tsimilarity\n" + pairLines(-1) + pairLines(-1, true)), expected, 1e-9);
        COMPARE_NEAR(scoreOf("exp1-similarity.tsv", pairLines(-1, true)), expected, 1e-9);
        COMPARE_NEAR(scoreOf("pdist.npy", npyOf(distances_.values(), "28,")), expected, 1e-9);
        std::vector<double> stack(std::from_range, distances_.values());
        stack.append_range(noise(1, pairs, random_).values());
        COMPARE_NEAR(scoreOf("rdms.npy", npyOf(stack, "2, 28")), expected, 1e-9);
        VERIFY_ERROR(scoreOf("m.npy", npyOf(distances_.values(), "28,")), "whether it holds");
        const Folder folder;
        const auto summaryOf = [&](const QByteArray& text) {
            return inspectFiles({folder.write("m.tsv", text)}, {})[0].summary;
        };
        QVERIFY(summaryOf("a\tb\td\n" + pairLines(1) + pairLines(-1, true)).contains("line 30"));
        QVERIFY(summaryOf(pairLines(1).mid(pairLines(1).indexOf('\n'))).contains("has no value"));
    }

    void stimuliMayBeColumnsAndListsMayBeNumbered() {
        const double expected = scoreWith(
            [&](const Folder& folder) { std::ignore = folder.writeTable("m.tsv", words(stimuli), features_); });
        const auto numbered = [](int row) { return QStringList{toText(row)}; };
        const auto named = [](int row) { return QStringList{fill("f%1", row)}; };
        const QByteArray header = tsvLine(words(stimuli));
        const Matrix turned = features_.transposed();
        for (const QByteArray& text : {header + linesOf(turned), "\t" + header + linesOf(turned, numbered),
                                       "trait\t" + header + linesOf(turned, named)})
            COMPARE_NEAR(scoreWith([&](const Folder& folder) { folder.write("m.tsv", text); }), expected, 1e-9);
        QByteArray list;
        for (int row = 0; row < stimuli; ++row)
            list += tsvLine({toText(row + 1), words(stimuli)[row]});
        COMPARE_NEAR(scoreWith([&](const Folder& folder) {
                         folder.write("m.tsv", "a\tb\tc\td\te\n" + linesOf(features_));
                         folder.write("list.txt", list);
                     }),
                     expected, 1e-9);
        for (const QByteArray& text :
             {header + linesOf(patterns_.transposed()), "voxel\t" + header + linesOf(patterns_.transposed(), numbered)})
            COMPARE_NEAR(scoreWith([&](const Folder& folder) {
                             folder.write("P1.tsv", text);
                             std::ignore = folder.writeTable("m.tsv", words(stimuli), features_);
                         }),
                         expected, 1e-9);
        const Folder folder;
        VERIFY_ERROR(readLabelList(folder.write("l.txt", "2,cat\n1,dog\n3,cow\n")), "another order");
    }

    void longTablesAreWidenedAndCodesAndMeansAreNoModels() {
        const double expected = scoreWith(
            [&](const Folder& folder) { std::ignore = folder.writeTable("m.tsv", words(stimuli), features_); });
        const auto longOf = [](const QByteArray& header, const Matrix& values) {
            QByteArray text = header;
            for (int column = 0; column < values.columns(); ++column)
                for (int row = 0; row < stimuli; ++row)
                    text += tsvLine({toText(column / 2), column % 2 == 0 ? "L" : "R", words(stimuli)[row],
                                     formatNumber(values(row, column))});
            return text;
        };
        COMPARE_NEAR(scoreWith([&](const Folder& folder) {
                         folder.write("P1.tsv", longOf("voxel\themi\tstimulus\tbeta\n", patterns_));
                         folder.write("m.tsv", longOf("feature\tregion\tstimulus\tvalue\n", features_));
                     }),
                     expected, 1e-9);
        COMPARE_NEAR(scoreWith([&](const Folder& folder) {
                         std::ignore = folder.writeTable("group_mean.tsv", words(stimuli), patterns_);
                         folder.write("m.tsv",
                                      "stimulus\tcategory_id\tlabel\ta\tb\tc\td\te\n" + linesOf(features_, [](int row) {
                                          return QStringList{words(stimuli)[row], toText(row / 2),
                                                             fill("%1.0", row % 3)};
                                      }));
                     }),
                     expected, 1e-9);
        const Folder folder;
        QVERIFY(inspectFiles({folder.write("P1.csv", "stimulus,voxel,value,t\na,1,0.1,2\na,2,0.2,3\na,3,0.3,1\n")}, {})
                    .at(0)
                    .unreadable);
        QVERIFY(
            isInDoubt(inspectFiles({folder.write("S1.csv", "a,b,c\n0,-0.5,1.7\n-0.5,0,0.2\n1.7,0.2,0\n")}, {}).at(0)));
    }

    void aListGoesToTheMatrixBesideIt() {
        const Folder folder;
        QStringList reversed = words(stimuli);
        std::ranges::reverse(reversed);
        folder.write("brain/P1.tsv", linesOf(patterns_));
        folder.write("brain/order.txt", list_);
        folder.write("theory/m.tsv", linesOf(features_));
        folder.write("theory/order.txt", reversed.join('\n').toUtf8());
        const Study study = imported(folder);
        QCOMPARE(study.participants.at(0).labels.file, folder.path("brain/order.txt"));
        QCOMPARE(study.models.at(0).labels.file, folder.path("theory/order.txt"));
    }

    void theStimuliBesideThePatternsBeatAModelsList() {
        const Folder folder;
        folder.write("brain/P1.npy", npyOf(patterns_.values(), "8, 30"));
        folder.write("brain/stimuli.csv", "stimulus,kind\n" + QByteArray(list_).replace("\n", ",a\n") + ",b\n");
        folder.write("theory/m.npy", npyOf(features_.values(), "8, 5"));
        folder.write("theory/order.txt", list_);
        const Study study = imported(folder);
        QCOMPARE(labelSources(study), (QStringList{"brain/stimuli.csv names the rows of \"P1\"",
                                                   "theory/order.txt names the rows of \"m\""}));
    }

    void anySignOfAnotherOrderIsAskedAbout() {
        const Folder folder;
        const auto doubtOf = [&](const QByteArray& text) {
            return inspectFiles({folder.write("t.csv", text)}, {})[0].unsortedBy;
        };
        QCOMPARE(doubtOf("stimulus,run,TrialNumber\na,1,2\nb,1,1\na,2,3\nb,2,4\n"), "TrialNumber");
        QCOMPARE(doubtOf("stimulus,file\na,beta_0002.nii\nb,beta_0001.nii\n"), "file");
        QCOMPARE(doubtOf("onset,duration,trial_type\n9.5,1,stimulus\n4.5,1,b\n"), "onset");
        QCOMPARE(doubtOf("stimulus,run\na,run-1\na,run-10\na,run-2\n"), "run");
        QCOMPARE(doubtOf("stimulus,run,trial\nb,1,1\na,1,2\na,2,1\nb,2,2\n"), "");
        QCOMPARE(readLabelList(folder.write("l.txt", "1. a\n2. b\n3. c\n4. d\n")).join(""), "abcd");
        QCOMPARE(readLabelList(folder.write("l.txt", "1 back\n2 back\n3 back\n4 back\n")).at(1), "2 back");
    }

    void patternsThatMayBeTurnedSayWhatToDo() {
        const Folder folder;
        folder.write("P1.tsv", "\ta\tb\tc\td\te\tf\tg\th\ti\n" +
                                   linesOf(noise(12, 9, random_), [](int row) { return QStringList{toText(row)}; }));
        folder.write("list.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\n");
        QVERIFY(inspectFiles({folder.path("P1.tsv"), folder.path("list.txt")}, {}).at(1).summary.contains("\"voxel\""));
    }

    void eventsWithARowForEachPatternAreTrials() {
        const Folder folder;
        folder.write("sub-01_betas.npy", npyOf(patterns_.values(), "8, 30"));
        QByteArray events = "onset\tduration\ttrial_type\n";
        for (int row = 0; row < stimuli; ++row)
            events += tsvLine({toText(4 * row), "1", words(stimuli)[row]});
        folder.write("sub-01_events.tsv", events);
        Cache cache;
        QCOMPARE(loadDataset(imported(folder), cache)->patterns.at(0)->trials.labels, words(stimuli));
    }

    void trialsOutOfOrderAndRolesAreSettledOnTheCommandLine() {
        const Folder folder;
        folder.write("in/P1.npy", npyOf(patterns_.values(), "8, 30"));
        folder.write("in/trials.csv", "stimulus,run,trial\na,1,2\nb,1,1\nc,1,3\nd,1,4\na,2,1\nb,2,2\nc,2,3\nd,2,4\n");
        std::ignore = folder.writeTable("in/P2.tsv", {"a", "b", "c", "d"}, noise(4, 12, random_));
        const QString command = "voxicon-cli import in --out s.voxicon";
        QVERIFY(runTyped(command, folder.path()).errors.contains("--keep-order"));
        QVERIFY(runTyped(command + " --role P2.tsv=model", folder.path()).errors.contains("model-matrix"));
        QVERIFY(runTyped(command + " --role P3.tsv=features", folder.path()).errors.contains("no file"));
        QCOMPARE(runTyped(command + " --keep-order --role P2.*=features", folder.path()).status, 0);
        QCOMPARE(namesIn(readStudy(folder.path("s.voxicon")), Section::models), QStringList{"P2"});
        folder.write("squares/list.txt", list_);
        for (const char* name : {"squares/S1.npy", "squares/m.npy"})
            folder.write(name, npyOf(distances_.values(), "28,"));
        const QString other = "voxicon-cli import squares --out t.voxicon --holds S1.npy=dissimilarities";
        QVERIFY(runTyped(other, folder.path()).errors.contains("hold: m.npy"));
        QCOMPARE(runTyped(other + " --holds m.npy=similarities", folder.path()).status, 0);
        QVERIFY(readStudy(folder.path("t.voxicon")).models.at(0).holds == Holds::similarities);
        QCOMPARE(roleKeys().indexOf("mesh"), static_cast<int>(Role::mesh));
    }
};

VOXICON_SUITE(LayoutsTest)

} // namespace
} // namespace voxicon::test

#include "import_layouts_test.moc"
