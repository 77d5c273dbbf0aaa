#include "core/io/arrays.h"

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/base/modules.h"
#include "core/io/array_parts.h"
#include "core/io/file_kind.h"
#include "core/io/files.h"
#include "core/io/number.h"
#include "core/io/numpy/npy.h"
#include "core/io/table.h"
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace voxicon {
namespace {

using enum ArrayValue::Kind;

const ArrayValue& chooseMatrix(const std::vector<ArrayValue>& variables, const QString& wanted) {
    // What rsatoolbox and GLMsingle call theirs, beside other arrays.
    static const QRegularExpression usual(R"((^|\.)(dissimilarities|RDM|rdmutv|modelmd|betasmd)$)");
    std::vector<const ArrayValue*> fitting;
    QStringList names;
    for (const ArrayValue& variable : variables) {
        if (variable.kind == numbers && std::ranges::fold_left(variable.shape, 1.0, std::multiplies{}) > 1) {
            fitting.push_back(&variable);
            names << variable.name;
        }
    }
    if (std::ranges::count(variables, "meta", &ArrayValue::name) > 0 &&
        std::ranges::count(variables, "info", &ArrayValue::name) > 0)
        throw Error(Tr::tr("for a file of Mitchell et al., use the key \"mitchell\""));
    if (names.empty())
        throw Error(Tr::tr("it holds no full matrix of real numbers. Save one as a variable of its own"));
    if (!wanted.isEmpty() || names.size() > 1)
        std::erase_if(fitting, [&](const ArrayValue* one) {
            return wanted.isEmpty() ? !one->name.contains(usual) : one->name != wanted;
        });
    if (fitting.size() != 1)
        throw Error(fill(Tr::tr("it holds the matrices %1. Name one of them as \"variable\""), quotedList(names)));
    return *fitting[0];
}

/// The one list of strings that has the first of `lengths` that any has. Of several, one without repeats names the
/// rows.
QStringList labelsWithin(const std::vector<ArrayValue>& variables, std::initializer_list<int> lengths) {
    for (const int length : lengths) {
        std::set<QStringList> lists;
        for (const ArrayValue& variable : variables)
            if (const QStringList strings = stringsIn(variable); strings.size() == length)
                lists.insert(strings);
        if (lists.empty())
            continue;
        if (lists.size() > 1)
            std::erase_if(lists, [](QStringList list) { return list.removeDuplicates() > 0; });
        if (lists.size() == 1)
            return *lists.begin();
        break;
    }
    throw Error(Tr::tr("nothing says which stimulus each row is. Give a list of them as \"labels\""));
}

/// Some programs sort the conditions as they save them, and the user's own list is then no longer that of the rows.
void refuseOtherOrder(const std::vector<ArrayValue>& variables, const QStringList& labels) {
    const auto plain = [](QStringList list) {
        static const QRegularExpression ending(R"(\.(png|jpe?g|bmp|tiff?|wav|mp[34])$)");
        for (QString& label : list)
            label = label.toCaseFolded().remove(ending);
        return list;
    };
    const auto sorted = [](QStringList list) {
        list.sort();
        return list;
    };
    const QStringList given = plain(labels);
    if (std::ranges::any_of(variables, [&](const ArrayValue& variable) { return plain(stringsIn(variable)) == given; }))
        return;
    const QStringList givenSorted = sorted(given);
    for (const ArrayValue& variable : variables) {
        // rsatoolbox numbers the conditions, and the numbers move with them.
        const bool isRenumbered =
            variable.name.endsWith("pattern_descriptors.index") && !std::ranges::is_sorted(variable.numbers);
        if (isRenumbered || sorted(plain(stringsIn(variable))) == givenSorted)
            throw Error(fill(Tr::tr("its own list \"%1\" has the labels in another order. Leave out \"labels\", or "
                                    "give them in that order"),
                             variable.name));
    }
}

Matrix shaped(const ArrayValue& value, std::size_t rows) {
    const std::size_t columns = value.numbers.size() / rows;
    Matrix stored(static_cast<int>(value.columnMajor ? columns : rows),
                  static_cast<int>(value.columnMajor ? rows : columns));
    std::ranges::copy(value.numbers, stored.values().begin());
    return value.columnMajor ? stored.transposed() : stored;
}

/// Of more than two axes, the last runs over the rows, unless only the first has as many.
Matrix flattened(const ArrayValue& value, qsizetype labels) {
    if (value.shape.size() <= 2)
        return toMatrix(value);
    return std::cmp_equal(value.shape[0], labels) && std::cmp_not_equal(value.shape.back(), labels)
               ? shaped(value, value.shape[0])
               : shaped(value, value.numbers.size() / value.shape.back()).transposed();
}

Matrix squareOf(const ArrayValue& value) {
    std::vector<std::size_t> sizes = value.shape;
    std::erase(sizes, 1);
    if (sizes.size() == 2 && sizes[0] == sizes[1])
        return shaped(value, sizes[0]);
    const auto side = static_cast<int>(std::lround(0.5 + std::sqrt(0.25 + 2.0 * count(value.numbers))));
    if (sizes.size() != 1 || std::int64_t{side} * (side - 1) / 2 != count(value.numbers))
        throw Error(fill(Tr::tr("its size is %1, which is neither one square matrix nor the cells above its diagonal"),
                         value.sizeText()));
    Matrix square(side, side);
    for (int i = 0, at = 0; i < side; ++i)
        for (int j = i + 1; j < side; ++j)
            square(i, j) = square(j, i) = value.numbers[at++];
    return square;
}

LabelledRows labelled(Matrix values, const std::vector<ArrayValue>& variables, QStringList labels) {
    if (labels.empty())
        labels = labelsWithin(variables, {values.rows(), values.columns()});
    dropHeading(labels, values.rows());
    refuseOtherOrder(variables, labels);
    if (values.rows() != labels.size() && values.columns() != labels.size())
        throw Error(fill(Tr::tr("the matrix is %1 × %2, but there are %3 labels. Give one for each row"), values.rows(),
                         values.columns(), labels.size()));
    return {.labels = labels, .values = values.rows() == labels.size() ? std::move(values) : values.transposed()};
}

/// The matrices of an .npz that has several, by name; or one array of layers × stimuli × features; or nothing.
std::vector<const ArrayValue*> stackIn(const std::vector<ArrayValue>& variables, const QString& path,
                                       const QString& wanted, const QStringList& labels) {
    std::vector<const ArrayValue*> stack;
    for (const ArrayValue& variable : variables)
        if (variable.kind == numbers && variable.shape.size() > 1 && (wanted.isEmpty() || variable.name == wanted))
            stack.push_back(&variable);
    if (stack.size() > 1 && hasEnding(path, {".npz"})) {
        std::ranges::sort(stack, naturallyBefore, &ArrayValue::name);
        return stack;
    }
    const auto fitsLabels = [&](std::size_t size) {
        QStringList given = labels;
        dropHeading(given, static_cast<int>(size));
        return labels.empty()
                   ? std::ranges::any_of(variables,
                                         [&](const ArrayValue& list) {
                                             return list.kind != numbers && std::ranges::contains(list.shape, size);
                                         })
                   : std::cmp_equal(given.size(), size);
    };
    if (stack.size() != 1 || stack[0]->shape.size() != 3 || !fitsLabels(stack[0]->shape[1]))
        stack.clear();
    return stack;
}

/// Such as "1<tab>dog", line by line.
QStringList withoutLineNumbers(const QStringList& lines) {
    static const QRegularExpression numbered(R"re(^(\d+)(?: *[\t,;] *|([.):] *| +))"?(?=[^\d\s])([^\t]*?)"?$)re");
    std::vector<int> numbers;
    QStringList labels;
    bool mayBeText = false;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match = numbered.match(line);
        if (!match.hasMatch())
            return lines;
        numbers.push_back(match.captured(1).toInt());
        labels << match.captured(3);
        mayBeText = mayBeText || match.hasCaptured(2);
    }
    // "1 dot" and "2 dots" are labels.
    const auto countsFrom = [&](int first) {
        return std::ranges::equal(numbers, std::views::iota(first, first + count(numbers)));
    };
    if (mayBeText &&
        (QStringList(labels).removeDuplicates() > 0 || count(numbers) < 4 || !(countsFrom(0) || countsFrom(1))))
        return lines;
    if (!std::ranges::is_sorted(numbers))
        throw Error(fill(Tr::tr("column %1 numbers the labels in another order than they stand in. Put "
                                "them in the order of the matrix's rows, and remove that column"),
                         1));
    return labels;
}

Matrix layerOf(const ArrayValue& array, std::size_t layer) {
    const std::vector<std::size_t>& size = array.shape;
    Matrix values(static_cast<int>(size[1]), static_cast<int>(size[2]));
    for (int row = 0; row < values.rows(); ++row)
        for (int column = 0; column < values.columns(); ++column)
            values(row, column) = array.numbers[array.columnMajor ? layer + size[0] * (row + size[1] * column)
                                                                  : column + size[2] * (row + size[1] * layer)];
    return values;
}

} // namespace

void dropHeading(QStringList& labels, int rows) {
    const QStringList headings{"word", "words", "label", "labels", "item", "name", "noun", "stimuli"};
    if (labels.size() == rows + 1 && headings.contains(labels[0], Qt::CaseInsensitive))
        labels.removeFirst();
}

bool isArrayPath(const QString& path) { return hasEnding(path, {".mat", ".npy", ".npz", ".h5", ".hdf5"}); }

std::vector<ArrayValue> readArrays(const QString& path, ArrayDepth depth) {
    return inFile(path, [&]() -> std::vector<ArrayValue> {
        std::vector<ArrayValue> variables;
        if (hasEnding(path, {".npy"})) {
            refuseOtherKind(path, Tr::tr("a NumPy array"), {});
            variables.push_back(readNpy(path, depth, limits::arrayElements));
            return variables;
        }
        if (hasEnding(path, {".npz"})) {
            refuseOtherKind(path, Tr::tr("a NumPy array"), {"PK"});
            return readNpz(path, depth, limits::arrayElements);
        }
        const bool isMatlab = hasEnding(path, {".mat"});
        refuseOtherKind(path, isMatlab ? Tr::tr("a MATLAB file") : Tr::tr("an HDF5 file"), {"MATLAB 7.3"});
        QString failure; // NOLINT(misc-const-correctness): the module writes it
        MatlabReader* read =
            moduleFunction<MatlabReader>("voxicon-matlab", isMatlab ? "voxiconReadMatlab" : "voxiconReadHdf5");
        read(path, depth, limits::arrayElements, variables, failure);
        if (!failure.isEmpty())
            throw Error(failure);
        return variables;
    });
}

Matrix toMatrix(const ArrayValue& value) {
    const std::size_t rows = value.shape.empty() ? 0 : value.shape[0];
    const std::size_t columns = value.shape.size() > 1 ? value.shape[1] : 1;
    if (value.kind != numbers || value.numbers.empty() || value.numbers.size() != rows * columns)
        throw Error(fill(Tr::tr("expected a matrix of real numbers, but its size is %1"), value.sizeText()));
    return shaped(value, rows);
}

QStringList readLabelList(const QString& path) {
    QStringList labels;
    if (isArrayPath(path)) {
        const std::vector<ArrayValue> variables = readArrays(path);
        for (const ArrayValue& variable : variables) {
            if (!labels.empty() && stringsIn(variable).size() > 1)
                throw fileError(path, Tr::tr("it holds several lists of strings. Save the labels alone"));
            if (stringsIn(variable).size() > 1)
                labels = stringsIn(variable);
        }
        for (const double number :
             labels.empty() && variables.size() == 1 ? variables[0].numbers : std::vector<double>())
            labels << formatNumber(number);
    } else {
        const QByteArray text = inFile(path, [&] { return readText(path, limits::tableBytes); });
        static const QRegularExpression header(
            R"re((^|[\t,;]) *"?stimulus"? *($|[\t,;])|"stimulus"|\A\s*stimulus |\A("")?[\t,;]"?\w+"?\n"?\d+"?[\t,;])re",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
        const auto underHeader = [&] { return Table::parseUnder("stimulus", text, path, "stimulus"); };
        Table table =
            header.match(QString::fromUtf8(text.left(4096))).hasMatch() ? Table::parse(text, path) : underHeader();
        if (table.labelColumn() == 0 &&
            table.header()[0].compare("stimulus", Qt::CaseInsensitive) != 0) // it was one of the labels
            table = underHeader();
        labels = inFile(path, [&] { return withoutLineNumbers(table.labels()); });
    }
    if (labels.empty())
        throw fileError(path, Tr::tr("it holds no list of labels. In MATLAB, save strings with cellstr"));
    return labels;
}

LabelledRows readLabelledSquare(const QString& path, const QString& variable, QStringList labels) {
    const std::vector<ArrayValue> variables = withSquaresApart(unpacked(readArrays(path)), count(labels));
    return inFile(path, [&]() -> LabelledRows {
        Matrix values = squareOf(chooseMatrix(variables, variable));
        if (labels.empty())
            labels = labelsWithin(variables, {values.rows()});
        dropHeading(labels, values.rows());
        refuseOtherOrder(variables, labels);
        if (values.rows() != labels.size())
            throw Error(fill(Tr::tr("the matrix is %1 × %2, but there are %3 labels. Give one for each row"),
                             values.rows(), values.columns(), labels.size()));
        return {.labels = labels, .values = std::move(values)};
    });
}

LabelledRows readLabelledRows(const QString& path, const QString& variable, const QStringList& labels) {
    const std::vector<ArrayValue> variables = unpacked(readArrays(path));
    return inFile(
        path, [&] { return labelled(flattened(chooseMatrix(variables, variable), labels.size()), variables, labels); });
}

ArrayValue readMatrix(const QString& path, const QString& variable, ArrayDepth depth) {
    std::vector<ArrayValue> variables = unpacked(readArrays(path, depth));
    return inFile(path, [&] {
        ArrayValue matrix = std::move(variables[&chooseMatrix(variables, variable) - variables.data()]);
        if (matrix.shape.size() != 2)
            throw Error(fill(Tr::tr("expected a matrix of real numbers, but its size is %1"), matrix.sizeText()));
        return matrix;
    });
}

int countLayers(const QString& path, const QString& variable, const QStringList& labels) {
    const std::vector<ArrayValue> variables = readArrays(path, ArrayDepth::sizes);
    const std::vector<const ArrayValue*> stack = stackIn(variables, path, variable, labels);
    return stack.size() == 1 ? static_cast<int>(stack[0]->shape[0]) : count(stack);
}

std::vector<LabelledRows> readLabelledLayers(const QString& path, const QString& variable, const QStringList& labels) {
    const std::vector<ArrayValue> variables = readArrays(path);
    const std::vector<const ArrayValue*> stack = stackIn(variables, path, variable, labels);
    std::vector<LabelledRows> layers;
    inFile(path, [&] {
        for (const ArrayValue* array : stack)
            for (std::size_t layer = 0; layer < (stack.size() == 1 ? array->shape[0] : 1); ++layer)
                layers.push_back(
                    labelled(stack.size() == 1 ? layerOf(*array, layer) : toMatrix(*array), variables, labels));
    });
    return layers;
}

} // namespace voxicon
