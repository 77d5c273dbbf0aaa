#include "core/io/staged_folder.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <ranges>

namespace voxicon {
namespace {

void clearAbandoned(const QDir& folder) {
    for (QString name : folder.entryList({".maps-*"}, QDir::AllEntries | QDir::Hidden)) {
        const QString waiting = folder.filePath(name.remove(".lock"));
        QLockFile lock(waiting + ".lock");
        lock.setStaleLockTime(0); // only a dead owner frees it
        if (!QFileInfo(waiting).isSymLink() && (lock.tryLock() || lock.error() != QLockFile::LockFailedError))
            QDir(waiting).removeRecursively();
    }
}

/// By author and name, the hash of each file that was written here. A header would not tell a user's copy from it.
constexpr auto recordFile = ".voxicon-files";

/// Without one that can be read, nothing is known to be ours.
QJsonObject recordIn(const QDir& folder) {
    const QString path = folder.filePath(recordFile);
    return QFileInfo(path).isFile()
               ? QJsonDocument::fromJson(inFile(path, [&] { return readBytes(path, limits::tableBytes); })).object()
               : QJsonObject();
}

using Move = std::pair<QString, QString>;

void moveAllOrNone(const std::vector<Move>& moves) {
    std::vector<Move> done;
    try {
        for (const auto& [from, to] : moves) {
            QFileInfo(to).dir().mkpath(".");
            moveFile(from, to);
            done.emplace_back(from, to);
        }
    } catch (...) {
        for (const auto& [from, to] : done | std::views::reverse)
            QFile::rename(to, from);
        throw;
    }
}

} // namespace

StagedFolder::StagedFolder(const QString& folder)
    : folder_(QDir(folder).absolutePath()),
      waiting_(folder_.filePath(".maps-" + QUuid::createUuid().toString(QUuid::Id128).left(12))),
      lock_(waiting_.path() + ".lock") {
    if (!folder_.mkpath("."))
        throw Error(fill(Tr::tr("%1: the folder cannot be made"), QDir::toNativeSeparators(folder)));
    clearAbandoned(folder_);
    if (!lock_.tryLock() || !waiting_.mkpath("."))
        throw Error(fill(Tr::tr("%1: nothing can be written here. The disk may be full, or the folder read-only"),
                         QDir::toNativeSeparators(folder)));
}

StagedFolder::~StagedFolder() { waiting_.removeRecursively(); }

void StagedFolder::write(const std::function<void()>& step) const {
    try {
        step();
    } catch (Error& error) {
        error.message.remove(waiting_.dirName() + QDir::separator());
        throw;
    }
}

QStringList StagedFolder::commit(const Replacing& replacing) {
    QLockFile turn(folder_.filePath(".maps.lock")); // of two programs that finish at once
    turn.lock();
    QStringList notes;
    std::vector<Move> leaving;
    std::vector<Move> coming;
    QJsonObject record = recordIn(folder_);
    QJsonObject earlier = record[replacing.author].toObject();
    QJsonObject own = replacing.clearsEarlier ? QJsonObject() : earlier;
    const auto discard = [&](const QString& file) {
        leaving.emplace_back(file, path(fill(".old/%1", leaving.size())));
    };
    // A folder's go into NAME.old-1, since a copy among its files would be read with them.
    const auto putAside = [&](const QString& name) {
        const QString top = name.section('/', 0, 0);
        leaving.emplace_back(folder_.filePath(name), nameForOldCopy(folder_.filePath(top)) + name.mid(top.size()));
        notes << fill(Tr::tr("the file that was there is kept as %1"), folder_.relativeFilePath(leaving.back().second));
    };
    for (const QString& fresh : filesWithin(waiting_.path())) {
        const QString name = waiting_.relativeFilePath(fresh);
        const QString old = folder_.filePath(name);
        const QString hash = contentHash(fresh);
        const QStringList disposable{hash, earlier.take(name).toString()};
        own[name] = hash;
        coming.emplace_back(fresh, old);
        if (!isListed(old))
            continue;
        requireWritable(old, replacing.inputs);
        if (!QFileInfo::exists(old) || disposable.contains(contentHash(old)))
            discard(old);
        else
            putAside(name);
    }
    QStringList obsolete;
    for (const QString& name : replacing.clearsEarlier ? earlier.keys() : QStringList())
        if (const QString file = folder_.filePath(name); QDir::isRelativePath(name) &&
                                                         !name.split('/').contains("..") && QFileInfo(file).isFile() &&
                                                         !isAmong(file, replacing.inputs))
            earlier[name] == contentHash(file) ? discard(obsolete.emplace_back(file)) : putAside(name);
    if (!replacing.author.isEmpty()) {
        record[replacing.author] = own;
        write([&] { writeFile(path(recordFile), QJsonDocument(record).toJson()); });
        if (isListed(folder_.filePath(recordFile)))
            discard(folder_.filePath(recordFile));
        coming.emplace(coming.begin(), path(recordFile), folder_.filePath(recordFile));
    }
    // All the old go before any new one comes, so that even a kill in between mixes no runs.
    leaving.insert(leaving.end(), coming.begin(), coming.end());
    moveAllOrNone(leaving);
    for (const QString& file : std::as_const(obsolete))
        folder_.rmdir(QFileInfo(file).path());
    return notes;
}

} // namespace voxicon
