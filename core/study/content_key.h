#pragma once

// Keys for results on disk. Unlike cacheKey, they follow what the files hold, and not where or how old they are.

#include "core/io/archive.h"
#include "core/io/cache.h"
#include "core/study/study.h"

namespace voxicon {

/// As contentHash, but read once for as long as the file stays as it is. Empty if there is no such file.
[[nodiscard]] QString knownHash(const QString& path, Cache& cache);

/// Describes `study` and all that it reads. Of `people`, only the names are used, to fill in {id}.
[[nodiscard]] QString contentKey(const Study& study, std::span<const Participant> people, Cache& cache);

/// Reads what `store` holds for the participant as `what`; or else computes it, and keeps it unless one of their files
/// has changed meanwhile. `transfer` serves both ways.
void loadOrCompute(Store& store, const Participant& participant, const char* what,
                   const std::function<void(Archive&)>& transfer, const std::function<void()>& compute);

} // namespace voxicon
