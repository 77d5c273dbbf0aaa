#include "core/methods/details/bootstrap.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

Matrix reweighScores(const AnalysisPlan& plan, const RegionResult& result, int variant, const Resamples& samples) {
    const std::vector<const RegionActivity*> activities = result.activities();
    Matrix means(samples.participants.rows(), count(plan.models));
    for (int sample = 0; sample < means.rows(); ++sample)
        for (int person = 0; person < count(activities); ++person)
            for (int model = 0; model < means.columns(); ++model)
                means(sample, model) +=
                    samples.participants(sample, person) *
                    result.rows[activities[person]->participant].scores[model * plan.variants() + variant].value /
                    count(activities);
    return means;
}

} // namespace

Resamples::Resamples(int samples, int participantCount, int stimulusCount, std::uint64_t seed)
    : participants(samples, participantCount), stimuli(samples, stimulusCount) {
    for (int sample = 0; sample < samples; ++sample) {
        Random random(seed, (std::uint64_t{1} << 40U) + sample); // apart from the shuffles
        const auto draw = [&](std::span<float> times) {
            std::ranges::fill(times, 0);
            for (int round = 0; round < count(times); ++round)
                ++times[random.below(count(times))];
        };
        draw(participants.row(sample));
        while (std::ranges::count(stimuli.row(sample), 0) > stimulusCount - 3)
            draw(stimuli.row(sample));
    }
}

Matrix resampledScores(const AnalysisPlan& plan, const RegionResult& result, int variant, const Resamples& samples) {
    return plan.scorer->resamplesStimuli() ? plan.scorer->resampledScores(result.activities(), samples)
                                           : reweighScores(plan, result, variant, samples);
}

} // namespace voxicon
