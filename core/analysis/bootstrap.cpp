#include "core/analysis/bootstrap.h"

#include "core/analysis/cell_form.h"
#include "core/analysis/resampled_spearman.h"
#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/jobs/job.h"
#include "core/methods/resampled_decoding.h"

namespace voxicon {
namespace {

using Brains = std::span<const Brain* const>;

std::vector<double> drawnCells(const Matrix& matrix, std::span<const float> drawn) {
    std::vector<double> cells;
    cells.reserve(drawn.size() * drawn.size() / 2);
    std::vector<int> later;
    later.reserve(drawn.size());
    for (int i = count(drawn) - 1; i >= 0; --i) {
        const auto copies = static_cast<int>(drawn[i]);
        for (int copy = 0; copy < copies; ++copy)
            for (const int j : later)
                cells.push_back(matrix(i, j));
        later.insert(later.end(), copies, i);
    }
    return cells;
}

Matrix rescoreCells(const Design& design, Brains brains, const Resamples& samples) {
    Matrix means(samples.stimuli.rows(), count(design.models));
    Progress progress(Tr::tr("Resampling"), means.rows());
    parallelFor(means.rows(), [&](int sample) {
        const auto take = [&](const Matrix& matrix) { return drawnCells(matrix, samples.stimuli.row(sample)); };
        const CellForm form(design, take);
        std::vector<std::vector<double>> drawnBrains(brains.size());
        for (int person = 0; person < count(brains); ++person)
            if (samples.participants(sample, person) > 0)
                drawnBrains[person] = form.of(take(brains[person]->similarity));
        for (int model = 0; model < means.columns(); ++model) {
            const std::vector<double> cells = form.of(take(design.models[model].data->similarity));
            for (int person = 0; person < count(brains); ++person)
                if (!drawnBrains[person].empty())
                    means(sample, model) +=
                        samples.participants(sample, person) * form.compare(drawnBrains[person], cells) / count(brains);
        }
        progress.advance();
    });
    return means;
}

Matrix reweighScores(const Design& design, const RegionResult& result, int variant, const Resamples& samples) {
    const std::vector<const Brain*> brains = result.brains();
    Matrix means(samples.participants.rows(), count(design.models));
    for (int sample = 0; sample < means.rows(); ++sample)
        for (int person = 0; person < count(brains); ++person)
            for (int model = 0; model < means.columns(); ++model)
                means(sample, model) +=
                    samples.participants(sample, person) *
                    result.rows[brains[person]->participant].scores[model * design.variants() + variant].value /
                    count(brains);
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

bool resamplesStimuli(const Design& design) {
    return !design.isRegression() && (design.scale.isAccuracy || design.analysis.cells == Cells::upper);
}

Matrix resampledScores(const Design& design, const RegionResult& result, int variant, const Resamples& samples) {
    const std::vector<const Brain*> brains = result.brains();
    if (!resamplesStimuli(design))
        return reweighScores(design, result, variant, samples);
    if (design.scale.isAccuracy)
        return resampledDecoding(brains, design.models, samples);
    if (design.analysis.compare != Compare::spearman || !design.covariates.empty())
        return rescoreCells(design, brains, samples);
    return resampledSpearman(brains, design.models, samples);
}

} // namespace voxicon
