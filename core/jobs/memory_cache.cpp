#include "core/jobs/memory_cache.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <vector>

namespace voxicon {

QByteArray MemoryCache::hashOf(const char* type, const QString& inputs) {
    const XXH128_hash_t hash = XXH3_128bits(inputs.constData(), inputs.size() * sizeof(QChar));
    return type + QByteArray(reinterpret_cast<const char*>(&hash), sizeof hash);
}

std::shared_ptr<const void> MemoryCache::find(const QByteArray& key) {
    const std::scoped_lock lock(mutex_);
    const auto entry = entries_.find(key);
    if (entry == entries_.end())
        return nullptr;
    entry->lastUse = ++clock_;
    return entry->value;
}

void MemoryCache::insert(const QByteArray& key, const std::shared_ptr<const void>& value, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    entries_.insert(key, {.value = value, .bytes = bytes, .lastUse = ++clock_});
    // A search for what is unused visits every entry, so small ones share it. They overshoot by an eighth at most.
    const std::size_t period = std::bit_floor(static_cast<std::size_t>(entries_.size()) / 16 + 1);
    if (entries_.size() % period != 0 && 8 * bytes * period < spareBytes_)
        return;
    std::vector<std::pair<std::uint64_t, QByteArray>> unused;
    std::size_t spare = 0;
    for (const auto& [name, entry] : std::as_const(entries_).asKeyValueRange()) {
        if (entry.value.use_count() == 1) {
            unused.emplace_back(entry.lastUse, name);
            spare += entry.bytes;
        }
    }
    if (spare > spareBytes_)
        std::ranges::sort(unused);
    for (auto oldest = unused.begin(); spare > spareBytes_; ++oldest)
        spare -= entries_.take(oldest->second).bytes;
}

} // namespace voxicon
