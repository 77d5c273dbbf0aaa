#include "core/stats/score_test_run.h"

#include "core/base/linear_algebra.h"
#include "core/io/number.h"
#include "core/jobs/job.h"
#include "core/stats/anova.h"
#include "core/stats/over_stimuli.h"

namespace voxicon {
namespace {

void requireScores(const ScoreFrame& frame) {
    for (const ScoreFrame::Row& row : frame.rows())
        if (std::isnan(row.score))
            throw Error(fill(Tr::tr("the score of %1 is missing. Leave it out with \"where\""), frame.describe(row)));
}

/// One test on one subset of the scores.
class ScoreTestRun {
public:
    ScoreTestRun(const ScoreTest& test, ScoreFrame frame, Units units)
        : test_(test), frame_(std::move(frame)), overPeople_(units == Units::participants),
          asPublished_(frame_.has("inference") && frame_.levels("inference") == QStringList{"stimuli"}) {}

    std::vector<TestRow> run() {
        requireScores(frame_);
        if (overPeople_ && (!frame_.has(participantFactor) || frame_.levels(participantFactor).size() < 2))
            throw Error(Tr::tr(
                "a test over participants needs at least two. One participant has the permutation p of each score"));
        if (test_.factors.size() > (test_.method == TestMethod::anova ? 2 : 1) ||
            (test_.factors.empty() && test_.method != TestMethod::t))
            throw Error(Tr::tr("an ANOVA takes one or two factors, a regression one, and a t test one or none"));
        subtractChance();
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

    [[nodiscard]] bool isOnModels(const QStringList& factors) const {
        return frame_.contrastsModels() || (factors.empty() && test_.contrast.factor.isEmpty()) ||
               std::ranges::any_of(factors, [&](const QString& factor) { return frame_.separatesModels(factor); });
    }

    /// Models, and regions in a confounded design, each have a chance level of their own.
    void subtractChance() {
        const ScoreFrame excess = frame_.minusChance();
        const bool isAgainstChance = test_.factors.empty() && test_.contrast.factor.isEmpty();
        if (asPublished_ && !isAgainstChance)
            return;
        if (!std::isnan(excess.meanScore()))
            frame_ = excess;
        else if (isAgainstChance && !frame_.hasChance())
            throw Error(Tr::tr("these scores have no chance level. Name a factor or a contrast"));
        else if (frame_.hasChance() &&
                 (test_.contrast.factor.isEmpty() ? isOnModels(test_.factors) : frame_.contrastsModels()))
            throw Error(fill(Tr::tr("the chance level of %1 is unknown: the analysis has no shuffles, or its design "
                                    "cannot tell the model from noise"),
                             frame_.describe(*std::ranges::find_if(
                                 frame_.rows(), [](const ScoreFrame::Row& row) { return std::isnan(row.excess); }))));
    }

    /// `overStimuli` is called only for a test on models.
    [[nodiscard]] TestRow rowOf(const QString& term, TestOutcome outcome, bool onModels,
                                const std::function<double()>& overStimuli) const {
        TestRow row{.term = term, .outcome = std::move(outcome)};
        row.pUnits = row.outcome.p;
        row.pStimuli = onModels && !asPublished_ ? overStimuli() : notAvailable;
        row.forTheseStimuli = onModels && std::isnan(row.pStimuli);
        row.outcome.p = std::fmax(row.pUnits, row.pStimuli);
        return row;
    }

    /// In the order of the first factor's levels, then the second's.
    [[nodiscard]] std::vector<ScoreFrame> cellsBy(const QStringList& factors) const {
        std::vector<ScoreFrame> cells{frame_};
        for (const QString& factor : factors)
            for (const ScoreFrame& whole : std::exchange(cells, {}))
                for (const QString& level : frame_.levels(factor))
                    cells.push_back(whole.where(factor, {level}));
        return cells;
    }

    void againstChance() {
        rows_.push_back(
            rowOf(test_.contrast.factor.isEmpty() ? Tr::tr("above chance") : test_.contrast.levels.join(" − "),
                  oneSampleT(observations(frame_), test_.tail), isOnModels({}),
                  [&] { return pOfContrast(ShuffledMeans({&frame_, 1}), {1}, test_.tail); }));
    }

    void comparePairs() {
        const QString& factor = test_.factors[0];
        const QStringList levels = test_.levels.empty() ? frame_.levels(factor) : test_.levels;
        if (levels.size() < 2)
            throw Error(fill(Tr::tr("a t test needs two levels of %1, which has %2"), factor, quotedList(levels)));
        std::vector<ScoreFrame> sides;
        for (const QString& level : levels)
            sides.push_back(frame_.where(factor, {level}));
        const ShuffledMeans means(sides);
        addPairs(
            levels, [&](int a, int b) { return compare(sides[a], sides[b]); },
            [&](int a, int b) {
                Sample weights(levels.size());
                weights[a] = 1;
                weights[b] = -1;
                return pOfContrast(means, weights, test_.tail);
            });
    }

    /// One pair that cannot be tested leaves the others standing.
    void addPairs(const QStringList& levels, const std::function<TestOutcome(int, int)>& test,
                  const std::function<double(int, int)>& overStimuli) {
        const bool onModels = isOnModels({test_.factors[0]});
        std::vector<std::vector<TestRow>> rows(levels.size());
        parallelFor(count(levels), [&](int a) {
            for (int b = a + 1; b < count(levels); ++b) {
                TestRow& row = rows[a].emplace_back(TestRow{.term = levels[a] + " − " + levels[b]});
                try {
                    row = rowOf(row.term, test(a, b), onModels, [&] { return overStimuli(a, b); });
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
        return oneSampleT(differencesOf(first, second), test_.tail);
    }

    [[nodiscard]] Sample differencesOf(const ScoreFrame& first, const ScoreFrame& second) const {
        const QStringList others = second.levels(participantFactor);
        Sample differences = observations(first);
        const Sample subtracted = observations(second);
        for (int at = 0; const QString& person : first.levels(participantFactor))
            differences[at++] -= subtracted[others.indexOf(person)];
        return differences;
    }

    void anova() {
        const QStringList& factors = test_.factors;
        const QStringList levels = frame_.levels(factors[0]);
        const std::vector<ScoreFrame> sides = cellsBy({factors[0]});
        std::vector<Sample> groups;
        groups.reserve(sides.size());
        for (const ScoreFrame& side : sides)
            groups.push_back(observations(side));
        const AnovaTerms terms = overPeople_ ? anovaOverPeople(frame_, factors) : anovaOverScores(frame_, factors);
        for (int at = 0; at < count(terms); ++at) {
            const QStringList own = at < 2 ? QStringList{factors[at]} : factors;
            rows_.push_back(rowOf(own.join(" × "), terms[at].outcome, isOnModels(own), [&] {
                return pOfSpread(ShuffledMeans(cellsBy(own)), at < 2 ? 1 : count(frame_.levels(factors[1])));
            }));
        }
        if (!test_.tukey)
            return;
        const bool paired = overPeople_ && !frame_.isTrait(factors[0]);
        const StudentisedRange range(count(levels), paired ? count(groups[0]) - 1 : terms[0].outcome.df2);
        const ShuffledMeans means(sides);
        addPairs(
            levels,
            [&](int a, int b) {
                return paired ? pairedTukeyTest(differencesOf(sides[a], sides[b]), range)
                              : tukeyTest(groups[a], groups[b], terms[0], range);
            },
            [&](int a, int b) { return pOfRange(means, a, b); });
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

    [[nodiscard]] TestOutcome slopeTest() const {
        if (!overPeople_)
            return regressionTest(predictor(frame_), frame_.scores(), test_.tail);
        const bool isTrait = frame_.isTrait(test_.factors[0]);
        Sample values;
        for (const auto& [name, own] : frame_.by({participantFactor})) {
            const ScoreFrame::Groups levels = own.by(test_.factors);
            for (const auto& level : levels) // or the slope would hold the other factors' effects
                level.second.requireSameCells(levels[0].second);
            values.push_back(isTrait ? predictor(own)[0] : slopeOf(predictor(own), own.scores()));
        }
        return isTrait ? regressionTest(values, observations(frame_), test_.tail) : oneSampleT(values, test_.tail);
    }

    void regress() {
        rows_.push_back(rowOf(test_.factors[0], slopeTest(), isOnModels(test_.factors), [&] {
            const std::vector<ScoreFrame> levels = cellsBy(test_.factors);
            const double middle = mean(predictor(frame_));
            Sample weights;
            for (const ScoreFrame& level : levels)
                weights.push_back((predictor(level)[0] - middle) * count(level.rows()));
            scaleToUnit(weights);
            return pOfContrast(ShuffledMeans(levels), weights, test_.tail);
        }));
    }

    const ScoreTest& test_;
    ScoreFrame frame_;
    bool overPeople_;
    bool asPublished_;
    std::vector<TestRow> rows_;
};

} // namespace

std::vector<TestRow> testSubset(const ScoreTest& test, const ScoreFrame& scores, Units units) {
    return ScoreTestRun(test, scores, units).run();
}

} // namespace voxicon
