#include "core/methods/regression/fold_patterns.h"

#include "core/jobs/job.h"

namespace voxicon {
namespace {

constexpr int voxelsPerSlice = 512;

/// Over all stimuli but the fold's. `values` are centred on all, and `all` is the sum of their squares.
double trainingVariance(std::span<const double> values, double all, HeldOut fold) {
    double sum = 0;
    double squares = all;
    for (const int stimulus : fold) {
        sum += values[stimulus];
        squares -= values[stimulus] * values[stimulus];
    }
    const int training = count(values) - count(fold);
    squares -= sum * sum / training;
    return squares > 1e-13 * all ? squares / training : 0;
}

} // namespace

Matrix patternGram(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels,
                   Normalise normalise) {
    Matrix gram(plan.stimulusCount(), plan.stimulusCount());
    for (int first = 0; first < count(voxels); first += voxelsPerSlice) {
        checkpoint();
        addScaled(gram.values(),
                  columnGram(centredRows(plan.patterns(recording, slice(voxels, first, voxelsPerSlice), normalise)))
                      .values());
    }
    return gram;
}

FoldPatterns::FoldPatterns(const AnalysisPlan& plan, const RegionActivity& activity, std::span<const HeldOut> folds)
    : folds_(folds), scales_(plan.analysis.normalise == Normalise::zscore), selection_(plan, activity, folds) {
    const Recording& recording = recordingOf(plan, activity);
    if (selection_.positions.empty() && !scales_) {
        gram_ = patternGram(plan, recording, selection_.used, Normalise::centre);
        return;
    }
    patterns_ = centredRows(plan.patterns(recording, selection_.used, scales_ ? Normalise::zscore : Normalise::centre));
    if (!scales_ && arePairs(folds))
        findUsualVoxels();
    const int stimuli = patterns_.columns();
    if (!selection_.positions.empty() || areBlocks(folds) || patterns_.rows() < 4 * stimuli)
        return;
    for (int row = 0; row < patterns_.rows(); ++row) {
        const auto [least, most] = std::ranges::minmax(patterns_.row(row));
        (most > 0 && std::max(most, -least) < std::sqrt(0.4 * stimuli) ? steady_ : unsteady_).push_back(row);
    }
    steadyGram_ = gramOver(steady_, {});
}

void FoldPatterns::findUsualVoxels() {
    std::vector<int> takers(patterns_.rows());
    for (const int row : selection_.positions.values())
        if (row >= 0)
            ++takers[row];
    double swaps = 0;
    for (const int folds : takers)
        swaps += std::min(folds, count(folds_) - folds);
    if (3 * swaps > 1.0 * count(folds_) * patterns_.columns())
        return;
    usual_ = indices(count(takers));
    std::erase_if(usual_, [&](int row) { return 2 * takers[row] <= count(folds_); });
    usualGram_ = columnGram(cellsAt(patterns_, usual_, indices(patterns_.columns())));
}

std::vector<VoxelSwap> FoldPatterns::swapsOf(int fold) const {
    std::vector<int> rows;
    std::ranges::set_symmetric_difference(selection_.of(fold), usual_, std::back_inserter(rows));
    std::vector<VoxelSwap> swaps;
    swaps.reserve(rows.size());
    for (const int row : rows)
        swaps.push_back({patterns_.row(row), std::ranges::binary_search(usual_, row) ? -1.0 : 1.0});
    return swaps;
}

bool FoldPatterns::swapsVoxels(const Regression& regression) const {
    return !usual_.empty() && regression.kind == Regression::Kind::pls;
}

// Least squares, and ridge with a tiny alpha, would blow the rounding of floats up.
bool FoldPatterns::rescalesTogether(const Regression& regression) const {
    return !steady_.empty() && (regression.kind == Regression::Kind::pls || regression.choosesAlpha());
}

int FoldPatterns::stretchFor(const Regression& regression, int models) const {
    constexpr int cellsAtOnce = 8'000'000;
    if (hasClosedForm(regression, folds_, !gram_.empty()))
        return count(folds_);
    // Long enough to pay for a fit's working memory. A multiple of every vector's lanes.
    if (swapsVoxels(regression) || (!gram_.empty() && !areBlocks(folds_)))
        return 8 * std::clamp(count(folds_) / 64, 2, std::max(4, 32 / models));
    return 8 * (rescalesTogether(regression) ? std::clamp(cellsAtOnce / 4 / count(steadyGram_.values()), 1, 56)
                                             : std::clamp(count(folds_) / 256, 1, std::max(2, 16 / models)));
}

Matrix FoldPatterns::gramOver(std::span<const int> rows, HeldOut fold) const {
    Matrix gram(patterns_.columns(), patterns_.columns());
    Matrix some(std::min(count(rows), voxelsPerSlice), patterns_.columns());
    for (int first = 0; first < count(rows); first += some.rows()) {
        const auto part = slice(rows, first, some.rows());
        for (int row = 0; row < count(part); ++row) {
            const std::span<const double> values = patterns_.row(part[row]);
            const double variance = scales_ ? trainingVariance(values, dot(values, values), fold) : 1;
            std::ranges::transform(
                values, some.row(row).begin(),
                [scale = variance > 0 ? 1 / std::sqrt(variance) : 0](double value) { return scale * value; });
        }
        addColumnGram(gram, some, count(part));
    }
    return gram;
}

// By fold, what its own scales add to each cell of steadyGram_'s lower triangle. That is small, so floats will do, and
// it is one product for all folds.
Array2D<float> FoldPatterns::rescalings(std::span<const HeldOut> folds) const {
    const int stimuli = patterns_.columns();
    Array2D<float> changes(count(folds), stimuli * (stimuli + 1) / 2);
    const int together = std::clamp(500'000 / changes.columns(), 8, 256);
    Array2D<float> cells(together, changes.columns());
    Array2D<float> weights(together, count(folds));
    std::vector<float> own(stimuli);
    for (int first = 0; first < count(steady_); first += together, checkpoint()) {
        const auto rows = slice(steady_, first, together);
        for (int at = 0; at < count(rows); ++at) {
            const std::span<const double> values = patterns_.row(rows[at]);
            for (int fold = 0; fold < count(folds); ++fold)
                weights(at, fold) = static_cast<float>(1 / trainingVariance(values, stimuli, folds[fold]) - 1);
            std::ranges::transform(values, own.begin(), [](double value) { return static_cast<float>(value); });
            float* next = cells.row(at).data();
            for (int i = 0; i < stimuli; ++i)
                next = std::transform(own.begin(), own.begin() + i + 1, next,
                                      [factor = own[i]](float value) { return factor * value; });
        }
        multiplyInto(viewOf(changes), viewOf(weights).rowsBetween(0, count(rows)).transposed(),
                     viewOf(cells).rowsBetween(0, count(rows)), 1, 1);
    }
    return changes;
}

Matrix FoldPatterns::fit(const Regression& regression, std::span<const RegressionModel> models, int first, int size,
                         Matrix* weights) const {
    const auto folds = slice(folds_, first, size);
    const Array2D<float> changes = rescalesTogether(regression) ? rescalings(folds) : Array2D<float>();
    const auto gramOf = [&](int fold) {
        if (changes.empty())
            return gramOver(selection_.of(first + fold), folds[fold]);
        Matrix gram = gramOver(unsteady_, folds[fold]);
        for (int i = 0, cell = 0; i < gram.rows(); ++i)
            for (int j = 0; j <= i; ++j)
                gram(i, j) += steadyGram_(i, j) + changes(fold, cell++);
        return gram;
    };
    FoldFits fits{.regression = regression,
                  .folds = folds,
                  .models = models,
                  .gram = gram_.empty() ? nullptr : &gram_,
                  .gramOf = gramOf,
                  .weights = weights};
    if (swapsVoxels(regression)) {
        fits.gram = &usualGram_;
        fits.swapsOf = [&](int fold) { return swapsOf(first + fold); };
    }
    return fitFolds(fits);
}

} // namespace voxicon
