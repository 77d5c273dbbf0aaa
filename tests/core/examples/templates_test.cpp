#include "core/examples/templates.h"
#include "core/pipeline/results/run_study.h"
#include "core/pipeline/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

StudyResults runTemplate(const TemplateRecipe& recipe, const std::function<void(Study&)>& shorten) {
    Cache cache;
    writeTemplate(recipe, cache);
    Study study = readStudy(recipe.out.file);
    shorten(study);
    return computeStudy(study, {}, cache, {});
}

QString bestRow(const Pivot& pivot, const QString& column) {
    const Matrix means = pivot.means.transposed();
    const auto row = means.row(static_cast<int>(pivot.columns.indexOf(column)));
    return pivot.rows[std::ranges::max_element(row) - row.begin()];
}

class TemplatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNounStudiesFindTheDocumentModels() {
        const Folder folder;
        const StudyResults second = runTemplate(
            {.study = Template::nouns2, .published = true, .simulate = true, .out = {folder.path("s.voxicon")}},
            [](Study&) {});
        QVERIFY(second.study.simulated);
        QCOMPARE(second.tests[3].pivots[0].means.values().size(), 216);
        for (const TestRow& row : slice(second.tests[0].rows, 0, 3)) {
            QCOMPARE(row.outcome.df2, 11);
            QCOMPARE(row.corrected, 9 * row.outcome.p);
            QCOMPARE_LT(row.corrected, 0.05);
        }
        QCOMPARE(second.tests[2].rows[0].outcome.df2, 33);

        // Simulated files, taken as a user's own.
        Cache cache;
        writeTemplate({.simulate = true, .out = {folder.path("s.voxicon")}}, cache);
        const StudyResults first = runTemplate({.data = {folder.path("s.files")},
                                                .stimuli = {},
                                                .vectors = {folder.path("s.files/simulated_vectors.txt")},
                                                .out = {folder.path("one.voxicon")}},
                                               [](Study& study) { study.participants.resize(1); });
        QCOMPARE(first.tests[0].pivots[0].rows.size(), 25);
        const Pivot& types = first.tests[1].pivots[0];
        QCOMPARE_GT(types.means(2, 0), types.means(2, 1) + 0.1);
        QCOMPARE(types.columns[0], "document");
    }

    void theSentencesStudyFindsEachConditionsModel() {
        const Folder folder;
        const StudyResults results = runTemplate(
            {.study = Template::sentences, .published = true, .simulate = true, .out = {folder.path("s.voxicon")}},
            [](Study& study) {
                for (Analysis& analysis : study.analyses)
                    analysis.permutations = 20;
            });
        const std::vector<Pivot>& tables = results.tests[0].pivots;
        QCOMPARE(tables.size(), 4);
        QCOMPARE(tables[0].means.values().size(), 55);
        QCOMPARE(bestRow(tables[1], "LLOCT"), "VISUAL OBJECT");
        QCOMPARE(bestRow(tables[2], "LMTP"), "VERBOBJECT");
        for (int at = 1; const double freedom : {16, 4, 8, 9})
            QCOMPARE(results.tests[at++].rows[0].outcome.df2, freedom);
    }

    void aMissingFileIsNamed() {
        const Folder folder;
        Cache cache;
        VERIFY_ERROR(writeTemplate({.study = Template::nouns2,
                                    .data = {folder.path()},
                                    .vectors = {"v"},
                                    .out = {folder.path("s.voxicon")}},
                                   cache),
                     "peaks");
    }
};

VOXICON_SUITE(TemplatesTest)

} // namespace
} // namespace voxicon::test

#include "templates_test.moc"
