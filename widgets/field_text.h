#pragma once

#include "core/pipeline/editing.h"

namespace voxicon {

/// A setting's value as one line that a person can edit. Paths are relative to `folder`.
[[nodiscard]] QString fieldText(Setting::Type type, const QVariant& value, const QDir& folder);

/// The reverse; null for an empty line. What does not fit the type stays text, for validation to explain.
[[nodiscard]] QVariant fieldValue(Setting::Type type, const QString& line, const QDir& folder);

/// What an empty line of this type might hold.
[[nodiscard]] QString fieldPlaceholder(const Setting& setting);

} // namespace voxicon
