#include "core/pipeline/study_file.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/pipeline/validation.h"

#include <nlohmann/json.hpp>

namespace voxicon {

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

namespace {

// One entry to a line, as a person would write it.
QByteArray studyText(const Study& study, const QString& path) {
    const Json json = toJson(study, {.folder = QFileInfo(path).absoluteDir()});
    QByteArrayList lines;
    for (const auto& setting : json.items()) {
        const Json& value = setting.value();
        const bool listsEntries = value.is_array() && !value.empty() && value.front().is_object();
        QByteArrayList entries;
        if (listsEntries)
            for (const Json& entry : value)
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

} // namespace voxicon
