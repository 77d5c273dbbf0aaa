#include "core/methods/encoding/voxel_ridge.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/stimulus_set.h"

#include <ranges>

namespace voxicon {
namespace {

/// BLAS sums the rows of a short or ragged product in another order, so that a voxel's rounding would depend on its
/// company.
int padded(int rows) { return 12 * ceilDivide(rows, 12); }

/// Row t holds what each held-out sample's residual takes of `training[t]`; it takes its own response whole.
Matrix heldOutResiduals(const Matrix& maker, std::span<const int> heldOut, std::span<const int> training) {
    return product(cellsAt(maker, training, heldOut), inverseOf(cellsAt(maker, heldOut, heldOut)));
}

/// The triangle whose quadratic form is that of `form` less `reference`.
Array2D<float> lowerTriangle(const Matrix& form, const Matrix& reference) {
    Array2D<float> lower(form.rows(), form.rows());
    for (int i = 0; i < form.rows(); ++i)
        for (int j = 0; j <= i; ++j)
            lower(i, j) = static_cast<float>((i == j ? 1 : 2) * (form(i, j) - reference(i, j)));
    return lower;
}

double trainingSquares(const VoxelBatch& batch, int voxel, int fold) {
    const std::span<const float> all = batch.responses.row(voxel);
    const std::array parts{all.first(batch.starts[fold]), all.subspan(batch.starts[fold + 1])};
    double sum = 0;
    double squares = 0;
    for (const std::span<const float> part : parts) {
        sum += std::reduce(part.begin(), part.end());
        squares += dot(part, part);
    }
    return squares - sum * sum / (count(parts[0]) + count(parts[1]));
}

float correlation(std::span<float> predicted, std::span<const float> standardTruth) {
    const float squares = dot(predicted, predicted);
    return squares > 0 ? dot(predicted, standardTruth) / std::sqrt(squares) : 0;
}

} // namespace

VoxelBatch::VoxelBatch(const Recording& recording, std::span<const int> voxels, const Folds& folds)
    : size_(count(voxels)) {
    std::vector<int> order;
    for (const HeldOut fold : folds.all()) {
        order.append_range(fold);
        starts.push_back(count(order));
    }
    const Matrix patterns = stimulusPatterns(*recording.responses, recording.repetitions, voxels, Normalise::zscore);
    std::vector<int> rows = indices(size_);
    rows.resize(padded(size_));
    responses = converted<float>(cellsAt(patterns, rows, order));
}

void standardise(std::span<float> values) {
    const bool isConstant = std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end();
    const float middle =
        isConstant ? values[0] : std::reduce(values.begin(), values.end()) / static_cast<float>(count(values));
    std::ranges::for_each(values, [middle](float& value) { value -= middle; });
    const float squares = dot(values, values);
    std::ranges::for_each(values, [scale = squares > 0 ? 1 / std::sqrt(squares) : 0](float& value) { value *= scale; });
}

VoxelRidge::VoxelRidge(RidgeDesign design, int folds, bool comparesModels)
    : design_(std::move(design)), folds_(folds), forms_(folds, std::vector<Array2D<float>>(design_.settings().size())),
      predictors_(forms_) {
    for (int fold = 0; fold < folds; ++fold)
        bases_.push_back(converted<float>(design_.basisOf(fold)));
    // Only differences decide, and those among large alphas are the finest, so a large one is the reference.
    const int own = comparesModels ? -1 : encodingAlphas - 1;
    const std::vector<Matrix> reference =
        errorForms(design_.residualMaker(comparesModels ? RidgeSetting{.alpha = INFINITY} : design_.settings()[own]));
    parallelFor(count(design_.settings()), [&](int setting) {
        const Matrix maker = design_.residualMaker(design_.settings()[setting]);
        const std::vector<Matrix> forms = setting == own ? std::vector<Matrix>() : errorForms(maker);
        for (int fold = 0; fold < folds; ++fold) {
            predictors_[fold][setting] = predictor(maker, fold);
            if (setting != own)
                forms_[fold][setting] = lowerTriangle(forms[fold], reference[fold]);
        }
    });
}

std::vector<int> VoxelRidge::samplesIn(std::initializer_list<int> folds) const {
    std::vector<int> samples;
    for (const int fold : folds)
        samples.append_range(std::views::iota(design_.startOf(fold), design_.startOf(fold + 1)));
    return samples;
}

std::vector<int> VoxelRidge::samplesBeside(std::initializer_list<int> folds) const {
    std::vector<int> samples;
    for (int fold = 0; fold < folds_; ++fold)
        if (!std::ranges::contains(folds, fold))
            samples.append_range(samplesIn({fold}));
    return samples;
}

// Two folds are left out together once, which serves each as the other's inner fold.
std::vector<Matrix> VoxelRidge::errorForms(const Matrix& maker) const {
    std::vector<Matrix> residuals; // by outer fold; its training samples both ways
    for (int fold = 0; fold < folds_; ++fold) {
        const int size = design_.samples() - design_.samplesIn(fold);
        Matrix& own = residuals.emplace_back(size, size);
        for (int sample = 0; sample < size; ++sample)
            own(sample, sample) = 1;
    }
    for (int second = 0; second < folds_; ++second) {
        for (int first = 0; first < second; ++first, checkpoint()) {
            const std::vector<int> heldOut = samplesIn({first, second});
            const std::vector<int> training = samplesBeside({first, second});
            const Matrix shares = heldOutResiduals(maker, heldOut, training);
            for (int at = 0; at < count(heldOut); ++at) {
                const int outer = at < design_.samplesIn(first) ? second : first;
                const auto placeOf = [start = design_.startOf(outer), gap = design_.samplesIn(outer)](int sample) {
                    return sample < start ? sample : sample - gap;
                };
                const std::span<double> row = residuals[outer].row(placeOf(heldOut[at]));
                for (int other = 0; other < count(training); ++other)
                    row[placeOf(training[other])] = shares(other, at);
            }
        }
    }
    for (Matrix& own : residuals) {
        checkpoint();
        Matrix form(own.rows(), own.rows());
        addColumnGram(form, own, own.rows());
        own = std::move(form);
    }
    return residuals;
}

Array2D<float> VoxelRidge::predictor(const Matrix& maker, int fold) const {
    const std::vector<int> training = samplesBeside({fold});
    const Matrix shares = heldOutResiduals(maker, samplesIn({fold}), training);
    const auto ones = slice(design_.constant(), design_.startOf(fold), design_.samplesIn(fold));
    const double stimuli = dot(ones, ones);
    const double trainingStimuli = dot(design_.constant(), design_.constant()) - stimuli;
    Matrix weights(count(training), count(ones) + 1);
    double largest = 0;
    for (int sample = 0; sample < count(training); ++sample) {
        const double level = -dot(shares.row(sample), ones) / stimuli;
        const std::span<double> own = weights.row(sample).first(ones.size());
        addScaled(own, shares.row(sample), -1);
        addScaled(own, ones, -level);
        largest = std::max(largest, dot(own, own));
        weights.row(sample).back() = level - design_.constant()[training[sample]] / trainingStimuli;
    }
    // A prediction that is the same for the whole fold must not be decided by its rounding.
    for (int sample = 0; sample < (largest < 1e-20 ? count(training) : 0); ++sample)
        std::ranges::fill(weights.row(sample).first(ones.size()), 0);
    return converted<float>(weights.transposed());
}

Array2D<float> VoxelRidge::samplesOf(const VoxelBatch& batch) const {
    Array2D<float> samples(batch.responses.rows(), design_.samples());
    for (int fold = 0; fold < folds_; ++fold) {
        if (!bases_[fold].empty())
            multiplyInto(viewOf(samples).columnsBetween(design_.startOf(fold), design_.startOf(fold + 1)),
                         viewOf(batch.responses).columnsBetween(batch.starts[fold], batch.starts[fold + 1]),
                         viewOf(bases_[fold]).transposed());
        for (int voxel = 0; voxel < (bases_[fold].empty() ? batch.size() : 0); ++voxel)
            std::ranges::copy(batch.of(voxel, fold), &samples(voxel, design_.startOf(fold)));
    }
    return samples;
}

Array2D<float> VoxelRidge::trainingOf(const Array2D<float>& samples, int fold) const {
    Array2D<float> training(samples.rows(), samples.columns() - design_.samplesIn(fold));
    for (int voxel = 0; voxel < samples.rows(); ++voxel) {
        const auto next =
            std::ranges::copy(samples.row(voxel).first(design_.startOf(fold)), training.row(voxel).begin()).out;
        std::ranges::copy(samples.row(voxel).subspan(design_.startOf(fold + 1)), next);
    }
    return training;
}

void VoxelRidge::choose(const Array2D<float>& training, int fold, Array2D<FoldOutcome>& outcomes) const {
    Array2D<float> turned = training;
    for (int setting = 0; setting < count(design_.settings()); ++setting, checkpoint()) {
        const Array2D<float>& form = forms_[fold][setting];
        if (!form.empty()) {
            std::ranges::copy(training.values(), turned.values().begin());
            multiplyByTriangle(viewOf(turned), form);
        }
        for (int voxel = 0; voxel < outcomes.rows(); ++voxel) {
            FoldOutcome& outcome = outcomes(voxel, fold);
            if (const float error = form.empty() ? 0 : dot(turned.row(voxel), training.row(voxel));
                setting == 0 || error < outcome.error) {
                outcome.error = error;
                outcome.setting = setting;
                outcome.covariateSetting = setting < encodingAlphas ? setting : outcome.covariateSetting;
            }
        }
    }
}

Array2D<float> VoxelRidge::predictFrom(const Array2D<float>& training, int fold,
                                       std::span<const std::uint8_t> settings) const {
    const int samples = design_.samplesIn(fold);
    Array2D<float> predicted(training.rows(), samples + 1);
    for (int setting = 0; setting < count(design_.settings()); ++setting) {
        std::vector<int> voxels = indices(count(settings));
        std::erase_if(voxels, [&](int voxel) { return settings[voxel] != setting; });
        if (voxels.empty())
            continue;
        Array2D<float> known(padded(count(voxels)), training.columns());
        for (int at = 0; at < count(voxels); ++at)
            std::ranges::copy(training.row(voxels[at]), known.row(at).begin());
        const Array2D<float> some(known.rows(), samples + 1);
        multiplyInto(viewOf(some), viewOf(known), viewOf(predictors_[fold][setting]).transposed());
        for (int at = 0; at < count(voxels); ++at)
            std::ranges::copy(some.row(at), predicted.row(voxels[at]).begin());
    }
    if (bases_[fold].empty())
        return predicted;
    Array2D<float> whole(training.rows(), bases_[fold].columns() + 1);
    multiplyInto(viewOf(whole).columnsBetween(0, whole.columns() - 1), viewOf(predicted).columnsBetween(0, samples),
                 viewOf(bases_[fold]));
    for (int voxel = 0; voxel < whole.rows(); ++voxel)
        whole.row(voxel).back() = predicted.row(voxel).back();
    return whole;
}

Array2D<float> VoxelRidge::predict(const VoxelBatch& batch, int fold, std::span<const std::uint8_t> settings) const {
    return predictFrom(trainingOf(samplesOf(batch), fold), fold, settings);
}

Array2D<FoldOutcome> VoxelRidge::fit(const VoxelBatch& batch) const {
    const Array2D<float> samples = samplesOf(batch);
    Array2D<FoldOutcome> outcomes(batch.size(), folds_);
    for (int fold = 0; fold < folds_; ++fold) {
        const Array2D<float> training = trainingOf(samples, fold);
        choose(training, fold, outcomes);
        const auto predictedBy = [&](std::uint8_t FoldOutcome::* choice) {
            std::vector<std::uint8_t> settings(batch.size());
            for (int voxel = 0; voxel < batch.size(); ++voxel)
                settings[voxel] = outcomes(voxel, fold).*choice;
            return predictFrom(training, fold, settings);
        };
        Array2D<float> predicted = predictedBy(&FoldOutcome::setting);
        Array2D<float> rival = hasCovariates() ? predictedBy(&FoldOutcome::covariateSetting) : Array2D<float>();
        std::vector<float> truth;
        for (int voxel = 0; voxel < batch.size(); ++voxel) {
            truth.assign_range(batch.of(voxel, fold));
            standardise(truth);
            FoldOutcome& outcome = outcomes(voxel, fold);
            outcome.score = correlation(predicted.row(voxel).first(truth.size()), truth);
            if (hasCovariates())
                outcome.score = outcome.setting == outcome.covariateSetting
                                    ? 0
                                    : outcome.score - correlation(rival.row(voxel).first(truth.size()), truth);
            const double squares = trainingSquares(batch, voxel, fold);
            outcome.error = squares > 1e-4 ? static_cast<float>(outcome.error / squares) : 0;
        }
    }
    return outcomes;
}

} // namespace voxicon
