#include "core/stats/test_sheets.h"

#include "core/io/number.h"

namespace voxicon {

Sheet testSheet(std::span<const TestResult> results) {
    Sheet sheet{.header = {"test", "subset", "term", "units", "statistic", "effect_size", "value", "df1", "df2", "p",
                           "p_corrected", "p_signflip", "estimate", "low", "high", "effect", "note", "p_units",
                           "p_stimuli"}};
    for (const TestResult& result : results) {
        std::vector<TestRow> rows = result.rows;
        if (!result.problem.isEmpty())
            rows.emplace_back().problem = result.problem;
        for (const TestRow& row : rows) {
            const TestOutcome& outcome = row.outcome;
            QStringList& cells = sheet.rows.emplace_back(
                QStringList{result.test.name, row.subset, row.term, row.units, outcome.symbol, outcome.effectName});
            for (const double number : {outcome.statistic, outcome.df1, outcome.df2, outcome.p, row.corrected,
                                        outcome.signFlipP, outcome.estimate, outcome.low, outcome.high, outcome.effect})
                cells << formatNumber(number);
            cells << (row.forTheseStimuli ? Tr::tr("for these stimuli") : row.problem) << formatNumber(row.pUnits)
                  << formatNumber(row.pStimuli);
        }
    }
    return sheet;
}

Sheet meanSheet(std::span<const TestResult> results) {
    Sheet sheet{.header = {"test", "subset", "row", "column", "mean", "standard_error"}};
    for (const TestResult& result : results)
        for (const Pivot& pivot : result.pivots)
            for (int row = 0; row < count(pivot.rows); ++row)
                for (int column = 0; column < count(pivot.columns); ++column)
                    sheet.rows.push_back({result.test.name, pivot.subset, pivot.rows[row], pivot.columns[column],
                                          formatNumber(pivot.means(row, column)),
                                          formatNumber(pivot.errors(row, column))});
    return sheet;
}

Sheet pivotSheet(const TestResult& result) {
    QStringList columns;
    for (const Pivot& pivot : result.pivots)
        columns << pivot.columns;
    columns.removeDuplicates();
    Sheet sheet{.header = QStringList{"subset", result.test.factors.value(0)} +
                          (result.test.factors.size() == 2 ? columns : QStringList{"score"}),
                .caption = result.test.name};
    for (const Pivot& pivot : result.pivots) {
        for (int row = 0; row < count(pivot.rows); ++row) {
            QStringList& cells = sheet.rows.emplace_back(QStringList{pivot.subset, pivot.rows[row]});
            for (const QString& name : std::as_const(columns))
                cells << formatNumber(pivot.columns.contains(name)
                                          ? pivot.means(row, static_cast<int>(pivot.columns.indexOf(name)))
                                          : notAvailable);
        }
    }
    if (result.pivots.size() == 1) {
        sheet.header.removeFirst();
        for (QStringList& row : sheet.rows)
            row.removeFirst();
    }
    return sheet;
}

} // namespace voxicon
