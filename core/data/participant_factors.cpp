#include "core/data/participant_factors.h"

#include "core/base/labels.h"
#include "core/io/table.h"
#include "core/study/factors.h"

namespace voxicon {
namespace {

QString bareId(const QString& id) { return id.startsWith("sub-", Qt::CaseInsensitive) ? id.mid(4) : id; }

/// By row. Numbers are written with a point, and values that differ only in letter case are one.
QStringList levelsIn(const Table& table, int column) {
    QStringList levels = table.texts(column);
    const std::vector<int> rows = indices(table.rows());
    const bool numeric = std::ranges::all_of(rows, [&](int row) { return table.holdsNumber(row, column); });
    const Matrix numbers = numeric ? table.numbers(rows, std::array{column}) : Matrix();
    for (const int row : rows) {
        QString& level = levels[row];
        if (numeric)
            level = std::isnan(numbers(row, 0)) ? QString() : QString::number(numbers(row, 0), 'g', 15);
        else if (level.compare("n/a", Qt::CaseInsensitive) == 0 || level == "NA")
            level.clear();
        else
            level = levels[levels.indexOf(level, 0, Qt::CaseInsensitive)];
    }
    return levels;
}

} // namespace

std::vector<std::optional<Factors>> readParticipantFactors(const QString& path, const QStringList& ids) {
    const Table table = Table::read(path, "participant_id");
    std::optional<int> named;
    for (const char* name : {"participant_id", "participant", "subject", "id"})
        named = named ? named : table.findColumn(name);
    const int idColumn = named.value_or(table.labelColumn());
    QStringList listed = table.texts(idColumn);
    std::ranges::transform(listed, listed.begin(), bareId);
    std::vector<Factors> ofRow(table.rows());
    for (int column = 0; column < table.columns(); ++column) {
        const QString& heading = table.header()[column];
        if (column == idColumn || heading.isEmpty())
            continue;
        const QString name = isReservedFactor(heading) ? "participant_" + heading : heading;
        for (int row = 0; const QString& level : levelsIn(table, column))
            if (Factors& factors = ofRow[row++]; !level.isEmpty())
                factors[name] = level;
    }
    const LabelIndex index(listed);
    std::vector<std::optional<Factors>> found;
    for (const QString& id : ids) {
        const int row = index.find(bareId(id));
        if (row != LabelIndex::absent && listed.count(listed[row]) > 1)
            throw table.errorAt(row, idColumn, fill(Tr::tr("\"%1\" has several rows. Keep one"), id));
        found.push_back(row == LabelIndex::absent ? std::nullopt : std::optional(ofRow[row]));
    }
    return found;
}

std::vector<Factors> participantFactors(const Study& study) {
    const QStringList ids = namesIn(study, Section::participants);
    const auto listed = study.participantFactors ? readParticipantFactors(study.participantFactors.file, ids)
                                                 : std::vector<std::optional<Factors>>(ids.size(), Factors());
    std::vector<Factors> all;
    QStringList lacking;
    for (int person = 0; person < count(ids); ++person) {
        all.emplace_back(study.participants[person].factors).merge(listed[person].value_or(Factors()));
        if (!listed[person])
            lacking << ids[person];
    }
    if (!lacking.empty())
        throw fileError(study.participantFactors.file,
                        fill(Tr::tr("it has no row for these participants: %1. Add them"), quotedList(lacking)));
    return all;
}

} // namespace voxicon
