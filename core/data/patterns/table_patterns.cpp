#include "core/data/patterns/column_places.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/data/patterns/run_columns.h"
#include "core/io/arrays.h"
#include "core/io/bare_matrix.h"
#include "core/io/other_layouts.h"

namespace voxicon {

namespace {

QString onlyFile(const Participant& participant) {
    const QString file = pathFor(participant.patterns.front(), participant);
    if (participant.patterns.size() > 1)
        throw fileError(file, Tr::tr("only images can be given as a list. Join the tables into one"));
    if (participant.mask)
        throw fileError(file, Tr::tr("a table has no geometry, so no mask can apply to it"));
    return file;
}

/// A column of a few whole numbers at either end of fractions describes the trials, under a name that is not known.
void refuseCounts(const Table& table, std::span<const int> columns) {
    const auto isWhole = [&](int column) {
        static const QRegularExpression whole(R"(^\d{1,3}$)");
        QStringList cells = table.texts(column);
        cells.removeDuplicates();
        return cells.size() > 1 && cells.filter(whole).size() == cells.size();
    };
    constexpr int leastVoxels = 8;
    if (count(columns) < leastVoxels || table.rows() < leastVoxels || isWhole(columns[columns.size() / 2]))
        return;
    static const QRegularExpression word(R"(^\D+$)");
    for (const int column : {columns.front(), columns.back()})
        if (table.header()[column].contains(word) && isWhole(column))
            throw fileError(table.path(), fill(Tr::tr("the column \"%1\" holds small whole numbers, and seems to be no "
                                                      "voxel. Choose it as the run column, or remove it"),
                                               table.header()[column]));
}

/// Where nearly all columns are named like v1, v2 and so on, those with a word for a name describe the trials.
QStringList dropWordsAmongNumbered(const Table& table, std::vector<int>& columns) {
    static const QRegularExpression digits(R"(\d+)");
    std::map<QString, int> schemes;
    for (const int column : columns)
        if (table.header()[column].contains(digits))
            ++schemes[QString(table.header()[column]).replace(digits, "#")];
    QStringList dropped;
    if (std::ranges::any_of(
            schemes, [&](const auto& scheme) { return scheme.second >= 8 && 4 * scheme.second >= 3 * count(columns); }))
        for (const int column : columns)
            if (const QString& name = table.header()[column]; !name.isEmpty() && !name.contains(digits))
                dropped << name;
    std::erase_if(columns, [&](int column) { return dropped.contains(table.header()[column]); });
    return dropped;
}

/// The subject of a sentence is the same wherever its stimulus is.
void refuseSeveralPeople(const Table& table) {
    for (const char* name : {"subject", "participant"}) {
        const std::optional<int> column = table.findColumn(name);
        QHash<QString, QString> byStimulus;
        for (int row = 0; column && row < table.rows(); ++row)
            if (const QString who = table.text(row, *column);
                byStimulus.tryInsert(table.text(row, table.labelColumn()), who).iterator.value() != who)
                throw table.errorAt(row, *column, Tr::tr("a second participant begins here. Give each a file"));
    }
}

void takeRows(Patterns& patterns, const Participant& participant, const Matrix& values, const QString& file) {
    const std::optional<ColumnPlaces> places = ColumnPlaces::of(participant);
    if (places)
        places->requireColumns(file, values.columns());
    const std::vector<int> columns = readResponses(
        patterns, indices(values.columns()), values.columns(), {file},
        [&, trial = 0](std::span<double> row) mutable { std::ranges::copy(values.row(trial++), row.begin()); });
    if (places)
        places->place(patterns, columns);
}

} // namespace

Patterns loadArrayPatterns(const Participant& participant) {
    const QString file = onlyFile(participant);
    Patterns patterns{
        .trials = {.file = participant.labels ? pathFor(participant.labels, participant) : file, .labels = {}}};
    if (participant.trials)
        patterns.trials = readTrials(participant);
    else if (participant.labels)
        patterns.trials.labels = readLabelList(patterns.trials.file);
    const LabelledRows array = readLabelledRows(file, participant.variable, patterns.trials.labels);
    if (participant.trials && array.labels != patterns.trials.labels)
        std::ignore = readTrials(participant, array.values.rows(), file); // which refuses another number of them
    patterns.trials.labels = array.labels;
    takeRows(patterns, participant, array.values, file);
    return patterns;
}

Patterns loadTablePatterns(const Participant& participant) {
    const QString file = onlyFile(participant);
    const QStringList labels = participant.trials ? readTrials(participant).labels
                                                  : readLabelsIfGiven(pathFor(participant.labels, participant));
    const Table table = labelledIfBare(
        inUsualLayout(participant.trials ? Table::read(file)
                                         : Table::readWith(file, participant.labelColumn, participant.runColumn),
                      labels),
        labels);
    Patterns patterns{.trials = trialsIn(table)};
    if (participant.trials) {
        const Trials listed = readTrials(participant, table.rows(), file);
        for (int row = 0; row < table.rows(); ++row)
            if (listed.labels[row].compare(patterns.trials.labels[row], Qt::CaseInsensitive) != 0)
                throw table.errorAt(row, table.labelColumn(),
                                    fill(Tr::tr("%1 has \"%2\" in this place. List the trials in the same order"),
                                         shortPath(listed.file), listed.labels[row]));
        if (!listed.runs.empty())
            patterns.trials.runs = listed.runs;
        if (!listed.showings.empty())
            patterns.trials.showings = listed.showings;
        if (!listed.durations.empty())
            patterns.trials.durations = listed.durations;
    }
    std::vector<int> columns = table.valueColumns();
    const QStringList aboutTrials =
        runColumnsOf(table) + sessionColumnNames +
        QStringList{"trial",         "repetition", "epoch",   "onset",    "duration", "rt",         "response_time",
                    "reaction_time", "response",   "correct", "accuracy", "subject",  "participant"};
    std::erase_if(columns,
                  [&](int column) { return aboutTrials.contains(table.header()[column], Qt::CaseInsensitive); });
    refuseSeveralPeople(table);
    refuseCounts(table, columns);
    if (const QStringList words = dropWordsAmongNumbered(table, columns); !words.empty())
        patterns.notes << fill(Tr::tr("these columns are not named as the voxels are, and are left out: %1"),
                               quotedList(words));
    takeRows(patterns, participant, table.numbers(indices(table.rows()), columns), file);
    return patterns;
}

} // namespace voxicon
