// SIMPLS (de Jong 1993) from the brain's Gram matrix K and the model's features F.
// In both directions a component comes from the leading eigenvector of a deflated FᵀKF, which is small.

#if defined(VOXICON_SIMPLS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_SIMPLS_INL
#undef VOXICON_SIMPLS_INL
#else
#define VOXICON_SIMPLS_INL
#endif

#include "core/methods/regression/eigenvector-inl.h"
#include "core/methods/regression/folds-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

class Simpls {
public:
    Simpls(int stimuli, int sides, int widestModel, int mostComponents)
        : size_(stimuli), sides_(sides), features_(widestModel, stimuli + sides), covariance_(widestModel, widestModel),
          basis_(mostComponents, stimuli + sides), gramBasis_(mostComponents, stimuli + sides),
          loadings_(mostComponents, widestModel), vectors_(4, stimuli + sides), eigen_(widestModel) {}

    /// Adds one component after another to `weights`, which start as zeros, and tells `fitted` how many they hold.
    void fit(const FoldBatch& batch, auto& activity, const Matrix& factor, Direction direction, int components,
             LaneMatrix& weights, const auto& fitted) {
        width_ = factor.rows();
        start(batch, activity, factor, direction);
        const Lanes scale = activity.trace * all(voxicon::dot(factor.values(), factor.values()));
        const Lanes unit = hn::IfThenElseZero(scale > all(0), all(1) / scale);
        Lanes* score = vectors_[0];
        Lanes* leading = vectors_[1];
        auto alive = unit > all(0);
        eigen_.reset();
        for (int done = 0; done < components; fitted(++done)) {
            // A lane whose data supports no more components keeps its fit.
            alive = hn::And(alive, batch.share * all(done + 1.5) < all(1));
            if (!hn::AllFalse(doubles, alive))
                alive = hn::And(alive, eigen_.find(covariance_.rows(width_), unit, leading) >
                                           all(LeadingEigenvector::negligible));
            if (hn::AllFalse(doubles, alive))
                continue;
            clear(score, size_ + sides_);
            addCombination(score, features_.rows(width_), leading, 1, size_ + sides_);
            if (direction == Direction::decode) {
                multiply(loadings_.rows(done), leading, width_, vectors_[2]);
                addCombination(score, gramBasis_.rows(done), vectors_[2], -1, size_ + sides_);
            }
            setScaled(score, score, hn::IfThenElseZero(alive, inverseLength(dot(score, score, size_))), size_ + sides_);
            for (int side = 0; side < sides_; ++side)
                addScaled(weights[side], score, score[size_ + side], size_);
            if (done + 1 < components)
                direction == Direction::decode ? deflateBrain(batch, activity, factor, done) : deflateModel(done);
        }
    }

private:
    /// features_ gets what an eigenvector combines into a component's scores: KF to decode, centred F to encode.
    void start(const FoldBatch& batch, auto& activity, const Matrix& factor, Direction direction) {
        activity.timesFeatures(factor, features_);
        for (int feature = 0; feature < width_; ++feature)
            batch.setApart(features_[feature]);
        products<4, tileWidth>(
            features_.rows(width_), rowsOf(factor), size_,
            [&](int i, int j, Lanes value) HWY_ATTR { covariance_[i][j] = covariance_[j][i] = value; }, true);
        if (direction == Direction::encode) {
            for (int feature = 0; feature < width_; ++feature) {
                const Lanes mean = batch.share * dot(batch.training(), &factor(feature, 0), size_);
                for (int i = 0; i < size_; ++i)
                    features_[feature][i] = all(factor(feature, i)) - mean;
                batch.setApart(features_[feature]);
            }
        }
    }

    /// Takes from `vector` its part along each of `basis`, as `dual` measures it. Twice, since once leaves rounding.
    void orthogonalise(Lanes* vector, Rows<Lanes> basis, Rows<Lanes> dual, int length) {
        for (int round = 0; round < 2; ++round) {
            multiply(dual, vector, length, vectors_[2]);
            addCombination(vector, basis, vectors_[2], -1, length);
        }
    }

    // The loading Xᵀt is kept as a combination u of the stimuli, together with Ku.
    void deflateBrain(const FoldBatch& batch, auto& activity, const Matrix& factor, int component) {
        Lanes* u = basis_[component];
        Lanes* gramU = gramBasis_[component];
        Lanes* loading = loadings_[component];
        setScaled(u, vectors_[0], all(1), size_);
        orthogonalise(u, basis_.rows(component), gramBasis_.rows(component), size_);
        batch.centre(u); // or rounding would grow along the constant, which K does not see
        batch.setApart(u);
        activity.times(oneRow(u), gramBasis_, component);
        batch.setApart(gramU);
        const Lanes scale = inverseLength(dot(u, gramU, size_));
        setScaled(u, u, scale, size_);
        setScaled(gramU, gramU, scale, size_ + sides_);
        multiply(rowsOf(factor), gramU, size_, loading);
        for (int i = 0; i < width_; ++i)
            addScaled(covariance_[i], loading, hn::Neg(loading[i]), width_);
    }

    void deflateModel(int component) {
        Lanes* loading = loadings_[component];
        Lanes* image = vectors_[3];
        multiply(features_.rows(width_), vectors_[0], size_, loading);
        orthogonalise(loading, loadings_.rows(component), loadings_.rows(component), width_);
        setScaled(loading, loading, inverseLength(dot(loading, loading, width_)), width_);
        multiply(covariance_.rows(width_), loading, width_, image);
        addScaled(image, loading, all(-0.5) * dot(image, loading, width_), width_);
        for (int i = 0; i < width_; ++i)
            for (int j = 0; j < width_; ++j)
                covariance_[i][j] = covariance_[i][j] - (loading[i] * image[j] + image[i] * loading[j]);
    }

    int size_;
    int sides_;
    int width_ = 0;
    LaneMatrix features_;
    LaneMatrix covariance_;
    LaneMatrix basis_;
    LaneMatrix gramBasis_;
    LaneMatrix loadings_;
    LaneMatrix vectors_;
    LeadingEigenvector eigen_;
};

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
