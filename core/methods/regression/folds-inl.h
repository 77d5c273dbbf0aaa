// A vector's worth of folds, and Gram matrices centred on each one's training stimuli.
// Stimuli keep their places: the held-out ones are zeroed, so that a model's numbers are the same in every lane.

#if defined(VOXICON_FOLDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_FOLDS_INL
#undef VOXICON_FOLDS_INL
#else
#define VOXICON_FOLDS_INL
#endif

#include "core/base/lanes-inl.h"
#include "core/methods/regression/fitting.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

struct FoldBatch {
    FoldBatch(int stimuli, int mostHeldOut) : size(stimuli), sides(mostHeldOut), mask(1, stimuli) {}

    /// Spare lanes repeat the last fold.
    void assign(std::span<const HeldOut> folds) {
        used = count(folds);
        for (int i = 0; i < size; ++i)
            mask[0][i] = all(1);
        for (int lane = 0; lane < lanes; ++lane) {
            heldOut[lane] = folds[std::min(lane, used - 1)];
            for (const int stimulus : heldOut[lane])
                laneOf(mask[0][stimulus], lane) = 0;
        }
        share = all(1) / dot(training(), training(), size);
    }

    /// A fold with fewer than `sides` repeats its last.
    [[nodiscard]] int stimulusAt(int lane, int side) const {
        return heldOut[lane][std::min(side, count(heldOut[lane]) - 1)];
    }

    /// 1 for a training stimulus, 0 for a held-out one.
    [[nodiscard]] const Lanes* training() const { return mask[0]; }

    /// From each lane, the value of one of its held-out stimuli. Values lie `stride` apart.
    [[nodiscard]] Lanes pick(const Lanes* values, int side, std::ptrdiff_t stride = 1) const {
        alignas(sizeof(Lanes)) double picked[lanes];
        for (int lane = 0; lane < lanes; ++lane)
            picked[lane] = laneOf(values[stimulusAt(lane, side) * stride], lane);
        return hn::Load(doubles, picked);
    }

    /// Moves the values of the held-out stimuli to the places after the last stimulus.
    void setApart(Lanes* values) const {
        for (int side = 0; side < sides; ++side)
            values[size + side] = pick(values, side);
        for (int i = 0; i < size; ++i)
            values[i] = values[i] * training()[i];
    }

    /// Takes the mean of the training stimuli from all.
    void centre(Lanes* values) const {
        const Lanes mean = share * dot(values, training(), size);
        for (int i = 0; i < size; ++i)
            values[i] = values[i] - mean;
    }

    int size;
    int sides;
    int used = 0;
    std::array<HeldOut, lanes> heldOut{};
    LaneMatrix mask;
    Lanes share{}; ///< One over the number of training stimuli.
};

/// Over the training stimuli, whose mean has the square `overall`. What is left of a constant after centring is
/// rounding.
HWY_INLINE Lanes traceOf(const Lanes* squares, Lanes overall, const FoldBatch& batch) {
    const Lanes trace = dot(squares, batch.training(), batch.size);
    return hn::IfThenElseZero(trace > all(1e-12) * hn::Abs(overall), trace);
}

/// The products of stimuli after the training mean is taken from each. Only training stimuli have a column.
class FoldGram {
public:
    FoldGram(int stimuli, int sides) : size_(stimuli), cells_(stimuli + sides, stimuli), extra_(2, stimuli) {}

    void setLane(int lane, const Matrix& gram) {
        for (int i = 0; i < size_; ++i)
            for (int j = 0; j <= i; ++j)
                laneOf(cells_[i][j], lane) = gram(i, j);
    }

    void setAll(const Matrix& gram) {
        for (int i = 0; i < size_; ++i)
            for (int j = 0; j <= i; ++j)
                cells_[i][j] = all(gram(i, j));
    }

    /// Call it once the lanes are set.
    void centre(const FoldBatch& batch) {
        const Lanes* training = batch.training();
        Lanes* means = extra_[1];
        for (int i = 0; i < size_; ++i)
            for (int j = 0; j < i; ++j)
                cells_[j][i] = cells_[i][j];
        multiply(rows(), training, size_, means);
        setScaled(means, means, batch.share, size_);
        const Lanes overall = batch.share * dot(means, training, size_);
        for (int i = 0; i < size_; ++i) {
            const Lanes own = overall - means[i];
            extra_[0][i] = cells_[i][i] + own - means[i];
            for (int j = 0; j < size_; ++j)
                cells_[i][j] = (cells_[i][j] + own - means[j]) * training[j];
        }
        for (int side = 0; side < batch.sides; ++side)
            for (int j = 0; j < size_; ++j)
                cells_[size_ + side][j] = batch.pick(&cells_[0][j], side, rows().stride);
        trace = traceOf(squares(), overall, batch);
    }

    /// Row r of `result` gets this matrix times row r of `vectors`, which sum to 0 over the training stimuli.
    void times(Rows<Lanes> vectors, LaneMatrix& result, int firstRow) const {
        const auto store = [&](int i, int row, Lanes value) HWY_ATTR { result[firstRow + row][i] = value; };
        vectors.size == 1 ? products<5, 1>(rows(), vectors, size_, store)
                          : products<4, 2>(rows(), vectors, size_, store);
    }

    /// Likewise for each of a model's features.
    void timesFeatures(const Matrix& factor, LaneMatrix& result) const {
        products<4, tileWidth>(rows(), rowsOf(factor), size_,
                               [&](int i, int feature, Lanes value) HWY_ATTR { result[feature][i] = value; });
    }

    [[nodiscard]] Rows<Lanes> rows() const { return cells_.rows(size_); }
    [[nodiscard]] const Lanes* heldOutRow(int side) const { return cells_[size_ + side]; }
    /// Each stimulus with itself, held out or not.
    [[nodiscard]] const Lanes* squares() const { return extra_[0]; }

    Lanes trace{}; ///< Over the training stimuli.

private:
    int size_;
    LaneMatrix cells_;
    LaneMatrix extra_;
};

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
