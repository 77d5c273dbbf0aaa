#pragma once

// How much of a story's responses there is to explain. No model comes into it.

#include "core/methods/region_result.h"

namespace voxicon {

/// By participant and voxel. Empty for one who has none, and NaN at a voxel that has none.
struct VoxelValues {
    std::vector<std::vector<double>> byParticipant;

    /// Those of `people` who have values.
    [[nodiscard]] std::vector<int> among(std::vector<int> people) const;
    [[nodiscard]] std::vector<std::vector<double>> of(std::span<const int> people) const;
    /// NaN if the region has none.
    [[nodiscard]] double meanIn(int participant, std::span<const int> voxels) const;
    [[nodiscard]] std::size_t bytes() const;
};

/// The correlation that a perfect model would reach, from the stories that were heard more than once.
[[nodiscard]] std::shared_ptr<const VoxelValues> voxelCeilings(const AnalysisPlan& plan, Cache& cache);

/// Each listener's correlation with the mean of the others at the same place, for those who share a space.
[[nodiscard]] std::shared_ptr<const VoxelValues> listenerCorrelations(const AnalysisPlan& plan, Cache& cache);

[[nodiscard]] bool hasRepeatedStories(const AnalysisPlan& plan);
[[nodiscard]] bool hasListenersToCompare(const AnalysisPlan& plan);

} // namespace voxicon
