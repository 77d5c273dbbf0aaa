#pragma once

#include "core/study/study.h"

namespace voxicon {

/// `study` with each file that is missing looked for in `folder`, under as much of its old path as is there.
/// Throws if none is found.
[[nodiscard]] Study relinked(const Study& study, const QString& folder);

} // namespace voxicon
