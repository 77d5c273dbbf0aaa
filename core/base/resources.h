#pragma once

// Where things are. With VOXICON_HOME set, all that belongs to the user is in that folder, on every system.

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace voxicon {

/// The path of a file that ships with the program, such as "templates/icbm2009a_t1.nii.gz".
[[nodiscard]] QString resourcePath(const QString& name);

/// Of one of the program's modules or helper programs, without its ending.
[[nodiscard]] QString modulePath(const QString& name);

/// The path of something that can be made again if it is lost.
[[nodiscard]] QString cachePath(const QString& name);

/// Of something that must outlast a crash.
[[nodiscard]] QString statePath(const QString& name);

[[nodiscard]] QSettings userSettings();

} // namespace voxicon
