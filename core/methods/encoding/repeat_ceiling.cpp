#include "core/methods/encoding/repeat_ceiling.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/fold_selection.h"
#include "core/stats/classical_tests.h"
#include "core/stats/group_map.h"

namespace voxicon {
namespace {

std::vector<double> sharesInTrials(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels) {
    const std::vector<std::vector<int>>& runs = plan.schedules[recording.participant].units();
    double freedom = 1 - count(runs);
    double noiseInMeans = 0;
    for (const std::vector<int>& trials : recording.repetitions) {
        freedom += count(trials) - 1;
        noiseInMeans += 1.0 / count(trials) / plan.stimulusCount();
    }
    if (freedom < 10)
        return {};
    std::vector<double> shares;
    std::vector<double> means(plan.stimulusCount());
    std::vector<double> residuals(recording.responses->trials());
    for (const int voxel : voxels) {
        const std::span<const float> values = recording.responses->of(voxel);
        for (int stimulus = 0; const std::vector<int>& trials : recording.repetitions) {
            double sum = 0;
            for (const int trial : trials)
                sum += values[trial];
            const double mean = means[stimulus++] = sum / count(trials);
            for (const int trial : trials)
                residuals[trial] = values[trial] - mean;
        }
        double noise = dot(residuals, residuals);
        for (const std::vector<int>& trials : runs) { // what a whole run shares is no noise between stimuli
            double sum = 0;
            for (const int trial : trials)
                sum += residuals[trial];
            noise -= sum * sum / count(trials);
        }
        centre(means);
        const double squares = dot(means, means);
        // The inverse of a sum of squares is larger on average than the inverse of its mean, hence the 3.
        shares.push_back(squares > 0 ? 1 - noise / freedom * noiseInMeans * (count(means) - 3) / squares : 0);
    }
    return shares;
}

} // namespace

std::vector<double> repeatingShares(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels) {
    constexpr int voxelsInTask = 256;
    if (!recording.story)
        return sharesInTrials(plan, recording, voxels);
    std::vector<double> shares(recording.story->hasRepeats() ? voxels.size() : 0);
    parallelFor(ceilDivide(count(shares), voxelsInTask), [&](int task) {
        std::ranges::transform(slice(voxels, task * voxelsInTask, voxelsInTask),
                               shares.begin() + std::ptrdiff_t{task} * voxelsInTask,
                               [&](int voxel) { return recording.story->repeatingShare(voxel); });
    });
    return shares;
}

Ceiling ceilingFromRepeats(const AnalysisPlan& plan, std::span<const RegionActivity* const> activities) {
    // Selected voxels repeat better than the region's, and by more than could be told from the same trials.
    if (plan.analysis.select != Selection())
        return {};
    std::vector<std::vector<double>> shares(activities.size());
    parallelFor(count(shares), [&](int at) {
        shares[at] = repeatingShares(plan, recordingOf(plan, *activities[at]), activities[at]->regionVoxels);
    });
    if (std::ranges::any_of(shares, &std::vector<double>::empty))
        return {};
    double lower = 0;
    double upper = 0;
    Sample means;
    for (const std::vector<double>& own : shares) {
        upper += std::sqrt(std::max(0.0, means.emplace_back(mean(own)))) / count(shares);
        for (const double share : own) // with its sign, so that voxels of noise cancel
            lower += signedRoot(share) / count(own) / count(shares);
    }
    return {.lower = std::min(lower, upper),
            .upper = upper,
            .p = pAboveZero(count(means) >= enoughParticipants ? means : shares[0])};
}

} // namespace voxicon
