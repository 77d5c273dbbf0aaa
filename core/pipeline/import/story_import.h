#pragma once

// What importing knows of stories.

#include "core/pipeline/import/import.h"

namespace voxicon {

/// Offers the file as a story's words if it reads as such, and guesses that role if they come too fast for trials.
void inspectWords(ImportFile& file);

/// Beside words, series and matrices are runs, unless they have a row for each word. An atlas that fits a matrix is its
/// parcels.
void guessStories(std::vector<ImportFile>& files);

/// Gives the words to those of the participant's runs that are named alike, or to all if there `isOnlyStory`. Returns
/// whether any took them.
bool attachWords(Participant& participant, const QString& path, bool isOnlyStory);

/// Whether the events of a run are the words of a story.
[[nodiscard]] bool holdsStory(const QString& events, const QString& column);

/// A study of stories that still has the analyses of a new study, which need trials, gets the word rate and its own.
void adaptToStories(Study& study);

} // namespace voxicon
