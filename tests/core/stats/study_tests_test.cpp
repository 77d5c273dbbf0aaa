#include "core/io/tsv_writer.h"
#include "core/stats/study_tests.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

/// 5 participants, 3 models and 2 regions. The values that are expected of it are SciPy's and statsmodels'.
Sheet scores() {
    Sheet sheet{.header = {"participant", "model", "size", "region", "score", "chance"}};
    for (int at = 0; at < 30; ++at) {
        const int model = at / 2 % 3;
        sheet.rows.push_back({fill("P%1", at / 6), QString(QChar('a' + model)), toText(1 << model),
                              at % 2 == 0 ? "left" : "right", toText((at * at * 7 % 23 + 4 * model) / 10.0), "1"});
    }
    return sheet;
}

TestResult run(const ScoreTest& test, const Sheet& sheet = scores()) {
    return runTests(ScoreFrame(sheet), {&test, 1})[0];
}

QString problemOf(const TestResult& result) {
    return result.problem + (result.rows.empty() ? QString() : result.rows[0].problem);
}

class ScoreTestsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testsGiveTheReferenceValuesInAnyOrder() {
        using enum TestMethod;
        const std::vector<std::pair<ScoreTest, std::vector<double>>> cases{
            {{.name = "a", .method = anova, .factors = {"model", "region"}}, {0.133227239, 0.77467508, 0.983032832}},
            {{.name = "a", .method = anova, .factors = {"model"}, .tukey = true},
             {0.133227239, 0.513177417, 0.243515634, 0.223608496}},
            {{.name = "a", .method = anova, .factors = {"model"}, .units = Units::scores, .tukey = true},
             {0.00834578129, 0.278708891, 0.00599482988, 0.181163093}},
            {{.name = "a",
              .method = anova,
              .factors = {"model", "region"},
              .where = {{"participant", {"P1"}}},
              .units = Units::scores},
             {0.421348315, 0.300145788}},
            {{.name = "a", .method = t, .factors = {"model"}, .levels = {"c", "a"}, .tail = Tail::greater},
             {0.0625418816}},
            {{.name = "a",
              .method = t,
              .factors = {"model"},
              .levels = {"c", "a"},
              .units = Units::scores,
              .paired = false},
             {0.00661009097}},
            {{.name = "a", .method = t, .each = {"model"}}, {0.500583049, 0.00604632866, 0.0135766053}},
            {{.name = "a",
              .method = t,
              .contrast = {"region", {"right", "left"}},
              .units = Units::scores,
              .tail = Tail::less},
             {0.624185521}},
            {{.name = "a", .method = regression, .factors = {"size"}, .units = Units::scores}, {0.00204343613}},
            {{.name = "a", .method = regression, .factors = {"size"}}, {0.115003684}},
        };
        Random random(1);
        for (int round = 0; round < 3; ++round) {
            Sheet sheet = scores();
            for (int at = 1; round > 0 && at < count(sheet.rows); ++at)
                std::swap(sheet.rows[at], sheet.rows[random.below(at + 1)]);
            for (auto [test, expected] : cases) {
                std::vector<double> p;
                for (const TestRow& row : run(test, sheet).rows)
                    if (!row.beside)
                        p.push_back(row.outcome.p);
                std::ranges::sort(p);
                std::ranges::sort(expected);
                QCOMPARE(p.size(), expected.size());
                for (int at = 0; at < count(p); ++at)
                    COMPARE_NEAR(p[at] / expected[at], 1, 1e-6);
            }
        }
    }

    void theStudentisedRangeIsRightFarIntoItsTail() {
        COMPARE_NEAR(StudentisedRange(2, 1).tail(1), 0.6081734479693928, 1e-8);
        COMPARE_NEAR(StudentisedRange(5, 2).tail(5), 0.20663453046385682, 1e-8);
        COMPARE_NEAR(StudentisedRange(36, 200).tail(8), 3.142399782696259e-05, 1e-10);
        COMPARE_NEAR(StudentisedRange(4, 30).tail(12), 1.0645462844571796e-08, 1e-11);
        COMPARE_NEAR(StudentisedRange(360, 2872).tail(6.5), 0.12582575493897208, 1e-8);
        COMPARE_NEAR(StudentisedRange(2, 10).tail(0.05), 0.9724921860901673, 1e-8);
        // For two levels it is a t test, with q = t · √2.
        const TestOutcome t = unpairedT({1, 2, 3, 4}, {61, 62, 63, 65}, Tail::both);
        COMPARE_NEAR(StudentisedRange(2, t.df2).tail(-t.statistic * std::numbers::sqrt2) / t.p, 1, 1e-3);
    }

    void signFlipsAreCountedExactly() {
        QCOMPARE(oneSampleT({1, 2, 3, 4}, Tail::greater).signFlipP, 1.0 / 16);
        QCOMPARE(oneSampleT({-1, 2, 3, 4}, Tail::both).signFlipP, 4.0 / 16);
        Sample signs(21, 1);
        std::fill_n(signs.begin(), 7, -1);
        COMPARE_NEAR(oneSampleT(signs, Tail::greater).signFlipP, 198'440.0 / (1 << 21), 0.01); // 7 of 21 coins or fewer
    }

    void noiseIsSignificantOneTimeInTwenty() {
        Random random(2);
        int significant = 0;
        for (int round = 0; round < 600; ++round) {
            Sheet sheet = scores();
            for (QStringList& row : sheet.rows)
                row[4] = toText(random.normal() + row[0].back().digitValue());
            significant +=
                run({.name = "a", .method = TestMethod::anova, .factors = {"model"}}, sheet).rows[0].outcome.p <= 0.05
                    ? 1
                    : 0;
        }
        QVERIFY2(significant > 15 && significant < 48, qPrintable(toText(significant)));
    }

    void aTestOnScoresSaysSoAndHasOneOverParticipantsBesideIt() {
        const TestResult result =
            run({.name = "a", .method = TestMethod::anova, .factors = {"model"}, .units = Units::scores});
        QVERIFY(result.notes.join(' ').contains("not participants"));
        QCOMPARE(result.rows.size(), 2);
        QCOMPARE(result.rows[1].units, "5 participants");
        COMPARE_NEAR(result.rows[1].outcome.df2, 5.35418198, 1e-7);
    }

    void aFamilyIsCorrectedTogether() {
        const ScoreTest test{.name = "a",
                             .method = TestMethod::t,
                             .each = {"model"},
                             .correction = Correction::bonferroni,
                             .family = "f"};
        const TestRow row = runTests(ScoreFrame(scores()), std::array{test, test})[0].rows[2];
        QCOMPARE(row.corrected, 6 * row.outcome.p);
    }

    void analysesAreNeverAveraged() {
        Sheet sheet = scores();
        sheet.header[3] = "analysis";
        QCOMPARE(run({.name = "a", .factors = {"model"}}, sheet).pivots.size(), 2);
        QCOMPARE(run({.name = "a", .factors = {"analysis"}}, sheet).pivots.size(), 1);
        for (QStringList& row : sheet.rows)
            row[3] += row[1];
        QVERIFY(run({.name = "a", .factors = {"model"}}, sheet).problem.contains("several analyses"));
    }

    void nothingIsDroppedInSilence() {
        using enum TestMethod;
        for (const ScoreTest& test :
             std::vector<ScoreTest>{{.name = "a", .method = anova, .factors = {"model", "region"}},
                                    {.name = "a", .method = t, .factors = {"model"}},
                                    {.name = "a", .method = t, .factors = {"region"}, .units = Units::scores},
                                    {.name = "a", .method = t, .contrast = {"region", {"right", "left"}}}}) {
            Sheet sheet = scores();
            QCOMPARE(problemOf(run(test, sheet)), "");
            sheet.rows[7][4] = "n/a";
            QVERIFY(problemOf(run(test, sheet)).contains("P1"));
            sheet.rows.erase(sheet.rows.begin() + 7);
            QVERIFY(problemOf(run(test, sheet)).contains("P1"));
        }
        QVERIFY(
            problemOf(run({.name = "a", .method = t, .where = {{"participant", {"P1"}}}})).contains("at least two"));
        QVERIFY(problemOf(run({.name = "a", .method = anova, .factors = {"model", "region"}, .units = Units::scores}))
                    .contains("takes one"));
        QVERIFY(problemOf(run({.name = "a", .factors = {"modle"}})).contains("\"model\""));
    }

    void levelsAreComparedOnlyOverTheSameCells() {
        Sheet sheet = scores();
        std::erase_if(sheet.rows, [](const QStringList& row) { return row[1] == "b" && row[3] == "left"; });
        const TestResult result = run({.name = "a", .method = TestMethod::t, .factors = {"model"}}, sheet);
        QVERIFY(result.rows[0].problem.contains("region=left") && result.rows[1].problem.isEmpty());
        QVERIFY(problemOf(run({.name = "a", .method = TestMethod::regression, .factors = {"size"}}, sheet))
                    .contains("region=left"));
        const TestResult table = run({.name = "a", .method = TestMethod::table, .factors = {"model"}}, sheet);
        QVERIFY(std::isnan(table.pivots[0].means(1, 0)) && std::isfinite(table.pivots[0].means(2, 0)));
        QVERIFY(table.notes.join(' ').contains("region=left"));
    }

    void eachScoreMeetsItsOwnChance() {
        const Sheet sheet{.header = {"participant", "score", "chance"},
                          .rows = {{"A", "0.6", "0.5"}, {"B", "0.45", "0.25"}, {"C", "0.4", "0.1"}}};
        COMPARE_NEAR(run({.name = "a", .method = TestMethod::t}, sheet).rows[0].outcome.statistic, std::sqrt(12), 1e-9);
    }

    void participantsFactorsMakeGroupsAndRegressors() {
        using enum TestMethod;
        Sheet sheet = scores();
        sheet.header << "group" << "age" << "sex";
        for (QStringList& row : sheet.rows) {
            const int person = row[0].back().digitValue();
            row << (person < 2 ? "patient" : "control") << toText(std::array{20, 31, 31, 47, 60}[person])
                << std::array{"f", "m", "f", "f", "n/a"}[person];
        }
        const TestResult mixed = run({.name = "a", .method = anova, .factors = {"model", "group"}}, sheet);
        for (int term = 0; const double p : {0.208339463, 0.940637309, 0.863200521})
            COMPARE_NEAR(mixed.rows.at(term++).outcome.p, p, 1e-8);
        QVERIFY(mixed.rows[0].forTheseStimuli && !mixed.rows[1].forTheseStimuli);
        COMPARE_NEAR(run({.name = "a", .method = t, .factors = {"group"}}, sheet).rows[0].outcome.p, 0.940637309, 1e-8);
        COMPARE_NEAR(run({.name = "a", .method = regression, .factors = {"age"}}, sheet).rows[0].outcome.p, 0.985734491,
                     1e-8);
        const TestResult bySex = run({.name = "a", .method = t, .factors = {"sex"}}, sheet);
        QVERIFY(bySex.rows.size() == 1 && bySex.notes.join(' ').contains("\"P4\""));
        QVERIFY(problemOf(run({.name = "a", .method = anova, .factors = {"sex", "group"}}, sheet)).contains("both"));
    }

    void modelsAreComparedLessTheirChance() {
        const ScoreTest test{.name = "a", .method = TestMethod::t, .factors = {"model"}};
        Sheet sheet = scores();
        const double plain = run(test, sheet).rows[0].outcome.estimate;
        for (QStringList& row : sheet.rows)
            row[5] = row[1] == "a" ? "0.25" : "1";
        COMPARE_NEAR(run(test, sheet).rows[0].outcome.estimate, plain + 0.75, 1e-12);
        sheet.rows[0][5] = "n/a";
        QVERIFY(problemOf(run(test, sheet)).contains("chance level"));
    }

    void theCommandPrintsAnAnova() {
        const Folder folder;
        const QString table = folder.write("scores.csv", toTsv(scores()).replace('\t', ';').replace('.', ','));
        const Finished done = runCli({"stats", table, "--anova", "model", "region", "--where", "participant=P1"});
        QCOMPARE(done.status, 0);
        QVERIFY2(done.output.startsWith("term\tF\tdf1\tdf2\tp\nmodel\t"), qPrintable(done.output));
        QVERIFY(runCli({"stats", table, "--anova", "model", "region"}).output.contains("\nmodel\t3.091375"));
        QCOMPARE(runCli({"stats", table, "--anova", "model", "region", "--units", "scores"}).status, 1);
        QVERIFY(runCli({"stats", table, "--t", "model", "--unpaired"}).errors.contains("are paired"));
        QCOMPARE(runCli({"stats", table}).status, 2);
        QCOMPARE(
            runCli({"stats", table, "--pivot", "size", "--contrast", "region", "right", "left"}).output.count('\n'), 4);
    }

    void textStaysTextInEveryFormat() {
        const Sheet sheet{.header = {"<b>"}, .rows = {{"=1+1"}, {"a_b%"}, {"[\\x]"}}};
        QVERIFY(toHtml(sheet).contains("<th>&lt;b&gt;</th>"));
        QVERIFY(toTsv(sheet).contains("\n'=1+1\n"));
        QVERIFY(toLatex(sheet).contains("\na\\_b\\% \\\\\n{[}\\textbackslash{}x] "));
    }
};

VOXICON_SUITE(ScoreTestsTest)

} // namespace
} // namespace voxicon::test

#include "study_tests_test.moc"
