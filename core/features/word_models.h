#pragma once

// Models of the words of stories.

#include "core/features/model.h"

namespace voxicon {

/// A row for each word of the query's stories. One without features has zeros, and is counted in a note.
[[nodiscard]] ModelData buildWordModel(const ModelQuery& query);

/// The text of each word, or what a `column` of the words' tables has for it.
[[nodiscard]] QStringList wordTexts(std::span<const Story> stories, const QString& column = {});

/// For rows that are labelled with words: either all of the stories' in their order, or a lexicon. NaN for a word that
/// it lacks.
[[nodiscard]] Matrix rowsOfWords(const ModelQuery& query, const LabelledRows& rows);

} // namespace voxicon
