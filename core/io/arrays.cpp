#include "core/io/arrays.h"

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/base/modules.h"
#include "core/io/files.h"
#include "core/io/npy.h"
#include "core/io/number.h"
#include "core/io/table.h"
#include <QRegularExpression>

namespace voxicon {
namespace {

using enum ArrayValue::Kind;

/// The strings of a character array or of a cell array of them; nothing for any other value.
QStringList stringsIn(const ArrayValue& value) {
    QStringList strings = value.texts;
    for (const ArrayValue& cell : value.members) {
        if (value.kind != cells || cell.texts.size() != 1)
            return {};
        strings << cell.texts[0];
    }
    std::ranges::transform(strings, strings.begin(), cleanLabel);
    return strings;
}

const ArrayValue& chooseMatrix(const std::vector<ArrayValue>& variables, const QString& wanted) {
    QStringList names;
    const ArrayValue* found = nullptr;
    for (const ArrayValue& variable : variables) {
        if (variable.kind != numbers || variable.numbers.size() < 2)
            continue;
        names << variable.name;
        if (wanted.isEmpty() || variable.name == wanted)
            found = &variable;
    }
    if (names.empty())
        throw Error(std::ranges::count(variables, "meta", &ArrayValue::name) > 0
                        ? Tr::tr("for a file of Mitchell et al., use the key \"mitchell\"")
                        : Tr::tr("it holds no full matrix of real numbers. Save one as a variable of its own"));
    if (found == nullptr || (wanted.isEmpty() && names.size() > 1))
        throw Error(fill(Tr::tr("it holds the matrices %1. Name one of them as \"variable\""), quotedList(names)));
    return *found;
}

/// The one list of strings that is as long as the matrix is tall, or else wide.
QStringList labelsWithin(const std::vector<ArrayValue>& variables, const Matrix& values) {
    for (const int length : {values.rows(), values.columns()}) {
        const auto fits = [&](const ArrayValue& variable) { return stringsIn(variable).size() == length; };
        const auto lists = std::ranges::count_if(variables, fits);
        if (lists == 1)
            return stringsIn(*std::ranges::find_if(variables, fits));
        if (lists > 1)
            break;
    }
    throw Error(Tr::tr("nothing says which stimulus each row is. Give a list of them as \"labels\""));
}

} // namespace

bool isArrayPath(const QString& path) { return hasEnding(path, {".mat", ".npy"}); }

std::vector<ArrayValue> readArrays(const QString& path, ArrayDepth depth) {
    return inFile(path, [&]() -> std::vector<ArrayValue> {
        std::vector<ArrayValue> variables;
        if (hasEnding(path, {".npy"})) {
            variables.push_back(readNpy(path, depth, limits::arrayElements));
            return variables;
        }
        std::ignore = InputStream(path); // says why a file cannot be opened, which matio does not
        QString failure;                 // NOLINT(misc-const-correctness): the module writes it
        MatlabReader* read = moduleFunction<MatlabReader>("voxicon-matlab", "voxiconReadMatlab");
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
    Matrix stored(static_cast<int>(value.columnMajor ? columns : rows),
                  static_cast<int>(value.columnMajor ? rows : columns));
    std::ranges::copy(value.numbers, stored.values().begin());
    return value.columnMajor ? stored.transposed() : stored;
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
        static const QRegularExpression header(R"re((^|[\t,;]) *"?stimulus"? *($|[\t,;])|"stimulus"|\A\s*stimulus )re",
                                               QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::MultilineOption);
        labels =
            Table::parse(header.match(QString::fromUtf8(text.left(4096))).hasMatch() ? text : "stimulus\n" + text, path)
                .labels();
    }
    if (labels.empty())
        throw fileError(path, Tr::tr("it holds no list of labels"));
    return labels;
}

LabelledRows readLabelledRows(const QString& path, const QString& variable, QStringList labels) {
    const std::vector<ArrayValue> variables = readArrays(path);
    return inFile(path, [&]() -> LabelledRows {
        Matrix values = toMatrix(chooseMatrix(variables, variable));
        if (labels.empty())
            labels = labelsWithin(variables, values);
        const QStringList headings{"word", "words", "label", "labels", "item", "name", "noun", "stimuli"};
        if (labels.size() == values.rows() + 1 && headings.contains(labels[0], Qt::CaseInsensitive))
            labels.removeFirst();
        if (values.rows() != labels.size() && values.columns() != labels.size())
            throw Error(fill(Tr::tr("the matrix is %1 × %2, but there are %3 labels. Give one for each row"),
                             values.rows(), values.columns(), labels.size()));
        return {.labels = labels, .values = values.rows() == labels.size() ? std::move(values) : values.transposed()};
    });
}

} // namespace voxicon
