#include "core/methods/details/model_comparison.h"

#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/jobs/job.h"
#include "core/methods/crossnobis/crossnobis.h"
#include "core/methods/details/bootstrap.h"
#include "core/methods/rsa/cell_transform.h"
#include "core/stats/classical_tests.h"
#include "core/stats/corrections.h"

#include <bit>

namespace voxicon {
namespace {

/// What samples say of one value. Those of a few participants alone are too narrow, so there their spread is widened,
/// and read by Student's t.
std::pair<Interval, double> intervalAndP(const ModelComparison& comparison, double value, Sample samples) {
    if (std::isnan(value))
        return {Interval{}, notAvailable};
    if (!comparison.overStimuli) {
        centre(samples);
        const double people = comparison.participants;
        const double error = std::sqrt(dot(samples, samples) / count(samples) * people / (people - 1));
        const TestOutcome outcome = tTest(value, std::max(error, 1e-12), people - 1, Tail::both);
        return {{value, outcome.low, outcome.high},
                error > 1e-12             ? outcome.p
                : std::abs(value) > 1e-12 ? std::pow(2, 1 - people)
                                          : 1};
    }
    const std::vector<float> values(samples.begin(), samples.end());
    const auto crossed = std::min(std::ranges::count_if(samples, [](double one) { return one <= 1e-12; }),
                                  std::ranges::count_if(samples, [](double one) { return one >= -1e-12; }));
    return {{value, percentile(values, 0.025), percentile(values, 0.975)},
            std::min(1.0, 2.0 * static_cast<double>(1 + crossed) / (1 + count(samples)))};
}

Sample differencesIn(const Matrix& samples, const ModelComparison::Pair& pair) {
    Sample differences(samples.row(pair.first).begin(), samples.row(pair.first).end());
    addScaled(differences, samples.row(pair.second), -1);
    return differences;
}

/// `excesses` and `samples` are by model, less chance.
void comparePairs(ModelComparison& comparison, const Sample& excesses, const Matrix& samples) {
    for (int first = 0; first < samples.rows(); ++first)
        for (int second = first + 1; second < samples.rows(); ++second)
            if (!std::isnan(excesses[first] - excesses[second]))
                comparison.pairs.push_back({first, second, {}, notAvailable, notAvailable});
    parallelFor(count(comparison.pairs), [&](int at) {
        ModelComparison::Pair& pair = comparison.pairs[at];
        std::tie(pair.difference, pair.p) =
            intervalAndP(comparison, excesses[pair.first] - excesses[pair.second], differencesIn(samples, pair));
    });
}

void holdWithoutChance(ModelComparison& comparison, const Matrix& samples) {
    parallelFor(count(comparison.pairs), [&](int at) {
        ModelComparison::Pair& pair = comparison.pairs[at];
        const double plain = comparison.models[pair.first].value - comparison.models[pair.second].value;
        pair.p = plain * pair.difference.value < 0
                     ? 1
                     : std::max(pair.p, intervalAndP(comparison, plain, differencesIn(samples, pair)).second);
    });
}

/// The repetitions at even or at odd places.
Repetitions halfOf(const Repetitions& all, int half) {
    Repetitions some(all.size());
    for (int stimulus = 0; stimulus < count(all); ++stimulus)
        for (int at = half; at < count(all[stimulus]); at += 2)
            some[stimulus].push_back(all[stimulus][at]);
    return some;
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

ModelComparison compareModels(const AnalysisPlan& plan, const RegionResult& result, int variant, int samples) {
    const std::vector<const RegionActivity*> activities = result.activities();
    ModelComparison comparison{
        .samples = samples, .participants = count(activities), .overStimuli = plan.scorer->resamplesStimuli()};
    if (activities.empty() || (activities.size() == 1 && !comparison.overStimuli))
        throw Error(activities.empty()
                        ? result.rows[0].problem
                        : Tr::tr("this score can be resampled only over participants, and there is one"));
    const Resamples resamples(samples, count(activities), plan.stimulusCount(), plan.analysis.seed);
    const Matrix plain = resampledScores(plan, result, variant, resamples).transposed();
    Matrix means = plain;
    const ResultRow& observed = result.meanRow() != nullptr ? *result.meanRow() : result.rows[0];
    Sample excesses;
    for (int model = 0; model < means.rows(); ++model) {
        const int column = model * plan.variants() + variant;
        const double value = observed.scores[column].value;
        comparison.models.push_back(
            intervalAndP(comparison, value, {means.row(model).begin(), means.row(model).end()}).first);
        double& excess = excesses.emplace_back(value);
        for (int person = 0; person < count(activities); ++person) {
            const double share =
                chanceToCompare(plan, result.rows[activities[person]->participant].scores[column]) / count(activities);
            excess -= share;
            for (int sample = 0; sample < samples; ++sample)
                means(model, sample) -= share * resamples.participants(sample, person);
        }
        comparison.chances.push_back(!plan.isPartialCorrelation() ? value - excess : notAvailable);
        if (std::isnan(excess) && !std::isnan(value) && means.rows() > 1)
            comparison.notes = {
                Tr::tr("models are not compared while their chance level is unknown. Give the analysis shuffles")};
        if (observed.scores[column].design.blind && plan.analysis.inference == Inference::full)
            excess = notAvailable;
    }
    comparePairs(comparison, excesses, means);
    // A true response thins out a design's noise, so a difference must also hold as it is.
    if (!std::isnan(plan.scale.expected) && std::ranges::any_of(plan.checks, &DesignCheck::anywhere))
        holdWithoutChance(comparison, plain);
    std::vector<double> p(comparison.pairs.size());
    std::ranges::transform(comparison.pairs, p.begin(), &ModelComparison::Pair::p);
    for (int at = 0; const double q : falseDiscoveryRates(p))
        comparison.pairs[at++].q = q;
    if (!comparison.overStimuli)
        comparison.notes << Tr::tr("only participants are resampled, so the result holds for these stimuli");
    return comparison;
}

std::vector<double> partitionVariance(const AnalysisPlan& plan, const RegionActivity& activity,
                                      std::span<const BuiltModel> models) {
    const auto take = [](const Matrix& matrix) { return cellsOf(matrix, Cells::upper); };
    const CellTransform transform(plan, take);
    const std::vector<double> target = transform.of(take(activity.similarity));
    std::vector<std::vector<double>> cells;
    for (const BuiltModel& model : models)
        cells.push_back(transform.of(take(model.data->similarity)));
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

double splitHalfReliability(const AnalysisPlan& plan, const RegionActivity& activity, Cache& cache) {
    const int person = activity.participant;
    const Selection& selection = plan.analysis.select;
    const Recording& whole = *plan.recordings[person];
    if (std::ranges::min(whole.repetitions, {}, &std::vector<int>::size).size() <
        (plan.isCrossnobis() || selection.stability ? 4U : 2U))
        throw Error(Tr::tr("split-half reliability needs two repetitions of each stimulus; with crossnobis or a "
                           "selection of stable voxels, four"));
    requireMatrices(plan);
    std::array<std::vector<double>, 2> halves;
    for (const int half : {0, 1}) {
        const auto recording = std::make_shared<Recording>(whole);
        recording->repetitions = halfOf(whole.repetitions, half);
        if (plan.isCrossnobis())
            requireTwoFolds(plan.data->patterns[person]->trials, recording->repetitions, plan.stimuli.labels);
        if (!whole.ranking->values.empty())
            recording->ranking = cache.get(fill("%1 %2 ", person, half) + plan.key, [&] {
                return rankingOver(*plan.data, selection, person, recording->repetitions, plan.stimuli.labels,
                                   halfOf(whole.repetitions, 1 - half));
            });
        const ResultRow row =
            measureRecording(plan, recording, {.voxels = activity.regionVoxels, .parts = activity.parts});
        if (!row.activity)
            return notAvailable;
        halves[half] = cellsOf(plan.makesSimilarity ? row.activity->similarity
                                                    : similarityOf(plan, *recording, row.activity->voxels),
                               Cells::upper);
        replaceByRanks(halves[half], RankScale::unit);
    }
    return dot(halves[0], halves[1]);
}

Matrix modelLikeness(std::span<const BuiltModel> models) {
    const int size = models[0].data->similarity.rows();
    Matrix ranks(count(models), size * (size - 1) / 2);
    parallelFor(count(models), [&](int model) {
        double* cell = ranks.row(model).data();
        for (int row = 0; row < size; ++row)
            cell = std::copy_n(models[model].data->similarity.row(row).data(), row, cell);
        replaceByRanks(ranks.row(model), RankScale::unit);
    });
    return rowProducts(ranks, ranks);
}

} // namespace voxicon
