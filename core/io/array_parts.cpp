#include "core/io/array_parts.h"

#include "core/base/labels.h"
#include "core/base/matrix.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <cmath>

namespace voxicon {
namespace {

using enum ArrayValue::Kind;

bool isCondensed(const ArrayValue& value, int labels) {
    static const QRegularExpression named(R"((^|[./])(dissimilarities|rdmutv)(\(\d+\))?$)");
    return value.name.contains(named) || holdsPairsOf(value.shape, labels);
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

/// Its strings or, of one of rsatoolbox's descriptors, its numbers too.
QStringList textsOf(const ArrayValue& value) {
    QStringList texts = stringsIn(value);
    if (value.name.contains("rdm_descriptors."))
        for (const double number : value.numbers)
            texts << QString::number(number);
    return texts;
}

/// By what another variable of the file says. `own` is its entry for this matrix, if it has one for each.
void describe(NamedSquare& square, const ArrayValue& variable, const QString& own, const QStringList& texts) {
    const auto isCalled = [&](const char* names) {
        return !own.isEmpty() &&
               variable.name.contains(QRegularExpression(fill(R"(rdm_descriptors\.(%1))", QString(names)),
                                                         QRegularExpression::CaseInsensitiveOption));
    };
    const std::size_t length = texts.size();
    square.hasLabels =
        square.hasLabels || (variable.kind != numbers && !variable.name.contains("rdm_descriptors.") &&
                             (length == square.shape.back() || length * (length - 1) == 2 * square.shape.back()));
    if (variable.name == square.variable.section('.', 0, -2) + ".name" && !texts[0].isEmpty()) {
        square.title = texts[0];
        square.person = square.title.section('|', 1, 1).trimmed(); // as in "region | participant | Session: 1"
    } else if (isCalled("sub|partic|person")) {
        square.person = own;
    } else if (isCalled("roi|region|area|ses|run")) {
        square.isOfBrain = true;
    }
    if (variable.kind != numbers && isCalled(""))
        square.title = square.title == square.variable ? own : square.title + ' ' + own;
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

bool holdsPairsOf(std::vector<std::size_t> shape, int labels) {
    std::erase(shape, 1);
    const std::size_t side = labels;
    return labels > 3 && !shape.empty() && shape.size() <= 2 && shape.back() == side * (side - 1) / 2;
}

bool mayStackSquares(const ArrayValue& value, int labels) {
    const std::vector<std::size_t>& size = value.shape;
    if (value.kind != numbers || std::ranges::any_of(size, [](std::size_t length) { return length < 2; }))
        return false;
    return size.size() == 3 ? size[1] > 2 && (size[0] == size[1] || size[1] == size[2])
                            : size.size() == 2 && size[0] != size[1] && isCondensed(value, labels);
}

std::vector<ArrayValue> withSquaresApart(std::vector<ArrayValue> variables, int labels) {
    std::vector<ArrayValue> all;
    for (ArrayValue& variable : variables) {
        std::vector<ArrayValue> slices;
        for (const bool alongFirst : {true, false}) {
            if (!slices.empty() || !mayStackSquares(variable, labels) || variable.numbers.empty())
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

std::vector<NamedSquare> squaresAmong(std::vector<ArrayValue> variables, int labels) {
    variables = withSquaresApart(unpacked(std::move(variables)), labels);
    std::vector<NamedSquare> squares;
    for (const ArrayValue& variable : variables) {
        if (variable.kind != numbers || variable.numbers.empty() ||
            !(isSymmetric(variable) || isCondensed(variable, labels)))
            continue;
        NamedSquare& square = squares.emplace_back(variable.name, variable.name, variable.shape);
        square.hasNegatives = std::ranges::any_of(variable.numbers, [](double cell) { return cell < -1e-3; });
        for (std::size_t at = 0;
             variable.shape.size() == 2 && variable.shape[0] == variable.shape[1] && at < variable.shape[0]; ++at)
            square.diagonal.push_back(variable.numbers[at * (variable.shape[0] + 1)]);
    }
    for (const ArrayValue& variable : variables)
        if (const QStringList texts = textsOf(variable); !texts.empty())
            for (int at = 0; at < count(squares); ++at)
                describe(squares[at], variable, texts.size() == count(squares) ? texts[at] : QString(), texts);
    return squares;
}

} // namespace voxicon
