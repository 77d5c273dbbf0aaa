#include "core/io/json.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>
#include <set>

namespace voxicon {
namespace {

QString likelyCause(const QByteArray& text, qsizetype at) {
    const char found = at < text.size() ? text[at] : '\0';
    if ((found == ']' || found == '}') && text.first(at).trimmed().endsWith(','))
        return Tr::tr("there is a comma after the last entry. Remove it");
    if (found == '/' || found == '#')
        return Tr::tr("JSON has no comments. Remove this one");
    if (text.first(at).right(5).contains('\\'))
        return Tr::tr("write a path with / and not with a backslash");
    if (found == '\'' || found == '\xE2')
        return Tr::tr("text needs straight double quotes");
    if (at == text.size())
        return Tr::tr("the file ends before its last bracket");
    return Tr::tr("look for a missing comma, quote or bracket here or just before");
}

Error syntaxError(const QByteArray& text, qsizetype at) {
    const QByteArray before = text.first(at);
    const qsizetype start = before.lastIndexOf('\n') + 1;
    const QString line =
        QString::fromUtf8(text.mid(start, text.indexOf('\n', at) < 0 ? -1 : text.indexOf('\n', at) - start));
    return Error(fill(Tr::tr("line %1 is not valid JSON: %2"), before.count('\n') + 1, likelyCause(text, at)) + '\n' +
                 line.mid(std::max<qsizetype>(0, at - start - 80), 120).trimmed());
}

} // namespace

Json parseJson(const QByteArray& text) {
    std::vector<std::set<std::string>> keysByDepth(limits::studyNesting + 2);
    const auto inspect = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > limits::studyNesting)
            throw Error(fill(Tr::tr("it is nested deeper than the limit of %1 levels"), limits::studyNesting));
        if (event == Json::parse_event_t::object_start)
            keysByDepth[depth + 1].clear();
        if (event == Json::parse_event_t::key && !keysByDepth[depth].insert(value.get<std::string>()).second)
            throw Error(fill(Tr::tr("the key \"%1\" is given twice. Keep one"),
                             QString::fromStdString(value.get<std::string>())));
        return true;
    };
    try {
        return Json::parse(text.begin(), text.end(), inspect);
    } catch (const Json::parse_error& error) {
        throw syntaxError(text, std::clamp<qsizetype>(static_cast<qsizetype>(error.byte) - 1, 0, text.size()));
    } catch (const Json::exception& error) {
        throw Error(
            fill(Tr::tr("this is not valid JSON: %1"), QString::fromUtf8(error.what()).section("] ", 1).left(300)));
    }
}

} // namespace voxicon
