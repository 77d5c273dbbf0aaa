#include "core/methods/regression/closed_form.h"

#include "core/jobs/job.h"
#include "core/methods/regression/pair_errors.h"

namespace voxicon {
namespace {

constexpr int foldsInTask = 2048;

/// What a fit predicts from.
class Predictors {
public:
    Predictors(const Regression& regression, Eigenpairs spectrum)
        : regression_(regression), spectrum_(std::move(spectrum)), size_(spectrum_.vectors.columns()),
          outside_(size_, size_) {
        if (count(spectrum_.values) == size_ - 1)
            return;
        std::ranges::fill(outside_.values(), -1.0 / size_);
        for (int i = 0; i < size_; ++i)
            outside_(i, i) += 1;
        addScaled(outside_.values(), columnGram(spectrum_.vectors).values(), -1);
    }

    [[nodiscard]] int candidates() const { return regression_.choosesAlpha() ? alphaCandidates : 1; }

    /// R, for one of the candidates for alpha.
    [[nodiscard]] Matrix residualMaker(int candidate) const {
        const std::vector<double>& values = spectrum_.values;
        const double given = regression_.kind == Regression::Kind::ridge ? regression_.alpha.value_or(0) : 0;
        const double wanted = regression_.choosesAlpha()
                                  ? relativeAlpha(candidate) * std::reduce(values.begin(), values.end()) / size_
                                  : given;
        Matrix scaled = spectrum_.vectors;
        for (int axis = 0; axis < count(values); ++axis) {
            // Least squares is the limit, where a held-out stimulus may be the only one along an axis.
            const double alpha = std::max(wanted, 1e-8 * values.back());
            std::ranges::for_each(scaled.row(axis), [factor = std::sqrt(alpha / (alpha + values[axis]))](
                                                        double& value) { value *= factor; });
        }
        Matrix maker = columnGram(scaled);
        addScaled(maker.values(), outside_.values());
        return maker;
    }

private:
    const Regression& regression_;
    Eigenpairs spectrum_;
    int size_;
    Matrix outside_; ///< Projects on what neither the axes nor a constant span.
};

/// What a fit predicts. The factors have a column for each stimulus.
struct Targets {
    const Matrix& centredFactor;
    const Matrix& factor;
    const Matrix& gram;
    int model;
};

/// Judges the pairs of one model that have one alpha.
class Judge {
public:
    Judge(const FoldFits& fits, const Targets& targets, const Matrix& maker)
        : fits_(fits), gram_(targets.gram), twin_(fits.models[targets.model].twin), maker_(maker),
          byStimulus_(targets.factor.transposed()), residuals_(product(maker, byStimulus_)),
          residualProducts_(product(residuals_, targets.factor)),
          encodes_(fits.regression.direction == Direction::encode),
          negligible_(encodes_ ? 1e-13 * dot(byStimulus_.values(), byStimulus_.values()) / gram_.rows() : 0) {}

    [[nodiscard]] double credit(HeldOut fold, std::span<double> work) const {
        const PairInverse inverse(maker_, fold);
        const bool ranks = fits_.regression.measure == Measure::rank;
        double sum = 0;
        for (int side = 0; side < count(fold); ++side) {
            const auto cosineWith = cosinesOf(fold, side, inverse.rows[side], work);
            const double own = cosineWith(fold[side]);
            sum += ranks ? -0.5 : own - cosineWith(fold[count(fold) - 1 - side]); // a word ties with itself
            for (int other = 0; other < (ranks ? gram_.rows() : 0); ++other)
                sum += creditOf(own - cosineWith(other));
        }
        return ranks ? sum / (count(fold) * (gram_.rows() - 1.0))
                     : creditOf(twin_[fold.front()] == twin_[fold.back()] ? 0 : sum);
    }

    /// As FoldFits has them.
    void writeWeights(HeldOut fold, int side, std::span<double> weights) const {
        const std::array<double, 2> shares = PairInverse(maker_, fold).rows[std::min(side, count(fold) - 1)];
        std::ranges::fill(weights, -meanShare(fold));
        addScaled(weights, maker_.row(fold.front()), -shares[0]);
        addScaled(weights, maker_.row(fold.back()), -shares[1]);
        weights[fold.front()] = weights[fold.back()] = 0;
    }

private:
    /// To encode, all is relative to the training mean: this much of each training stimulus, or less each held-out one.
    [[nodiscard]] double meanShare(HeldOut fold) const { return encodes_ ? 1.0 / (gram_.rows() - count(fold)) : 0; }

    struct Cosines {
        const Judge& judge;
        HeldOut fold;
        int own;
        std::array<double, 2> shares;
        double scale;

        [[nodiscard]] double meanWith(int stimulus) const {
            double sum = 0;
            for (const int heldOut : fold)
                sum -= judge.gram_(heldOut, stimulus);
            return judge.meanShare(fold) * sum;
        }
        [[nodiscard]] double productWith(int stimulus) const {
            return judge.gram_(own, stimulus) - shares[0] * judge.residualProducts_(fold.front(), stimulus) -
                   shares[1] * judge.residualProducts_(fold.back(), stimulus) - meanWith(stimulus);
        }
        double operator()(int stimulus) const {
            double product = productWith(stimulus);
            double square = judge.gram_(stimulus, stimulus) - 2 * meanWith(stimulus);
            for (const int heldOut : fold.first(judge.encodes_ ? fold.size() : 0)) {
                product += judge.meanShare(fold) * productWith(heldOut);
                square -= judge.meanShare(fold) * meanWith(heldOut);
            }
            return square > judge.negligible_ ? scale * product / std::sqrt(square) : 0;
        }
    };

    /// The prediction's length is taken from the vector itself: from products alone it would be lost to rounding.
    [[nodiscard]] Cosines cosinesOf(HeldOut fold, int side, std::array<double, 2> shares,
                                    std::span<double> predicted) const {
        std::ranges::copy(byStimulus_.row(fold[side]), predicted.begin());
        addScaled(predicted, residuals_.row(fold.front()), -shares[0]);
        addScaled(predicted, residuals_.row(fold.back()), -shares[1]);
        for (const int heldOut : fold.first(encodes_ ? fold.size() : 0))
            addScaled(predicted, byStimulus_.row(heldOut), meanShare(fold));
        const double square = dot(predicted, predicted);
        return {*this, fold, fold[side], shares, square > negligible_ ? 1 / std::sqrt(square) : 0};
    }

    const FoldFits& fits_;
    const Matrix& gram_;
    std::span<const int> twin_;
    const Matrix& maker_;
    Matrix byStimulus_;
    Matrix residuals_;        ///< Likewise, of the fit to all.
    Matrix residualProducts_; ///< With the targets.
    bool encodes_;
    double negligible_;
};

/// By targets and fold, the candidate with the least leave-one-out error over the training stimuli.
Array2D<int> chooseAlphas(std::span<const HeldOut> folds, const Predictors& predictors, std::span<const Targets> all) {
    Array2D<int> choices(count(all), count(folds));
    if (predictors.candidates() == 1)
        return choices;
    Matrix least(count(all), count(folds), INFINITY);
    for (int candidate = 0; candidate < predictors.candidates(); ++candidate) {
        const Matrix maker = predictors.residualMaker(candidate);
        parallelFor(count(all), [&](int which) {
            const Matrix products = columnGram(product(all[which].centredFactor, maker));
            parallelFor(ceilDivide(count(folds), foldsInTask), [&](int task) {
                const auto some = slice(folds, task * foldsInTask, foldsInTask);
                std::vector<double> errors(some.size());
                leaveOneMoreOut(maker, products, some, errors);
                for (int at = 0, fold = task * foldsInTask; at < count(some); ++at, ++fold)
                    if (errors[at] < least(which, fold))
                        std::tie(least(which, fold), choices(which, fold)) = std::pair(errors[at], candidate);
            });
        });
    }
    return choices;
}

void fitTargets(const FoldFits& fits, const Predictors& predictors, std::span<const Targets> all, Matrix& credits) {
    const Array2D<int> choices = chooseAlphas(fits.folds, predictors, all);
    for (int candidate = 0; candidate < predictors.candidates(); ++candidate) {
        if (!std::ranges::contains(choices.values(), candidate))
            continue;
        const Matrix maker = predictors.residualMaker(candidate);
        parallelFor(count(all), [&](int which) {
            std::vector<int> folds = indices(count(fits.folds));
            std::erase_if(folds, [&](int fold) { return choices(which, fold) != candidate; });
            if (folds.empty())
                return;
            const Judge judge(fits, all[which], maker);
            const bool givesWeights = fits.weights != nullptr && all[which].model == count(fits.models) - 1;
            parallelFor(ceilDivide(count(folds), foldsInTask), [&](int task) {
                std::vector<double> work(all[which].factor.rows());
                for (const int fold : slice(folds, task * foldsInTask, foldsInTask)) {
                    credits(all[which].model, fold) = judge.credit(fits.folds[fold], work);
                    for (int side = 0; side < (givesWeights ? 2 : 0); ++side)
                        judge.writeWeights(fits.folds[fold], side, fits.weights->row(2 * fold + side));
                }
            });
        });
    }
}

} // namespace

Matrix fitInClosedForm(const FoldFits& fits) {
    Matrix credits(count(fits.models), count(fits.folds));
    const Matrix activity = centredBothWays(*fits.gram);
    if (fits.regression.direction == Direction::decode) {
        std::vector<Targets> all;
        all.reserve(fits.models.size());
        for (const RegressionModel& model : fits.models)
            all.push_back({model.factor, model.uncentredFactor, model.gram, count(all)});
        fitTargets(fits, Predictors(fits.regression, spectrumOf(activity, activity.rows())), all, credits);
        return credits;
    }
    const Matrix factor = factorOf(activity);
    parallelFor(count(fits.models), [&](int model) {
        fitTargets(fits, Predictors(fits.regression, fits.models[model].spectrum),
                   std::array{Targets{factor, factor, activity, model}}, credits);
    });
    return credits;
}

} // namespace voxicon
