#include "app/cli/commands.h"
#include "core/io/number.h"
#include "core/stats/study_tests.h"
#include "core/stats/test_sheets.h"
#include "core/study/setting.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <iostream>

namespace voxicon {
namespace {

using Words = std::vector<std::string>;

struct Request {
    std::string table;
    Json test{{"name", "stats"}, {"correction", "none"}};
    bool full = false;
};

/// COLUMN=VALUE
std::pair<std::string, std::string> splitAssignment(const char* option, const std::string& text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos)
        throw CLI::ValidationError(option, Tr::tr("expected COLUMN=VALUE").toStdString());
    return {text.substr(0, sign), text.substr(sign + 1)};
}

QStringList runStats(const Request& request) {
    ScoreTest test;
    readSettings(settingsOf<ScoreTest>(), &test, request.test, {});
    const QString path = QString::fromStdString(request.table);
    const ScoreFrame scores(Table::read(path, "score"));
    if (!request.test.contains("units"))
        test.units = inFile(path, [&] { return naturalUnits(scores, test); });
    if (!test.paired && test.units == Units::participants && !test.factors.empty() &&
        !inFile(path, [&] { return scores.isTrait(test.factors[0]); }))
        throw fileError(path, fill(Tr::tr("the same participants are at several levels of \"%1\", and so are paired. "
                                          "If they are different people, give them different names"),
                                   test.factors[0]));
    const TestResult result = runTests(scores, {&test, 1})[0];
    QStringList notes = result.notes;
    if (!result.problem.isEmpty())
        throw fileError(path, result.problem);
    Sheet brief{.header = {"term", "F", "df1", "df2", "p"}};
    for (const TestRow& row : result.rows) {
        if (!row.problem.isEmpty() && !row.beside)
            throw fileError(path, row.subset.isEmpty() ? row.problem : fill(Tr::tr("%1: %2"), row.subset, row.problem));
        const TestOutcome& outcome = row.outcome;
        const QStringList cells{row.subset.isEmpty() ? row.term : row.subset + ": " + row.term,
                                formatNumber(outcome.statistic), formatNumber(outcome.df1), formatNumber(outcome.df2),
                                formatNumber(outcome.p)};
        if (!row.beside)
            brief.rows.push_back(cells);
        else if (test.method == TestMethod::anova && !test.tukey && !request.full)
            notes << fill(Tr::tr("%1: %2"), row.units,
                          row.problem.isEmpty()
                              ? fill("%1 F(%3, %4) = %2, p = %5", cells[0], cells[1], cells[2], cells[3], cells[4])
                              : row.problem);
    }
    const bool isBrief =
        test.method == TestMethod::anova && !test.tukey && !request.full && test.correction == Correction::none;
    std::cout << toTsv(test.method == TestMethod::table ? pivotSheet(result)
                       : isBrief                        ? brief
                                                        : testSheet({&result, 1}))
                     .toStdString();
    return notes;
}

} // namespace

void addStatsCommand(CLI::App& program) {
    const auto request = std::make_shared<Request>();
    CLI::App& command =
        addCommand(program, "stats", Tr::tr("Test the score column of a table"), [=] { return runStats(*request); });
    command.add_option("TABLE", request->table, Tr::tr("Such as a scores.tsv").toStdString())->required();
    CLI::App* methods = command.add_option_group(Tr::tr("Method").toStdString())->require_option(1);
    const auto addMethod = [&](const char* option, const char* method, int least, int most, const QString& help) {
        methods
            ->add_option_function<Words>(
                option,
                [=](Words factors) {
                    std::erase(factors, "");
                    request->test["method"] = method;
                    request->test["factors"] = factors;
                },
                help.toStdString())
            ->expected(least, most)
            ->type_name("FACTOR");
    };
    addMethod("--anova", "anova", 1, 2, Tr::tr("A one- or two-way ANOVA"));
    addMethod("--t", "t", 0, 1, Tr::tr("t tests between the levels of a factor; without one, against chance"));
    addMethod("--regression", "regression", 1, 1, Tr::tr("A regression on a factor of numbers"));
    addMethod("--pivot", "table", 1, 2, Tr::tr("A table of mean scores"));
    command
        .add_option_function<Words>(
            "--where",
            [=](const Words& conditions) {
                for (const std::string& condition : conditions) {
                    const auto [column, value] = splitAssignment("--where", condition);
                    request->test["where"][column].push_back(value);
                }
            },
            Tr::tr("Only the rows with this value; repeat it for more").toStdString())
        ->type_name("COLUMN=VALUE")
        ->allow_extra_args(false);
    command
        .add_option_function<Words>(
            "--contrast",
            [=](const Words& words) {
                request->test["contrast"] = {{"factor", words[0]}, {"levels", {words[1], words[2]}}};
            },
            Tr::tr("A factor and two of its levels: the first minus the second").toStdString())
        ->expected(3);
    command.add_flag_callback(
        "--unpaired", [=] { request->test["paired"] = false; },
        Tr::tr("Do not pair the scores of a t test").toStdString());
    command.add_flag("--full", request->full, Tr::tr("Give an ANOVA's effect sizes too").toStdString());
    addOptions(command, settingsOf<ScoreTest>(), {"levels", "each", "units", "tail", "tukey", "correction"},
               {request, &request->test});
}

} // namespace voxicon
