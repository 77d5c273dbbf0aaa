#pragma once

#include <QStringList>

namespace voxicon {

/// As writeDemo, for story.voxicon: five simulated listeners, each of whom heard a story twice.
QString writeStoryDemo(const QString& folder, int seed = 0, QStringList* notes = nullptr);

/// Its path in the user's cache; written there if it is missing.
QString cachedStoryDemo();

} // namespace voxicon
