#pragma once

#include <QHash>
#include <QString>

#include <cstdint>
#include <memory>
#include <mutex>
#include <typeinfo>

namespace voxicon {

/// Keeps each stage's result under a key that describes all of its inputs. Safe to share between threads.
class MemoryCache {
public:
    static constexpr std::size_t usualSpareBytes = std::size_t{128} << 20U;

    /// `spareBytes` bounds what is kept although nobody uses it; the least recently used goes first.
    explicit MemoryCache(std::size_t spareBytes = usualSpareBytes) : spareBytes_(spareBytes) {}

    /// What `make` returns, which must have a bytes() method.
    /// No lock is held meanwhile: urgent work would rather compute a value again than wait for background work.
    template <class Make> auto get(const QString& inputs, const Make& make) {
        using Value = decltype(make());
        std::shared_ptr<const Value> value = peek<Value>(inputs);
        if (!value) {
            value = std::make_shared<const Value>(make());
            insert(hashOf(typeid(Value).name(), inputs), value, value->bytes());
        }
        return value;
    }

    /// Null if there is no such value.
    template <class Value> std::shared_ptr<const Value> peek(const QString& inputs) {
        return std::static_pointer_cast<const Value>(find(hashOf(typeid(Value).name(), inputs)));
    }

private:
    struct Entry {
        std::shared_ptr<const void> value;
        std::size_t bytes = 0;
        std::uint64_t lastUse = 0;
    };

    static QByteArray hashOf(const char* type, const QString& inputs);
    std::shared_ptr<const void> find(const QByteArray& key);
    void insert(const QByteArray& key, const std::shared_ptr<const void>& value, std::size_t bytes);

    std::size_t spareBytes_;
    std::mutex mutex_;
    QHash<QByteArray, Entry> entries_;
    std::uint64_t clock_ = 0;
};

} // namespace voxicon
