#pragma once

#include "core/io/input_files.h"
#include "core/study/setting.h"
#include "core/study/study.h"

namespace voxicon {

[[nodiscard]] Json toJson(const Study& study, const WriteOptions& options = {});

/// Every file that `study` reads, once each.
[[nodiscard]] QStringList inputFiles(const Study& study);

/// Text that changes whenever the entry, or a file that it names, does. `participant` fills in {id}.
[[nodiscard]] QString cacheKey(const std::vector<Setting>& settings, const void* entry, const Participant& participant);

template <class Entry> QString cacheKey(const Entry& entry, const Participant& participant = {}) {
    return cacheKey(settingsOf<Entry>(), &entry, participant);
}

} // namespace voxicon
