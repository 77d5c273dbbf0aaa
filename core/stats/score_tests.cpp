#include "core/stats/score_tests.h"

#include "core/base/linear_algebra.h"
#include "core/io/number.h"
#include "core/jobs/job.h"
#include "core/stats/corrections.h"

namespace voxicon {
namespace {

const QString person = "participant";

bool isSummary(const QString& participant) { return participant == "mean" || participant == "group"; }

double meanOf(const ScoreFrame& frame) { return mean(frame.scores()); }

void requireScores(const ScoreFrame& frame) {
    for (const ScoreFrame::Row& row : frame.rows())
        if (std::isnan(row.score))
            throw Error(fill(Tr::tr("the score of %1 is missing. Leave it out with \"where\""), frame.describe(row)));
}

/// The mean score of each cell. With `single`, a cell must have exactly one; otherwise as many as every other.
Matrix cellsOf(const ScoreFrame& frame, const QString& down, const QStringList& rows, const QString& across,
               const QStringList& columns, bool single) {
    Matrix sums(count(rows), count(columns));
    Array2D<int> counts(count(rows), count(columns));
    for (const auto& [name, cell] : frame.by({down, across})) {
        const QStringList& cells = *cell.rows()[0].cells;
        const auto row = static_cast<int>(rows.indexOf(cells[frame.column(down)]));
        const auto column = static_cast<int>(columns.indexOf(cells[frame.column(across)]));
        sums(row, column) = meanOf(cell);
        counts(row, column) = count(cell.rows());
        if (single && cell.rows().size() > 1)
            throw Error(
                fill(Tr::tr("the cell %1 has %2 scores, and a two-way ANOVA takes one. Choose among %3 with \"where\""),
                     name, cell.rows().size(), quotedList(cell.varying())));
    }
    const int most = std::ranges::max(counts.values());
    for (int at = 0; at < count(counts.values()); ++at)
        if (counts.values()[at] < most)
            throw Error(fill(
                Tr::tr("the table is unbalanced: the cell %1, %2 has %3 of %4 scores. Leave it out with \"where\""),
                rows[at / count(columns)], columns[at % count(columns)], counts.values()[at], most));
    return sums;
}

/// One test on one subset of the scores.
class Tester {
public:
    Tester(const ScoreTest& test, const ScoreFrame& frame, Units units)
        : test_(test), frame_(frame), overPeople_(units == Units::participants) {}

    std::vector<TestRow> run() {
        requireScores(frame_);
        if (overPeople_ && (!frame_.has(person) || frame_.levels(person).size() < 2))
            throw Error(Tr::tr(
                "a test over participants needs at least two. One participant has the permutation p of each score"));
        if (test_.factors.size() > (test_.method == TestMethod::anova ? 2 : 1) ||
            (test_.factors.empty() && test_.method != TestMethod::t))
            throw Error(Tr::tr("an ANOVA takes one or two factors, a regression one, and a t test one or none"));
        if (test_.method == TestMethod::t)
            test_.factors.empty() ? againstChance() : comparePairs();
        else
            test_.method == TestMethod::anova ? anova() : regress();
        for (TestRow& row : rows_)
            row.outcome.signFlipP = overPeople_ ? row.outcome.signFlipP : notAvailable;
        return rows_;
    }

private:
    /// Each score, or each participant's mean.
    [[nodiscard]] Sample observations(const ScoreFrame& frame) const {
        if (!overPeople_)
            return frame.scores();
        Sample means;
        const ScoreFrame::Groups people = frame.by({person});
        for (const auto& [name, own] : people) {
            if (own.rows().size() != people[0].second.rows().size())
                throw Error(fill(Tr::tr("the table is unbalanced: \"%1\" has %2 scores and \"%3\" has %4. Leave some "
                                        "out with \"where\""),
                                 name, own.rows().size(), people[0].first, people[0].second.rows().size()));
            means.push_back(meanOf(own));
        }
        return means;
    }

    void add(const QString& term, TestOutcome outcome) {
        rows_.push_back({.term = term, .outcome = std::move(outcome)});
    }

    void againstChance() {
        std::vector<double> chances;
        for (const ScoreFrame::Row& row : frame_.rows())
            chances.push_back(row.chance);
        if (std::isnan(mean(chances)))
            throw Error(Tr::tr(
                "these scores have no chance level. Give the analysis shuffles, or name a factor or a contrast"));
        Sample values = observations(frame_);
        for (double& value : values)
            value -= mean(chances);
        add(test_.contrast.factor.isEmpty() ? Tr::tr("above chance") : test_.contrast.levels.join(" − "),
            oneSampleT(values, test_.tail));
    }

    void comparePairs() {
        const QString& factor = test_.factors[0];
        const QStringList levels = test_.levels.empty() ? frame_.levels(factor) : test_.levels;
        if (levels.size() < 2)
            throw Error(fill(Tr::tr("a t test needs two levels of %1, which has %2"), factor, quotedList(levels)));
        std::vector<ScoreFrame> sides;
        for (const QString& level : levels)
            sides.push_back(frame_.where(factor, {level}));
        addPairs(levels, [&](int a, int b) { return compare(sides[a], sides[b]); });
    }

    /// One pair that cannot be tested leaves the others standing.
    void addPairs(const QStringList& levels, const std::function<TestOutcome(int, int)>& test) {
        std::vector<std::vector<TestRow>> rows(levels.size());
        parallelFor(count(levels), [&](int a) {
            for (int b = a + 1; b < count(levels); ++b) {
                TestRow& row = rows[a].emplace_back(TestRow{.term = levels[a] + " − " + levels[b]});
                try {
                    row.outcome = test(a, b);
                } catch (const Error& error) {
                    row.problem = error.message;
                }
            }
        });
        for (const std::vector<TestRow>& some : rows)
            rows_.insert(rows_.end(), some.begin(), some.end());
    }

    [[nodiscard]] TestOutcome compare(const ScoreFrame& first, const ScoreFrame& second) const {
        if (!overPeople_)
            return test_.paired ? oneSampleT(first.minus(second).scores(), test_.tail)
                                : unpairedT(first.scores(), second.scores(), test_.tail);
        first.requireSameCells(second);
        // The same people are paired by nature, and different ones cannot be.
        const QStringList people = first.levels(person);
        const QStringList others = second.levels(person);
        if (QStringList both = people + others; both.removeDuplicates() == 0)
            return unpairedT(observations(first), observations(second), test_.tail);

        Sample differences = observations(first);
        const Sample subtracted = observations(second);
        for (int at = 0; at < count(people); ++at)
            differences[at] -= subtracted[others.indexOf(people[at])];
        return oneSampleT(differences, test_.tail);
    }

    [[nodiscard]] Matrix table(const QString& down, const QString& across) const {
        return cellsOf(frame_, down, frame_.levels(down), across, frame_.levels(across), !overPeople_);
    }

    void anova() {
        const QStringList& factors = test_.factors;
        const QStringList levels = frame_.levels(factors[0]);
        std::vector<Sample> groups;
        for (const auto& group : frame_.by({factors[0]}))
            groups.push_back(observations(group.second));
        const bool repeated = overPeople_ && frame_.by({person, factors[0]}).size() > frame_.by({person}).size();
        const auto effectOf = [&](int at) {
            return rowEffect(table(factors[at], overPeople_ ? person : factors[1 - at]));
        };
        const AnovaTerm first = repeated || factors.size() == 2 ? effectOf(0) : oneWayAnova(groups);
        add(factors[0], first.outcome);
        if (factors.size() == 2)
            add(factors[1], effectOf(1).outcome);
        if (factors.size() == 2 && overPeople_) {
            std::vector<Matrix> people;
            for (const auto& own : frame_.by({person}))
                people.push_back(cellsOf(own.second, factors[0], levels, factors[1], frame_.levels(factors[1]), false));
            add(factors.join(" × "), repeatedInteraction(people).outcome);
        }
        if (!test_.tukey)
            return;
        const StudentisedRange range(count(levels), first.outcome.df2);
        addPairs(levels, [&](int a, int b) { return tukeyTest(groups[a], groups[b], first, range); });
    }

    [[nodiscard]] Sample predictor(const ScoreFrame& frame) const {
        Sample values;
        for (const ScoreFrame::Row& row : frame.rows()) {
            const QString& level = row.cells->at(frame.column(test_.factors[0]));
            values.push_back(parseNumber(level.toStdString()).value_or(notAvailable));
            if (!std::isfinite(values.back()))
                throw Error(fill(Tr::tr("a regression needs numbers, and %1 has \"%2\""), test_.factors[0], level));
        }
        return values;
    }

    void regress() {
        const ScoreFrame::Groups people = overPeople_ ? frame_.by({person}) : ScoreFrame::Groups();
        Sample slopes;
        if (overPeople_ && frame_.by({person, test_.factors[0]}).size() == people.size()) { // a trait of each person
            for (const auto& own : people)
                slopes.push_back(predictor(own.second)[0]);
            return add(test_.factors[0], regressionTest(slopes, observations(frame_), test_.tail));
        }
        for (const auto& own : people)
            slopes.push_back(slopeOf(predictor(own.second), own.second.scores()));
        add(test_.factors[0], overPeople_ ? oneSampleT(slopes, test_.tail)
                                          : regressionTest(predictor(frame_), frame_.scores(), test_.tail));
    }

    const ScoreTest& test_;
    const ScoreFrame& frame_;
    bool overPeople_;
    std::vector<TestRow> rows_;
};

/// The scores that a test is about, for each level of `each`.
ScoreFrame::Groups subsetsOf(ScoreFrame frame, const ScoreTest& test, Units units, QStringList& notes) {
    for (const auto& [factor, levels] : test.where) {
        const bool aboutSummaries =
            factor.compare(person, Qt::CaseInsensitive) == 0 && std::ranges::all_of(levels, isSummary);
        if (!aboutSummaries || units == test.units)
            frame = frame.where(factor, levels);
    }
    if (const QStringList people = frame.has(person) ? frame.levels(person) : QStringList();
        !std::ranges::all_of(people, isSummary) && std::ranges::any_of(people, isSummary)) {
        frame = frame.filtered(
            [at = frame.column(person)](const ScoreFrame::Row& row) { return !isSummary(row.cells->at(at)); });
        if (units == Units::scores)
            notes << Tr::tr("the rows \"mean\" and \"group\" are left out; \"where\" can choose one of them instead");
    }
    if (!test.levels.empty() && !test.factors.empty() && test.method != TestMethod::table)
        frame = frame.where(test.factors.last(), test.levels);
    // Accuracies and correlations must not be averaged, so analyses stay apart unless they are what is compared.
    QStringList each = test.each;
    QStringList compared = test.factors + each + QStringList{test.contrast.factor};
    compared.removeAll("");
    if (frame.has("analysis") &&
        std::ranges::none_of(compared,
                             [&](const QString& factor) {
                                 return frame.levels(factor).size() > 1 &&
                                        frame.by({"analysis", factor}).size() == frame.by({"analysis"}).size();
                             }) &&
        frame.levels("analysis").size() > 1)
        each.prepend("analysis");
    if (frame.has("analysis") &&
        frame.by(each + compared + QStringList{"analysis"}).size() > frame.by(each + compared).size())
        throw Error(Tr::tr("the scores of several analyses would be averaged. Choose among them with \"where\", or "
                           "keep them apart with \"each\""));
    if (frame.has("circular") && frame.levels("circular").contains("yes"))
        notes << Tr::tr("circular: the voxels were selected on the test data");
    if (frame.rows().empty())
        throw Error(Tr::tr("there are no scores to test"));
    return (test.contrast.factor.isEmpty() ? frame : frame.contrast(test.contrast.factor, test.contrast.levels))
        .by(each);
}

Pivot pivotOf(const QString& subset, const ScoreFrame& frame, const QStringList& factors) {
    const auto levelsAt = [&](int at) { return at < factors.size() ? frame.levels(factors[at]) : QStringList{""}; };
    Pivot pivot{.subset = subset, .rows = levelsAt(0), .columns = levelsAt(1)};
    pivot.means = pivot.errors = pivot.rates = Matrix(count(pivot.rows), count(pivot.columns), notAvailable);
    for (const auto& [name, cell] : frame.by(factors)) {
        const auto place = [&](const QStringList& levels, int at) {
            return at < factors.size()
                       ? static_cast<int>(levels.indexOf(cell.rows()[0].cells->at(frame.column(factors[at]))))
                       : 0;
        };
        pivot.means(place(pivot.rows, 0), place(pivot.columns, 1)) = meanOf(cell);
        if (cell.rows().size() == 1)
            pivot.rates(place(pivot.rows, 0), place(pivot.columns, 1)) = cell.rows()[0].q;
        Sample people;
        for (const auto& own : frame.has(person) ? cell.by({person}) : ScoreFrame::Groups())
            people.push_back(meanOf(own.second));
        centre(people);
        if (people.size() > 1)
            pivot.errors(place(pivot.rows, 0), place(pivot.columns, 1)) =
                std::sqrt(dot(people, people) / (count(people) - 1) / count(people));
    }
    return pivot;
}

void addRows(TestResult& result, const ScoreFrame::Groups& subsets, Units units) {
    const ScoreTest& test = result.test;
    for (const auto& [subset, frame] : subsets) {
        std::vector<TestRow> rows;
        try {
            rows = Tester(test, frame, units).run();
        } catch (const Error& error) {
            rows = {{.term = test.factors.join(" × "), .problem = error.message}};
        }
        const QString what = units == Units::scores
                                 ? fill(Tr::tr("%1 scores, by %2"), frame.rows().size(), frame.varying().join(", "))
                                 : fill(Tr::tr("%1 participants"), frame.has(person) ? frame.levels(person).size() : 0);
        for (TestRow& row : rows) {
            row.subset = subset;
            row.units = what;
            row.beside = units != test.units;
            result.rows.push_back(row);
        }
    }
}

TestResult runTest(const ScoreFrame& scores, const ScoreTest& test) {
    TestResult result{.test = test};
    const ScoreFrame::Groups subsets = subsetsOf(scores, test, test.units, result.notes);
    for (const auto& [subset, frame] : subsets) {
        result.pivots.push_back(pivotOf(subset, frame, test.factors));
        if (frame.has("analysis"))
            result.analyses << frame.levels("analysis");
        if (const QStringList rest = frame.varying(test.factors + QStringList(frame.has(person) ? 1 : 0, person));
            !rest.empty() && (test.units == Units::participants || test.method == TestMethod::table))
            result.notes << fill(Tr::tr("scores are averaged over %1"), rest.join(", "));
        if (test.method == TestMethod::table &&
            std::ranges::any_of(frame.scores(), [](double score) { return std::isnan(score); }))
            result.notes << Tr::tr("a mean is n/a where one of its scores is missing");
    }
    if (test.method != TestMethod::table)
        addRows(result, subsets, test.units);
    if (test.method != TestMethod::table && test.units == Units::scores &&
        !test.factors.contains(person, Qt::CaseInsensitive)) {
        result.notes << Tr::tr("the units of this test are scores, not participants. They come from the same brains, "
                               "so its p does not carry over to other people");
        if (scores.has(person) && scores.levels(person).size() > 1)
            addRows(result, subsetsOf(scores, test, Units::participants, result.notes), Units::participants);
    }
    result.notes.removeDuplicates();
    result.analyses.removeDuplicates();
    return result;
}

/// Tukey's p values allow for their number already.
void correct(std::span<TestResult> results) {
    std::map<std::tuple<QString, const void*, Correction, bool>, std::vector<TestRow*>> families;
    for (TestResult& result : results)
        for (TestRow& row : result.rows)
            if (row.outcome.symbol != "q" && row.problem.isEmpty() && result.test.correction != Correction::none)
                families[{result.test.family, result.test.family.isEmpty() ? &result : nullptr, result.test.correction,
                          row.beside}]
                    .push_back(&row);
    for (const auto& [family, rows] : families) {
        Sample p;
        for (const TestRow* row : rows)
            p.push_back(row->outcome.p);
        const Sample rates = falseDiscoveryRates(p);
        for (int at = 0; at < count(rows); ++at)
            rows[at]->corrected =
                std::get<Correction>(family) == Correction::fdr ? rates[at] : std::min(1.0, p[at] * count(p));
    }
}

} // namespace

std::vector<TestResult> runTests(const ScoreFrame& scores, std::span<const ScoreTest> tests) {
    std::vector<TestResult> results;
    for (const ScoreTest& test : tests) {
        try {
            results.push_back(runTest(scores, test));
        } catch (const Error& error) {
            results.push_back({.test = test, .problem = error.message});
        }
    }
    correct(results);
    return results;
}

Sheet testSheet(std::span<const TestResult> results) {
    Sheet sheet{.header = {"test", "subset", "term", "units", "statistic", "effect_size", "value", "df1", "df2", "p",
                           "p_corrected", "p_signflip", "estimate", "low", "high", "effect", "note"}};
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
            cells << row.problem;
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
