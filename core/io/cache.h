#pragma once

#include "core/io/store.h"
#include "core/jobs/memory_cache.h"

namespace voxicon {

/// Results in memory, and those that are worth it on disk.
struct Cache : MemoryCache {
    using MemoryCache::MemoryCache;

    /// For results that should outlast the program.
    Store store;
};

} // namespace voxicon
