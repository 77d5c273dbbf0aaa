#include "core/io/array_parts.h"

#include "core/base/labels.h"
#include "core/base/matrix.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <cmath>

namespace voxicon {
namespace {

using enum ArrayValue::Kind;

bool isCondensed(const ArrayValue& value) {
    static const QRegularExpression named(R"((^|[./])(dissimilarities|rdmutv)(\(\d+\))?$)");
    return value.name.contains(named);
}

bool isSymmetric(const ArrayValue& value) {
    if (value.kind != numbers || value.shape.size() != 2 || value.shape[0] != value.shape[1] || value.shape[0] < 3)
        return false;
    for (std::size_t i = 0, side = value.shape[0]; i < side; ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (const double a = value.numbers[i * side + j], b = value.numbers[j * side + i];
                std::abs(a - b) > 1e-4 * std::max({std::abs(a), std::abs(b), 1e-6}))
                return false;
    return true;
}

std::vector<ArrayValue> slicesOf(const ArrayValue& stack, bool alongFirst) {
    std::vector<std::size_t> shape = stack.shape;
    const std::size_t slices = alongFirst ? shape.front() : shape.back();
    shape.erase(alongFirst ? shape.begin() : shape.end() - 1);
    const std::size_t size = stack.numbers.size() / slices;
    const bool areInterleaved = alongFirst == stack.columnMajor;
    std::vector<ArrayValue> all;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        ArrayValue& one = all.emplace_back(fill("%1(%2)", stack.name, slice + 1), numbers, shape, stack.columnMajor);
        for (std::size_t at = 0; at < size; ++at)
            one.numbers.push_back(stack.numbers[areInterleaved ? at * slices + slice : slice * size + at]);
    }
    return all;
}

} // namespace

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

std::vector<ArrayValue> unpacked(std::vector<ArrayValue> variables) {
    for (int at = 0; at < count(variables); ++at) {
        if (variables[at].kind != structs)
            continue;
        const QString owner = variables[at].name;
        const QStringList fields = variables[at].fields;
        std::vector<ArrayValue> members = std::move(variables[at].members);
        for (int index = 0; index < count(members); ++index) {
            members[index].name =
                (count(members) == count(fields) ? owner : fill("%1(%2)", owner, index / count(fields) + 1)) + '.' +
                fields[index % count(fields)];
            variables.push_back(std::move(members[index]));
        }
    }
    return variables;
}

bool mayStackSquares(const ArrayValue& value) {
    const std::vector<std::size_t>& size = value.shape;
    if (value.kind != numbers || std::ranges::any_of(size, [](std::size_t length) { return length < 2; }))
        return false;
    return size.size() == 3 ? size[1] > 2 && (size[0] == size[1] || size[1] == size[2])
                            : size.size() == 2 && size[0] != size[1] && isCondensed(value);
}

std::vector<ArrayValue> withSquaresApart(std::vector<ArrayValue> variables) {
    std::vector<ArrayValue> all;
    for (ArrayValue& variable : variables) {
        std::vector<ArrayValue> slices;
        for (const bool alongFirst : {true, false}) {
            if (!slices.empty() || !mayStackSquares(variable) || variable.numbers.empty())
                break;
            slices = slicesOf(variable, alongFirst);
            if (variable.shape.size() == 3 && !std::ranges::all_of(slices, isSymmetric))
                slices.clear();
        }
        if (slices.empty())
            all.push_back(std::move(variable));
        std::ranges::move(slices, std::back_inserter(all));
    }
    return all;
}

std::vector<NamedSquare> squaresAmong(std::vector<ArrayValue> variables) {
    variables = withSquaresApart(unpacked(std::move(variables)));
    std::vector<NamedSquare> squares;
    QHash<QString, QStringList> texts;
    for (const ArrayValue& variable : variables) {
        texts[variable.name] = stringsIn(variable);
        if (variable.kind == numbers && !variable.numbers.empty() && (isSymmetric(variable) || isCondensed(variable)))
            squares.push_back({variable.name, variable.name, variable.shape});
    }
    for (NamedSquare& square : squares)
        if (const QString own = texts.value(square.variable.section('.', 0, -2) + ".name").value(0); !own.isEmpty())
            square.title = own;
    return squares;
}

} // namespace voxicon
