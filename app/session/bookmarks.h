#pragma once

#include "app/session/session.h"

namespace voxicon {

[[nodiscard]] Bookmark bookmarkOf(const Session& session, const QString& name);

/// Changes only what the bookmark names. Throws if the study lacks one of those.
void applyBookmark(Session& session, const Bookmark& bookmark);

} // namespace voxicon
