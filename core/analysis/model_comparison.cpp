#include "core/analysis/model_comparison.h"

#include "core/analysis/bootstrap.h"
#include "core/analysis/cell_form.h"
#include "core/analysis/crossnobis.h"
#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/stats/corrections.h"
#include "core/stats/ranks.h"

#include <bit>

namespace voxicon {
namespace {

Interval intervalOf(double value, std::span<const double> samples) {
    const std::vector<float> values(samples.begin(), samples.end());
    return std::isnan(value)
               ? Interval{}
               : Interval{.value = value, .low = percentile(values, 0.025), .high = percentile(values, 0.975)};
}

void comparePairs(ModelComparison& comparison, const Matrix& samples) {
    for (int first = 0; first < samples.rows(); ++first)
        for (int second = first + 1; second < samples.rows(); ++second)
            if (!std::isnan(comparison.models[first].value - comparison.models[second].value))
                comparison.pairs.push_back({first, second, {}, notAvailable, notAvailable});
    std::vector<double> p(comparison.pairs.size());
    parallelFor(count(p), [&](int at) {
        ModelComparison::Pair& pair = comparison.pairs[at];
        std::vector<double> differences(samples.row(pair.first).begin(), samples.row(pair.first).end());
        addScaled(differences, samples.row(pair.second), -1);
        const auto crossed = std::min(std::ranges::count_if(differences, [](double value) { return value <= 1e-12; }),
                                      std::ranges::count_if(differences, [](double value) { return value >= -1e-12; }));
        pair.p = p[at] = std::min(1.0, 2.0 * static_cast<double>(1 + crossed) / (1 + samples.columns()));
        pair.difference =
            intervalOf(comparison.models[pair.first].value - comparison.models[pair.second].value, differences);
    });
    for (int at = 0; const double q : falseDiscoveryRates(p))
        comparison.pairs[at++].q = q;
}

/// The share of `target` that the models of `subset` explain. All are of unit length.
double explained(std::span<const double> target, const std::vector<std::vector<double>>& models, unsigned subset) {
    std::vector<std::vector<double>> basis;
    double share = 0;
    for (unsigned model = 0; model < models.size(); ++model) {
        std::vector<double> rest = models[model];
        for (const std::vector<double>& earlier : basis)
            addScaled(rest, earlier, -dot(rest, earlier));
        if ((subset >> model & 1U) == 0 || dot(rest, rest) < 1e-14)
            continue;
        scaleToUnit(rest);
        share += std::pow(dot(rest, target), 2);
        basis.push_back(std::move(rest));
    }
    return share;
}

} // namespace

ModelComparison compareModels(const Design& design, const RegionResult& result, int variant, int samples) {
    const std::vector<const Brain*> brains = result.brains();
    ModelComparison comparison{
        .samples = samples, .participants = count(brains), .overStimuli = resamplesStimuli(design)};
    if (brains.empty() || (brains.size() == 1 && !comparison.overStimuli))
        throw Error(brains.empty() ? result.rows[0].problem
                                   : Tr::tr("this score can be resampled only over participants, and there is one"));
    const Matrix means =
        resampledScores(design, result, variant,
                        Resamples(samples, count(brains), design.stimulusCount(), design.analysis.seed))
            .transposed();
    const ResultRow& observed = result.meanRow() != nullptr ? *result.meanRow() : result.rows[0];
    for (int model = 0; model < means.rows(); ++model)
        comparison.models.push_back(
            intervalOf(observed.scores[model * design.variants() + variant].value, means.row(model)));
    comparePairs(comparison, means);
    return comparison;
}

std::vector<double> partitionVariance(const Design& design, const Brain& brain, std::span<const BuiltModel> models) {
    const auto take = [](const Matrix& matrix) { return cellsOf(matrix, Cells::upper); };
    const CellForm form(design, take);
    const std::vector<double> target = form.of(take(brain.similarity));
    std::vector<std::vector<double>> cells;
    for (const BuiltModel& model : models)
        cells.push_back(form.of(take(model.data->similarity)));
    // Commonality analysis: inclusion and exclusion over what the other models leave unexplained.
    const unsigned everyone = (1U << models.size()) - 1;
    std::vector<double> parts(everyone);
    for (unsigned used = 0; used <= everyone; ++used) {
        const double share = explained(target, cells, used);
        for (unsigned subset = 1; subset <= everyone; ++subset)
            if ((used | subset) == everyone)
                parts[subset - 1] += std::popcount(used & subset) % 2 == 1 ? share : -share;
    }
    return parts;
}

QString partName(std::span<const BuiltModel> models, int entry) {
    QStringList names;
    for (unsigned model = 0; model < models.size(); ++model)
        if (((entry + 1U) >> model & 1U) != 0)
            names << models[model].name;
    return names.size() == 1 ? fill(Tr::tr("only %1"), names[0]) : names.join(" ∩ ");
}

double splitHalfReliability(const Design& design, const Region& region, const Brain& brain, Cache& cache) {
    const int person = brain.participant;
    const Patterns& patterns = *design.data->patterns[person];
    std::vector<std::vector<int>> parts =
        findVoxels(region, design.data->study.participants[person], patterns, cache).parts;
    for (std::vector<int>& part : parts)
        part = selectVoxels(design.analysis.select, design.merits[person], part);
    std::erase_if(parts, [](const std::vector<int>& part) { return count(part) < minimumVoxels; });
    if (parts.empty())
        parts = {brain.voxels};
    std::array<std::vector<double>, 2> halves;
    for (const int half : {0, 1}) {
        Repetitions repetitions;
        for (const std::vector<int>& trials : design.stimuli.repetitions[person]) {
            if (trials.size() < (design.isCrossnobis() ? 4U : 2U))
                throw Error(
                    Tr::tr("split-half reliability needs two repetitions of each stimulus; with crossnobis, four"));
            std::vector<int>& own = repetitions.emplace_back();
            for (int at = half; at < count(trials); at += 2)
                own.push_back(trials[at]);
        }
        if (design.isCrossnobis())
            requireTwoFolds(patterns.trials, repetitions, design.stimuli.labels);
        halves[half].resize(design.pairCount());
        for (const std::vector<int>& part : parts)
            addScaled(halves[half], cellsOf(similarityOf(design, person, repetitions, part), Cells::upper));
        replaceByRanks(halves[half], RankScale::unit);
    }
    return dot(halves[0], halves[1]);
}

} // namespace voxicon
