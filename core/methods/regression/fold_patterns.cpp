#include "core/methods/regression/fold_patterns.h"

#include "core/jobs/job.h"
#include "core/methods/stability.h"

namespace voxicon {
namespace {

constexpr int voxelsPerSlice = 512;

/// Over all stimuli but the fold's; `values` are centred on all.
double trainingSpread(std::span<const double> values, HeldOutPair fold) {
    const double first = values[fold[0]];
    const double second = fold[1] == fold[0] ? 0 : values[fold[1]];
    const int training = count(values) - (fold[1] == fold[0] ? 1 : 2);
    const double all = dot(values, values);
    const double squares = all - first * first - second * second - (first + second) * (first + second) / training;
    return squares > 1e-13 * all ? std::sqrt(squares / training) : 0;
}

} // namespace

Matrix patternGram(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels,
                   Normalise normalise) {
    Matrix gram(plan.stimulusCount(), plan.stimulusCount());
    for (int first = 0; first < count(voxels); first += voxelsPerSlice) {
        checkpoint();
        addScaled(gram.values(),
                  columnGram(plan.patterns(recording, slice(voxels, first, voxelsPerSlice), normalise)).values());
    }
    return gram;
}

FoldPatterns::FoldPatterns(const AnalysisPlan& plan, const RegionActivity& activity, std::span<const HeldOutPair> folds)
    : folds_(folds), scales_(plan.analysis.normalise == Normalise::zscore) {
    const Selection& selection = plan.analysis.select;
    const Recording& recording = activity.recording ? *activity.recording : *plan.recordings[activity.participant];
    const Responses& responses = *recording.responses;
    const VoxelRanking& ranking = *recording.ranking;
    const std::vector<int> pool =
        selection.within == Within::brain ? indices(responses.voxels()) : activity.regionVoxels;
    std::vector<int> used = activity.voxels;
    if (selection.stability && !selection.once && *selection.stability < count(pool)) {
        selected_ = mostStableByFold(responses, recording.repetitions, ranking.repetitions, ranking.ranked(pool),
                                     *selection.stability, folds);
        std::vector<int> rowOf(responses.voxels(), -1);
        std::vector<bool> chosen(responses.voxels());
        for (const int voxel : selected_.values())
            chosen[voxel] = true;
        used.clear();
        for (const int voxel : activity.regionVoxels) {
            if (chosen[voxel]) {
                rowOf[voxel] = count(used);
                used.push_back(voxel);
            }
        }
        for (int& voxel : selected_.values())
            voxel = rowOf[voxel];
    }
    if (selected_.empty() && !scales_)
        gram_ = patternGram(plan, recording, used, Normalise::centre);
    else
        patterns_ = plan.patterns(recording, used, Normalise::centre);
}

Matrix FoldPatterns::gramOf(int fold) const {
    std::vector<int> rows = selected_.empty() ? indices(patterns_.rows())
                                              : std::vector(selected_.row(fold).begin(), selected_.row(fold).end());
    std::erase(rows, -1);
    Matrix gram(patterns_.columns(), patterns_.columns());
    Matrix some(std::min(count(rows), voxelsPerSlice), patterns_.columns());
    for (int first = 0; first < count(rows); first += some.rows()) {
        const auto part = slice(rows, first, some.rows());
        for (int row = 0; row < count(part); ++row) {
            const std::span<const double> values = patterns_.row(part[row]);
            const double spread = scales_ ? trainingSpread(values, folds_[fold]) : 1;
            std::ranges::transform(values, some.row(row).begin(),
                                   [scale = spread > 0 ? 1 / spread : 0](double value) { return scale * value; });
        }
        addColumnGram(gram, some, count(part));
    }
    return gram;
}

Matrix FoldPatterns::fit(const Regression& regression, std::span<const RegressionModel> models, int first, int size,
                         Matrix* weights) const {
    return fitFolds({.regression = regression,
                     .folds = slice(folds_, first, size),
                     .models = models,
                     .gram = gram_.empty() ? nullptr : &gram_,
                     .gramOf = [&](int fold) { return gramOf(first + fold); },
                     .weights = weights});
}

} // namespace voxicon
