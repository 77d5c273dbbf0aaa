#include "core/pipeline/import/table_import.h"

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/data/patterns/patterns.h"
#include "core/io/arrays.h"
#include "core/io/bare_matrix.h"
#include "core/io/files.h"
#include "core/io/number.h"
#include "core/io/other_layouts.h"
#include "core/io/transcript.h"
#include "core/io/workbook.h"
#include "core/pipeline/import/file_names.h"
#include "core/pipeline/import/square_import.h"
#include "core/pipeline/import/story_import.h"
#include "core/pipeline/import/trial_import.h"

#include <QDir>
#include <QRegularExpression>
#include <ranges>
#include <set>

namespace voxicon {
namespace {

constexpr int shownRows = 8;

/// Where the table has no column called "stimulus": one that is named as such a column often is.
QString guessLabelColumn(const Table& table) {
    if (table.header().contains("stimulus", Qt::CaseInsensitive) ||
        table.header().contains("onset", Qt::CaseInsensitive))
        return {};
    for (const char* usual :
         {"stimuli|stim|stim_?name", "words?|nouns?|concept|sentence|item", "labels?|targets?|trial_type|condition"})
        for (int column = 0; column < std::min(table.columns(), 30); ++column)
            if (matches(table.header()[column], fill("^(%1)$", QString(usual))) && !table.holdsNumber(0, column))
                return table.header()[column];
    return {};
}

bool isSquare(const Table& table) {
    const LabelIndex header(table.header());
    QStringList labels = table.texts(table.labelColumn());
    return table.rows() > 2 && labels.removeDuplicates() == 0 &&
           std::ranges::all_of(labels, [&](const QString& label) { return header.find(label) != LabelIndex::absent; });
}

std::vector<double> diagonalOf(const Table& table, bool isBare) {
    const LabelIndex header(table.header());
    const std::vector<int> columns = table.columnsAfterRowNumbers();
    std::vector<double> cells;
    for (const int row : indices(table.rows())) {
        const int column = isBare ? columns[row] : header.find(table.text(row, table.labelColumn()));
        cells.push_back(parseNumber(table.text(row, column).toStdString()).value_or(notAvailable));
    }
    return cells;
}

bool hasNegatives(const Table& table) {
    constexpr int sampledRows = 100;
    for (const int row : indices(std::min(table.rows(), sampledRows)))
        for (const int column : indices(table.columns()))
            if (parseNumber(table.text(row, column).replace(',', '.').toStdString()).value_or(0) < -1e-3)
                return true;
    return false;
}

Role guessLabelled(const Table& table) {
    if (table.findColumn("onset") && table.findColumn("duration") &&
        (!table.findColumn("stimulus") || matches(stemOf(table.path()), "event")))
        return Role::events;
    QStringList labels = table.texts(table.labelColumn());
    const bool repeats = labels.removeDuplicates() > 0;
    const std::vector<int> columns = table.valueColumns();
    const bool ofParticipant = !participantIn(table.path()).isEmpty();
    if (repeats && (labels.size() == 1 || table.header().first() == "model")) // such as a table of results
        return Role::ignored;
    if (isSquare(table))
        return ofParticipant ? Role::participantMatrix : Role::modelMatrix;
    const bool numeric =
        !columns.empty() && std::ranges::all_of(columns, [&](int column) { return table.holdsNumber(0, column); });
    // Its stimuli are the columns, and its first is not one of labels, though values may repeat there.
    if (numeric && !ofParticipant && !table.findColumn("stimulus") &&
        !labels.filter(QRegularExpression(R"(^\d*[.,]\d+$)")).empty())
        return Role::features;
    // "run" is also a verb, and so the name of a feature.
    const bool hasRuns = table.findColumn("run") && columns.size() <= 3;
    const bool listsTrials = repeats || ofParticipant || hasRuns || matches(stemOf(table.path()), "trial");
    // A stray column of text is then reported by its name.
    const auto holdsText = [&](int column) { return !table.holdsNumber(0, column); };
    if (listsTrials && columns.size() > 8 &&
        (numeric || 10 * std::ranges::count_if(columns, holdsText) <= count(columns)))
        return Role::patterns;
    if (!table.findColumn("stimulus"))
        return numeric && !repeats ? Role::features : Role::ignored;
    return listsTrials ? Role::trials : numeric ? Role::features : Role::stimuli;
}

/// As a table is saved after it was shuffled or sorted. The matrix beside it may be in either order.
int shuffledIndexOf(const Table& table) {
    for (int column = 0; column < std::min(table.columns(), 30); ++column) {
        if (column == table.labelColumn() || !matches(table.header()[column], "^(index|idx|row)?$"))
            continue;
        std::vector<double> places;
        for (const QString& cell : table.texts(column))
            places.push_back(parseNumber(cell.toStdString()).value_or(-1));
        const std::set different(places.begin(), places.end());
        if (!std::ranges::is_sorted(places) && different.size() == places.size() && *different.begin() >= 0)
            return column + 1;
    }
    return 0;
}

void inspectList(ImportFile& file) {
    file.list = readLabelList(file.path);
    file.summary = fill(Tr::tr("A list of %1 entries", nullptr, count(file.list)), file.list.size());
    file.preview = {{Tr::tr("Entry")}};
    for (const QString& entry : file.list.mid(0, 1000))
        file.preview << QStringList{entry};
    file.possibleRoles.push_back(Role::labels);
}

void describe(ImportFile& file, const Table& table) {
    constexpr int shownColumns = 12;
    const QHash<char, QString> separators{
        {'\t', Tr::tr("tabs")}, {',', Tr::tr("commas")}, {';', Tr::tr("semicolons")}, {' ', Tr::tr("spaces")}};
    file.summary = isWorkbookPath(file.path) ? fill(Tr::tr("Sheet: %1 × %2"), table.rows(), table.columns())
                                             : fill(Tr::tr("Table: %1 × %2, with %3"), table.rows(), table.columns(),
                                                    separators[table.separator()]);
    file.preview << table.header().mid(0, shownColumns);
    for (int row = 0; row < std::min(shownRows, table.rows()); ++row) {
        QStringList& cells = file.preview.emplace_back();
        for (int column = 0; column < std::min(shownColumns, table.columns()); ++column)
            cells << table.text(row, column);
    }
    // Columns that could name a stimulus or a run are never far from an end of the table.
    constexpr int nearEnd = 20;
    for (int column = 0; column < table.columns() && !file.lacksLabels; ++column) {
        const QString& name = table.header()[column];
        if (name.isEmpty() || (column >= nearEnd && column < table.columns() - nearEnd))
            continue;
        file.columns << name;
        if (table.rows() <= limits::stimuli)
            file.texts[name] = table.texts(column);
    }
}

Role ofParticipant(Role role) {
    return role == Role::modelMatrix ? Role::participantMatrix : role == Role::features ? Role::patterns : role;
}

bool takesLabels(const ImportFile& file) {
    return (file.lacksLabels || isArrayPath(file.path)) &&
           std::ranges::contains(std::array{Role::patterns, Role::features, Role::participantMatrix, Role::modelMatrix},
                                 file.role);
}

} // namespace

void inspectTable(ImportFile& file) {
    Table table = Table::read(file.path);
    const QString measure = count(table.columnsAfterRowNumbers()) == 3 ? table.header().last() : QString(); // of pairs
    const int listed = table.rows();
    table = completedIfSquare(std::move(table));
    file.lacksLabels =
        lacksLabelColumn(table); // until a list is given, its header may be one of stimuli or of features
    if (!file.lacksLabels)
        table = inUsualLayout(std::move(table), {});
    const auto has = [&](const char* name) { return table.header().contains(name, Qt::CaseInsensitive); };
    // As pandas and R save a single column, after the numbers of its rows.
    const bool isNumberedList =
        table.columns() == 2 && ((table.labelColumn() == 1 && table.header()[0].isEmpty()) ||
                                 (matches(table.header()[0], R"(^\d+$)") && !table.holdsNumber(0, 1)));
    file.shuffledIndex = isNumberedList ? shuffledIndexOf(table) : 0;
    if (!has("stimulus") && (table.columns() == 1 || isNumberedList ||
                             (table.separator() == ' ' && !table.holdsNumber(table.rows() - 1, table.columns() - 1) &&
                              guessLabelColumn(table).isEmpty() && !has("onset"))))
        return inspectList(file);
    file.lacksLabels = file.lacksLabels || (isBareMatrix(table) && !isSquare(table));
    describe(file, table);
    if (!measure.isEmpty() && table.columns() > 4 && table.rows() != listed)
        file.summary = fill(Tr::tr("A list of the pairs of %1 stimuli"), table.rows());
    file.possibleRoles.insert(file.possibleRoles.end(),
                              {Role::patterns, Role::trials, Role::participantMatrix, Role::stimuli, Role::features,
                               Role::labels, Role::modelMatrix, Role::events, Role::positions});
    file.labelColumn = guessLabelColumn(table);
    if (!file.labelColumn.isEmpty())
        table = Table::readWith(file.path, file.labelColumn);
    file.shuffledIndex = file.lacksLabels ? 0 : shuffledIndexOf(table);
    const std::vector<int> columns = table.columnsAfterRowNumbers();
    const bool isBareSquare =
        isBareMatrix(table) && file.lacksLabels && table.rows() > 2 && table.rows() == count(columns);
    if (has("x") && has("y") && has("z") && !has("stimulus") && table.columns() < 8)
        file.role = Role::positions;
    else if (const Role role = isBareSquare ? Role::modelMatrix : Role::features; file.lacksLabels)
        file.role = participantIn(file.path).isEmpty() ? role : ofParticipant(role);
    else
        file.role = guessLabelled(table);
    if (isBareSquare || isSquare(table))
        guessHolds(file, diagonalOf(table, isBareSquare), hasNegatives(table), measure);
    if (!file.lacksLabels && table.columns() < 100)
        file.unsortedBy = columnOutOfOrder(table);
    const bool isNumeric = std::ranges::all_of(columns, [&](int column) { return table.holdsNumber(0, column); });
    file.shape = {static_cast<std::size_t>(table.rows()), isNumeric ? columns.size() : table.valueColumns().size()};
    if (isNumeric)
        file.possibleRoles.push_back(Role::run);
    if (isNumeric || table.columns() >= 100)
        return;
    try {
        inspectWords(file);
        file.labelColumn = file.role == Role::words ? QString() : file.labelColumn;
    } catch (const Error&) {
        if (namesWords(table) && file.role != Role::events && !has("stimulus"))
            throw;
        file.possibleRoles.push_back(Role::words); // once its column is chosen
    }
}

void guessParticipantSeries(std::vector<ImportFile>& files) {
    static const QRegularExpression id(R"(\d+|(?<![A-Za-z])[A-Z]{2,3}(?![A-Za-z]))");
    constexpr int shortestSeries = 3;
    std::map<std::tuple<QString, std::vector<std::size_t>, Role>, std::vector<ImportFile*>> series;
    for (ImportFile& file : files) {
        QString name = QFileInfo(file.path).dir().dirName() + '/' + stemOf(file.path);
        if ((file.role == Role::features || file.role == Role::modelMatrix) && file.variable.isEmpty() &&
            !matches(stemOf(file.path),
                     "model|layer|block|feat|embed|glove|2vec|bert|gpt|lstm|net|conv|seed|epoch|rating|norm"))
            series[{name.replace(id, "#"), file.shape, file.role}].push_back(&file);
    }
    for (const std::vector<ImportFile*>& members : series | std::views::values)
        if (count(members) >= shortestSeries)
            for (ImportFile* file : members)
                file->role = ofParticipant(file->role);
    // As a model, the participants' own mean would fit them all too well.
    for (ImportFile& file : files) {
        const auto isAlike = [&](const ImportFile& other) {
            return other.role == ofParticipant(file.role) && other.shape == file.shape;
        };
        if (ofParticipant(file.role) != file.role && file.variable.isEmpty() &&
            matches(stemOf(file.path), "mean|avg|average|group") &&
            matches(stemOf(file.path), "^(mean|avg|average|group|grand|all|[ps]|subj?|rdm|patterns|brain|[-_ ])+$") &&
            std::ranges::any_of(files, isAlike)) {
            file.role = Role::ignored;
            file.summary = fill(Tr::tr("Seems to be the participants' mean. %1"), file.summary);
            file.isNoteworthy = true;
        }
    }
}

void refuseTurnedPatterns(std::vector<ImportFile>& files) {
    for (ImportFile& file : files) {
        if (file.role != Role::patterns || file.columns.size() < 5 ||
            file.columns.contains(stimulusColumn, Qt::CaseInsensitive))
            continue;
        const auto namesThem = [&](const ImportFile& other) {
            const auto listed = other.texts.find(stimulusColumn);
            const LabelIndex index(listed != other.texts.end()    ? listed->second
                                   : other.role == Role::features ? other.columns
                                                                  : other.list);
            return 2 * std::ranges::count_if(file.columns,
                                             [&](const QString& name) {
                                                 return !matches(name, R"(\d)") &&
                                                        index.find(name) != LabelIndex::absent;
                                             }) >
                   file.columns.size();
        };
        if (std::ranges::any_of(files, namesThem))
            file = {.path = file.path,
                    .summary =
                        fileError(file.path,
                                  Tr::tr("its columns seem to be the stimuli. If so, call the first column \"voxel\""))
                            .message,
                    .unreadable = true};
    }
}

bool fitsMatrix(const ImportFile& labels, const ImportFile& matrix) {
    const auto fits = [&](std::size_t size) {
        QStringList list = labels.list;
        dropHeading(list, static_cast<int>(size));
        const std::size_t length = !list.empty() ? list.size() : labels.shape.empty() ? size : labels.shape[0];
        return length == size || length * (length - 1) == 2 * size; // or condensed
    };
    return takesLabels(matrix) && (matrix.shape.empty() || std::ranges::any_of(matrix.shape, fits));
}

bool awaitsLabels(const ImportFile& matrix, const ImportFile& stimuli) {
    return matrix.lacksLabels && stimuli.labelColumn.isEmpty() && fitsMatrix(stimuli, matrix);
}

void guessLabelLists(std::vector<ImportFile>& files) {
    const auto isRival = [&](const ImportFile& file) { return file.role == Role::trials; };
    for (ImportFile& file : files) {
        const bool isList = !file.list.empty() || (file.role == Role::stimuli && file.columns.size() == 1);
        const auto wantsIt = [&](const ImportFile& matrix) {
            return fitsMatrix(file, matrix) && (matrix.role != Role::patterns || std::ranges::none_of(files, isRival));
        };
        if (isList && std::ranges::any_of(files, wantsIt))
            file.role = Role::labels;
    }
    const auto stimuli = std::ranges::find(files, Role::stimuli, &ImportFile::role);
    if (stimuli == files.end())
        return;
    stimuli->namesRows = std::ranges::any_of(files, [&](const ImportFile& matrix) {
        const auto isAsClose = [&](const ImportFile& list) {
            return list.role == Role::labels && fitsMatrix(list, matrix) &&
                   closeness(list.path, matrix.path) >= closeness(stimuli->path, matrix.path);
        };
        return awaitsLabels(matrix, *stimuli) && std::ranges::none_of(files, isAsClose) &&
               (matrix.role != Role::patterns || std::ranges::none_of(files, isRival));
    });
    stimuli->isNoteworthy = stimuli->namesRows;
    if (stimuli->namesRows)
        stimuli->summary = fill(Tr::tr("Its rows are also those of the matrices. %1"), stimuli->summary);
}

} // namespace voxicon
