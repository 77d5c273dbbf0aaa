#pragma once

#include <QString>
#include <QStringList>
#include <functional>

namespace voxicon {

/// Writes the simulated demo as an ordinary study, demo.voxicon with demo.files/, and returns its path.
/// A file there that differs may have been edited, so it is kept, with a note.
QString writeDemo(const QString& folder, int seed = 0, QStringList* notes = nullptr);

/// The path of the demo in the user's cache; written there if it is missing.
QString cachedDemo();

/// Writes a study of simulated data into `folder` by `simulate`, which takes the path of its file `name`.
QString writeSimulated(const QString& folder, const QString& name, const std::function<void(const QString&)>& simulate,
                       QStringList* notes);

/// Whether the study and all of its files are there.
[[nodiscard]] bool isWhole(const QString& study);

/// Writes a study of one brain of pure noise into the user's cache, with sound and unsound analyses. Returns its path.
QString writeNoiseStudy();

/// Likewise of two brains of pure noise, of which the first met the categories in blocks.
QString writeOrderStudy();

/// Likewise of one brain with categories in its left fusiform gyrus, and no model.
QString writeClassesStudy();

} // namespace voxicon
