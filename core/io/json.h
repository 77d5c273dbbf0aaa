#pragma once

#include <QByteArray>
#include <nlohmann/json_fwd.hpp>

namespace voxicon {

using Json = nlohmann::ordered_json;

/// Refuses repeated keys and deep nesting.
[[nodiscard]] Json parseJson(const QByteArray& text);

} // namespace voxicon
