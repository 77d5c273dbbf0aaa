#include "core/io/store.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace voxicon {
namespace {

/// Results hold notes, so a cache keeps each language apart. Shards are shared, whatever their machines speak.
QString fileFor(const QString& key, bool isCache) {
    return hashOf(engineHash() + (isCache ? QLocale().name() + key : key).toUtf8()) + ".result";
}

} // namespace

void Store::keepIn(const QString& folder, std::int64_t budget) {
    own_ = folder;
    budget_ = budget;
    alsoRead(folder);
}

void Store::alsoRead(const QString& folder) {
    const std::scoped_lock lock(mutex_);
    others_ << folder;
    others_.removeDuplicates();
}

QStringList Store::folders() const {
    const std::scoped_lock lock(mutex_);
    return others_;
}

std::optional<QByteArray> Store::read(const QString& key) const {
    for (const QString& folder : folders()) {
        QFile file(QDir(folder).filePath(fileFor(key, budget_ > 0 && folder == own_)));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QByteArray check = file.readLine(64).trimmed();
        if (QByteArray bytes = file.readAll(); hashOf(bytes) == check) {
            if (budget_ > 0 && folder == own_)
                file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            return bytes;
        }
    }
    return std::nullopt;
}

void Store::write(const QString& key, const QByteArray& bytes) {
    if (own_.isEmpty())
        return;
    try {
        AtomicFile file(QDir(own_).filePath(fileFor(key, budget_ > 0)));
        file.write(hashOf(bytes).toUtf8() + '\n');
        file.write(bytes);
        file.commit();
    } catch (const Error&) {
        if (budget_ == 0)
            throw;
    }
    // Listing the folder costs more than a small result does.
    if (budget_ > 0 && (bytes.size() > budget_ / 1000 || qHash(key) % 64 == 0))
        prune();
}

void Store::prune() const {
    constexpr std::int64_t leastOnDisk = 16 << 10;
    std::int64_t kept = 0;
    for (const QFileInfo& file : QDir(own_).entryInfoList({"*.result"}, QDir::Files, QDir::Time)) {
        kept += std::max<std::int64_t>(file.size(), leastOnDisk);
        if (kept > budget_)
            QFile::remove(file.filePath());
    }
}

} // namespace voxicon
