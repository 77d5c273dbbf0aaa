// Every method ends in weights on the training stimuli, so one routine judges them all.

#include "core/methods/regression/fitting.h"

#include "core/jobs/job.h"
#include "core/methods/decoding/similarity_codes.h"
#include "core/methods/regression/closed_form.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/regression/fitting.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/methods/regression/ridge-inl.h"
#include "core/methods/regression/shared_gram-inl.h"
#include "core/methods/regression/simpls-inl.h"
#include "core/methods/regression/spectral_ridge-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

/// 1 where `margin` is above a tie, 1/2 for a tie and 0 below.
HWY_INLINE Lanes creditFor(Lanes margin) {
    return hn::IfThenElse(margin > all(tieMargin), all(1), hn::IfThenZeroElse(margin < all(-tieMargin), all(0.5)));
}

class Fitter {
public:
    explicit Fitter(const FoldFits& fits)
        : fits_(fits), regression_(fits.regression), size_(fits.models[0].gram.rows()),
          decodes_(regression_.direction == Direction::decode),
          sides_(std::max(2, count(std::ranges::max(fits.folds, {}, &HeldOut::size)))), batch_(size_, sides_),
          brain_(size_, sides_), weights_(sides_, size_), judged_(2 * sides_ + 1, size_),
          credits_(count(fits.models) * regression_.variants(), count(fits.folds)) {}

    Matrix run() {
        int widest = 0;
        for (const RegressionModel& model : fits_.models)
            widest = std::max(widest, model.factor.rows());
        if (regression_.kind == Regression::Kind::pls) {
            Simpls simpls(size_, sides_, widest, std::min(size_, regression_.components.back()));
            if (fits_.gram != nullptr && arePairs(fits_.folds))
                shared_.emplace(fits_, batch_, widest);
            for (first_ = 0; loadBatch(); first_ += lanes)
                shared_ ? fitPls(simpls, *shared_) : fitPls(simpls, brain_);
        } else if (searches() && !decodes_ && !areBlocks(fits_.folds)) {
            fitSpectrally(widest);
        } else {
            Ridge ridge(size_);
            AlphaSearch search(size_, sides_, count(fits_.models));
            FoldGram features(decodes_ ? 0 : size_, sides_);
            for (first_ = 0; loadBatch(); first_ += lanes)
                fitRidge(ridge, search, features);
        }
        return credits_;
    }

private:
    [[nodiscard]] bool searches() const { return regression_.choosesAlpha(); }

    bool loadBatch() {
        if (first_ >= count(fits_.folds))
            return false;
        batch_.assign(slice(fits_.folds, first_, lanes));
        shared_ ? shared_->load(first_) : loadGrams();
        if (!decodes_)
            for (int i = 0; i < size_; ++i)
                targetScales()[i] = inverseLength((shared_ ? shared_->squares() : brain_.squares())[i]);
        return true;
    }

    void loadGrams() {
        if (fits_.gram != nullptr)
            brain_.setAll(*fits_.gram);
        for (int lane = 0; lane < batch_.used && fits_.gram == nullptr; ++lane) {
            const Matrix gram = fits_.gramOf(first_ + lane);
            lane == 0 ? brain_.setAll(gram) : brain_.setLane(lane, gram);
        }
        brain_.centre(batch_);
    }

    void beginModel(int model) {
        checkpoint();
        for (int side = 0; side < sides_; ++side)
            clear(weights_[side], size_);
        const Matrix& gram = fits_.models[model].gram;
        if (decodes_)
            for (int i = 0; i < size_; ++i)
                targetScales()[i] = all(gram(i, i) > 0 ? 1 / std::sqrt(gram(i, i)) : 0);
    }

    void fitPls(Simpls& simpls, auto& brain) {
        const std::vector<int>& counts = regression_.components;
        const int most = std::min(size_, counts.back());
        for (int model = 0; model < count(fits_.models); ++model) {
            beginModel(model);
            int variant = 0;
            simpls.fit(batch_, brain, fits_.models[model].factor, regression_.direction, most, weights_,
                       [&](int done) HWY_ATTR {
                           for (; variant < count(counts) && std::min(most, counts[variant]) == done; ++variant)
                               judge(model, variant);
                       });
        }
    }

    void fitSpectrally(int mostAxes) {
        SpectralRidge ridge(size_, mostAxes);
        for (first_ = 0; loadBatch(); first_ += lanes) {
            for (int index = 0; index < count(fits_.models); ++index) {
                const RegressionModel& model = fits_.models[index];
                beginModel(index);
                ridge.fit(batch_, brain_, model.centredGram, model.spectrum, weights_);
                judge(index, 0);
            }
        }
    }

    void fitRidge(Ridge& ridge, AlphaSearch& search, FoldGram& features) {
        const double alpha = regression_.kind == Regression::Kind::ridge ? regression_.alpha.value_or(0) : 0;
        LaneMatrix shared(sides_, size_);
        // To decode, the predictors are the brain's whatever the model, so one solution serves them all.
        if (decodes_ && searches())
            search.search(ridge, batch_, brain_, count(fits_.models),
                          [&](int model) HWY_ATTR { return rowsOf(fits_.models[model].centredGram); });
        else if (decodes_)
            ridge.solve(batch_, brain_, alpha, shared);
        for (int model = 0; model < count(fits_.models); ++model) {
            beginModel(model);
            if (!decodes_) {
                features.setAll(fits_.models[model].centredGram);
                features.centre(batch_);
                if (searches())
                    search.search(ridge, batch_, features, 1, [&](int) HWY_ATTR { return brain_.rows(); });
                else
                    ridge.solve(batch_, features, alpha, shared);
            }
            if (searches())
                search.best(decodes_ ? model : 0, weights_);
            else
                for (int side = 0; side < sides_; ++side)
                    setScaled(weights_[side], shared[side], all(1), size_);
            judge(model, 0);
        }
    }

    Lanes* targetScales() { return judged_[2 * sides_]; }

    /// Leaves in judged_, after a row of weights for each side, the cosine of each prediction with every stimulus's
    /// target.
    void findCosines(const RegressionModel& model) {
        const Lanes* training = batch_.training();
        for (int side = 0; side < sides_; ++side) {
            // A decoded prediction gets the training mean back.
            const Lanes level = batch_.share * (all(decodes_ ? 1 : 0) - dot(weights_[side], training, size_));
            for (int i = 0; i < size_; ++i)
                judged_[side][i] = (weights_[side][i] + level) * training[i];
        }
        if (decodes_)
            products<6, 2>(rowsOf(model.gram), judged_.rows(sides_), size_,
                           [&](int stimulus, int side, Lanes value)
                               HWY_ATTR { judged_[sides_ + side][stimulus] = value; });
        else if (shared_)
            shared_->times(judged_.rows(sides_), judged_, sides_);
        else
            brain_.times(judged_.rows(sides_), judged_, sides_);
        for (int side = 0; side < sides_; ++side) {
            const Lanes scale =
                inverseLength(dot(judged_[side], judged_[sides_ + side], size_),
                              decodes_ ? all(0) : all(1e-24) * (shared_ ? shared_->trace : brain_.trace));
            for (int i = 0; i < size_; ++i)
                judged_[sides_ + side][i] = judged_[sides_ + side][i] * scale * targetScales()[i];
        }
    }

    /// The mean over the pairs within one lane's fold.
    [[nodiscard]] double creditOfBlock(int lane, std::span<const int> twin) const {
        const HeldOut fold = batch_.heldOut[lane];
        const auto lead = [&](int own, int other) {
            return laneOf(judged_[sides_ + own][fold[own]], lane) - laneOf(judged_[sides_ + own][fold[other]], lane);
        };
        double sum = 0;
        for (int a = 0; a < count(fold); ++a) {
            for (int b = 0; b < a; ++b) {
                if (regression_.measure == Measure::rank)
                    sum += (creditOf(lead(a, b)) + creditOf(lead(b, a))) / 2;
                else
                    sum += creditOf(twin[fold[a]] == twin[fold[b]] ? 0 : lead(a, b) + lead(b, a));
            }
        }
        return sum / (count(fold) * (count(fold) - 1.0) / 2);
    }

    void judge(int model, int variant) {
        findCosines(fits_.models[model]);
        if (areBlocks(fits_.folds)) {
            for (int lane = 0; lane < batch_.used; ++lane)
                credits_(model * regression_.variants() + variant, first_ + lane) =
                    creditOfBlock(lane, fits_.models[model].twin);
            return;
        }
        const bool ranks = regression_.measure == Measure::rank;
        Lanes sum = all(0);
        for (int side = 0; side < 2; ++side) {
            const Lanes* cosines = judged_[2 + side];
            const Lanes own = batch_.pick(cosines, side);
            sum = sum + (ranks ? all(-0.5) : own - batch_.pick(cosines, 1 - side)); // a word ties with itself
            if (ranks)
                for (int i = 0; i < size_; ++i)
                    sum = sum + creditFor(own - cosines[i]);
        }
        const Lanes credit = ranks ? sum / all(2.0 * (size_ - 1)) : creditFor(sum);
        const std::vector<int>& twin = fits_.models[model].twin;
        for (int lane = 0; lane < batch_.used; ++lane) {
            const HeldOut fold = batch_.heldOut[lane];
            credits_(model * regression_.variants() + variant, first_ + lane) =
                !ranks && twin[fold.front()] == twin[fold.back()] ? 0.5 : laneOf(credit, lane);
            if (fits_.weights != nullptr)
                for (int side = 0; side < 2; ++side)
                    for (int i = 0; i < size_; ++i)
                        (*fits_.weights)(2 * (first_ + lane) + side, i) = laneOf(judged_[side][i], lane);
        }
    }

    const FoldFits& fits_;
    const Regression& regression_;
    int size_;
    bool decodes_;
    int sides_;
    int first_ = 0;
    FoldBatch batch_;
    FoldGram brain_;
    std::optional<SharedGram> shared_; ///< In its place, where that will do.
    LaneMatrix weights_;
    LaneMatrix judged_;
    Matrix credits_;
};

} // namespace

Matrix fit(const FoldFits& fits) { return Fitter(fits).run(); }

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(fit);

double creditOf(double margin) { return std::abs(margin) <= tieMargin ? 0.5 : static_cast<double>(margin > 0); }

Matrix fitFolds(const FoldFits& fits) {
    return hasClosedForm(fits.regression, fits.folds, fits.gram != nullptr) ? fitInClosedForm(fits)
                                                                            : HWY_DYNAMIC_DISPATCH(fit)(fits);
}

} // namespace voxicon
#endif
