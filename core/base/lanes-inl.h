// Small dense algebra in which each lane of a vector holds another fold's or voxel's problem.
// Highway includes this once for each instruction set, hence the toggled guard.

#if defined(VOXICON_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXICON_LANES_INL
#undef VOXICON_LANES_INL
#else
#define VOXICON_LANES_INL
#endif

#include "core/base/matrix.h"

#include <hwy/aligned_allocator.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::ScalableTag<double>;
using Lanes = hn::Vec<Doubles>;

constexpr Doubles doubles;
constexpr int lanes = hn::MaxLanes(doubles);

HWY_INLINE Lanes all(double value) { return hn::Set(doubles, value); }
HWY_INLINE Lanes all(Lanes value) { return value; }
HWY_INLINE double& laneOf(Lanes& value, int lane) { return reinterpret_cast<double*>(&value)[lane]; }
HWY_INLINE double laneOf(const Lanes& value, int lane) { return reinterpret_cast<const double*>(&value)[lane]; }

/// 1 / sqrt(square), or 0 where `square` is no more than `negligible`.
HWY_INLINE Lanes inverseLength(Lanes square, Lanes negligible = all(0)) {
    return hn::IfThenElseZero(square > negligible, all(1) / hn::Sqrt(square));
}

/// Some rows of a matrix, either of Lanes or of doubles that all lanes share.
template <class T> struct Rows {
    const T* first;
    std::ptrdiff_t stride;
    int size;

    const T* operator[](int row) const { return first + row * stride; }
};

HWY_INLINE Rows<double> rowsOf(const Matrix& matrix) {
    return {matrix.values().data(), matrix.columns(), matrix.rows()};
}
HWY_INLINE Rows<Lanes> oneRow(const Lanes* row) { return {row, 0, 1}; }

/// Uninitialised until it is written.
class LaneMatrix {
public:
    LaneMatrix(int rows, int columns)
        : stride_(columns | 1), // an odd stride keeps the rows out of each other's cache sets
          memory_(hwy::AllocateAligned<double>(std::max(1, rows) * stride_ * lanes)) {
        if (!memory_)
            throw std::bad_alloc();
    }

    Lanes* operator[](int row) { return reinterpret_cast<Lanes*>(memory_.get()) + row * stride_; }
    const Lanes* operator[](int row) const { return reinterpret_cast<const Lanes*>(memory_.get()) + row * stride_; }
    [[nodiscard]] Rows<Lanes> rows(int size, int first = 0) const { return {(*this)[first], stride_, size}; }

private:
    std::ptrdiff_t stride_;
    hwy::AlignedFreeUniquePtr<double[]> memory_;
};

HWY_INLINE void clear(Lanes* values, int size) {
    for (int i = 0; i < size; ++i)
        values[i] = all(0);
}

HWY_INLINE void setScaled(Lanes* result, const Lanes* values, Lanes factor, int size) {
    for (int i = 0; i < size; ++i)
        result[i] = factor * values[i];
}

HWY_INLINE void addScaled(Lanes* sum, const Lanes* term, Lanes factor, int size) {
    for (int i = 0; i < size; ++i)
        sum[i] = hn::MulAdd(factor, term[i], sum[i]);
}

template <class T> HWY_INLINE Lanes dot(const Lanes* a, const T* b, int size) {
    Lanes sums[4] = {all(0), all(0), all(0), all(0)};
    int i = 0;
    for (; i + 4 <= size; i += 4)
        HWY_UNROLL(4)
    for (int part = 0; part < 4; ++part)
        sums[part] = hn::MulAdd(a[i + part], all(b[i + part]), sums[part]);
    for (; i < size; ++i)
        sums[0] = hn::MulAdd(a[i], all(b[i]), sums[0]);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// Hands `use` the dot product of each row i of `a` with each row j of `b`; with `lowerOnly`, where j ≤ i.
/// `tall` × `wide` of them are summed in registers at a time.
template <int tall, int wide, class A, class B>
HWY_INLINE void products(Rows<A> a, Rows<B> b, int length, const auto& use, bool lowerOnly = false) {
    for (int i = 0; i < a.size; i += tall) {
        for (int j = 0; j < (lowerOnly ? std::min(b.size, i + tall) : b.size); j += wide) {
            const A* left[tall];
            const B* right[wide];
            Lanes sums[tall * wide];
            HWY_UNROLL(32)
            for (int at = 0; at < tall * wide; ++at) {
                left[at / wide] = a[std::min(i + at / wide, a.size - 1)];
                right[at % wide] = b[std::min(j + at % wide, b.size - 1)];
                sums[at] = all(0);
            }
            for (int along = 0; along < length; ++along) {
                HWY_UNROLL(32)
                for (int at = 0; at < tall * wide; ++at)
                    sums[at] = hn::MulAdd(all(left[at / wide][along]), all(right[at % wide][along]), sums[at]);
            }
            HWY_UNROLL(32)
            for (int at = 0; at < tall * wide; ++at)
                if (i + at / wide < a.size && j + at % wide < b.size && (!lowerOnly || j + at % wide <= i + at / wide))
                    use(i + at / wide, j + at % wide, sums[at]);
        }
    }
}

constexpr int tileWidth = HWY_REGISTERS >= 32 ? 4 : 3;

/// result = matrix · vector
template <class T> HWY_INLINE void multiply(Rows<T> matrix, const Lanes* vector, int length, Lanes* result) {
    products<5, 1>(matrix, oneRow(vector), length, [=](int i, int, Lanes value) HWY_ATTR { result[i] = value; });
}

/// sum += sign · Σ factors[r] · rows[r]
HWY_INLINE void addCombination(Lanes* sum, Rows<Lanes> rows, const Lanes* factors, double sign, int length) {
    int row = 0;
    for (; row + 4 <= rows.size; row += 4) {
        const Lanes some[4] = {all(sign) * factors[row], all(sign) * factors[row + 1], all(sign) * factors[row + 2],
                               all(sign) * factors[row + 3]};
        for (int i = 0; i < length; ++i) {
            Lanes value = sum[i];
            HWY_UNROLL(4)
            for (int part = 0; part < 4; ++part)
                value = hn::MulAdd(some[part], rows[row + part][i], value);
            sum[i] = value;
        }
    }
    for (; row < rows.size; ++row)
        addScaled(sum, rows[row], all(sign) * factors[row], length);
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
