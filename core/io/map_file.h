#pragma once

#include "core/space/domain.h"

#include <QString>

namespace voxicon {

/// Writes a value for each element, in the format that suits the domain. `stem` is the path without its ending.
void writeMapFile(const QString& stem, const Domain& domain, std::span<const double> values,
                  const QString& description);

} // namespace voxicon
