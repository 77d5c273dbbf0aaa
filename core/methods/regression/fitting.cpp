// Every method ends in weights on the training stimuli, so one routine judges them all.

#include "core/methods/regression/fitting.h"

#include "core/jobs/job.h"
#include "core/methods/decoding/similarity_codes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/regression/fitting.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/methods/regression/ridge-inl.h"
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
          decodes_(regression_.direction == Direction::decode), batch_(size_), brain_(size_), weights_(2, size_),
          judged_(5, size_), credits_(count(fits.models) * regression_.variants(), count(fits.folds)) {}

    Matrix run() {
        int widest = 0;
        for (const RegressionModel& model : fits_.models)
            widest = std::max(widest, model.factor.rows());
        if (regression_.kind == Regression::Kind::pls) {
            Simpls simpls(size_, widest, std::min(size_, regression_.components.back()));
            for (first_ = 0; loadBatch(); first_ += lanes)
                fitPls(simpls);
        } else if (searches() && (!decodes_ || (fits_.gram != nullptr && !regression_.manyModels))) {
            fitSpectrally(decodes_ ? size_ : widest);
        } else {
            Ridge ridge(size_);
            AlphaSearch search(size_, count(fits_.models));
            FoldGram features(decodes_ ? 0 : size_);
            for (first_ = 0; loadBatch(); first_ += lanes)
                fitRidge(ridge, search, features);
        }
        return credits_;
    }

private:
    [[nodiscard]] bool searches() const { return regression_.kind == Regression::Kind::ridge && !regression_.alpha; }

    bool loadBatch() {
        if (first_ >= count(fits_.folds))
            return false;
        batch_.assign(slice(fits_.folds, first_, lanes));
        if (fits_.gram != nullptr)
            brain_.setAll(*fits_.gram);
        if (fits_.gram == nullptr) {
            for (int lane = 0; lane < batch_.used; ++lane) {
                const Matrix gram = fits_.gramOf(first_ + lane);
                lane == 0 ? brain_.setAll(gram) : brain_.setLane(lane, gram);
            }
        }
        brain_.centre(batch_);
        if (!decodes_)
            for (int i = 0; i < size_; ++i)
                targetScales()[i] = inverseLength(brain_.squares()[i]);
        return true;
    }

    void beginModel(int model) {
        checkpoint();
        for (int side = 0; side < 2; ++side)
            clear(weights_[side], size_);
        const Matrix& gram = fits_.models[model].gram;
        if (decodes_)
            for (int i = 0; i < size_; ++i)
                targetScales()[i] = all(gram(i, i) > 0 ? 1 / std::sqrt(gram(i, i)) : 0);
    }

    void fitPls(Simpls& simpls) {
        const std::vector<int>& counts = regression_.components;
        const int most = std::min(size_, counts.back());
        for (int model = 0; model < count(fits_.models); ++model) {
            beginModel(model);
            int variant = 0;
            simpls.fit(batch_, brain_, fits_.models[model].factor, regression_.direction, most, weights_,
                       [&](int done) HWY_ATTR {
                           for (; variant < count(counts) && std::min(most, counts[variant]) == done; ++variant)
                               judge(model, variant);
                       });
        }
    }

    void fitSpectrally(int mostAxes) {
        SpectralRidge ridge(size_, mostAxes);
        FoldGram features(decodes_ ? size_ : 0);
        const Matrix activity = decodes_ ? centredBothWays(*fits_.gram) : Matrix();
        const Eigenpairs spectrum = decodes_ ? spectrumOf(activity, size_) : Eigenpairs();
        for (first_ = 0; loadBatch(); first_ += lanes) {
            for (int index = 0; index < count(fits_.models); ++index) {
                const RegressionModel& model = fits_.models[index];
                beginModel(index);
                if (decodes_) {
                    features.setAll(model.centredGram);
                    features.centre(batch_);
                    ridge.fit(batch_, features, activity, spectrum, weights_);
                } else {
                    ridge.fit(batch_, brain_, model.centredGram, model.spectrum, weights_);
                }
                judge(index, 0);
            }
        }
    }

    void fitRidge(Ridge& ridge, AlphaSearch& search, FoldGram& features) {
        const double alpha = regression_.kind == Regression::Kind::ridge ? regression_.alpha.value_or(0) : 0;
        // To decode, the predictors are the brain's whatever the model, so one solution serves them all.
        if (searches())
            search.search(ridge, batch_, brain_, count(fits_.models),
                          [&](int model) HWY_ATTR { return rowsOf(fits_.models[model].centredGram); });
        LaneMatrix shared(2, size_);
        if (decodes_ && !searches())
            ridge.solve(batch_, brain_, alpha, shared);
        for (int model = 0; model < count(fits_.models); ++model) {
            beginModel(model);
            if (!decodes_) {
                features.setAll(fits_.models[model].centredGram);
                features.centre(batch_);
                ridge.solve(batch_, features, alpha, shared);
            }
            if (searches())
                search.best(model, weights_);
            if (!searches())
                for (int side = 0; side < 2; ++side)
                    setScaled(weights_[side], shared[side], all(1), size_);
            judge(model, 0);
        }
    }

    Lanes* targetScales() { return judged_[4]; }

    /// Leaves in rows 2 and 3 of judged_ the cosine of each prediction with every stimulus's target.
    void findCosines(const RegressionModel& model) {
        const Lanes* training = batch_.training();
        for (int side = 0; side < 2; ++side) {
            // A decoded prediction gets the training mean back.
            const Lanes level = batch_.share * (all(decodes_ ? 1 : 0) - dot(weights_[side], training, size_));
            for (int i = 0; i < size_; ++i)
                judged_[side][i] = (weights_[side][i] + level) * training[i];
        }
        const auto store = [&](int stimulus, int side, Lanes value) HWY_ATTR { judged_[2 + side][stimulus] = value; };
        if (decodes_)
            products<6, 2>(rowsOf(model.gram), judged_.rows(2), size_, store);
        else
            products<4, 2>(brain_.rows(), judged_.rows(2), size_, store);
        for (int side = 0; side < 2; ++side) {
            const Lanes scale = inverseLength(dot(judged_[side], judged_[2 + side], size_),
                                              decodes_ ? all(0) : all(1e-24) * brain_.trace);
            for (int i = 0; i < size_; ++i)
                judged_[2 + side][i] = judged_[2 + side][i] * scale * targetScales()[i];
        }
    }

    void judge(int model, int variant) {
        findCosines(fits_.models[model]);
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
            const auto [a, b] = batch_.heldOut[lane];
            credits_(model * regression_.variants() + variant, first_ + lane) =
                !ranks && twin[a] == twin[b] ? 0.5 : laneOf(credit, lane);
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
    int first_ = 0;
    FoldBatch batch_;
    FoldGram brain_;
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

Matrix fitFolds(const FoldFits& fits) { return HWY_DYNAMIC_DISPATCH(fit)(fits); }

} // namespace voxicon
#endif
