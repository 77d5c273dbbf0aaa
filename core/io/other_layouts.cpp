#include "core/io/other_layouts.h"

#include "core/base/labels.h"
#include "core/io/bare_matrix.h"
#include "core/io/number.h"
#include "core/io/tsv_writer.h"

#include <QRegularExpression>
#include <ranges>
#include <set>

namespace voxicon {
namespace {

struct Pair {
    int first;
    int second;
    int row; ///< -1 for one that has passed for the header.
};

bool namesVoxels(const QString& heading) {
    static const QRegularExpression name(R"(^(voxel|vertex|feature|dimension)s?([_ ]?(id|name))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return heading.contains(name);
}

bool hasKeyColumn(const Table& table) {
    return table.header()[table.labelColumn()].compare("stimulus", Qt::CaseInsensitive) == 0;
}

/// The columns that together name a voxel or a feature, if the table may be long.
std::vector<int> variableColumns(const Table& table) {
    constexpr int mostColumns = 12;
    static const QRegularExpression place("^(hemi|hemisphere|roi|region|parcel|structure|[xyz]|[ijk])$",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList& header = table.header();
    const int last = table.columns() - 1;
    std::vector<int> columns = indices(std::min(last, mostColumns));
    std::erase_if(columns, [&](int column) { return !namesVoxels(header[column]) && !header[column].contains(place); });
    const bool isNamed = std::ranges::any_of(header, namesVoxels) ||
                         (header.contains("x") && header.contains("y") && header.contains("z"));
    const bool endsInValue = last != table.labelColumn() && !namesVoxels(header[last]) &&
                             !header[last].contains(place) && table.holdsNumber(0, last);
    return last < mostColumns && isNamed && endsInValue ? columns : std::vector<int>();
}

/// From a row for each stimulus and voxel, with the value last. The other columns, such as the run, tell the trials
/// apart.
Table widenedIfLong(Table table) {
    const std::vector<int> variables = variableColumns(table);
    if (variables.empty())
        return table;
    const int last = table.columns() - 1;
    std::vector<int> keys = table.columnsAfterRowNumbers();
    std::erase_if(keys, [&](int column) { return std::ranges::contains(variables, column) || column == last; });
    const auto cellsAt = [&](int row, std::span<const int> columns) {
        return std::ranges::to<QStringList>(columns | std::views::transform([&](int column) {
                                                return row < 0 ? table.header()[column] : table.text(row, column);
                                            }));
    };
    QHash<QStringList, int> trials;
    QHash<QStringList, int> voxels;
    std::vector<std::pair<int, int>> places;
    places.reserve(table.rows());
    for (int row = 0; row < table.rows(); ++row)
        places.emplace_back(*trials.tryEmplace(cellsAt(row, keys), count(trials)).iterator,
                            *voxels.tryEmplace(cellsAt(row, variables), count(voxels)).iterator);
    if (voxels.size() < 3 ||
        3 * trials.size() * voxels.size() > 4 * qsizetype{table.rows()}) { // most cells would be empty
        if (table.header().contains("voxel", Qt::CaseInsensitive) ||
            table.header().contains("vertex", Qt::CaseInsensitive))
            throw fileError(table.path(),
                            Tr::tr("it seems to have a row for each voxel, but its trials do not share their voxels. "
                                   "Keep only the stimulus, the run, the voxel and, last, the value"));
        return table;
    }
    const Matrix values = table.numbers(indices(table.rows()), std::array{last});
    QList<QStringList> lines(trials.size() + 1);
    lines[0] = cellsAt(-1, keys) + QStringList(voxels.size());
    for (int row = 0; row < table.rows(); ++row) {
        const auto [trial, voxel] = places[row];
        if (QString& heading = lines[0][count(keys) + voxel]; heading.isEmpty())
            heading = cellsAt(row, variables).join(' ');
        if (lines[trial + 1].empty())
            lines[trial + 1] = cellsAt(row, keys) + QStringList(voxels.size());
        if (!std::exchange(lines[trial + 1][count(keys) + voxel], formatNumber(values(row, 0))).isEmpty())
            throw table.errorAt(row, variables[0],
                                Tr::tr("this stimulus has a value for it already. Add a column that tells its trials "
                                       "apart, such as the run"));
    }
    QByteArray text;
    for (const QStringList& cells : std::as_const(lines))
        text += tsvLine(cells);
    return Table::parse(text, table.path());
}

} // namespace

Table squareIfPairs(Table table) {
    const std::vector<int> columns = table.columnsAfterRowNumbers();
    if (count(columns) != 3 || hasKeyColumn(table) || isBareMatrix(table) || !table.holdsNumber(0, columns[2]))
        return table;
    const std::optional<double> inHeader = parseNumber(table.header()[columns[2]].toStdString());
    QStringList labels;
    LabelIndex index;
    const auto numberAt = [&](int row, int column) {
        const QString label = row < 0 ? table.header()[column] : table.text(row, column);
        if (index.find(label) == LabelIndex::absent) {
            index.append(label);
            labels << label;
        }
        return index.find(label);
    };
    std::vector<Pair> pairs;
    std::set<std::pair<int, int>> covered;
    for (int row = inHeader && !table.header()[columns[2]].isEmpty() ? -1 : 0; row < table.rows(); ++row) {
        const int first = numberAt(row, columns[0]);
        if (const Pair& pair = pairs.emplace_back(first, numberAt(row, columns[1]), row); pair.first != pair.second)
            covered.insert(std::minmax(pair.first, pair.second));
    }
    // Two unrelated columns could cover two thirds of the pairs at most.
    if (labels.size() < 3 || 8 * std::ssize(covered) < 3 * labels.size() * (labels.size() - 1))
        return table;

    const Matrix values = table.numbers(indices(table.rows()), std::array{columns[2]});
    Matrix square(count(labels), count(labels), notAvailable);
    for (const auto& [first, second, row] : pairs) {
        const double value = row < 0 ? inHeader.value_or(notAvailable) : values(row, 0);
        if (!std::isnan(square(first, second)) || std::abs(square(second, first) - value) > 1e-4 * std::abs(value))
            throw table.errorAt(row, columns[2],
                                Tr::tr("this pair has a value already. Average them, or give each rater a file"));
        square(first, second) = value;
    }
    for (int i = 0; i < square.rows(); ++i) {
        for (int j = 0; j < i; ++j) {
            square(i, j) = square(j, i) = std::fmax(square(i, j), square(j, i));
            if (!std::isfinite(square(i, j)))
                throw fileError(table.path(),
                                fill(Tr::tr("the pair %1 has no value. Add it"), quotedList({labels[j], labels[i]})));
        }
    }
    return Table::parse(labelledTsv(labels, labels, square), table.path());
}

bool lacksLabelColumn(const Table& table) {
    // Stimuli may be named by levels, such as 0.25.
    static const QRegularExpression measured(R"(^(-\d*[.,]\d+|\d*[.,]\d{5,})([eE][-+]?\d+)?$)");
    return table.labelColumn() == 0 && !hasKeyColumn(table) && !isBareMatrix(table) && !table.header().contains("") &&
           !table.header().contains("onset", Qt::CaseInsensitive) &&
           std::ranges::all_of(indices(table.columns()), [&](int column) { return table.holdsNumber(0, column); }) &&
           std::ranges::any_of(indices(std::min(table.rows(), 50)),
                               [&](int row) { return table.text(row, 0).contains(measured); });
}

Table inUsualLayout(Table table, const QStringList& known) {
    if (hasKeyColumn(table))
        return widenedIfLong(std::move(table));
    if (isBareMatrix(table))
        return table;
    const auto countIn = [&](const QStringList& names) {
        return std::ranges::count_if(known, [index = LabelIndex(names)](const QString& label) {
            return index.find(label) != LabelIndex::absent;
        });
    };
    const bool hasSide =
        known.empty() ? namesVoxels(table.header()[0]) : !known.contains(table.header()[0], Qt::CaseInsensitive);
    if (known.empty() ? !hasSide && !lacksLabelColumn(table)
                      : 2 * countIn(table.header()) <= known.size() ||
                            2 * countIn(table.texts(table.labelColumn())) > known.size())
        return table;
    const int first = hasSide ? table.labelColumn() + 1 : 0;
    const std::vector<int> all = indices(table.columns());
    QStringList names = hasSide ? table.texts(table.labelColumn()) : QStringList();
    while (names.size() < table.rows())
        names << toText(names.size() + 1);
    const Matrix values = table.numbers(indices(table.rows()), slice(all, first, table.columns()));
    return Table::parse(labelledTsv(table.header().mid(first), names, values.transposed()), table.path());
}

} // namespace voxicon
