#include "core/study/study_file.h"

#include "core/base/limits.h"
#include "core/brain/spm_patterns.h"
#include "core/io/bids.h"
#include "core/io/fsl_atlas.h"
#include "core/io/nifti.h"

#include <nlohmann/json.hpp>

#include <set>

namespace voxicon {

QStringList filesBehind(const QString& path) {
    try {
        if (hasEnding(path, {".xml"})) {
            const FslAtlas atlas = readFslAtlas(path);
            return atlas.image.isEmpty() ? QStringList{path, atlas.summary}
                                         : QStringList{path, atlas.summary, atlas.image};
        }
    } catch (const Error&) {
        return {path};
    } // whoever uses the atlas reports it
    if (isSpmFolder(path))
        return spmFiles(path);
    return isImagePath(path) ? imageFiles(path) + sidecarsOf(path) : filesWithin(path);
}

namespace {

Error syntaxError(const QByteArray& text, qsizetype at) {
    const QByteArray before = text.first(at);
    const qsizetype start = before.lastIndexOf('\n') + 1;
    const QString line =
        QString::fromUtf8(text.mid(start, text.indexOf('\n', at) < 0 ? -1 : text.indexOf('\n', at) - start));
    const char found = at < text.size() ? text[at] : '\0';
    const QString cause = (found == ']' || found == '}') && before.trimmed().endsWith(',')
                              ? Tr::tr("there is a comma after the last entry. Remove it")
                          : found == '/' || found == '#'     ? Tr::tr("JSON has no comments. Remove this one")
                          : before.right(5).contains('\\')   ? Tr::tr("write a path with / and not with a backslash")
                          : found == '\'' || found == '\xE2' ? Tr::tr("text needs straight double quotes")
                          : at == text.size()
                              ? Tr::tr("the file ends before its last bracket")
                              : Tr::tr("look for a missing comma, quote or bracket here or just before");
    return Error(fill(Tr::tr("line %1 is not valid JSON: %2"), before.count('\n') + 1, cause) + '\n' +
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

Study readStudy(const QString& path) {
    return inFile(path, [&] {
        return studyFromJson(parseJson(readText(path, limits::studyBytes)), QFileInfo(path).absoluteDir());
    });
}

Study studyFromJson(const Json& json, const QDir& folder) {
    if (json.contains("format") && json["format"].is_number() && json["format"] > Study::currentFormat)
        throw Error(Tr::tr("its format is that of a newer Voxicon. Update Voxicon to open it"));
    Study study;
    readSettings(settingsOf<Study>(), &study, json, folder);
    validate(study);
    return study;
}

Json toJson(const Study& study, const WriteOptions& options) {
    return writeSettings(settingsOf<Study>(), &study, options);
}

namespace {

// One entry to a line, as a person would write it.
QByteArray studyText(const Study& study, const QString& path) {
    const Json json = toJson(study, {.folder = QFileInfo(path).absoluteDir()});
    QByteArrayList lines;
    for (const auto& setting : json.items()) {
        const Json& value = setting.value();
        const bool listsEntries = value.is_array() && !value.empty() && value.front().is_object();
        QByteArrayList entries;
        for (const Json& entry : listsEntries ? value : Json::array())
            entries << "\n    " + QByteArray::fromStdString(entry.dump(0)).replace(",\n", ", ").replace("\n", "");
        lines << "  \"" + QByteArray::fromStdString(setting.key()) + "\": " +
                     (listsEntries ? '[' + entries.join(',') + "\n  ]" : QByteArray::fromStdString(value.dump()));
    }
    QByteArray text = "{\n" + lines.join(",\n") + "\n}\n";
    if (text.size() > limits::studyBytes)
        throw fileError(path, fill(Tr::tr("the file is larger than the limit of %1 MiB"), limits::studyBytes >> 20));
    return text;
}

} // namespace

void writeStudy(const Study& study, const QString& path) { writeFile(path, studyText(study, path)); }

QString studyHash(const Study& study, const QString& path) { return hashOf(studyText(study, path)); }

QStringList writeNewStudy(const Study& study, const QString& path) {
    const QByteArray text = studyText(study, path);
    QStringList notes;
    if (QFileInfo(path).isFile() && contentHash(path) != hashOf(text)) {
        const QString kept = nameForOldCopy(path);
        copyFile(path, kept);
        notes << fill(Tr::tr("the study that was there is kept as %1"), QFileInfo(kept).fileName());
    }
    writeFile(path, text);
    return notes;
}

QString ownFolder(const QString& studyPath) {
    const QFileInfo file(studyPath);
    return QDir::cleanPath(file.absoluteDir().filePath(file.completeBaseName() + ".files"));
}

void copyOwnFiles(const QString& from, const QString& to) {
    if (from.isEmpty() || ownFolder(from) == ownFolder(to) || !QFileInfo(ownFolder(from)).isDir())
        return;
    for (const QString& file : filesWithin(ownFolder(from)))
        if (const QString copy = ownFolder(to) + file.mid(ownFolder(from).size());
            !QFileInfo::exists(copy) || contentHash(copy) != contentHash(file))
            copyFile(file, copy);
}

Study withOwnFilesOf(const Study& study, const QString& from, const QString& to) {
    const QString oldFolder = ownFolder(from) + '/';
    const auto moved = [&](const QString& path) {
        return path.startsWith(oldFolder) ? ownFolder(to) + '/' + path.mid(oldFolder.size()) : path;
    };
    return from.isEmpty() || from == to ? study : studyFromJson(toJson(study, {.onPath = moved}), {});
}

QStringList inputFiles(const Study& study) {
    QStringList files;
    const std::vector<Participant>* standingIn = &study.participants;
    const WriteOptions collect{.onPath = [&](const QString& path) {
        for (const Participant& participant : path.contains("{id}") ? *standingIn : std::vector<Participant>(1))
            files << filesBehind(pathFor({path}, participant));
        return path;
    }};
    Study shared = study;
    shared.participants.clear();
    shared.leftOut.clear();
    std::ignore = toJson(shared, collect);
    for (const Participant& participant : study.participants) {
        const std::vector alone{participant};
        standingIn = &alone;
        std::ignore = writeSettings(settingsOf<Participant>(), &participant, collect);
    }
    files.removeDuplicates();
    return files;
}

QString cacheKey(const std::vector<Setting>& settings, const void* entry, const Participant& participant) {
    const auto stamp = [&](const QString& path) { return fileStamps(filesBehind(pathFor({path}, participant))); };
    return QString::fromStdString(writeSettings(settings, entry, {.onPath = stamp}).dump());
}

} // namespace voxicon
