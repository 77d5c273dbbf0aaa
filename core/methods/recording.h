#pragma once

#include "core/methods/selection.h"

namespace voxicon {

/// One participant's trials as an analysis reads them: the true ones, or a replica that a null makes of them.
struct Recording {
    int participant = 0;
    std::shared_ptr<const Responses> responses;
    Repetitions repetitions;
    std::shared_ptr<const VoxelRanking> ranking;
};

} // namespace voxicon
