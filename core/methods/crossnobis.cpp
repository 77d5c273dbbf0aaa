#include "core/methods/crossnobis.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

#include <set>

namespace voxicon {
namespace {

struct Trial {
    int source;
    int stimulus;
    int fold;
};

std::vector<Trial> listTrials(const Trials& trials, const Repetitions& repetitions) {
    std::vector<Trial> all;
    for (int stimulus = 0; stimulus < count(repetitions); ++stimulus)
        for (int repetition = 0; const int trial : repetitions[stimulus])
            all.push_back({.source = trial,
                           .stimulus = stimulus,
                           .fold = trials.runs.empty() ? repetition++ : trials.runs[trial]});
    return all;
}

/// The mean of each stimulus's rows among the trials that are `wanted`; zeros where it has none.
Matrix meansOf(const Matrix& rows, std::span<const Trial> trials, int stimuli, const auto& wanted) {
    std::vector<int> counts(stimuli);
    for (const Trial& trial : trials)
        counts[trial.stimulus] += wanted(trial) ? 1 : 0;
    Matrix means(stimuli, rows.columns());
    for (int at = 0; at < count(trials); ++at)
        if (wanted(trials[at]))
            addScaled(means.row(trials[at].stimulus), rows.row(at), 1.0 / counts[trials[at].stimulus]);
    return means;
}

/// How far the correlations of `residuals`, whose variances are 1, are shrunk (Schäfer and Strimmer 2005).
double shrinkageOf(const Matrix& residuals, const Matrix& smallerGram, double freedom) {
    const double trials = residuals.rows();
    double fourth = 0;
    std::vector<double> squares(residuals.columns());
    for (int trial = 0; trial < residuals.rows(); ++trial) {
        fourth += std::pow(dot(residuals.row(trial), residuals.row(trial)), 2);
        for (int voxel = 0; const double value : residuals.row(trial)) {
            fourth -= value * value * value * value;
            squares[voxel++] += value * value;
        }
    }
    const double correlations =
        (dot(smallerGram.values(), smallerGram.values()) - dot(squares, squares)) / std::pow(trials - 1, 2);
    const double spread = trials / (freedom * freedom) * (fourth / (trials - 1) - correlations);
    return correlations > 0 ? std::clamp(spread / correlations, 1e-9, 1.0) : 1;
}

/// `rows` times the inverse of the shrunk correlations, solved among the voxels or the trials, whichever are fewer.
Matrix decorrelated(const Matrix& rows, const Matrix& residuals, double freedom) {
    const bool fewVoxels = rows.columns() <= rows.rows();
    Matrix system = fewVoxels ? columnGram(residuals) : rowProducts(residuals, residuals);
    const double shrinkage = shrinkageOf(residuals, system, freedom);
    const double weight = (1 - shrinkage) / freedom;
    for (double& value : system.values())
        value *= weight;
    for (int i = 0; i < system.rows(); ++i)
        system(i, i) += shrinkage;
    if (fewVoxels)
        return solveRows(system, rows).value();
    Matrix result = product(solveRows(system, rowProducts(rows, residuals)).value(), residuals);
    std::ranges::transform(rows.values(), result.values(), result.values().begin(),
                           [&](double own, double shared) { return (own - weight * shared) / shrinkage; });
    return result;
}

/// Element (i, j) is the mean, over the folds that have stimulus j, of its pattern there times i's in the others.
Matrix crossProducts(const Responses& responses, std::span<const Trial> trials, int stimuli,
                     std::span<const int> voxels, const Analysis& analysis) {
    Matrix rows(count(voxels), count(trials));
    for (int voxel = 0; voxel < count(voxels); ++voxel) {
        for (int at = 0; at < count(trials); ++at)
            rows(voxel, at) = responses.of(voxels[voxel])[trials[at].source];
        analysis.normalise == Normalise::zscore ? zscore(rows.row(voxel)) : centre(rows.row(voxel));
    }
    rows = rows.transposed();
    const double freedom = count(trials) - stimuli;
    Matrix residuals = rows;
    if (analysis.noise != Noise::none) {
        const Matrix means = meansOf(rows, trials, stimuli, [](const Trial&) { return true; });
        std::vector<double> scales(voxels.size());
        for (int at = 0; at < count(trials); ++at) {
            addScaled(residuals.row(at), means.row(trials[at].stimulus), -1);
            for (int voxel = 0; voxel < count(voxels); ++voxel)
                scales[voxel] += residuals(at, voxel) * residuals(at, voxel);
        }
        for (int voxel = 0; voxel < count(voxels); ++voxel) // one without noise is a copy, not a measurement
            scales[voxel] =
                scales[voxel] > 1e-24 * means(0, voxel) * means(0, voxel) ? std::sqrt(freedom / scales[voxel]) : 0;
        for (Matrix* matrix : {&rows, &residuals})
            for (int at = 0; at < count(trials); ++at)
                std::ranges::transform(matrix->row(at), scales, matrix->row(at).begin(), std::multiplies{});
    }
    const Matrix weighted = analysis.noise == Noise::shrinkage ? decorrelated(rows, residuals, freedom) : rows;
    std::map<int, std::set<int>> stimuliOf;
    std::vector<int> folds(stimuli);
    for (const Trial& trial : trials)
        folds[trial.stimulus] += stimuliOf[trial.fold].insert(trial.stimulus).second ? 1 : 0;
    Matrix products(stimuli, stimuli);
    for (const auto& [fold, present] : stimuliOf) {
        const Matrix some =
            rowProducts(meansOf(rows, trials, stimuli, [&](const Trial& trial) { return trial.fold == fold; }),
                        meansOf(weighted, trials, stimuli, [&](const Trial& trial) { return trial.fold != fold; }));
        for (const int stimulus : present)
            addScaled(products.row(stimulus), some.row(stimulus), 1.0 / folds[stimulus]);
    }
    return products;
}

} // namespace

void requireTwoFolds(const Trials& trials, const Repetitions& repetitions, const QStringList& labels) {
    QStringList single;
    for (int stimulus = 0; stimulus < count(labels); ++stimulus) {
        const std::vector<int>& own = repetitions[stimulus];
        if (own.size() < 2 || (!trials.runs.empty() && trials.runs[own.front()] == trials.runs[own.back()]))
            single << labels[stimulus];
    }
    if (!single.empty())
        throw Error(fill(Tr::tr("crossnobis needs each stimulus in two runs or repetitions, but these are in one: %1"),
                         quotedList(single)));
}

Matrix crossnobisSimilarity(const Trials& listed, const Recording& recording, std::span<const int> voxels,
                            const Analysis& analysis) {
    const std::vector<Trial> trials = listTrials(listed, recording.repetitions);
    const int stimuli = count(recording.repetitions);
    const int chunk = analysis.noise == Noise::shrinkage ? count(voxels) : 512;
    Matrix products(stimuli, stimuli);
    for (int first = 0; first < count(voxels); first += chunk, checkpoint())
        addScaled(products.values(),
                  crossProducts(*recording.responses, trials, stimuli, slice(voxels, first, chunk), analysis).values());
    Matrix similarity(stimuli, stimuli);
    for (int i = 0; i < stimuli; ++i)
        for (int j = 0; j < stimuli; ++j)
            similarity(i, j) =
                1 - ((products(i, i) + products(j, j)) - (products(i, j) + products(j, i))) / count(voxels);
    return similarity;
}

} // namespace voxicon
