#include "app/session/recovery.h"

#include "core/base/limits.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "core/pipeline/study_file.h"

#include <QUuid>
#include <nlohmann/json.hpp>

namespace voxicon {
namespace {

QDir folder() { return statePath("unsaved"); }

} // namespace

Recovery::Recovery(Document& document)
    : document_(document), file_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(file_ + ".lock") {
    folder().mkpath(".");
    lock_.tryLock();
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Recovery::keep);
    for (const auto signal : {&Document::changed, &Document::saved})
        connect(&document, signal, &soon_, qOverload<>(&QTimer::start));
}

Recovery::~Recovery() {
    writer_.reset();
    QFile::remove(file_);
}

void Recovery::keep() {
    writer_->startNext([file = file_, earlier = restored_, modified = document_.modified(), study = document_.study(),
                        path = document_.path(), needsPath = document_.needsPath(),
                        hash = document_.fileHash()](const Runner::Post&) {
        if (modified)
            writeFile(file, Json{{"path", path.toStdString()},
                                 {"unplaced", needsPath},
                                 {"hash", hash.toStdString()},
                                 {"study", toJson(study)}}
                                .dump());
        else
            QFile::remove(file);
        if (!earlier.isEmpty())
            QFile::remove(earlier);
    });
}

std::optional<Recovery::Draft> Recovery::abandoned() {
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // only a dead owner frees it
        if (!lock.tryLock())
            continue;
        try {
            const Json json = parseJson(readText(file.filePath(), limits::studyBytes));
            Draft draft{.file = file.filePath(),
                        .study = studyFromJson(json.at("study"), {}),
                        .path = QString::fromStdString(json.at("path")),
                        .needsPath = json.at("unplaced"),
                        .fileHash = QString::fromStdString(json.value("hash", ""))};
            draft.isOvertaken = !draft.needsPath && !draft.fileHash.isEmpty() && QFileInfo(draft.path).isReadable() &&
                                contentHash(draft.path) != draft.fileHash;
            return draft;
        } catch (const std::exception&) {
            continue; // a newer Voxicon's, which must not hide the others
        }
    }
    return std::nullopt;
}

void Recovery::restore(const Draft& draft) {
    document_.open(draft.study, draft.path, draft.needsPath, draft.fileHash);
    document_.history().resetClean();
    restored_ = draft.file;
}

} // namespace voxicon
