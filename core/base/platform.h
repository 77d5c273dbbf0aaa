#pragma once

// All that Qt leaves to each operating system.

#include <QStringList>

namespace voxicon {

/// Whether a person watches standard error.
[[nodiscard]] bool errorsGoToTerminal();

/// Past a quota, a write then fails and says why, and does not end the program.
void surviveFileSizeLimits();

/// Runs `program` in place of this process, so that whatever ends the one ends the other. It returns only if that
/// cannot be started.
void becomeProgram(const QString& program, const QStringList& arguments);

} // namespace voxicon
