#pragma once

#include "core/io/transcript.h"

namespace voxicon {

/// The intervals of a tier of one of Praat's TextGrids, saved as text: long, short or chronological. Without a name,
/// of the tiers that are named for words, or of the only one.
[[nodiscard]] std::vector<Transcript::Word> readTextGrid(const QByteArray& text, const QString& tier);

} // namespace voxicon
