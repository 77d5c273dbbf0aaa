#pragma once

#include "core/io/cache.h"
#include "core/study/study.h"

namespace voxicon {

/// Runs every analysis and test, and puts the results in the place of those in `folder`: all of them, or on an error
/// none. Paths in the provenance are relative to `studyFolder`. Returns notes for the user.
QStringList runStudy(const Study& study, const QString& studyFolder, const QString& folder, Cache& cache);

} // namespace voxicon
