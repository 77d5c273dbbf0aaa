#include "core/analysis/model_comparison.h"

#include "core/analysis/cell_form.h"
#include "core/analysis/crossnobis.h"
#include "core/base/linear_algebra.h"
#include "core/base/random.h"
#include "core/jobs/job.h"
#include "core/stats/corrections.h"
#include "core/stats/ranks.h"

#include <bit>

namespace voxicon {
namespace {

/// One draw with replacement.
struct Resample {
    Resample(const Design& design, int people, int number) : weights(people) {
        Random random(design.analysis.seed, (std::uint64_t{1} << 40U) + number); // apart from the shuffles
        for (int draw = 0; draw < people; ++draw)
            weights[random.below(people)] += 1.0 / people;
        do {
            stimuli.clear();
            for (int draw = 0; draw < design.stimulusCount(); ++draw)
                stimuli.push_back(random.below(design.stimulusCount()));
            std::ranges::sort(stimuli);
        } while (
            std::ranges::all_of(stimuli, [&](int one) { return one == stimuli.front() || one == stimuli.back(); }));
    }

    /// Without those of a stimulus with its own copy, which every model would get right.
    [[nodiscard]] std::vector<double> cellsOf(const Matrix& matrix) const {
        std::vector<double> cells(stimuli.size() * stimuli.size() / 2);
        double* cell = cells.data();
        for (int i = 0, next = 0, size = count(stimuli); i < size; ++i) {
            while (next < size && stimuli[next] == stimuli[i])
                ++next;
            const double* row = matrix.row(stimuli[i]).data();
            for (int j = next; j < size; ++j)
                *cell++ = row[stimuli[j]];
        }
        cells.resize(cell - cells.data());
        return cells;
    }

    std::vector<double> weights;
    std::vector<int> stimuli;
};

/// Adds each model's mean score in one resample.
using Rescore = std::function<void(const Resample&, std::span<double> means)>;

Rescore rescoreRsa(const Design& design, const std::vector<const Brain*>& brains) {
    return [&design, brains](const Resample& sample, std::span<double> means) {
        const CellForm form(design, [&](const Matrix& matrix) { return sample.cellsOf(matrix); });
        std::vector<std::vector<double>> models;
        models.reserve(design.models.size());
        for (const BuiltModel& model : design.models)
            models.push_back(form.of(sample.cellsOf(model.data->similarity)));
        for (int person = 0; person < count(brains); ++person) {
            if (sample.weights[person] == 0)
                continue;
            const std::vector<double> cells = form.of(sample.cellsOf(brains[person]->similarity));
            for (int model = 0; model < count(models); ++model)
                means[model] += sample.weights[person] * form.compare(cells, models[model]);
        }
    };
}

/// Pairs keep the outcome that they have among all stimuli, so nothing is fitted again.
Rescore rescorePairs(const Design& design, const std::vector<const Brain*>& brains, int variant) {
    const int models = count(design.models);
    Array2D<float> credits(count(brains) * models, design.stimulusCount() * design.stimulusCount());
    Progress progress(Tr::tr("Looking at each pair"), credits.rows());
    parallelFor(credits.rows(), [&](int row) {
        if (design.scorer->problemWith(row % models).isEmpty())
            std::ranges::copy(design.scorer->pairCredits(*brains[row / models], row % models, variant).values(),
                              credits.row(row).begin());
        progress.advance();
    });
    return [credits = std::move(credits), models](const Resample& sample, std::span<double> means) {
        const int size = count(sample.stimuli);
        std::vector<float> drawn(size);
        for (const int stimulus : sample.stimuli)
            ++drawn[stimulus];
        Array2D<float> pairs(1, size * size);
        for (int cell = 0; cell < size * size; ++cell)
            pairs(0, cell) = cell / size == cell % size ? 0 : drawn[cell / size] * drawn[cell % size];
        Array2D<float> sums(1, credits.rows()); // of halves, so exact
        multiplyInto(viewOf(sums), viewOf(pairs), viewOf(credits).transposed());
        const double total = std::reduce(pairs.values().begin(), pairs.values().end(), 0.0);
        for (int row = 0; row < credits.rows(); ++row)
            means[row % models] += sample.weights[row / models] * sums(0, row) / total;
    };
}

Interval intervalOf(double value, std::span<const double> samples) {
    const std::vector<float> values(samples.begin(), samples.end());
    return std::isnan(value)
               ? Interval{}
               : Interval{.value = value, .low = percentile(values, 0.025), .high = percentile(values, 0.975)};
}

void comparePairs(ModelComparison& comparison, const Matrix& samples) {
    std::vector<double> p;
    for (int first = 0; first < samples.rows(); ++first) {
        for (int second = first + 1; second < samples.rows(); ++second) {
            const double difference = comparison.models[first].value - comparison.models[second].value;
            if (std::isnan(difference))
                continue;
            std::vector<double> differences(samples.row(first).begin(), samples.row(first).end());
            addScaled(differences, samples.row(second), -1);
            const auto crossed =
                std::min(std::ranges::count_if(differences, [](double value) { return value <= 1e-12; }),
                         std::ranges::count_if(differences, [](double value) { return value >= -1e-12; }));
            p.push_back(std::min(1.0, 2.0 * static_cast<double>(1 + crossed) / (1 + samples.columns())));
            comparison.pairs.push_back({first, second, intervalOf(difference, differences), p.back(), notAvailable});
        }
    }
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
    const int models = count(design.models);
    const bool isRsa = !design.scale.isAccuracy;
    ModelComparison comparison{.samples = samples,
                               .participants = count(brains),
                               .overStimuli =
                                   isRsa ? design.analysis.cells == Cells::upper
                                         : !design.isRegression() || design.analysis.measure == Measure::pairs};
    if (brains.empty() || (brains.size() == 1 && !comparison.overStimuli))
        throw Error(brains.empty() ? result.rows[0].problem
                                   : Tr::tr("this score can be resampled only over participants, and there is one"));
    const auto meanScores = [&](std::span<const double> weights, std::span<double> means) {
        for (int person = 0; person < count(brains); ++person)
            for (int model = 0; model < models; ++model)
                means[model] +=
                    weights[person] *
                    result.rows[brains[person]->participant].scores[model * design.variants() + variant].value;
    };
    const Rescore rescore =
        !comparison.overStimuli
            ? Rescore([&](const Resample& sample, std::span<double> means) { meanScores(sample.weights, means); })
        : isRsa ? rescoreRsa(design, brains)
                : rescorePairs(design, brains, variant);
    Matrix means(samples, models);
    Progress progress(Tr::tr("Resampling"), samples);
    parallelFor(samples, [&](int sample) {
        rescore(Resample(design, count(brains), sample), means.row(sample));
        progress.advance();
    });
    means = means.transposed();
    std::vector<double> observed(models);
    meanScores(std::vector(brains.size(), 1.0 / count(brains)), observed);
    for (int model = 0; model < models; ++model)
        comparison.models.push_back(intervalOf(observed[model], means.row(model)));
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
