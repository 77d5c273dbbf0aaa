#pragma once

#include "core/pipeline/import/import.h"

namespace voxicon {

/// Reads a table or a list, and guesses its role by itself.
void inspectTable(ImportFile& file);

/// Matrices of one shape whose names differ only by an id are participants'.
void guessParticipantSeries(std::vector<ImportFile>& files);

/// Patterns whose header has the stimuli of another file, over rows that could be stimuli too, are unreadable.
void refuseTurnedPatterns(std::vector<ImportFile>& files);

/// A list that fits a matrix is that of its rows.
void guessLabelLists(std::vector<ImportFile>& files);

/// Whether `labels`, a list or a table, has an entry for each row or column of `matrix`.
[[nodiscard]] bool fitsMatrix(const ImportFile& labels, const ImportFile& matrix);

/// Whether a matrix has no labels, and could take those of the stimuli table.
[[nodiscard]] bool awaitsLabels(const ImportFile& matrix, const ImportFile& stimuli);

} // namespace voxicon
