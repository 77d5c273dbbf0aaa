// What FoldGram is to PLS, for pairs that share all of their voxels or most. No fold's matrix is formed: its products
// are those of the shared one, corrected for the pair and for the voxels that differ.

#if defined(VOXICON_SHARED_GRAM_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_SHARED_GRAM_INL
#undef VOXICON_SHARED_GRAM_INL
#else
#define VOXICON_SHARED_GRAM_INL
#endif

#include "core/methods/regression/folds-inl.h"

#include <map>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

class SharedGram {
public:
    /// Keeps references to `fits` and `batch`.
    SharedGram(const FoldFits& fits, const FoldBatch& batch, int widestModel)
        : fits_(fits), gram_(*fits.gram), batch_(batch), size_(batch.size), own_(5, size_),
          features_(fits.swapsOf ? widestModel : 0, size_) {}

    /// For the batch's folds, which begin at `first`.
    void load(int first) {
        if (fits_.swapsOf)
            gatherSwaps(first);
        Lanes* squares = own_[4];
        for (int i = 0; i < size_; ++i)
            squares[i] = all(gram_(i, i));
        for (int side = 0; side < 2; ++side) {
            gatherColumn(gram_, side, own_[side]);
            setScaled(own_[2 + side], own_[side], all(1), size_);
        }
        for (int voxel = 0; voxel < swapped_.rows(); ++voxel) {
            const Lanes a = signs_[0][voxel] * ofPair(swapped_.row(voxel), 0);
            const Lanes b = signs_[0][voxel] * ofPair(swapped_.row(voxel), 1);
            for (int i = 0; i < size_; ++i) {
                const Lanes value = all(swapped_(voxel, i));
                own_[2][i] = hn::MulAdd(a, value, own_[2][i]);
                own_[3][i] = hn::MulAdd(b, value, own_[3][i]);
                squares[i] = hn::MulAdd(signs_[0][voxel] * value, value, squares[i]);
            }
        }
        // All patterns sum to 0, so the training stimuli's mean is minus a share of the pair's sum.
        Lanes* means = own_[2];
        for (int i = 0; i < size_; ++i)
            means[i] = hn::Neg(batch_.share) * (own_[2][i] + own_[3][i]);
        const Lanes overall = batch_.share * dot(means, batch_.training(), size_);
        for (int i = 0; i < size_; ++i)
            squares[i] = squares[i] + (overall - means[i]) - means[i];
        trace = traceOf(squares, overall, batch_);
    }

    void times(Rows<Lanes> vectors, LaneMatrix& result, int firstRow) {
        const auto store = [&](int i, int row, Lanes value) HWY_ATTR { result[firstRow + row][i] = value; };
        vectors.size == 1 ? products<8, 1>(rowsOf(gram_), vectors, size_, store)
                          : products<6, 2>(rowsOf(gram_), vectors, size_, store);
        for (int row = 0; row < vectors.size; ++row) {
            addSwaps<8, 1>(oneRow(vectors[row]), result, firstRow + row);
            batch_.centre(result[firstRow + row]);
        }
    }

    void timesFeatures(const Matrix& factor, LaneMatrix& result) {
        Matrix& whole = products_[&factor];
        if (whole.empty())
            whole = product(factor, gram_);
        for (int feature = 0; feature < factor.rows(); ++feature) {
            const Lanes a = ofPair(factor.row(feature), 0);
            const Lanes b = ofPair(factor.row(feature), 1);
            const Lanes mean = hn::Neg(batch_.share) * (a + b);
            for (int i = 0; i < size_; ++i)
                result[feature][i] =
                    hn::MulAdd(mean - a, own_[0][i], hn::MulAdd(mean - b, own_[1][i], all(whole(feature, i))));
            for (int i = 0; i < (swapped_.empty() ? 0 : size_); ++i)
                features_[feature][i] = (all(factor(feature, i)) - mean) * batch_.training()[i];
        }
        addSwaps<4, tileWidth>(features_.rows(factor.rows()), result, 0);
        for (int feature = 0; feature < factor.rows(); ++feature)
            batch_.centre(result[feature]);
    }

    [[nodiscard]] const Lanes* squares() const { return own_[4]; }

    Lanes trace{};

private:
    [[nodiscard]] Lanes ofPair(std::span<const double> values, int side) const {
        alignas(sizeof(Lanes)) double picked[lanes];
        for (int lane = 0; lane < lanes; ++lane)
            picked[lane] = values[batch_.stimulusAt(lane, side)];
        return hn::Load(doubles, picked);
    }

    void gatherColumn(const Matrix& symmetric, int side, Lanes* column) const {
        for (int lane = 0; lane < lanes; ++lane)
            for (int i = 0, stimulus = batch_.stimulusAt(lane, side); i < size_; ++i)
                laneOf(column[i], lane) = symmetric(stimulus, i);
    }

    /// The voxels that any lane swaps, with a sign of 0 in the others.
    void gatherSwaps(int first) {
        std::map<const double*, std::array<double, lanes>> all;
        for (int lane = 0; lane < lanes; ++lane)
            for (const VoxelSwap& swap : fits_.swapsOf(first + std::min(lane, batch_.used - 1)))
                all[swap.pattern.data()][lane] = swap.sign;
        swapped_ = Matrix(count(all), size_);
        signs_ = LaneMatrix(1, count(all));
        for (int voxel = 0; const auto& [pattern, signs] : all) {
            std::copy_n(pattern, size_, swapped_.row(voxel).begin());
            signs_[0][voxel++] = hn::LoadU(doubles, signs.data());
        }
        swappedByStimulus_ = swapped_.transposed();
    }

    template <int tall, int wide> void addSwaps(Rows<Lanes> vectors, LaneMatrix& result, int firstRow) const {
        if (swapped_.empty())
            return;
        LaneMatrix weights(vectors.size, swapped_.rows());
        products<tall, wide>(rowsOf(swapped_), vectors, size_, [&](int voxel, int row, Lanes value) HWY_ATTR {
            weights[row][voxel] = value * signs_[0][voxel];
        });
        products<tall, wide>(rowsOf(swappedByStimulus_), weights.rows(vectors.size), swapped_.rows(),
                             [&](int i, int row, Lanes value)
                                 HWY_ATTR { result[firstRow + row][i] = result[firstRow + row][i] + value; });
    }

    const FoldFits& fits_;
    const Matrix& gram_;
    const FoldBatch& batch_;
    int size_;
    LaneMatrix own_; ///< The pair's columns of gram_; the same with the swaps; each stimulus with itself.
    LaneMatrix features_;
    std::map<const Matrix*, Matrix> products_; ///< Of each model's factor with gram_.
    Matrix swapped_;
    Matrix swappedByStimulus_;
    LaneMatrix signs_{0, 0};
};

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
