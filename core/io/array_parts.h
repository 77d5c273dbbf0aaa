#pragma once

// What lies within the variables of a MATLAB, NumPy or HDF5 file.

#include "core/io/array_value.h"

namespace voxicon {

/// The strings of a character array or of a cell array of them; nothing for any other value.
[[nodiscard]] QStringList stringsIn(const ArrayValue& value);

/// With the fields of structs as variables of their own, named like RDMs.RDM, or RDMs(2).RDM in an array of structs.
[[nodiscard]] std::vector<ArrayValue> unpacked(std::vector<ArrayValue> variables);

/// Whether an array of this shape has a number for each pair of so many `labels`, as pdist gives them, or rows of
/// those.
[[nodiscard]] bool holdsPairsOf(std::vector<std::size_t> shape, int labels);

/// Whether its size is that of several square matrices: k × k × n, n × k × k, or condensed. Only rsatoolbox's names
/// show that one is condensed where the number of `labels` is 0.
[[nodiscard]] bool mayStackSquares(const ArrayValue& value, int labels);

/// With each matrix of such a stack in its place, named like rdms(2). Those of an .npy are (1), (2) and so on.
[[nodiscard]] std::vector<ArrayValue> withSquaresApart(std::vector<ArrayValue> variables, int labels);

struct NamedSquare {
    QString variable;
    QString title; ///< What the file calls it, or else its variable.
    std::vector<std::size_t> shape;
    QString person{};               ///< Whose it is, where the file says.
    bool isOfBrain = false;         ///< The file names its region or session.
    std::vector<double> diagonal{}; ///< Empty if it is condensed.
    bool hasLabels = false;         ///< The file holds a list of strings that could name its rows.
    bool hasNegatives = false;
};

/// The symmetric matrices among a file's `variables`, however they are nested.
[[nodiscard]] std::vector<NamedSquare> squaresAmong(std::vector<ArrayValue> variables, int labels = 0);

} // namespace voxicon
