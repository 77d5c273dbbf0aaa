#pragma once

#include "core/methods/selection.h"
#include "core/methods/stories/story_responses.h"

namespace voxicon {

/// One participant's trials as an analysis reads them: the true ones, or a replica that a null makes of them.
struct Recording {
    int participant = 0;
    std::shared_ptr<const Responses> responses;
    Repetitions repetitions;
    std::shared_ptr<const VoxelRanking> ranking;
    std::shared_ptr<const StoryResponses> story{}; ///< For stories, in place of the repetitions.
    int relabelling = 0; ///< For a method that fits trials: which exchange of classes within runs; 0 for none.

    /// As stimulusPatterns gives them. Those of stories are always z-scored.
    [[nodiscard]] Matrix patterns(std::span<const int> voxels, Normalise normalise) const {
        return story ? story->of(voxels) : stimulusPatterns(*responses, repetitions, voxels, normalise);
    }
};

} // namespace voxicon
