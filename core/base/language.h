#pragma once

#include <QStringList>

namespace voxicon {

/// The codes of those that Voxicon speaks.
[[nodiscard]] QStringList languages();

/// The user's choice; empty to follow the system. VOXICON_LANGUAGE overrides it.
[[nodiscard]] QString chosenLanguage();
/// For the next start.
void chooseLanguage(const QString& code);

/// Call it once, before any text is made.
void installLanguage();

} // namespace voxicon
