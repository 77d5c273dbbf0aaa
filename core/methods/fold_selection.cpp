#include "core/methods/fold_selection.h"

#include "core/methods/stability.h"

namespace voxicon {

FoldSelection::FoldSelection(const AnalysisPlan& plan, const RegionActivity& activity, std::span<const HeldOut> folds)
    : used(activity.voxels) {
    const Selection& selection = plan.analysis.select;
    const Recording& recording = recordingOf(plan, activity);
    const Responses& responses = *recording.responses;
    const VoxelRanking& ranking = *recording.ranking;
    if (!selection.stability || selection.once)
        return;
    const std::vector<int> pool =
        selection.within == Within::brain ? indices(responses.voxels()) : activity.regionVoxels;
    if (*selection.stability < count(pool)) {
        positions = mostStableByFold(responses, recording.repetitions, ranking.repetitions, ranking.ranked(pool),
                                     *selection.stability, folds);
        std::vector<int> rowOf(responses.voxels(), -1);
        std::vector<bool> chosen(responses.voxels());
        for (const int voxel : positions.values())
            chosen[voxel] = true;
        used.clear();
        for (const int voxel : activity.regionVoxels) {
            if (chosen[voxel]) {
                rowOf[voxel] = count(used);
                used.push_back(voxel);
            }
        }
        for (int& voxel : positions.values())
            voxel = rowOf[voxel];
    }
}

std::vector<int> FoldSelection::of(int fold) const {
    std::vector<int> own = positions.empty() ? indices(count(used)) : std::vector(std::from_range, positions.row(fold));
    std::erase(own, -1);
    return own;
}

} // namespace voxicon
