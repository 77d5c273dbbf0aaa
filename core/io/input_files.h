#pragma once

#include <QStringList>

#include <map>

namespace voxicon {

/// The files that a path in a study stands for: those of a folder, an image or an atlas.
[[nodiscard]] QStringList filesBehind(const QString& path);

/// One file for each image in the folder whose name, without its ending, matches `stem`.
[[nodiscard]] QStringList imagesCalled(const QString& folder, const QString& stem);

/// Whether the file's name has {layer} in the place of a number.
[[nodiscard]] bool isNumberedPath(const QString& path);

/// The files that such a path stands for, by their numbers. Throws if two have the same.
[[nodiscard]] std::map<int, QString> numberedFiles(const QString& path);

[[nodiscard]] bool isSpmFolder(const QString& path);

} // namespace voxicon
