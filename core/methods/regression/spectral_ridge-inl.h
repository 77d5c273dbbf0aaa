// Ridge that chooses its alpha, for predictors that are the same in every fold and targets that are not.
//
// With their axes U and eigenvalues λ, the residuals of a fit to all stimuli are R·Y, where
// R = N + U·diag(r)·Uᵀ, r = alpha / (λ + alpha), and N projects on what neither the axes nor a constant span.
// Holding two stimuli out changes R by a matrix of rank two, so no fold needs a system of its own.
#if defined(VOXICON_SPECTRAL_RIDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_SPECTRAL_RIDGE_INL
#undef VOXICON_SPECTRAL_RIDGE_INL
#else
#define VOXICON_SPECTRAL_RIDGE_INL
#endif

#include "core/methods/regression/folds-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

class SpectralRidge {
public:
    SpectralRidge(int stimuli, int mostAxes)
        : size_(stimuli), gramAxes_(mostAxes, stimuli), turned_(mostAxes, mostAxes), spread_(mostAxes, mostAxes),
          outside_(stimuli, mostAxes), terms_(stimuli, 2 * mostAxes), fixed_(fixedRows, stimuli),
          shrink_(alphaCandidates, 2 * mostAxes), scaled_(2 * sides, mostAxes), columns_(2 * sides, stimuli),
          diagonals_(2 * alphaCandidates, stimuli), heldOut_(4, mostAxes) {}

    /// `targets` is G. `source` is the spectrum of the predictors' `centredGram`.
    void fit(const FoldBatch& batch, const FoldGram& targets, const Matrix& centredGram, const Eigenpairs& source,
             LaneMatrix& weights) {
        rank_ = count(source.values);
        const Matrix byStimulus = source.vectors.transposed();
        project(batch, targets, source, rowsOf(byStimulus));
        expandDiagonal(source.values, rowsOf(byStimulus));
        holdOut(batch, targets, source, rowsOf(byStimulus));
        const Lanes unit = meanDiagonal(batch, centredGram);
        tryCandidates(source, byStimulus, hn::IfThenElse(unit > all(0), unit, all(1)));
        Lanes least = hn::Inf(doubles);
        for (int candidate = 0; candidate < alphaCandidates; ++candidate)
            keepIfBest(batch, candidate, least, weights);
        // A prediction that is only the training mean must not be decided by its rounding.
        for (int side = 0; side < 2; ++side) {
            addScaled(weights[side], batch.training(), hn::Neg(batch.share), size_);
            const auto varies = hn::And(unit > all(0), dot(weights[side], weights[side], size_) > all(1e-20));
            setScaled(weights[side], weights[side], hn::IfThenElseZero(varies, all(1)), size_);
        }
    }

private:
    static constexpr int sides = 2 * alphaCandidates;
    static constexpr int wide = HWY_REGISTERS >= 32 ? 4 : 2;
    /// What does not depend on alpha: the diagonals of N and N·G·N, and their columns for the held-out stimuli.
    enum Fixed { nullDiagonal, errorDiagonal, nullColumn, errorColumn = nullColumn + 2, fixedRows = errorColumn + 2 };

    static Lanes meanDiagonal(const FoldBatch& batch, const Matrix& gram) {
        double whole = 0;
        for (int i = 0; i < gram.rows(); ++i)
            whole += gram(i, i);
        Lanes own = all(0);
        Lanes summed = all(0);
        for (int lane = 0; lane < lanes; ++lane) {
            const int a = batch.stimulusAt(lane, 0);
            const int b = batch.stimulusAt(lane, 1);
            laneOf(own, lane) = gram(a, a) + (a == b ? 0 : gram(b, b));
            laneOf(summed, lane) = laneOf(own, lane) + (a == b ? 0 : 2 * gram(a, b));
        }
        const Lanes trace = all(whole) - own - summed * batch.share;
        return hn::IfThenElseZero(trace > all(1e-12 * whole), trace * batch.share);
    }

    /// turned_ = Uᵀ·G·U and outside_ = N·G·U.
    void project(const FoldBatch& batch, const FoldGram& targets, const Eigenpairs& source, Rows<double> u) {
        const Lanes* training = batch.training();
        products<5, wide>(rowsOf(source.vectors), targets.rows(), size_,
                          [&](int p, int i, Lanes value) HWY_ATTR { gramAxes_[p][i] = value * training[i]; });
        products<5, wide>(
            rowsOf(source.vectors), gramAxes_.rows(rank_), size_,
            [&](int p, int q, Lanes value) HWY_ATTR { turned_[p][q] = turned_[q][p] = value; }, true);
        products<5, wide>(turned_.rows(rank_), u, rank_,
                          [&](int p, int i, Lanes value) HWY_ATTR { outside_[i][p] = gramAxes_[p][i] - value; });
        for (int i = 0; i < size_; ++i) {
            Lanes error = targets.squares()[i] * training[i];
            double leverage = 1.0 / size_;
            for (int p = 0; p < rank_; ++p) {
                error = hn::NegMulAdd(all(u[i][p]), gramAxes_[p][i] + outside_[i][p], error);
                leverage += u[i][p] * u[i][p];
            }
            fixed_[errorDiagonal][i] = error;
            fixed_[nullDiagonal][i] = all(1 - leverage);
        }
    }

    // Since r_p·r_q = (λ_p·r_p - λ_q·r_q) / (λ_p - λ_q), the diagonal of R·G·R is linear in r and r². terms_ gets its
    // factors. For eigenvalues too close to divide by their difference, the mean of r_p² and r_q² is as good.
    void expandDiagonal(std::span<const double> spectrum, Rows<double> u) {
        const auto close = [&](int p, int q) {
            return std::abs(spectrum[p] - spectrum[q]) < 5e-5 * (spectrum[p] + spectrum[q]);
        };
        for (int p = 0; p < rank_; ++p) {
            for (int i = 0; i < size_; ++i)
                terms_[i][rank_ + p] = all(0);
            for (int q = 0; q < rank_; ++q) {
                spread_[p][q] = close(p, q) ? all(0) : turned_[p][q] * all(spectrum[p] / (spectrum[p] - spectrum[q]));
                if (close(p, q))
                    for (int i = 0; i < size_; ++i)
                        terms_[i][rank_ + p] = hn::MulAdd(all(u[i][p] * u[i][q]), turned_[p][q], terms_[i][rank_ + p]);
            }
        }
        products<5, wide>(spread_.rows(rank_), u, rank_, [&](int p, int i, Lanes value) HWY_ATTR {
            terms_[i][p] = all(2 * u[i][p]) * (outside_[i][p] + value);
        });
    }

    /// heldOut_ gets the held-out rows of U and of outside_.
    void holdOut(const FoldBatch& batch, const FoldGram& targets, const Eigenpairs& source, Rows<double> u) {
        for (int side = 0; side < 2; ++side) {
            Lanes* column = fixed_[nullColumn + side];
            Lanes* error = fixed_[errorColumn + side];
            for (int lane = 0; lane < lanes; ++lane) {
                for (int p = 0, stimulus = batch.stimulusAt(lane, side); p < rank_; ++p) {
                    laneOf(heldOut_[side][p], lane) = u[stimulus][p];
                    laneOf(heldOut_[2 + side][p], lane) = laneOf(outside_[stimulus][p], lane);
                }
            }
            products<5, 1>(u, oneRow(heldOut_[side]), rank_,
                           [&](int i, int, Lanes value) HWY_ATTR { column[i] = all(-1.0 / size_) - value; });
            for (int lane = 0; lane < lanes; ++lane)
                laneOf(column[batch.stimulusAt(lane, side)], lane) += 1;
            products<5, 1>(targets.rows(), oneRow(column), size_,
                           [&](int i, int, Lanes value) HWY_ATTR { error[i] = value * batch.training()[i]; });
            multiply(rowsOf(source.vectors), error, size_, scaled_[0]);
            products<5, 1>(u, oneRow(scaled_[0]), rank_,
                           [&](int i, int, Lanes value) HWY_ATTR { error[i] = error[i] - value; });
        }
    }

    /// For each alpha, the held-out columns and the diagonals of R and of R·G·R.
    void tryCandidates(const Eigenpairs& source, Matrix byStimulus, Lanes unit) {
        for (int candidate = 0; candidate < alphaCandidates; ++candidate) {
            const Lanes alpha = unit * all(relativeAlpha(candidate));
            for (int p = 0; p < rank_; ++p) {
                const Lanes r = shrink_[candidate][p] = alpha / (alpha + all(source.values[p]));
                shrink_[candidate][rank_ + p] = r * r;
                for (int side = 0; side < 2; ++side)
                    scaled_[2 * candidate + side][p] = r * heldOut_[side][p];
            }
        }
        products<6, wide>(scaled_.rows(sides), turned_.rows(rank_), rank_, [&](int row, int p, Lanes value) HWY_ATTR {
            scaled_[sides + row][p] = shrink_[row / 2][p] * (heldOut_[2 + row % 2][p] + value);
        });
        products<4, wide>(scaled_.rows(2 * sides), rowsOf(byStimulus), rank_,
                          [&](int row, int i, Lanes value) HWY_ATTR {
                              columns_[row][i] = value + fixed_[(row < sides ? nullColumn : errorColumn) + row % 2][i];
                          });
        if (rank_ < size_ - 1) // or else N is zero
            products<6, wide>(scaled_.rows(sides), outside_.rows(size_), rank_,
                              [&](int row, int i, Lanes value)
                                  HWY_ATTR { columns_[sides + row][i] = columns_[sides + row][i] + value; });
        products<6, wide>(shrink_.rows(alphaCandidates), terms_.rows(size_), 2 * rank_,
                          [&](int candidate, int i, Lanes value)
                              HWY_ATTR { diagonals_[2 * candidate + 1][i] = value + fixed_[errorDiagonal][i]; });
        for (double& value : byStimulus.values())
            value *= value;
        products<6, wide>(shrink_.rows(alphaCandidates), rowsOf(byStimulus), rank_,
                          [&](int candidate, int i, Lanes value)
                              HWY_ATTR { diagonals_[2 * candidate][i] = value + fixed_[nullDiagonal][i]; });
    }

    void keepIfBest(const FoldBatch& batch, int candidate, Lanes& least, LaneMatrix& weights) {
        Lanes* first = columns_[2 * candidate];
        Lanes* second = columns_[2 * candidate + 1];
        const Lanes* firstError = columns_[sides + 2 * candidate];
        const Lanes* secondError = columns_[sides + 2 * candidate + 1];
        // The inverse of R's block of the held-out stimuli; of one cell, if only one is held out.
        const auto two = all(1) / batch.share < all(size_ - 1.5);
        const Lanes aa = batch.pick(first, 0);
        const Lanes ab = hn::IfThenElseZero(two, batch.pick(first, 1));
        const Lanes bb = batch.pick(second, 1);
        const Lanes scale = all(1) / (aa * bb - ab * ab);
        const Lanes inverse[3] = {bb * scale, hn::Neg(ab * scale), hn::IfThenElseZero(two, aa * scale)};
        const Lanes block[3] = {batch.pick(firstError, 0), batch.pick(firstError, 1), batch.pick(secondError, 1)};
        Lanes error = all(0);
        for (int i = 0; i < size_; ++i) {
            const Lanes f = hn::MulAdd(inverse[0], first[i], inverse[1] * second[i]);
            const Lanes g = hn::MulAdd(inverse[1], first[i], inverse[2] * second[i]);
            const Lanes kept = hn::NegMulAdd(g, second[i], hn::NegMulAdd(f, first[i], diagonals_[2 * candidate][i]));
            const Lanes square = diagonals_[2 * candidate + 1][i] +
                                 f * hn::MulAdd(f, block[0], all(2) * hn::MulSub(g, block[1], firstError[i])) +
                                 g * hn::MulAdd(g, block[2], all(-2) * secondError[i]);
            const auto trains = batch.training()[i] > all(0);
            error = error + hn::IfThenElseZero(trains, square / (kept * kept));
            first[i] = hn::IfThenElseZero(trains, hn::Neg(f));
            second[i] = hn::IfThenElseZero(trains, hn::Neg(hn::IfThenElse(two, g, f)));
        }
        const auto better = error < least;
        least = hn::IfThenElse(better, error, least);
        for (int i = 0; !hn::AllFalse(doubles, better) && i < size_; ++i) {
            weights[0][i] = hn::IfThenElse(better, first[i], weights[0][i]);
            weights[1][i] = hn::IfThenElse(better, second[i], weights[1][i]);
        }
    }

    int size_;
    int rank_ = 0;
    LaneMatrix gramAxes_;
    LaneMatrix turned_;
    LaneMatrix spread_;
    LaneMatrix outside_;
    LaneMatrix terms_;
    LaneMatrix fixed_;
    LaneMatrix shrink_; ///< r, then r².
    LaneMatrix scaled_;
    LaneMatrix columns_;
    LaneMatrix diagonals_;
    LaneMatrix heldOut_;
};

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
