#include "core/methods/encoding/voxel_ridge.h"

#include "core/base/linear_algebra.h"

#include <ranges>

namespace voxicon {
namespace {

/// Small designs take no time in either form, and the kernel's is set up in double precision throughout.
bool prefersPrimal(const RidgeSolver::Size& size) {
    constexpr double comfortableBytes = 1 << 30;
    const RidgeSolver::Cost kernel = kernelCost(size);
    const RidgeSolver::Cost primal = primalCost(size);
    if (std::max(kernel.bytes, primal.bytes) > comfortableBytes)
        return primal.bytes < kernel.bytes;
    return size.samples > 1000 && primal.operations < kernel.operations;
}

/// Of one voxel in one fold, from the error of each setting.
FoldOutcome chosen(std::span<const float> errors) {
    const auto leastOf = [](std::span<const float> some) {
        return static_cast<std::uint8_t>(std::ranges::min_element(some) - some.begin());
    };
    return {.error = std::ranges::min(errors),
            .setting = leastOf(errors),
            .covariateSetting = leastOf(errors.first(encodingAlphas))};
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
    const Matrix patterns = recording.patterns(voxels, Normalise::zscore);
    std::vector<int> rows = indices(size_);
    rows.resize(paddedVoxels(size_));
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

VoxelRidge::VoxelRidge(RidgeDesign design, const RidgeSolver::Size& size, bool comparesModels)
    : design_(std::move(design)),
      solver_(prefersPrimal(size) ? primalSolver(design_) : kernelSolver(design_, comparesModels)) {
    for (int fold = 0; fold < design_.folds(); ++fold)
        bases_.push_back(converted<float>(design_.basisOf(fold)));
}

RidgeSolver::Cost VoxelRidge::costOf(const RidgeSolver::Size& size) {
    return prefersPrimal(size) ? primalCost(size) : kernelCost(size);
}

int VoxelRidge::alphaAlone(int setting) const {
    const double place = setting % encodingAlphas - std::log10(design_.settings()[setting].share);
    return static_cast<int>(std::lround(std::min(place, encodingAlphas - 1.0)));
}

Array2D<float> VoxelRidge::samplesOf(const VoxelBatch& batch) const {
    Array2D<float> samples(batch.responses.rows(), design_.samples());
    for (int fold = 0; fold < design_.folds(); ++fold) {
        if (!bases_[fold].empty())
            multiplyInto(viewOf(samples).columnsBetween(design_.startOf(fold), design_.startOf(fold + 1)),
                         viewOf(batch.responses).columnsBetween(batch.starts[fold], batch.starts[fold + 1]),
                         viewOf(bases_[fold]).transposed());
        else
            for (int voxel = 0; voxel < batch.size(); ++voxel)
                std::ranges::copy(batch.of(voxel, fold), &samples(voxel, design_.startOf(fold)));
    }
    return samples;
}

Array2D<float> VoxelRidge::inStimuli(Array2D<float> predicted, int fold) const {
    if (bases_[fold].empty())
        return predicted;
    Array2D<float> whole(predicted.rows(), bases_[fold].columns() + 1);
    multiplyInto(viewOf(whole).columnsBetween(0, whole.columns() - 1),
                 viewOf(predicted).columnsBetween(0, design_.samplesIn(fold)), viewOf(bases_[fold]));
    for (int voxel = 0; voxel < whole.rows(); ++voxel)
        whole.row(voxel).back() = predicted.row(voxel).back();
    return whole;
}

Array2D<float> VoxelRidge::predict(const VoxelBatch& batch, int fold, std::span<const std::uint8_t> settings) const {
    return inStimuli(solver_->predict(solver_->summarise(samplesOf(batch)), fold, settings), fold);
}

Array2D<FoldOutcome> VoxelRidge::fit(const VoxelBatch& batch) const {
    const Array2D<float> summary = solver_->summarise(samplesOf(batch));
    const Array2D<float> errors = solver_->errors(summary);
    const int choices = count(design_.settings());
    Array2D<FoldOutcome> outcomes(batch.size(), design_.folds());
    for (int fold = 0; fold < design_.folds(); ++fold) {
        for (int voxel = 0; voxel < batch.size(); ++voxel)
            outcomes(voxel, fold) = chosen(slice(errors.row(voxel), fold * choices, choices));
        const auto predictedBy = [&](std::uint8_t FoldOutcome::* choice) {
            std::vector<std::uint8_t> settings(batch.size());
            for (int voxel = 0; voxel < batch.size(); ++voxel)
                settings[voxel] = outcomes(voxel, fold).*choice;
            return inStimuli(solver_->predict(summary, fold, settings), fold);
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
