#pragma once

#include "core/io/table.h"
#include "core/pipeline/import/import.h"

namespace voxicon {

/// Its column `onset` or `trial`, if that does not rise within each run. Otherwise empty.
[[nodiscard]] QString columnOutOfOrder(const Table& table);

/// Events that have a row for each row of a participant's patterns are their trials.
void guessEventsAsTrials(std::vector<ImportFile>& files);

} // namespace voxicon
