#include "core/pipeline/import/array_import.h"

#include "core/io/array_parts.h"
#include "core/io/arrays.h"
#include "core/pipeline/import/file_names.h"
#include "core/pipeline/import/square_import.h"

#include <set>

namespace voxicon {
namespace {

bool isSquare(const ArrayValue& value) {
    return value.kind == ArrayValue::Kind::numbers && value.shape.size() == 2 && value.shape[0] > 2 &&
           value.shape[0] == value.shape[1];
}

void takeSquare(ImportFile& entry, const NamedSquare& square) {
    entry.lacksLabels = !square.hasLabels;
    guessHolds(entry, square.diagonal, square.hasNegatives, square.variable);
}

/// Empty for a model's matrix. Ratings are models too, though each is of a person.
QString ownerOf(const NamedSquare& square, const QString& path, const QString& name) {
    const QString around = stemOf(path) + ' ' + square.variable;
    if (isOfRaters(path, square.variable))
        return {};
    if (!square.person.isEmpty())
        return square.person;
    if (!participantIn(path).isEmpty())
        return participantIn(path);
    if (square.isOfBrain)
        return stemOf(path);
    return !participantIn(square.title).isEmpty() || matches(around, "brain|subj|particip|fmri|neural") ? name
                                                                                                        : QString();
}

std::vector<ImportFile> entriesForSquares(ImportFile& file, int labels = 0) {
    const std::vector<NamedSquare> squares = squaresAmong(readArrays(file.path), labels);
    if (squares.size() == 1 && (file.role == Role::modelMatrix || file.role == Role::participantMatrix))
        takeSquare(file, squares[0]);
    std::vector<ImportFile> entries;
    QStringList people;
    for (const NamedSquare& square : slice(squares, 0, squares.size() > 1 ? count(squares) : 0)) {
        ImportFile& entry = entries.emplace_back(file);
        entry.possibleRoles = {Role::ignored, Role::participantMatrix, Role::modelMatrix};
        entry.role = Role::modelMatrix;
        entry.variable = square.variable;
        entry.shape = square.shape;
        entry.name = square.title.startsWith('(') ? stemOf(file.path) + square.title : square.title;
        const QString size = ArrayValue{.shape = square.shape}.sizeText();
        entry.summary = fill(Tr::tr("%1: %2"), square.title, size);
        entry.preview = {file.preview[0], {square.variable, size}};
        takeSquare(entry, square);
        if (const QString who = ownerOf(square, file.path, entry.name); !who.isEmpty()) {
            entry.role =
                people.contains(who) ? Role::ignored : Role::participantMatrix; // or one person would count twice
            entry.name = who;
            entry.isNoteworthy = entry.isNoteworthy || people.contains(who);
            if (people.contains(who))
                entry.summary = fill(Tr::tr("A second matrix of %1. %2"), who, entry.summary);
            people << who;
        }
    }
    return entries;
}

} // namespace

std::vector<ImportFile> inspectArrays(ImportFile& file) {
    const std::vector<ArrayValue> variables = readArrays(file.path, ArrayDepth::sizes);
    file.preview = {{Tr::tr("Variable"), Tr::tr("Size")}};
    QStringList names;
    for (const ArrayValue& variable : variables) {
        names << variable.name;
        file.preview << QStringList{variable.name, variable.sizeText()};
    }
    if (names == QStringList{"SPM"})
        throw fileError(file.path, Tr::tr("the betas of this model are not beside it. Put them into its folder"));
    if (!names.filter("TransformGroup").empty()) {
        file.possibleRoles.push_back(file.role = Role::transform);
        file.summary = Tr::tr("A transform");
        return {};
    }
    const bool mitchell = names.contains("meta") && names.contains("info") && names.contains("data");
    const bool hasStructs = std::ranges::contains(variables, ArrayValue::Kind::structs, &ArrayValue::kind);
    const bool numeric = hasStructs || std::ranges::contains(variables, ArrayValue::Kind::numbers, &ArrayValue::kind);
    file.summary = mitchell ? Tr::tr("Mitchell et al.'s layout")
                            : fill(Tr::tr("Array: %1"), variables.empty() ? QString() : variables[0].sizeText());
    if (mitchell)
        file.possibleRoles.push_back(Role::mitchell);
    else
        file.possibleRoles.insert(file.possibleRoles.end(),
                                  {Role::patterns, Role::participantMatrix, Role::features, Role::modelMatrix,
                                   Role::labels, Role::run, Role::positions});
    for (const ArrayValue& variable : variables)
        if (variable.kind == ArrayValue::Kind::numbers && file.shape.size() < 2)
            file.shape = variable.shape;
    file.lacksLabels = variables.size() == 1 && variables[0].kind == ArrayValue::Kind::numbers;
    const bool square = (hasStructs && matches(names.join(' '), "rdm")) || std::ranges::any_of(variables, isSquare);
    const Role ofModel = square ? Role::modelMatrix : Role::features;
    const Role ofParticipant = square ? Role::participantMatrix : Role::patterns;
    if (mitchell)
        file.role = Role::mitchell;
    else if (!numeric)
        file.role = Role::labels;
    else if (std::ranges::contains(file.shape, 3U) && matches(stemOf(file.path), "xyz|coord|position"))
        file.role = Role::positions;
    else
        file.role = participantIn(file.path).isEmpty() ? ofModel : ofParticipant;
    const bool mayHoldSquares = hasStructs || square || std::ranges::any_of(variables, [](const ArrayValue& one) {
                                    return mayStackSquares(one, 0);
                                });
    return !mitchell && mayHoldSquares ? entriesForSquares(file) : std::vector<ImportFile>();
}

void guessCondensed(std::vector<ImportFile>& files) {
    std::set<int> lengths;
    for (const ImportFile& file : files)
        if (!file.list.empty() || file.role == Role::stimuli || file.role == Role::trials)
            lengths.insert(file.list.empty() ? static_cast<int>(file.shape.at(0)) : count(file.list));
    for (int at = count(files) - 1; at >= 0; --at) {
        ImportFile& file = files[at];
        const auto labels = std::ranges::find_if(lengths, [&](int length) { return holdsPairsOf(file.shape, length); });
        const auto hasRows = [&](std::size_t size) { return lengths.contains(static_cast<int>(size)); };
        const bool isAlone = isArrayPath(file.path) && file.preview.size() == 2;
        if (!isAlone || (file.role != Role::features && file.role != Role::patterns) || labels == lengths.end() ||
            std::ranges::any_of(file.shape, hasRows))
            continue;
        file.role = file.role == Role::features ? Role::modelMatrix : Role::participantMatrix;
        if (const std::vector<ImportFile> entries = entriesForSquares(file, *labels); !entries.empty())
            files.insert_range(files.erase(files.begin() + at), entries);
    }
}

} // namespace voxicon
