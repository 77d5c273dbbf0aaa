#include "core/stats/anova.h"

#include "core/base/linear_algebra.h"

namespace voxicon {
namespace {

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

AnovaTerm betweenGroups(const ScoreFrame& frame, const QString& factor, bool ofPeople) {
    std::vector<Sample> groups;
    for (const auto& [level, group] : frame.by({factor})) {
        Sample& values = groups.emplace_back(ofPeople ? Sample() : group.scores());
        if (ofPeople)
            for (const auto& own : group.by({participantFactor}))
                values.push_back(own.second.meanScore());
    }
    return oneWayAnova(groups);
}

/// `groups` names a trait, or nothing.
RepeatedAnova withinPeople(const ScoreFrame& frame, const QString& factor, const QStringList& groups) {
    const QStringList levels = frame.levels(factor);
    std::vector<Matrix> profiles;
    for (const auto& [name, group] : frame.by(groups)) {
        Matrix& own = profiles.emplace_back(
            cellsOf(group, participantFactor, group.levels(participantFactor), factor, levels, false));
        for (int person = 0; person < own.rows(); ++person)
            centre(own.row(person));
    }
    return repeatedAnova(profiles, count(levels) - 1);
}

TestOutcome interactionWithinPeople(const ScoreFrame& frame, const QStringList& factors) {
    const std::array levels{frame.levels(factors[0]), frame.levels(factors[1])};
    const ScoreFrame::Groups people = frame.by({participantFactor});
    Matrix profiles(count(people), count(levels[0]) * count(levels[1]));
    for (int person = 0; person < count(people); ++person)
        std::ranges::copy(
            interactionOf(cellsOf(people[person].second, factors[0], levels[0], factors[1], levels[1], false)).values(),
            profiles.row(person).begin());
    return repeatedAnova({&profiles, 1}, (count(levels[0]) - 1) * (count(levels[1]) - 1)).effect;
}

} // namespace

AnovaTerms anovaOverScores(const ScoreFrame& frame, const QStringList& factors) {
    if (factors.size() == 1)
        return {betweenGroups(frame, factors[0], false)};
    const Matrix cells =
        cellsOf(frame, factors[0], frame.levels(factors[0]), factors[1], frame.levels(factors[1]), true);
    return {rowEffect(cells), rowEffect(cells.transposed())};
}

AnovaTerms anovaOverPeople(const ScoreFrame& frame, const QStringList& factors) {
    QStringList traits = factors;
    traits.removeIf([&](const QString& factor) { return !frame.isTrait(factor); });
    if (traits.size() > 1)
        throw Error(fill(Tr::tr("both %1 and %2 divide the people into groups. Put one of them under \"each\""),
                         traits[0], traits[1]));
    AnovaTerms terms;
    TestOutcome byGroup;
    for (const QString& factor : factors) {
        if (traits.contains(factor)) {
            terms.push_back(betweenGroups(frame, factor, true));
            continue;
        }
        const RepeatedAnova within = withinPeople(frame, factor, traits);
        terms.push_back({within.effect, notAvailable});
        byGroup = within.byGroup;
    }
    if (factors.size() == 2)
        terms.push_back({traits.empty() ? interactionWithinPeople(frame, factors) : byGroup, notAvailable});
    return terms;
}

} // namespace voxicon
