#pragma once

#include <QStringList>

#include <mutex>
#include <optional>

namespace voxicon {

/// Changes with every change to the engine's code.
[[nodiscard]] const char* engineHash();

/// Results on disk, each under the hash of a key that describes all of its inputs. Safe to share between threads and
/// between processes. It does nothing until it is given a folder.
class Store {
public:
    /// Beyond `budget` bytes, the results that were used longest ago go. 0 is no limit.
    void keepIn(const QString& folder, std::int64_t budget = 0);
    void alsoRead(const QString& folder);
    [[nodiscard]] bool active() const { return !folders().empty(); }

    /// Nothing if there is no such result, or it is damaged.
    [[nodiscard]] std::optional<QByteArray> read(const QString& key) const;
    /// With a budget the store is a cache, and a failure to write only costs time. Otherwise it throws.
    void write(const QString& key, const QByteArray& bytes);

private:
    [[nodiscard]] QStringList folders() const;
    void prune() const;

    mutable std::mutex mutex_;
    QString own_;
    QStringList others_;
    std::int64_t budget_ = 0;
};

} // namespace voxicon
