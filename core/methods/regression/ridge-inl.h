// Ridge and least squares from the Gram matrix K of the predictors: the weights are (K + alpha)⁻¹ times a held-out row.

#if defined(VOXICON_RIDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_RIDGE_INL
#undef VOXICON_RIDGE_INL
#else
#define VOXICON_RIDGE_INL
#endif

#include "core/methods/regression/folds-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

/// Solves one fold's system for one alpha. K is taken over its mean diagonal, and so is alpha.
class Ridge {
public:
    explicit Ridge(int stimuli) : size_(stimuli), system_(stimuli, stimuli), work_(8, stimuli) {}

    void solve(const FoldBatch& batch, const FoldGram& source, double alpha, LaneMatrix& weights) {
        // Below this floor the system is singular to a double, and the answer is that of least squares.
        const Lanes unit = unitOf(batch, source);
        const Lanes relative = hn::Max(all(alpha) * unit, all(smallestAlpha));
        const auto singular = relative <= all(smallestAlpha);
        build(batch, source, relative);
        factorise();
        for (int side = 0; side < batch.sides; ++side) {
            Lanes* term = work_[0];
            setScaled(term, source.heldOutRow(side), unit, size_);
            substitute(term);
            setScaled(weights[side], term, all(1), size_);
            // With e = alpha (K + alpha)⁻¹, the factor 1 + e + e² - 3e³ removes the bias of the floor where K has
            // rank, and is 0 where it has none: the pseudo-inverse, without an eigendecomposition.
            for (int power = 1; power <= 3 && !hn::AllFalse(doubles, singular); ++power) {
                setScaled(term, term, hn::IfThenElseZero(singular, relative), size_);
                substitute(term);
                addScaled(weights[side], term, all(power < 3 ? 1 : -3), size_);
            }
        }
    }

    /// The weights for the relative `alpha` go to the rows from `row`. The result's lower triangle, times that of
    /// the targets' Gram matrix, sums to the squared leave-one-out error over the training stimuli.
    void leaveOneOut(const FoldBatch& batch, const FoldGram& source, double alpha, LaneMatrix& weights, int row,
                     LaneMatrix& errorForm) {
        build(batch, source, all(alpha));
        invert();
        // Without the part that stands in for the intercept, row i over its diagonal gives the residual of stimulus i.
        const Lanes* training = batch.training();
        const Lanes intercept = batch.share / all(1 + alpha);
        Lanes* scales = work_[0];
        for (int i = 0; i < size_; ++i)
            scales[i] = hn::IfThenElseZero(training[i] > all(0), all(1) / (system_[i][i] - intercept));
        for (int side = 0; side < batch.sides; ++side)
            clear(weights[row + side], size_);
        const Lanes unit = unitOf(batch, source);
        for (int i = 0; i < size_; ++i)
            for (int j = 0; j < i; ++j)
                system_[j][i] = system_[i][j];
        for (int i = 0; i < size_; ++i) {
            for (int side = 0; side < batch.sides; ++side)
                weights[row + side][i] = unit * dot(system_[i], source.heldOutRow(side), size_);
            for (int j = 0; j < size_; ++j)
                system_[i][j] = hn::NegMulAdd(intercept, training[i], system_[i][j]) * scales[j];
        }
        products<4, tileWidth>(
            system_.rows(size_), system_.rows(size_), size_,
            [&](int i, int j, Lanes value) HWY_ATTR { errorForm[i][j] = i == j ? value : value + value; }, true);
    }

private:
    static constexpr double smallestAlpha = 1e-10;
    static constexpr int block = 4;

    static Lanes unitOf(const FoldBatch& batch, const FoldGram& source) {
        return hn::IfThenElseZero(source.trace > all(0), all(1) / (source.trace * batch.share));
    }

    // Centring makes K singular along the constant. Adding that direction back changes no centred solution.
    void build(const FoldBatch& batch, const FoldGram& source, Lanes alpha) {
        const Lanes unit = unitOf(batch, source);
        const Lanes* training = batch.training();
        for (int i = 0; i < size_; ++i) {
            const Lanes* row = source.rows()[i];
            for (int j = 0; j <= i; ++j)
                system_[i][j] = training[i] * hn::MulAdd(unit, row[j], batch.share * training[j]);
            system_[i][i] = system_[i][i] + alpha + (all(1) - training[i]);
        }
    }

    /// Cholesky's factor in place, with the inverse of each diagonal element.
    void factorise() {
        for (int j = 0; j < size_; ++j) {
            products<5, 1>(system_.rows(size_ - j, j), oneRow(system_[j]), j,
                           [&](int i, int, Lanes value) HWY_ATTR { system_[j + i][j] = system_[j + i][j] - value; });
            const Lanes inverse = inverseLength(system_[j][j]);
            for (int i = j + 1; i < size_; ++i)
                system_[i][j] = system_[i][j] * inverse;
            system_[j][j] = inverse;
        }
    }

    void substitute(Lanes* x) {
        for (int i = 0; i < size_; ++i)
            x[i] = (x[i] - dot(system_[i], x, i)) * system_[i][i];
        for (int i = size_ - 1; i >= 0; --i) {
            x[i] = x[i] * system_[i][i];
            addScaled(x, system_[i], hn::Neg(x[i]), i);
        }
    }

    /// The inverse's lower triangle in place, by the sweep operator. A block of pivots shares one pass over it.
    void invert() {
        for (int first = 0; first < size_; first += block) {
            for (int at = 0; at < block; ++at) {
                Lanes* column = work_[at];
                Lanes* scaled = work_[block + at];
                const int pivot = first + at;
                if (pivot >= size_) {
                    clear(column, size_);
                    clear(scaled, size_);
                    continue;
                }
                for (int i = 0; i < size_; ++i)
                    column[i] = i < pivot ? system_[pivot][i] : system_[i][pivot];
                for (int earlier = 0; earlier < at; ++earlier)
                    addScaled(column, work_[earlier], hn::Neg(work_[block + earlier][pivot]), size_);
                const Lanes inverse = all(1) / column[pivot];
                column[pivot] = column[pivot] - all(1); // which makes the update of its own row the same as the others'
                setScaled(scaled, column, inverse, size_);
                system_[pivot][pivot] = system_[pivot][pivot] - all(2);
            }
            for (int i = 0; i < size_; ++i) {
                const Lanes factors[block] = {work_[block][i], work_[block + 1][i], work_[block + 2][i],
                                              work_[block + 3][i]};
                addCombination(system_[i], work_.rows(block), factors, -1, i + 1);
            }
        }
        for (int i = 0; i < size_; ++i)
            setScaled(system_[i], system_[i], all(-1), i + 1);
    }

    int size_;
    LaneMatrix system_;
    LaneMatrix work_;
};

/// Chooses alpha in each fold, for any number of targets that share their predictors.
class AlphaSearch {
public:
    AlphaSearch(int stimuli, int sides, int targets)
        : size_(stimuli), sides_(sides), weights_(sides * alphaCandidates, stimuli), errorForm_(stimuli, stimuli),
          errors_(targets, alphaCandidates) {}

    /// `gramOf` gives the Rows of each target's Gram matrix.
    void search(Ridge& ridge, const FoldBatch& batch, const FoldGram& source, int targets, const auto& gramOf) {
        for (int candidate = 0; candidate < alphaCandidates; ++candidate) {
            ridge.leaveOneOut(batch, source, relativeAlpha(candidate), weights_, sides_ * candidate, errorForm_);
            for (int target = 0; target < targets; ++target)
                errors_[target][candidate] = all(0);
            for (int i = 0; i < size_; ++i)
                for (int target = 0; target < targets; ++target)
                    errors_[target][candidate] =
                        errors_[target][candidate] + dot(errorForm_[i], gramOf(target)[i], i + 1);
        }
    }

    void best(int target, LaneMatrix& weights) const {
        Lanes least = hn::Inf(doubles);
        for (int candidate = 0; candidate < alphaCandidates; ++candidate) {
            const auto better = errors_[target][candidate] < least;
            least = hn::IfThenElse(better, errors_[target][candidate], least);
            for (int side = 0; side < sides_ && !hn::AllFalse(doubles, better); ++side)
                for (int i = 0; i < size_; ++i)
                    weights[side][i] = hn::IfThenElse(better, weights_[sides_ * candidate + side][i], weights[side][i]);
        }
    }

private:
    int size_;
    int sides_;
    LaneMatrix weights_;
    LaneMatrix errorForm_;
    LaneMatrix errors_;
};

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
