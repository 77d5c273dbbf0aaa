#pragma once

#include "core/data/patterns/patterns.h"
#include "core/io/store.h"
#include "core/study/study.h"

namespace voxicon {

/// What shows whether a participant's raw runs can be trusted. Runs that are left out have no entry.
struct Quality {
    struct OfRun {
        int number = 0; ///< Its position among all of the participant's runs.
        int trials = 0;
        double tr = 0;
        Matrix motion{};         ///< A Motion for each volume; empty if it was not estimated.
        Array2D<float> design{}; ///< A row for each regressor. Empty for a story.
    };

    std::vector<OfRun> runs{};
    Volume mean{.grid = Grid::single(), .values = {}}; ///< Of the first run, after motion correction.
    Volume signalToNoise{.grid = Grid::single(),
                         .values = {}}; ///< Each voxel's mean over its deviation in time, averaged over the runs.
};

/// Motion correction and the GLM, with one run in memory at a time, unless the user's cache has the result.
[[nodiscard]] Patterns loadRawPatterns(const Participant& participant);

/// Where prepared runs and registrations are kept.
[[nodiscard]] Store& preparedStore();

} // namespace voxicon
