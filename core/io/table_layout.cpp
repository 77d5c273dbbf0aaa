// How a Table finds its separator, its cells and its header.

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/number.h"
#include "core/io/table.h"
#include "core/jobs/job.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>

namespace voxicon {
namespace {

constexpr int sampledLines = 60;

QByteArray firstLines(const QByteArray& text) {
    qsizetype end = 0;
    for (int line = 0; line < sampledLines && end < text.size(); ++line) {
        const qsizetype lineEnd = text.indexOf('\n', end);
        end = lineEnd < 0 ? text.size() : lineEnd + 1;
    }
    return text.first(end);
}

} // namespace

Table Table::read(const QString& path, const QString& key) {
    return parse(inFile(path, [&] { return readText(path, limits::tableBytes); }), path, key);
}

Table Table::readWith(const QString& path, const QString& labels, const QString& runs, const QString& key) {
    Table table = read(path, labels.isEmpty() ? key : labels);
    std::map<int, QString> renamed;
    for (const auto& [given, usual] : {std::pair(labels, key), std::pair(runs, QString("run"))})
        if (!given.isEmpty() && !renamed.try_emplace(table.column(given), usual).second)
            throw fileError(path, Tr::tr("one column cannot hold both the stimulus and the run. Choose two"));
    for (const auto& [column, usual] : renamed) {
        for (QString& heading : table.header_)
            if (heading.compare(usual, Qt::CaseInsensitive) == 0)
                heading += "_old";
        table.header_[column] = usual;
    }
    return table;
}

Table Table::parse(QByteArray text, const QString& path, const QString& key) {
    return inFile(path, [&] {
        const char separator = guessSeparator(text, key);
        Table table(std::move(text), separator);
        table.path_ = path;
        if (table.unclosedQuoteLine_ > 0)
            throw Error(fill(Tr::tr("line %1 opens a quote that is never closed"), table.unclosedQuoteLine_));
        table.takeHeader(key);
        return table;
    });
}

Table Table::parseUnder(const QByteArray& header, const QByteArray& text, const QString& path, const QString& key) {
    Table table = parse(header + '\n' + text, path, key);
    for (Record& record : table.records_)
        --record.line;
    return table;
}

Table::Table(QByteArray text, char separator) : text_(std::move(text)), separator_(separator) {
    if (!text_.endsWith('\n'))
        text_ += '\n';
    split();
}

void Table::split() {
    int line = 1;
    for (unsigned position = 0; position < text_.size(); ++line) {
        if (line % 64 == 0)
            checkpoint();
        Record record{.firstCell = count(cells_), .line = line};
        do {
            cells_.push_back(nextCell(position, line));
            if (cells_.back().size > 0)
                record.width = count(cells_) - record.firstCell;
        } while (text_.at(position++) != '\n');
        cells_.resize(record.firstCell + record.width);
        if (record.width > 0)
            records_.push_back(record);
    }
}

// Leaves `position` at the separator or line end that follows. A quoted cell is unescaped in place.
Table::Cell Table::nextCell(unsigned& position, int& line) {
    char* text = text_.data();
    const auto endsCell = [&](unsigned at) { return text[at] == separator_ || text[at] == '\n'; };
    const auto isPadding = [&](unsigned at) { return text[at] == ' ' || (text[at] == '\t' && separator_ != '\t'); };
    while (isPadding(position))
        ++position;
    if (text[position] == '"') {
        unsigned close = position + 1;
        while (close < text_.size() && (text[close] != '"' || text[close + 1] == '"'))
            close += text[close] == '"' ? 2 : 1;
        unsigned after = close + 1;
        while (after < text_.size() && !endsCell(after) && isPadding(after))
            ++after;
        if (after >= text_.size()) {
            unclosedQuoteLine_ = unclosedQuoteLine_ > 0 ? unclosedQuoteLine_ : line;
        } else if (endsCell(after)) { // Otherwise the quote only begins the text, as in: "Stop," she said
            Cell quoted{.start = position};
            for (unsigned at = position + 1; at < close; at += text[at] == '"' ? 2 : 1) {
                line += text[at] == '\n' ? 1 : 0;
                text[quoted.start + quoted.size++] = text[at];
            }
            position = after;
            return quoted;
        }
    }
    const unsigned start = position;
    while (!endsCell(position))
        ++position;
    unsigned end = position;
    while (end > start && isPadding(end - 1))
        --end;
    return {.start = start, .size = end - start};
}

// The number of cells that most records have, and how many have it.
std::pair<int, int> Table::commonestWidth() const {
    std::map<int, int> frequency;
    for (const Record& record : std::span(records_).first(std::min(rows(), sampledLines)))
        ++frequency[record.width];
    std::pair commonest{0, 0};
    for (const auto& [width, records] : frequency)
        if (records >= commonest.second)
            commonest = {width, records};
    return commonest;
}

QStringList Table::headingsOf(const Record& record) const {
    static const QRegularExpression unit(R"(^([xyzXYZ]|onset|duration)\K ?[(\[](mm|s)[)\]]$)");
    return cellsOf(record).replaceInStrings(unit, {});
}

// The record that names `key`, or -1. A title may hold the same word, so the widest such record is taken.
int Table::keyRecord(const QString& key) const {
    static const QRegularExpression fraction(R"(-?\d+\.\d+)");
    int found = -1;
    const int width = commonestWidth().first;
    const auto misfit = [&](int record) { return std::abs(records_[record].width - width); };
    // Among the data it is only a word: in a row of measurements, or after several rows of the usual width.
    for (int record = 0, usual = 0; record < std::min(rows(), sampledLines) && usual < 3 && !looksLikeData(record - 1);
         ++record) {
        const QStringList cells = headingsOf(records_[record]);
        const bool isData = record > 0 && misfit(record - 1) == 0 && looksLikeData(record) &&
                            (holdsMeasurements(record) || cells.indexOf(fraction) >= 0);
        if (cells.contains(key, Qt::CaseInsensitive) && !isData && (found < 0 || misfit(record) < misfit(found)))
            found = record;
        usual = misfit(record) == 0 ? usual + 1 : 0;
    }
    return found;
}

// Whether a record has numbers in the same places as the one after it.
bool Table::looksLikeData(int record) const {
    if (record < 0 || record + 1 >= rows() || records_[record].width != records_[record + 1].width)
        return false;
    bool anyNumber = false;
    for (int column = 0; column < records_[record].width; ++column) {
        const bool number = holdsNumber(record, column);
        if (number != holdsNumber(record + 1, column))
            return false;
        anyNumber = anyNumber || (number && !cell(records_[record], column).empty());
    }
    return anyNumber;
}

// Columns may be named 0, 1, 2 or by other whole numbers, but not by fractions, and not twice the same.
bool Table::holdsMeasurements(int record) const {
    const auto numbersIn = [&](int at) {
        std::vector<double> numbers;
        for (int column = holdsNumber(at, 0) ? 0 : 1; column < records_[at].width; ++column)
            numbers.push_back(parseNumber(cell(records_[at], column)).value_or(notAvailable));
        return numbers;
    };
    const auto isFraction = [](double value) { return std::isfinite(value) && value != std::floor(value); };
    for (int column = 1; column < records_[record].width; ++column)
        if (!holdsNumber(record, column))
            return false;
    if (cell(records_[record], 0).empty())
        return false;
    const std::vector<double> numbers = numbersIn(record);
    if (std::ranges::any_of(numbers, isFraction) || cellsOf(records_[record]).removeDuplicates() > 0)
        return true;
    return !std::ranges::is_sorted(numbers) && record + 1 < rows() &&
           std::ranges::none_of(numbersIn(record + 1), isFraction);
}

// R's write.table gives no name to the column of row names, which differ from each other.
bool Table::lacksCornerCell() const {
    for (int row = 0; row < rows(); ++row)
        if (records_[row].width != columns() + 1 && !(rows() == columns() && records_[row].width == row + 2))
            return false;
    return texts(0).removeDuplicates() == 0;
}

// pandas and R number the rows in a first column, and name it like this if it is read and written again.
void Table::findLabelColumn(const QString& key) {
    static const QRegularExpression rowNumbers(R"(^(Unnamed: [\d.]+|\.\.\.\d+|level_0|X\.\d+)?$)");
    const int keyColumn = LabelIndex(header_).find(key);
    int first = 0;
    for (; first < columns() &&
           (rowNumbers.match(header_[first]).hasMatch() ||
            (first < keyColumn && key == "stimulus" && (header_[first] == "X" || header_[first] == "index")));
         ++first)
        header_[first].clear();
    const QStringList identifiers{"item", "item_id", "id", "stim", "stim_id", "stimulus_id"};
    const bool numbered = first > 0 && first < columns() && holdsNumber(0, first - 1) &&
                          holdsNumber(rows() - 1, first - 1) &&
                          (!holdsNumber(0, first) || identifiers.contains(header_[first], Qt::CaseInsensitive));
    labelColumn_ = keyColumn != LabelIndex::absent ? keyColumn : numbered ? first : 0;
    if (first == columns() && columns() > 2 && keyColumn == LabelIndex::absent && holdsNumber(0, 0) &&
        !holdsNumber(0, 1))
        labelColumn_ = 1;
}

// The separator under which the key column shows, and then under which most lines agree in width.
char Table::guessSeparator(const QByteArray& text, const QString& key) {
    const QByteArray sample = firstLines(text);
    char best = '\t';
    std::pair bestFit{false, 0};
    for (const char separator : {'\t', ';', ',', ' '}) {
        const Table trial(sample, separator);
        const auto [width, agreeing] = trial.commonestWidth();
        const int header = trial.keyRecord(key);
        const int headerWidth = header < 0 ? width : trial.records_[header].width;
        const bool fitsKey = header >= 0 && headerWidth >= width - (headerWidth > 1 ? 1 : 0);
        if (separator == ' ' && (bestFit.first || (bestFit.second > 0 && sample.contains(QByteArray(1, best) + ' '))))
            break;
        const std::pair fit{fitsKey, headerWidth > 1 ? agreeing : 0};
        if (fit > bestFit) {
            bestFit = fit;
            best = separator;
        }
    }
    return best;
}

void Table::takeHeader(const QString& key) {
    if (records_.empty())
        throw Error(Tr::tr("the file is empty"));
    const int width = commonestWidth().first;
    int header = keyRecord(key);
    bool named = true;
    if (header < 0) {
        // In a triangular matrix, rows are shorter than the header; in any table, titles are.
        header = static_cast<int>(
            std::ranges::find_if(records_, [&](const Record& record) { return record.width >= width; }) -
            records_.begin());
        if (header > 0 && records_[header - 1].width == width - 1 && looksLikeData(header))
            --header;
        else
            named = !holdsMeasurements(header);
    }
    header_ = named ? headingsOf(records_[header]) : QStringList(width);
    records_.erase(records_.begin(), records_.begin() + header + (named ? 1 : 0));
    if (records_.empty())
        throw Error(Tr::tr("the table has a header but no rows"));
    if (header_[0] == "#" && columns() == commonestWidth().first + 1) // as NumPy marks a header
        header_.removeFirst();
    else if (header_[0].startsWith("# "))
        header_[0].remove(0, 2);
    if (lacksCornerCell())
        header_.prepend({});
    for (const Record& record : records_)
        if (record.width > columns())
            throw Error(fill(Tr::tr("line %1 has %2 cells, but the header has %3. Put quotes around text that holds "
                                    "the separator",
                                    nullptr, record.width),
                             record.line, record.width, columns()));
    findLabelColumn(key);
    for (int row = 1; row < rows() && columns() > 1 && header_[labelColumn_].compare(key, Qt::CaseInsensitive) == 0;
         ++row) {
        const auto lacksNumber = [&](int column) { return !holdsNumber(row, column) && holdsNumber(0, column); };
        if (text(row, labelColumn_).compare(key, Qt::CaseInsensitive) == 0 &&
            (cellsOf(records_[row]) == header_ || std::ranges::any_of(indices(columns()), lacksNumber)))
            throw Error(fill(Tr::tr("line %1 is a second header. Give each table a file or a sheet of its own"),
                             records_[row].line));
    }
}

} // namespace voxicon
