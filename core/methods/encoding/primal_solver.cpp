// The eigenvectors of the training features serve every alpha, and their Gram matrix is a sum over folds.

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/encoding/ridge_solver.h"
#include <ranges>

namespace voxicon {
namespace {

/// A fit to the samples outside some folds, for one share and any alpha: it predicts those folds as
/// heldOut · diag(1 / (values + alpha)) · axes · (the training features' products with the responses).
struct Factors {
    int firstFeature = 0;
    std::vector<float> values{};
    Array2D<float> axes{};    ///< Component by feature, from the first.
    Array2D<float> heldOut{}; ///< Sample by component.
};

/// Some folds that are left out together.
struct Split {
    std::vector<int> folds;
    std::vector<float> means{}; ///< Of the training features.
    float trainingStimuli = 0;
    std::vector<Factors> byShare{};
};

class PrimalSolver final : public RidgeSolver {
public:
    explicit PrimalSolver(RidgeDesign& design) : design_(design), constant_(std::from_range, design.constant()) {
        gather(design.takeFeatures());
        std::vector<Array2D<float>> grams(design.folds());
        parallelFor(design.folds(), [&](int fold) {
            grams[fold] = Array2D<float>(width(), width());
            multiplyInto(viewOf(grams[fold]), featuresIn(fold).transposed(), featuresIn(fold));
        });
        for (int fold = 0; fold < design.folds(); ++fold)
            splits_.push_back({.folds = {fold}});
        for (int second = 0; second < design.folds(); ++second)
            for (int first = 0; first < second; ++first)
                splits_.push_back({.folds = {first, second}});
        parallelFor(count(splits_), [&](int at) { factorise(splits_[at], grams); });
    }

    // After the samples come, for each fold, their products with the features and with the constant.
    [[nodiscard]] Array2D<float> summarise(Array2D<float> samples) const override {
        Array2D<float> summary(samples.rows(), startOfProducts(design_.folds()));
        for (int voxel = 0; voxel < samples.rows(); ++voxel)
            std::ranges::copy(samples.row(voxel), summary.row(voxel).begin());
        for (int fold = 0; fold < design_.folds(); ++fold) {
            const int first = startOfProducts(fold);
            multiplyInto(viewOf(summary).columnsBetween(first, first + width()),
                         viewOf(samples).columnsBetween(design_.startOf(fold), design_.startOf(fold + 1)),
                         featuresIn(fold));
            for (int voxel = 0; voxel < samples.rows(); ++voxel)
                summary(voxel, first + width()) = dot(partOf(samples.row(voxel), fold), partOf(constant_, fold));
        }
        return summary;
    }

    [[nodiscard]] Array2D<float> errors(const Array2D<float>& summary) const override {
        Array2D<float> all(summary.rows(), design_.folds() * count(design_.settings()));
        for (const Split& split : std::span(splits_).subspan(design_.folds())) {
            const Array2D<float> products = trainingProducts(summary, split);
            const Array2D<float> truth = heldOutResponses(summary, split, products);
            for (int share = 0; share < count(split.byShare); ++share, checkpoint())
                addErrors(all, split, share, products, truth);
        }
        return all;
    }

    [[nodiscard]] Array2D<float> predict(const Array2D<float>& summary, int fold,
                                         std::span<const std::uint8_t> settings) const override {
        const Split& split = splits_[fold];
        const Array2D<float> products = trainingProducts(summary, split);
        Array2D<float> predicted(summary.rows(), design_.samplesIn(fold) + 1);
        for (int share = 0; share < count(split.byShare); ++share) {
            const auto hasShare = [&](int setting) { return setting / encodingAlphas == share; };
            if (std::ranges::none_of(settings, hasShare))
                continue;
            const Factors& factors = split.byShare[share];
            const Array2D<float> components = componentsOf(products, factors);
            Array2D<float> shrunk(components.rows(), components.columns());
            for (int voxel = 0; voxel < count(settings); ++voxel)
                if (hasShare(settings[voxel]))
                    shrink(components.row(voxel), factors, settings[voxel], shrunk.row(voxel));
            multiplyInto(viewOf(predicted), viewOf(shrunk), viewOf(factors.heldOut).transposed(), 1, 1);
        }
        return predicted;
    }

private:
    [[nodiscard]] int width() const { return features_.columns(); }
    [[nodiscard]] int startOfProducts(int fold) const { return design_.samples() + fold * (width() + 1); }
    [[nodiscard]] FloatView featuresIn(int fold) const {
        return viewOf(features_).rowsBetween(design_.startOf(fold), design_.startOf(fold + 1));
    }
    [[nodiscard]] std::span<const float> partOf(std::span<const float> samples, int fold) const {
        return samples.subspan(design_.startOf(fold), design_.samplesIn(fold));
    }

    void gather(const RidgeDesign::Features& features) {
        modelWidth_ = features.model.columns();
        features_ = Array2D<float>(design_.samples(), modelWidth_ + features.covariates.columns());
        for (int sample = 0; sample < features_.rows(); ++sample) {
            const auto next = std::ranges::copy(features.model.row(sample), features_.row(sample).begin()).out;
            if (!features.covariates.empty())
                std::ranges::copy(features.covariates.row(sample), next);
        }
    }

    void factorise(Split& split, std::span<const Array2D<float>> grams) const {
        std::vector<double> sums(width());
        std::vector<int> training;
        std::vector<int> heldOut;
        for (int fold = 0; fold < design_.folds(); ++fold) {
            if (std::ranges::contains(split.folds, fold)) {
                heldOut.append_range(design_.samplesAmong({fold}));
                continue;
            }
            training.push_back(fold);
            split.trainingStimuli += dot(partOf(constant_, fold), partOf(constant_, fold));
            for (const int sample : design_.samplesAmong({fold}))
                std::ranges::transform(
                    sums, features_.row(sample), sums.begin(),
                    [one = double{constant_[sample]}](double sum, float value) { return sum + one * value; });
        }
        for (const double sum : sums)
            split.means.push_back(static_cast<float>(sum / split.trainingStimuli));
        for (int setting = 0; setting < count(design_.settings()); setting += encodingAlphas, checkpoint()) {
            Factors& factors =
                split.byShare.emplace_back(axesOf(split, design_.settings()[setting].share, grams, training));
            const std::vector<int> columns(
                std::from_range, std::views::iota(factors.firstFeature, factors.firstFeature + factors.axes.columns()));
            Array2D<float> centred = cellsAt(features_, heldOut, columns);
            for (int row = 0; row < centred.rows(); ++row)
                for (int at = 0; at < count(columns); ++at)
                    centred(row, at) -= constant_[heldOut[row]] * split.means[columns[at]];
            const bool isOuter = split.folds.size() == 1;
            factors.heldOut = Array2D<float>(centred.rows() + (isOuter ? 1 : 0), factors.axes.rows());
            multiplyInto(viewOf(factors.heldOut).rowsBetween(0, centred.rows()), viewOf(centred),
                         viewOf(factors.axes).transposed());
            if (isOuter)
                takeOutLevel(factors.heldOut, partOf(constant_, split.folds[0]));
        }
    }

    [[nodiscard]] Factors axesOf(const Split& split, double share, std::span<const Array2D<float>> grams,
                                 std::span<const int> training) const {
        Factors factors{.firstFeature = share > 0 ? 0 : modelWidth_};
        const int first = factors.firstFeature;
        const int size = (share < 1 ? width() : modelWidth_) - first;
        std::vector<double> scales(size);
        for (int at = 0; at < size; ++at)
            scales[at] = std::sqrt(first + at < modelWidth_ ? share : 1 - share);
        Matrix gram(size, size);
        for (int row = 0; row < size; ++row) {
            const std::span<double> own = gram.row(row);
            for (const int fold : training)
                std::ranges::transform(own, grams[fold].row(first + row).subspan(first), own.begin(), std::plus{});
            const double level = double{split.trainingStimuli} * split.means[first + row];
            for (int at = 0; at < size; ++at)
                own[at] = (own[at] - level * split.means[first + at]) * scales[row] * scales[at];
        }
        Eigenpairs pairs = leadingEigenpairs(std::move(gram), size);
        for (int component = 0; component < size; ++component) {
            factors.values.push_back(static_cast<float>(std::max(0.0, pairs.values[component])));
            std::ranges::transform(pairs.vectors.row(component), scales, pairs.vectors.row(component).begin(),
                                   std::multiplies{});
        }
        factors.axes = converted<float>(pairs.vectors);
        return factors;
    }

    /// Moves the mean of the rows into the last, which is spare.
    static void takeOutLevel(Array2D<float>& rows, std::span<const float> constant) {
        const std::span<float> level = rows.row(count(constant));
        const float before = dot(rows.values(), rows.values());
        const auto addTo = [](std::span<float> sum, std::span<const float> term, float factor) {
            std::ranges::transform(sum, term, sum.begin(),
                                   [factor](float sofar, float value) { return sofar + factor * value; });
        };
        const float stimuli = dot(constant, constant);
        for (int row = 0; row < count(constant); ++row)
            addTo(level, rows.row(row), constant[row] / stimuli);
        for (int row = 0; row < count(constant); ++row)
            addTo(rows.row(row), level, -constant[row]);
        // A prediction that is the same for the whole fold must not be decided by its rounding.
        if (const std::span<float> rest = rows.values().first(rows.values().size() - level.size());
            dot(rest, rest) < 1e-9F * before)
            std::ranges::fill(rest, 0);
    }

    /// Of the centred features with the responses; and last, the responses' mean.
    [[nodiscard]] Array2D<float> trainingProducts(const Array2D<float>& summary, const Split& split) const {
        Array2D<float> products(summary.rows(), width() + 1);
        for (int voxel = 0; voxel < summary.rows(); ++voxel) {
            const std::span<float> own = products.row(voxel);
            for (int fold = 0; fold < design_.folds(); ++fold)
                if (!std::ranges::contains(split.folds, fold))
                    std::ranges::transform(own, summary.row(voxel).subspan(startOfProducts(fold)), own.begin(),
                                           std::plus{});
            std::ranges::transform(own, split.means, own.begin(),
                                   [sum = own.back()](float product, float mean) { return product - sum * mean; });
            own.back() /= split.trainingStimuli;
        }
        return products;
    }

    /// Less the training mean.
    [[nodiscard]] Array2D<float> heldOutResponses(const Array2D<float>& summary, const Split& split,
                                                  const Array2D<float>& products) const {
        Array2D<float> truth(summary.rows(), split.byShare[0].heldOut.rows());
        for (int voxel = 0; voxel < summary.rows(); ++voxel)
            for (auto next = truth.row(voxel).begin(); const int fold : split.folds)
                next = std::ranges::transform(
                           partOf(summary.row(voxel), fold), partOf(constant_, fold), next,
                           [mean = products.row(voxel).back()](float value, float one) { return value - one * mean; })
                           .out;
        return truth;
    }

    static Array2D<float> componentsOf(const Array2D<float>& products, const Factors& factors) {
        Array2D<float> components(products.rows(), factors.axes.rows());
        multiplyInto(
            viewOf(components),
            viewOf(products).columnsBetween(factors.firstFeature, factors.firstFeature + factors.axes.columns()),
            viewOf(factors.axes).transposed());
        return components;
    }

    void shrink(std::span<const float> components, const Factors& factors, int setting, std::span<float> shrunk) const {
        std::ranges::transform(components, factors.values, shrunk.begin(),
                               [alpha = static_cast<float>(design_.settings()[setting].alpha)](float own, float value) {
                                   return own / (value + alpha);
                               });
    }

    // Each fold of a pair is an inner fold to the other.
    void addErrors(Array2D<float>& all, const Split& pair, int share, const Array2D<float>& products,
                   const Array2D<float>& truth) const {
        const Factors& factors = pair.byShare[share];
        const Array2D<float> components = componentsOf(products, factors);
        const int voxels = components.rows();
        Array2D<float> shrunk = components;
        const Array2D<float> predicted(voxels, truth.columns());
        for (int setting = share * encodingAlphas; setting < (share + 1) * encodingAlphas; ++setting, checkpoint()) {
            for (int voxel = 0; voxel < voxels; ++voxel)
                shrink(components.row(voxel), factors, setting, shrunk.row(voxel));
            multiplyInto(viewOf(predicted), viewOf(shrunk), viewOf(factors.heldOut).transposed());
            for (int first = 0, side = 0; side < 2; first += design_.samplesIn(pair.folds[side++])) {
                const int size = design_.samplesIn(pair.folds[side]);
                for (int voxel = 0; voxel < voxels; ++voxel) {
                    const std::span<const float> own = predicted.row(voxel).subspan(first, size);
                    all(voxel, pair.folds[1 - side] * count(design_.settings()) + setting) +=
                        dot(own, own) - 2 * dot(own, truth.row(voxel).subspan(first, size));
                }
            }
        }
    }

    const RidgeDesign& design_;
    std::vector<float> constant_;
    Array2D<float> features_; ///< Sample by feature: the model's, then the covariates'.
    int modelWidth_ = 0;
    std::vector<Split> splits_; ///< Each fold alone, then each pair.
};

} // namespace

std::unique_ptr<RidgeSolver> primalSolver(RidgeDesign& design) { return std::make_unique<PrimalSolver>(design); }

RidgeSolver::Cost primalCost(const RidgeSolver::Size& size) {
    const double shares = size.covariates > 0 ? count(encodingShares) - 1 : 1; // that are wide
    const double width = size.features + size.covariates;
    const double squares = size.folds * (size.folds + 1) / 2 * width * width;
    const double heldOut = size.folds * size.samples * width;
    return {.bytes = sizeof(float) * (shares * (squares + heldOut) + size.samples * width),
            .operations = shares * (20 * squares * width +
                                    2 * RidgeSolver::usualVoxels *
                                        (squares + encodingAlphas * heldOut * (size.folds - 1) / size.folds))};
}

} // namespace voxicon
