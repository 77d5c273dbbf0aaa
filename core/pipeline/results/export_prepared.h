#pragma once

#include "core/study/study.h"

namespace voxicon {

/// Writes each participant's patterns, trials, motion and transform into `folder`. Returns notes for the user.
QStringList exportPrepared(const Study& study, const QString& folder,
                           const std::function<bool(int participant)>& wanted);

} // namespace voxicon
