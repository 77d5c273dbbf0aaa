#pragma once

#include <QStringList>

namespace voxicon {

/// The files that a path in a study stands for: those of a folder, an image or an atlas.
[[nodiscard]] QStringList filesBehind(const QString& path);

/// One file for each image in the folder whose name, without its ending, matches `stem`.
[[nodiscard]] QStringList imagesCalled(const QString& folder, const QString& stem);

[[nodiscard]] bool isSpmFolder(const QString& path);

} // namespace voxicon
