#include "core/stats/study_tests.h"

#include "core/base/linear_algebra.h"
#include "core/stats/corrections.h"
#include "core/stats/score_test_run.h"

namespace voxicon {
namespace {

bool isSummary(const QString& participant) {
    return QStringList{"mean", "group", "average"}.contains(participant, Qt::CaseInsensitive);
}

/// The scores that a test is about, for each level of `each`.
ScoreFrame::Groups subsetsOf(ScoreFrame frame, const ScoreTest& test, Units units, QStringList& notes) {
    for (const auto& [factor, levels] : test.where) {
        const bool aboutSummaries =
            factor.compare(participantFactor, Qt::CaseInsensitive) == 0 && std::ranges::all_of(levels, isSummary);
        if (!aboutSummaries || units == test.units)
            frame = frame.where(factor, levels);
    }
    if (const QStringList people = frame.has(participantFactor) ? frame.levels(participantFactor) : QStringList();
        !std::ranges::all_of(people, isSummary) && std::ranges::any_of(people, isSummary)) {
        frame = frame.filtered([at = frame.column(participantFactor)](const ScoreFrame::Row& row) {
            return !isSummary(row.cells->at(at));
        });
        if (units == Units::scores)
            notes << Tr::tr("the rows \"mean\" and \"group\" are left out; \"where\" can choose one of them instead");
    }
    for (const QString& factor : test.factors) {
        const auto isKnown = [at = frame.column(factor)](const ScoreFrame::Row& row) {
            return row.cells->at(at) != "n/a" && !row.cells->at(at).isEmpty();
        };
        if (const ScoreFrame unknown = frame.filtered(std::not_fn(isKnown));
            !unknown.rows().empty() && unknown.rows().size() < frame.rows().size() && frame.isTrait(factor)) {
            notes << fill(Tr::tr("these participants have no %1, and are left out: %2"), factor,
                          quotedList(unknown.levels(participantFactor)));
            frame = frame.filtered(isKnown);
        } else if (!unknown.rows().empty() && unknown.rows().size() < frame.rows().size() && frame.has("model") &&
                   (factor == "layer" || test.method == TestMethod::regression)) {
            notes << fill(Tr::tr("these models have no %1, and are left out: %2"), factor,
                          quotedList(unknown.levels("model")));
            frame = frame.filtered(isKnown);
        }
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

/// Whether `cell` lacks a score that `fullest` has, so that their means cannot be compared.
bool lacksScores(const ScoreFrame& cell, const ScoreFrame& fullest, QStringList& notes) {
    try {
        if (cell.rows().size() < fullest.rows().size())
            cell.requireSameCells(fullest);
        return false;
    } catch (const Error& error) {
        notes << error.message;
        return true;
    }
}

Pivot pivotOf(const QString& subset, const ScoreFrame& frame, const ScoreTest& test, QStringList& notes) {
    const QStringList& factors = test.factors;
    const auto levelsAt = [&](int at) { return at < factors.size() ? frame.levels(factors[at]) : QStringList{""}; };
    Pivot pivot{.subset = subset, .rows = levelsAt(0), .columns = levelsAt(1)};
    pivot.means = pivot.errors = pivot.rates = Matrix(count(pivot.rows), count(pivot.columns), notAvailable);
    const ScoreFrame::Groups cells = frame.by(factors);
    const auto fullest =
        std::ranges::max_element(cells, {}, [](const auto& cell) { return cell.second.rows().size(); });
    for (const auto& [name, cell] : cells) {
        if (test.method == TestMethod::table && lacksScores(cell, fullest->second, notes))
            continue;
        const auto place = [&](const QStringList& levels, int at) {
            return at < factors.size()
                       ? static_cast<int>(levels.indexOf(cell.rows()[0].cells->at(frame.column(factors[at]))))
                       : 0;
        };
        pivot.means(place(pivot.rows, 0), place(pivot.columns, 1)) = cell.meanScore();
        if (cell.rows().size() == 1)
            pivot.rates(place(pivot.rows, 0), place(pivot.columns, 1)) = cell.rows()[0].q;
        Sample people;
        if (frame.has(participantFactor)) {
            for (const auto& [id, own] : cell.by({participantFactor})) {
                Matrix& means =
                    pivot.people.try_emplace(id, pivot.means.rows(), pivot.means.columns(), notAvailable).first->second;
                means(place(pivot.rows, 0), place(pivot.columns, 1)) = people.emplace_back(own.meanScore());
            }
        }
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
            rows = testSubset(test, frame, units);
        } catch (const Error& error) {
            rows = {{.term = test.factors.join(" × "), .problem = error.message}};
        }
        const QString what =
            units == Units::scores
                ? fill(Tr::tr("%1 scores, by %2", nullptr, count(frame.rows())), frame.rows().size(),
                       frame.varying().join(", "))
                : fill(Tr::tr("%1 participants", nullptr,
                              frame.has(participantFactor) ? frame.levels(participantFactor).size() : 0),
                       frame.has(participantFactor) ? frame.levels(participantFactor).size() : 0);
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
        result.pivots.push_back(pivotOf(subset, frame, test, result.notes));
        if (frame.has("analysis"))
            result.analyses << frame.levels("analysis");
        if (const QStringList rest =
                frame.varying(test.factors + QStringList(frame.has(participantFactor) ? 1 : 0, participantFactor));
            !rest.empty() && (test.units == Units::participants || test.method == TestMethod::table))
            result.notes << fill(Tr::tr("scores are averaged over %1"), rest.join(", "));
        if (test.method != TestMethod::table && std::ranges::any_of(frame.rows(), &ScoreFrame::Row::confounded))
            result.notes << Tr::tr("the design resembles a model here, so its chance level is an estimate");
        if (test.method == TestMethod::table &&
            std::ranges::any_of(frame.scores(), [](double score) { return std::isnan(score); }))
            result.notes << Tr::tr("a mean is n/a where one of its scores is missing");
    }
    if (test.method != TestMethod::table)
        addRows(result, subsets, test.units);
    if (test.method != TestMethod::table && test.units == Units::scores &&
        !test.factors.contains(participantFactor, Qt::CaseInsensitive)) {
        result.notes << Tr::tr("the units of this test are scores, not participants. They come from the same brains, "
                               "so its p does not carry over to other people");
        if (scores.has(participantFactor) && scores.levels(participantFactor).size() > 1)
            addRows(result, subsetsOf(scores, test, Units::participants, result.notes), Units::participants);
    }
    if (std::ranges::any_of(result.rows, &TestRow::forTheseStimuli))
        result.notes << Tr::tr("the result holds for these stimuli. A p that allows for other stimuli needs the "
                               "analysis's shuffles, in a test of the study");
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

Units naturalUnits(ScoreFrame scores, const ScoreTest& test) {
    if (!scores.has(participantFactor) ||
        (test.factors + test.each + QStringList{test.contrast.factor}).contains(participantFactor, Qt::CaseInsensitive))
        return Units::scores;
    for (const auto& [factor, levels] : test.where)
        scores = scores.where(factor, levels);
    return std::ranges::count_if(scores.levels(participantFactor), std::not_fn(isSummary)) > 1 ? Units::participants
                                                                                               : Units::scores;
}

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

} // namespace voxicon
