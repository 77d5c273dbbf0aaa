#pragma once

#include "core/study/setting.h"

namespace voxicon {

/// The JSON Schema of the study file, from the declarations of its settings.
[[nodiscard]] Json studySchema();

} // namespace voxicon
