#pragma once

#include "core/base/error.h"

namespace voxicon {

/// Within a catch block: what was thrown, worded for the user.
[[nodiscard]] Error currentError();

} // namespace voxicon
