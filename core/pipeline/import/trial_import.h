#pragma once

#include "core/io/table.h"
#include "core/pipeline/import/import.h"

namespace voxicon {

/// A column which shows that the trials are not listed as they were scanned: a time or a count that falls within a run,
/// or else the runs. Empty if there is none.
[[nodiscard]] QString columnOutOfOrder(const Table& table);

/// Events that have a row for each row of a participant's patterns are their trials.
void guessEventsAsTrials(std::vector<ImportFile>& files);

} // namespace voxicon
