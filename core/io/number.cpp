#include "core/io/number.h"

#include "core/base/matrix.h"

#include <fast_float/fast_float.h>

#include <cmath>

namespace voxicon {

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::string_view typographicMinus = "\xE2\x88\x92";
    constexpr std::string_view enDash = "\xE2\x80\x93";
    const bool negated = text.starts_with(typographicMinus) || text.starts_with(enDash);
    const std::string_view digits = text.substr(negated ? typographicMinus.size() : 0);
    const char* begin = std::to_address(digits.begin());
    const char* end = begin + digits.size();
    constexpr auto format = fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
    for (const char point : {'.', ','}) {
        double value = 0;
        const auto parsed =
            fast_float::from_chars_advanced(begin, end, value, fast_float::parse_options(format, point));
        if (parsed.ec != std::errc::invalid_argument && parsed.ptr == end)
            return negated ? -value : value;
    }
    for (const QByteArrayView missing : {"", "na", "n/a", "#n/a", "null", "-"})
        if (missing.compare(QByteArrayView(text), Qt::CaseInsensitive) == 0)
            return notAvailable;
    return std::nullopt;
}

QString formatNumber(double value) { return std::isnan(value) ? "n/a" : QString::number(value + 0.0, 'g', 10); }

} // namespace voxicon
