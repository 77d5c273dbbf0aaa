#include "core/io/bare_matrix.h"

#include "core/io/arrays.h"
#include "core/io/number.h"
#include "core/io/other_layouts.h"
#include "core/io/tsv_writer.h"

#include <QRegularExpression>

namespace voxicon {

namespace {

bool countsRows(const Table& table, int column) {
    const auto numberAt = [&](int row) { return parseNumber(table.text(row, column).toStdString()); };
    return table.rows() > 3 && std::ranges::all_of(indices(table.rows()), [&](int row) {
               return numberAt(row) == (numberAt(0) == 0 ? row : row + 1);
           });
}

/// Side by side, each symmetric.
bool stacksSquares(const Matrix& values) {
    const int side = values.rows();
    bool mirrored = side > 3 && values.columns() > side && values.columns() % side == 0;
    for (int row = 0; row < side && mirrored; ++row)
        for (int column = 0; column < values.columns() && mirrored; ++column)
            mirrored = values(row, column) == values(column % side, column / side * side + row);
    return mirrored;
}

/// A first row of numbers passes for a header if one of them is mistyped.
void refuseSpoiltFirstRow(const Table& table) {
    static const QRegularExpression fraction(R"(^[-+]?\d*[.,]\d+([eE][-+]?\d+)?$)");
    const QStringList& cells = table.header();
    const auto spoilt =
        std::ranges::find_if(cells, [](const QString& cell) { return !parseNumber(cell.toStdString()); });
    if (spoilt != cells.end() && 2 * cells.filter(fraction).size() > cells.size() && table.holdsNumber(0, 0))
        throw fileError(table.path(), fill(Tr::tr("in its first row, %1 is not a number"), quotedList({*spoilt})));
}

} // namespace

Table completedIfSquare(Table table) {
    table = squareIfPairs(std::move(table));
    const int side = table.rows();
    const bool hasOnlySide =
        table.columns() == side + 1 && table.header().join("").isEmpty() && !table.holdsNumber(0, 0);
    const bool hasOnlyTop =
        table.columns() == side && !table.header().contains("") && table.holdsNumber(0, 0) && !isBareMatrix(table);
    const std::vector<int> all = indices(table.columns());
    const auto columns = slice(all, hasOnlySide ? 1 : 0, side);
    const auto isMirrored = [&](int row) {
        return std::ranges::all_of(indices(row + 1), [&](int other) {
            return table.holdsNumber(row, columns[other]) &&
                   table.text(row, columns[other]) == table.text(other, columns[row]);
        });
    };
    if (side < 3 || (!hasOnlySide && !hasOnlyTop) || !std::ranges::all_of(indices(side), isMirrored))
        return table;
    const QStringList labels = hasOnlySide ? table.labels() : table.header();
    return Table::parse(labelledTsv(labels, labels, table.numbers(indices(side), columns)), table.path());
}

bool isBareMatrix(const Table& table) {
    static const QRegularExpression counting(R"(^([VX]?\d+)?$)");
    return table.columns() > 1 && std::ranges::all_of(indices(table.columns()), [&](int column) {
               // A stray word is then reported where it stands.
               const std::array rows{0, table.rows() / 2, table.rows() - 1};
               return table.header()[column].contains(counting) && std::ranges::count_if(rows, [&](int row) {
                                                                       return table.holdsNumber(row, column);
                                                                   }) >= (table.rows() > 2 ? 2 : 3);
           });
}

Table labelledIfBare(Table table, QStringList labels, bool isSquare) {
    if (!labels.empty())
        refuseSpoiltFirstRow(table);
    if (!isSquare && table.rows() == labels.size() && lacksLabelColumn(table))
        return Table::parse(
            labelledTsv(labels, table.header(), table.numbers(indices(table.rows()), indices(table.columns()))),
            table.path());
    if (labels.empty() || !isBareMatrix(table) || (!isSquare && table.texts(0) == labels))
        return table;
    std::vector<int> columns = table.columnsAfterRowNumbers();
    if (countsRows(table, columns[0]) && (!isSquare || count(columns) == labels.size() + 1))
        columns.erase(columns.begin());
    Matrix values = table.numbers(indices(table.rows()), columns);
    dropHeading(labels, values.rows());
    // A first row of rising whole numbers has passed for a header.
    if (table.rows() + 1 == labels.size() && parseNumber(table.header()[0].toStdString()) &&
        !table.header()[0].isEmpty()) {
        Matrix whole(values.rows() + 1, values.columns());
        std::ranges::transform(table.header(), whole.values().begin(),
                               [](const QString& cell) { return cell.toDouble(); });
        std::ranges::copy(values.values(), whole.row(1).begin());
        values = std::move(whole);
    }
    const bool fitsRows = values.rows() == labels.size();
    const bool fitsColumns = values.columns() == labels.size();
    if (isSquare ? !fitsRows || !fitsColumns : !fitsRows && !fitsColumns)
        throw fileError(table.path(),
                        fill(Tr::tr("the matrix is %1 × %2, but there are %3 labels. Give one for each row"),
                             values.rows(), values.columns(), labels.size()));
    if (!fitsRows)
        values = values.transposed();
    if (stacksSquares(values))
        throw fileError(table.path(), Tr::tr("it holds several square matrices. Give each a file"));
    QStringList header;
    for (int column = 1; column <= values.columns(); ++column)
        header << toText(column);
    return Table::parse(labelledTsv(labels, isSquare ? labels : header, values), table.path());
}

} // namespace voxicon
