#include "core/base/linear_algebra.h"
#include "core/features/corpus/corpus.h"
#include "core/features/corpus/truncated_svd.h"
#include "core/features/vector_set.h"
#include "core/jobs/job.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

Matrix dense(const SparseMatrix& sparse) {
    Matrix matrix(sparse.rows(), sparse.columns);
    for (int row = 0; row < sparse.rows(); ++row)
        for (const SparseMatrix::Cell& cell : sparse.row(row))
            matrix(row, cell.column) = cell.value;
    return matrix;
}

void comparePpmi(const SparseMatrix& found, const std::vector<std::vector<double>>& counts) {
    const Matrix matrix = dense(found);
    const auto sumOf = [](const std::vector<double>& values) { return std::reduce(values.begin(), values.end()); };
    std::vector<double> columns(counts[0].size());
    for (const std::vector<double>& row : counts)
        addScaled(columns, row);
    QCOMPARE(matrix.rows(), count(counts));
    for (int row = 0; row < matrix.rows(); ++row)
        for (int column = 0; column < count(columns); ++column)
            COMPARE_NEAR(
                matrix(row, column),
                std::max(0.0, std::log(counts[row][column] * sumOf(columns) / (sumOf(counts[row]) * columns[column]))),
                1e-6);
}

const QByteArray parsed = "# "
                          "newdoc\n1\tPolar\t_\tADJ\t_\t_\t2\tamod\t_\t_\n2\tbears\t_\tNOUN\t_\t_\t3\tnsubj\t_\t_"
                          "\n3\tfish\t_\tVERB\t_\t_\t0\troot\t_\t_\n"
                          "4\t.\t_\tPUNCT\t_\t_\t3\tpunct\t_\t_\n\n1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n1\tfish\t_\tNOUN\t_"
                          "\t_\t2\tnsubj\t_\t_\n2\tswim\t_\tVERB\t_\t_\t0\troot\t_\t_\n";

class CorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsDocumentsAndWindows() {
        const Folder folder;
        CorpusRecipe recipe{.corpus = {{folder.write("c.txt", "A b, a c\r\nthe B rare a\n\nc b a!\n")}},
                            .stop = {folder.write("stop.txt", "The\n")},
                            .minimum = 2};
        CorpusCounts counts = countCorpus(recipe);
        QCOMPARE(counts.words, (std::vector<std::string>{"a", "b", "c"}));
        comparePpmi(counts.matrices[0], {{2, 1, 1}, {1, 1, 1}, {1, 0, 1}});
        recipe.document = DocumentUnit::paragraph;
        comparePpmi(countCorpus(recipe).matrices[0], {{3, 1}, {2, 1}, {1, 1}});
        recipe.counts = Counts::hal;
        recipe.window = 2;
        comparePpmi(countCorpus(recipe).matrices[0], {{2, 7, 3}, {7, 0, 3}, {3, 3, 0}});
    }

    void readsTagsPhrasesAndDependencies() {
        const Folder folder;
        CorpusRecipe recipe{
            .corpus = {{folder.write("c.conllu", parsed)}}, .counts = Counts::both, .tagged = true, .minimum = 1};
        const CorpusCounts counts = countCorpus(recipe);
        QCOMPARE(counts.words, (std::vector<std::string>{"bears/NN", "bears/NN_fish/VB", "fish/NN", "fish/NN_swim/VB",
                                                         "fish/VB", "polar/JJ", "polar/JJ_bears/NN", "swim/VB"}));
        QCOMPARE(counts.matrices.at(0).columns, 2);
        QCOMPARE(counts.matrices.at(1).columns, 6); // three arcs, each seen from both ends
        QCOMPARE(counts.matrices[1].row(0).size(), 2);
        folder.write("c.conllu", parsed + "3\tbroken\n");
        VERIFY_ERROR(countCorpus(recipe), "c.conllu", "line 10 has 2 fields");
        recipe.corpus = {{folder.write("c.txt", "plain")}};
        VERIFY_ERROR(countCorpus(recipe), "c.txt", ".conllu");
    }

    void singularValuesAreThoseOfAnExactSvd() {
        Random random(1);
        for (const auto& [rows, columns] : {std::pair{45, 70}, {100, 12}, {900, 700}}) {
            SparseCounter counter;
            for (int event = 0; event < 20 * rows; ++event) {
                const int row = random.below(rows);
                counter.add(row, random.below(columns), 1 + random.below(3));
            }
            const SparseMatrix matrix = std::move(counter).ppmi(rows);
            const Matrix full = dense(matrix);
            const Eigenpairs exact = leadingEigenpairs(rowProducts(full, full), 12);
            const TruncatedSvd svd = truncatedSvd(matrix, 12);
            for (int at = 0; at < 12; ++at)
                COMPARE_NEAR(svd.singularValues[at] / std::sqrt(exact.values[at]), 1, 1e-4);
            for (int row = 0; row < rows; ++row)
                COMPARE_NEAR(std::abs(svd.rows(row, 0)), std::abs(exact.vectors(0, row)) * std::sqrt(exact.values[0]),
                             1e-3);
        }
    }

    void wordsOfATopicBecomeNeighbours() {
        const Folder folder;
        for (const Counts counts : {Counts::lsa, Counts::hal}) {
            CorpusRecipe recipe{.corpus = {{folder.write("c.txt", topicalCorpus(300))}},
                                .counts = counts,
                                .dimensions = 4,
                                .out = {folder.path("a.vec.gz")}};
            buildFromCorpus(recipe);
            for (const Neighbour& neighbour : nearestNeighbours({.name = "m", .vectors = recipe.out}, "word004", 9))
                QCOMPARE(neighbour.word.mid(4).toInt() % 3, 1);
            const ThreadLimit alone(1);
            recipe.out = {folder.path("b.vec.gz")};
            buildFromCorpus(recipe);
            QCOMPARE(folder.read("b.vec.gz"), folder.read("a.vec.gz"));
            recipe.dimensions = 300;
            VERIFY_ERROR(buildFromCorpus(recipe), "32 words", "too few");
            recipe.out = recipe.corpus[0];
            VERIFY_ERROR(buildFromCorpus(recipe), "overwritten");
        }
    }
};

VOXICON_SUITE(CorpusTest)

} // namespace
} // namespace voxicon::test

#include "corpus_test.moc"
