#pragma once

#include "core/space/domain.h"

#include <QStringList>

namespace voxicon {

/// What the files of a map end in: NIfTI's ending or, on a cortex, that of the format which its data came in.
[[nodiscard]] QStringList mapEndings(const Volume& map);

/// Writes it under `stem` with those endings, and returns the paths.
QStringList writeMapFile(const QString& stem, const Volume& map, const QString& description);

/// The same for a value for each element.
void writeMapFile(const QString& stem, const Domain& domain, std::span<const double> values,
                  const QString& description);

/// The description in an image's header; empty for any other file.
[[nodiscard]] QString imageDescription(const QString& path);

} // namespace voxicon
