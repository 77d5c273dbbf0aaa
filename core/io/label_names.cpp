#include "core/io/label_names.h"

#include "core/base/labels.h"
#include "core/io/files.h"
#include "core/io/number.h"
#include "core/io/table.h"

#include <QRegularExpression>

namespace voxicon {
namespace {

std::map<int, QString> namesInTable(const QByteArray& text, const QString& path) {
    static const QRegularExpression header(R"re(^(?![ \t]*"?[#\d])(.*[\t ,;])?"?name"?([\t ,;]|$))re",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::MultilineOption);
    if (!header.match(QString::fromUtf8(text.left(4096))).hasMatch())
        return {};
    const Table table = Table::parse(text, path, "name");
    std::map<int, QString> names;
    for (const char* heading : {"id", "label", "value", "number", "index"}) {
        const std::optional<int> column = table.findColumn(heading);
        if (!column || !table.holdsNumber(0, *column))
            continue;
        const Matrix numbers = table.finiteNumbers(indices(table.rows()), std::array{*column});
        for (int row = 0; row < table.rows(); ++row)
            if (const auto label = static_cast<int>(std::clamp(numbers(row, 0), -1e9, 1e9));
                !std::isnan(parseNumber(table.text(row, table.labelColumn()).toStdString()).value_or(0)))
                names[label] = table.text(row, table.labelColumn());
            else
                names[label] = toText(label);
        break;
    }
    return names;
}

std::map<int, QString> namesInLines(const QByteArray& text) {
    static const QRegularExpression entry(R"re(^\s*"?(\d+)"?\s*([\s,;])\s*(?:(?:[\d.]+[\s,;]+){3,})?(\S.*))re");
    // A colour, or the further number that AAL's lists have.
    static const QRegularExpression trailing(R"re((?: +\d+){3,}$| +\d{4}$|^\S+_\S+\K +\d+$)re");
    std::map<int, QString> names;
    for (const QString& line : QString::fromUtf8(text).split('\n')) {
        const QRegularExpressionMatch match = entry.match(line);
        const QString rest = match.captured(3);
        const QString separator = match.captured(2).trimmed();
        QString name = rest.section('\t', 0, 0);
        if (rest.startsWith('"'))
            name = rest.section('"', 1, 1);
        else
            name = separator.isEmpty() ? name.trimmed().remove(trailing) : name.section(separator, 0, 0);
        if (!cleanLabel(name).isEmpty())
            names[match.captured(1).toInt()] = cleanLabel(name);
    }
    return names;
}

} // namespace

std::map<int, QString> readLabelNames(const QString& path) {
    const QByteArray text = inFile(path, [&] { return readText(path, 1 << 24); });
    std::map<int, QString> names = namesInTable(text, path);
    if (names.empty())
        names = namesInLines(text);
    if (names.empty())
        throw fileError(path, Tr::tr("no line holds a label's number and then its name"));
    return names;
}

} // namespace voxicon
