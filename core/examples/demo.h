#pragma once

#include <QString>

namespace voxicon {

/// Writes the simulated demo as an ordinary study, demo.voxicon with demo.files/, and returns its path.
/// A file there that differs may have been edited, so it is kept, with a note.
QString writeDemo(const QString& folder, int seed = 0, QStringList* notes = nullptr);

/// The path of the demo in the user's cache; written there if it is missing.
QString cachedDemo();

/// Writes a study of one brain of pure noise into the user's cache, with sound and unsound analyses. Returns its path.
QString writeNoiseStudy();

/// Likewise of two brains of pure noise, of which the first met the categories in blocks.
QString writeOrderStudy();

} // namespace voxicon
