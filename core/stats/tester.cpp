#include "core/stats/tester.h"

#include "core/base/linear_algebra.h"
#include "core/io/number.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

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
        sums(row, column) = cell.meanScore();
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
        if (overPeople_ && (!frame_.has(participantFactor) || frame_.levels(participantFactor).size() < 2))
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
        const ScoreFrame::Groups people = frame.by({participantFactor});
        for (const auto& [name, own] : people) {
            if (own.rows().size() != people[0].second.rows().size())
                throw Error(fill(Tr::tr("the table is unbalanced: \"%1\" has %2 scores and \"%3\" has %4. Leave some "
                                        "out with \"where\""),
                                 name, own.rows().size(), people[0].first, people[0].second.rows().size()));
            means.push_back(own.meanScore());
        }
        return means;
    }

    /// Otherwise it is a trait of each person.
    [[nodiscard]] bool isWithinPeople(const QString& factor) const {
        return frame_.by({participantFactor, factor}).size() > frame_.by({participantFactor}).size();
    }

    void add(const QString& term, TestOutcome outcome) {
        rows_.push_back({.term = term, .outcome = std::move(outcome)});
    }

    void againstChance() {
        const ScoreFrame excess = frame_.minusChance();
        if (std::isnan(excess.meanScore()))
            throw Error(Tr::tr(
                "these scores have no chance level. Give the analysis shuffles, or name a factor or a contrast"));
        add(test_.contrast.factor.isEmpty() ? Tr::tr("above chance") : test_.contrast.levels.join(" − "),
            oneSampleT(observations(excess), test_.tail));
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
        const QStringList people = first.levels(participantFactor);
        const QStringList others = second.levels(participantFactor);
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

    void refuseGroupsOfPeople() const {
        for (const QString& factor : test_.factors)
            if (!isWithinPeople(factor) && frame_.levels(factor).size() > 1)
                throw Error(fill(Tr::tr("%1 divides the people into groups, which only a one-way ANOVA can compare. "
                                        "Put the other factor under \"each\", or use a contrast of it"),
                                 factor));
    }

    void anova() {
        const QStringList& factors = test_.factors;
        const QStringList levels = frame_.levels(factors[0]);
        std::vector<Sample> groups;
        for (const auto& group : frame_.by({factors[0]}))
            groups.push_back(observations(group.second));
        const bool repeated = overPeople_ && isWithinPeople(factors[0]);
        if (overPeople_ && factors.size() == 2)
            refuseGroupsOfPeople();
        const auto effectOf = [&](int at) {
            return rowEffect(table(factors[at], overPeople_ ? participantFactor : factors[1 - at]));
        };
        const AnovaTerm first = repeated || factors.size() == 2 ? effectOf(0) : oneWayAnova(groups);
        add(factors[0], first.outcome);
        if (factors.size() == 2)
            add(factors[1], effectOf(1).outcome);
        if (factors.size() == 2 && overPeople_) {
            std::vector<Matrix> people;
            for (const auto& own : frame_.by({participantFactor}))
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
        const ScoreFrame::Groups people = overPeople_ ? frame_.by({participantFactor}) : ScoreFrame::Groups();
        Sample slopes;
        if (overPeople_ && !isWithinPeople(test_.factors[0])) {
            for (const auto& own : people)
                slopes.push_back(predictor(own.second)[0]);
            return add(test_.factors[0], regressionTest(slopes, observations(frame_), test_.tail));
        }
        for (const auto& [name, own] : people) {
            const ScoreFrame::Groups levels = own.by(test_.factors);
            for (const auto& level : levels) // or the slope would hold the other factors' effects
                level.second.requireSameCells(levels[0].second);
            slopes.push_back(slopeOf(predictor(own), own.scores()));
        }
        add(test_.factors[0], overPeople_ ? oneSampleT(slopes, test_.tail)
                                          : regressionTest(predictor(frame_), frame_.scores(), test_.tail));
    }

    const ScoreTest& test_;
    const ScoreFrame& frame_;
    bool overPeople_;
    std::vector<TestRow> rows_;
};

} // namespace

std::vector<TestRow> testSubset(const ScoreTest& test, const ScoreFrame& scores, Units units) {
    return Tester(test, scores, units).run();
}

} // namespace voxicon
