#pragma once

#include <QString>

class QWidget;

namespace voxicon {

/// Asks where to save a file that ends in `.suffix`, whatever dots its name has. Empty if the user declines.
[[nodiscard]] QString askWhereToSave(QWidget* parent, const QString& title, const QString& folder,
                                     const QString& filter, const QString& suffix);

} // namespace voxicon
