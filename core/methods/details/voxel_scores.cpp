#include "core/methods/details/voxel_scores.h"

#include "core/data/regions/regions.h"

namespace voxicon {

std::vector<double> voxelScores(const AnalysisPlan& plan, int participant, int column, std::span<const Region> regions,
                                Cache& cache) {
    const Patterns& patterns = *plan.data->patterns[participant];
    std::set<int> wanted;
    for (const Region& region : regions) {
        const RegionVoxels found = findVoxels(region, plan.data->study.participants[participant], patterns, cache);
        wanted.insert(found.voxels.begin(), found.voxels.end());
    }
    const std::vector<int> voxels(wanted.begin(), wanted.end());
    const std::vector<double> scores = plan.scorer->scoreVoxels(participant, voxels, column);
    std::vector<double> all(patterns.responses.voxels(), notAvailable);
    for (int at = 0; at < count(voxels); ++at)
        all[voxels[at]] = scores[at];
    return all;
}

} // namespace voxicon
