#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace voxicon {

/// A number with a decimal point or comma, also as a percentage or a price;
/// NaN for an empty cell, NA, n/a and the like; nothing for other text.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// Ten significant digits in every locale; NaN is "n/a".
[[nodiscard]] QString formatNumber(double value);

} // namespace voxicon
