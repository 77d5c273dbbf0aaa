#include "core/io/number.h"

#include "core/base/matrix.h"

#include <QRegularExpression>
#include <fast_float/fast_float.h>

#include <cmath>

namespace voxicon {

namespace {

/// As a spreadsheet shows it: with a per cent or currency sign, or with its thousands grouped beyond doubt.
std::optional<double> parseFormatted(std::string_view text) {
    static const QRegularExpression form(
        R"(^([-+−]?)[$€£¥]? ?([-+−]?)(?:(\d{1,3}(?:([,.'’\x{a0}\x{202f}])\d{3})(?:\4\d{3})*)((?!\4)[.,]\d+)?|(\d*[.,]?\d+))[ \x{a0}]?(%|[$€£¥])?$)");
    if (text.size() > 40 || text.find_first_of("0123456789") == std::string_view::npos)
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(QString::fromUtf8(text));
    if (!match.hasMatch())
        return std::nullopt;
    const bool isGrouped =
        match.hasCaptured(3) && (match.hasCaptured(5) || match.captured(3).count(match.captured(4)) > 1 ||
                                 !QString(",.").contains(match.captured(4)));
    QString digits = isGrouped ? match.captured(3).remove(match.captured(4)) + match.captured(5)
                               : match.captured(3) + match.captured(6);
    const double sign = (match.captured(1) + match.captured(2)).remove('+').isEmpty() ? 1 : -1;
    return sign * digits.replace(',', '.').toDouble() / (match.captured(7) == "%" ? 100 : 1);
}

} // namespace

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
    return parseFormatted(text);
}

QString formatNumber(double value) { return std::isnan(value) ? "n/a" : QString::number(value + 0.0, 'g', 10); }

} // namespace voxicon
