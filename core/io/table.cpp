#include "core/io/table.h"

#include "core/base/labels.h"
#include "core/io/number.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace voxicon {
namespace {

/// Whether the comma in a number could group thousands, as in 1,234.
bool mayGroupThousands(std::string_view number) {
    number.remove_prefix(std::min(number.find_first_of("0123456789"), number.size()));
    number = number.substr(0, number.find_last_of("0123456789") + 1);
    const std::size_t comma = number.find(',');
    return comma >= 1 && comma <= 3 && number.size() == comma + 4 && number[0] != '0';
}

/// Without the apostrophe that keeps a spreadsheet from taking the text for a formula.
QString textOf(std::string_view cell) {
    const bool isGuarded = cell.size() > 1 && cell[0] == '\'' && beginsFormula(QLatin1Char(cell[1]));
    return cleanLabel(QString::fromUtf8(cell.substr(isGuarded ? 1 : 0)));
}

} // namespace

std::string_view Table::cell(const Record& record, int column) const {
    if (column >= record.width)
        return {};
    const Cell& found = cells_[record.firstCell + column];
    return {text_.constData() + found.start, found.size};
}

QStringList Table::cellsOf(const Record& record) const {
    QStringList cells;
    for (int column = 0; column < record.width; ++column)
        cells << textOf(cell(record, column));
    return cells;
}

std::optional<int> Table::findColumn(const QString& name) const {
    const int found = LabelIndex(header_).find(name);
    const auto isAlike = [&](const QString& heading) { return heading.compare(name, Qt::CaseInsensitive) == 0; };
    if (std::ranges::count_if(header_, isAlike) > 1)
        throw fileError(path_, fill(Tr::tr("several columns are called \"%1\". Rename all but one, or give each table "
                                           "a file or a sheet of its own"),
                                    name));
    return found == LabelIndex::absent ? std::nullopt : std::optional(found);
}

int Table::column(const QString& name) const {
    if (const std::optional<int> found = findColumn(name))
        return *found;
    throw fileError(path_, fill(Tr::tr("there is no column \"%1\"; the header has %2"), name, quotedList(header_)));
}

std::vector<int> Table::columnsAfterRowNumbers() const {
    const auto named = std::ranges::find_if_not(header_, &QString::isEmpty);
    std::vector<int> all = indices(columns());
    all.erase(all.begin(), all.begin() + (named == header_.end() ? 0 : named - header_.begin()));
    return all;
}

// The values must bear out the name, as a table of word counts may have a column for the word "item".
bool Table::numbersTheRows(int column) const {
    static const QRegularExpression names(
        R"(^(id|item|index|(stim|stimulus|item|word|trial|row)[_ .]?(id|no|nr|num|number|index))$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = names.match(header_[column]);
    if (!match.hasMatch()) {
        static const QRegularExpression counter(R"(^(#|n[or°]\.?|num|number|idx)$)",
                                                QRegularExpression::CaseInsensitiveOption);
        const auto counts = [&](int row) {
            return text(row, column) == toText(text(0, column) == "0" ? row : row + 1);
        };
        return (column < labelColumn_ || header_[column].contains(counter)) && rows() > 3 &&
               std::ranges::all_of(indices(rows()), counts);
    }
    QStringList cells = texts(column);
    const auto isFraction = [](const QString& cell) { return cell.contains('.') || cell.contains(','); };
    return column < labelColumn_ || match.hasCaptured(2) ||
           (std::ranges::none_of(cells, isFraction) && cells.removeDuplicates() == 0);
}

std::vector<int> Table::valueColumns() const {
    std::vector<int> all = indices(columns());
    std::erase_if(all, [&](int at) {
        return at == labelColumn_ || (at < labelColumn_ && header_[at].isEmpty()) || numbersTheRows(at);
    });
    return all;
}

QString Table::text(int row, int column) const { return textOf(cell(records_[row], column)); }

QStringList Table::texts(int column) const {
    QStringList all;
    for (int row = 0; row < rows(); ++row)
        all << text(row, column);
    return all;
}

QStringList Table::labels() const {
    QStringList all = texts(labelColumn_);
    if (const auto row = static_cast<int>(all.indexOf("")); row >= 0)
        throw errorAt(row, labelColumn_, Tr::tr("the label is empty"));
    return all;
}

std::vector<int> Table::rowsOf(const QStringList& wanted) const {
    const LabelIndex index(labels());
    return inFile(path_, [&] { return index.findEach(wanted); });
}

bool Table::holdsNumber(int row, int column) const { return parseNumber(cell(records_[row], column)).has_value(); }

Matrix Table::numbers(std::span<const int> rows, std::span<const int> columns) const {
    Matrix values(count(rows), count(columns));
    std::optional<std::pair<int, int>> withComma;
    bool withPoint = false;
    bool commaIsDecimal = false;
    for (int i = 0; i < count(rows); ++i) {
        checkpoint();
        for (int j = 0; j < count(columns); ++j) {
            const std::string_view digits = cell(records_[rows[i]], columns[j]);
            const std::optional<double> value = parseNumber(digits);
            if (!value)
                throw errorAt(rows[i], columns[j],
                              fill(Tr::tr("%1 is not a number"), quotedList({text(rows[i], columns[j])})));
            values(i, j) = *value;
            const std::size_t mark = digits.find_last_of(".,");
            if (mark == std::string_view::npos || digits.find(digits[mark]) != mark) // a repeated one groups
                continue;
            if (digits[mark] == '.') {
                withPoint = true;
            } else {
                withComma = withComma.value_or(std::pair(rows[i], columns[j]));
                commaIsDecimal = commaIsDecimal || digits.contains('.') || !mayGroupThousands(digits);
            }
        }
    }
    if (withComma && (withPoint || !commaIsDecimal))
        throw errorAt(withComma->first, withComma->second,
                      fill(Tr::tr("the comma in \"%1\" may mark decimals or thousands. Write all numbers with a "
                                  "decimal point and without thousands separators"),
                           text(withComma->first, withComma->second)));
    return values;
}

Matrix Table::finiteNumbers(std::span<const int> rows, std::span<const int> columns) const {
    Matrix values = numbers(rows, columns);
    for (int i = 0; i < values.rows(); ++i)
        for (int j = 0; j < values.columns(); ++j)
            if (!std::isfinite(values(i, j)))
                throw errorAt(rows[i], columns[j], Tr::tr("a number is missing or infinite. Fill it in"));
    return values;
}

Error Table::errorAt(int row, int column, const QString& cause) const {
    const QString name = header_[column].isEmpty() ? toText(column + 1) : quotedList({header_[column]});
    return fileError(path_, fill(Tr::tr("line %1, column %2: %3"), records_[row].line, name, cause));
}

std::vector<std::vector<int>> rowsByValue(const Table& table, int column, std::span<const int> rows) {
    std::vector<std::vector<int>> groups;
    std::map<QString, int> numbers;
    for (int at = 0; at < count(rows); ++at) {
        const QString value = table.text(rows[at], column).toCaseFolded();
        if (value.isEmpty() || value == "n/a")
            throw table.errorAt(rows[at], column, Tr::tr("the value is missing. Fill it in"));
        const int group = numbers.try_emplace(value, count(numbers)).first->second;
        groups.resize(numbers.size());
        groups[group].push_back(at);
    }
    return groups;
}

} // namespace voxicon
