#pragma once

#include "core/study/study.h"

namespace voxicon {

/// Throws, naming the entry, if names clash or settings contradict each other. Opens no file.
void validate(const Study& study);

} // namespace voxicon
