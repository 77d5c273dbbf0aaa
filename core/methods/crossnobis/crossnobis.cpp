#include "core/methods/crossnobis/crossnobis.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

/// `rows` times the inverse of the shrunk correlations of `residuals`, whose variances are 1.
Matrix decorrelated(const Matrix& rows, const Matrix& residuals, const FoldTrials& trials) {
    Matrix system = columnGram(residuals);
    double squares = dot(system.values(), system.values());
    for (int voxel = 0; voxel < system.rows(); ++voxel)
        squares -= system(voxel, voxel) * system(voxel, voxel);
    double inTrials = 0;
    for (int trial = 0; trial < residuals.rows(); ++trial) {
        inTrials += std::pow(dot(residuals.row(trial), residuals.row(trial)), 2);
        for (const double value : residuals.row(trial))
            inTrials -= value * value * value * value;
    }
    const double shrinkage = trials.shrinkage(squares, inTrials);
    for (double& value : system.values())
        value *= (1 - shrinkage) / trials.freedom();
    for (int i = 0; i < system.rows(); ++i)
        system(i, i) += shrinkage;
    return solveRows(system, rows).value();
}

/// As TrialSpace gives them, but among the voxels.
Matrix crossProducts(const Responses& responses, const FoldTrials& trials, std::span<const int> voxels,
                     const Analysis& analysis) {
    Matrix rows(count(voxels), count(trials.all));
    for (int voxel = 0; voxel < count(voxels); ++voxel) {
        for (int at = 0; at < rows.columns(); ++at)
            rows(voxel, at) = responses.of(voxels[voxel])[trials.all[at].source];
        analysis.normalise == Normalise::zscore ? zscore(rows.row(voxel)) : centre(rows.row(voxel));
    }
    rows = rows.transposed();
    Matrix residuals = rows;
    if (analysis.noise != Noise::none) {
        const Matrix means = trials.meansOf(rows, [](int) { return true; });
        std::vector<double> scales(voxels.size());
        for (int at = 0; at < rows.rows(); ++at) {
            addScaled(residuals.row(at), means.row(trials.all[at].stimulus), -1);
            for (int voxel = 0; voxel < count(voxels); ++voxel)
                scales[voxel] += residuals(at, voxel) * residuals(at, voxel);
        }
        for (int voxel = 0; voxel < count(voxels); ++voxel)
            scales[voxel] = trials.scaleFor(scales[voxel], means(0, voxel));
        for (Matrix* matrix : {&rows, &residuals})
            for (int at = 0; at < rows.rows(); ++at)
                std::ranges::transform(matrix->row(at), scales, matrix->row(at).begin(), std::multiplies{});
    }
    const Matrix weighted = analysis.noise == Noise::shrinkage ? decorrelated(rows, residuals, trials) : rows;
    Matrix products(trials.stimuli(), trials.stimuli());
    for (const auto& [own, present] : trials.stimuliOf) {
        const Matrix some = rowProducts(trials.meansOf(rows, [&](int fold) { return fold == own; }),
                                        trials.meansOf(weighted, [&](int fold) { return fold != own; }));
        for (const int stimulus : present)
            addScaled(products.row(stimulus), some.row(stimulus), 1.0 / trials.folds[stimulus]);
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

Crossnobis::Crossnobis(const Trials& listed, const Recording& recording, const Analysis& analysis)
    : trials_(listed, recording.repetitions), responses_(*recording.responses), analysis_(analysis) {}

Matrix Crossnobis::similarity(std::span<const int> voxels) {
    const int stimuli = trials_.stimuli();
    const bool shrinks = analysis_.noise == Noise::shrinkage;
    Matrix products(stimuli, stimuli);
    if (shrinks && 2 * count(voxels) > trials_.freedom()) {
        if (!space_)
            space_.emplace(trials_, responses_);
        products = space_->crossProducts({voxels.begin(), voxels.end()});
    } else {
        for (int first = 0, chunk = shrinks ? count(voxels) : 512; first < count(voxels); first += chunk, checkpoint())
            addScaled(products.values(),
                      crossProducts(responses_, trials_, slice(voxels, first, chunk), analysis_).values());
    }
    Matrix similarity(stimuli, stimuli);
    for (int i = 0; i < stimuli; ++i)
        for (int j = 0; j < stimuli; ++j)
            similarity(i, j) =
                1 - ((products(i, i) + products(j, j)) - (products(i, j) + products(j, i))) / count(voxels);
    return similarity;
}

} // namespace voxicon
