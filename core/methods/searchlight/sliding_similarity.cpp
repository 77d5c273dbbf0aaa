#include "core/methods/searchlight/sliding_similarity.h"

#include "core/features/similarity.h"
#include "core/methods/voxel_change.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/searchlight/sliding_similarity.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

constexpr int tall = HWY_REGISTERS >= 32 ? 8 : 4;
constexpr int widest = HWY_REGISTERS >= 32 ? 2 : 3;

/// Some rows of the Gram matrix, `wide` vectors of them from column `j`.
template <int wide>
HWY_INLINE void slideTile(Matrix& sums, int i, int j, std::span<const double* const> entering,
                          std::span<const double* const> leaving) {
    Lanes tile[tall * wide];
    HWY_UNROLL(16)
    for (int at = 0; at < tall * wide; ++at)
        tile[at] = hn::LoadU(doubles, &sums(i + at / wide, j + at % wide * lanes));
    for (const double* values : entering) {
        HWY_UNROLL(16)
        for (int at = 0; at < tall * wide; ++at)
            tile[at] =
                hn::MulAdd(all(values[i + at / wide]), hn::LoadU(doubles, values + j + at % wide * lanes), tile[at]);
    }
    for (const double* values : leaving) {
        HWY_UNROLL(16)
        for (int at = 0; at < tall * wide; ++at)
            tile[at] =
                hn::NegMulAdd(all(values[i + at / wide]), hn::LoadU(doubles, values + j + at % wide * lanes), tile[at]);
    }
    HWY_UNROLL(16)
    for (int at = 0; at < tall * wide; ++at)
        hn::StoreU(tile[at], doubles, &sums(i + at / wide, j + at % wide * lanes));
}

void slide(Matrix& sums, int size, std::span<const double* const> entering, std::span<const double* const> leaving) {
    for (int i = 0; i < size; i += tall) {
        int j = i;
        for (; j + (widest - 1) * lanes < size; j += widest * lanes)
            slideTile<widest>(sums, i, j, entering, leaving);
        if (j + lanes < size)
            slideTile<2>(sums, i, j, entering, leaving);
        else if (j < size)
            slideTile<1>(sums, i, j, entering, leaving);
    }
    double* totals = sums.row(sums.rows() - 1).data();
    for (int j = 0; j < size; j += lanes) {
        Lanes entered = all(0);
        Lanes left = all(0);
        for (const double* values : entering)
            entered = entered + hn::LoadU(doubles, values + j);
        for (const double* values : leaving)
            left = left + hn::LoadU(doubles, values + j);
        hn::StoreU(hn::LoadU(doubles, totals + j) + (entered - left), doubles, totals + j);
    }
}

void addSimilarities(Matrix& result, const Matrix& sums, int voxels, Distance distance) {
    const int size = result.rows();
    std::vector<double> means(sums.columns());
    std::vector<double> scales(sums.columns());
    for (int i = 0; i < size; ++i) {
        means[i] = distance == Distance::correlation ? sums(sums.rows() - 1, i) / std::sqrt(voxels) : 0;
        const double square = sums(i, i) - means[i] * means[i];
        scales[i] = distance == Distance::euclidean ? square : square > 1e-14 * sums(i, i) ? 1 / std::sqrt(square) : 0;
    }
    for (int i = 0; i < size; ++i) {
        const auto similarities = [=, mean = all(means[i]), scale = all(scales[i]), own = sums.row(i).data(), &means,
                                   &scales](int j) HWY_ATTR {
            const Lanes product = hn::NegMulAdd(mean, hn::LoadU(doubles, &means[j]), hn::LoadU(doubles, own + j));
            const Lanes other = hn::LoadU(doubles, &scales[j]);
            return distance == Distance::euclidean
                       ? all(1) - hn::Sqrt(hn::Max(all(0), scale + other - product - product))
                       : product * (scale * other);
        };
        // From the right, so that an odd rest spills below the diagonal: a masked store is slow.
        double* row = result.row(i).data();
        int end = size;
        for (; end > i + 1 && end >= lanes; end -= lanes)
            hn::StoreU(hn::LoadU(doubles, row + end - lanes) + similarities(end - lanes), doubles, row + end - lanes);
        if (end > i + 1)
            hn::StoreN(hn::LoadN(doubles, row, end) + similarities(0), doubles, row, end);
    }
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(slide);
HWY_EXPORT(addSimilarities);

SlidingSimilarity::SlidingSimilarity(const Matrix& patterns, int stimuli, Distance distance)
    : patterns_(patterns), stimuli_(stimuli), distance_(distance), sums_(patterns.columns() + 1, patterns.columns()) {}

void SlidingSimilarity::addTo(Matrix& sum, std::vector<int> voxels, bool fisher) {
    const VoxelChange change(voxels_, std::move(voxels));
    if (change.startsAfresh)
        std::ranges::fill(sums_.values(), 0.0);
    const auto rowsOf = [&](const std::vector<int>& some) {
        std::vector<const double*> rows(some.size());
        std::ranges::transform(some, rows.begin(), [&](int voxel) { return patterns_.row(voxel).data(); });
        return rows;
    };
    HWY_DYNAMIC_DISPATCH(slide)(sums_, stimuli_, rowsOf(change.entering), rowsOf(change.leaving));
    Matrix own(fisher ? stimuli_ : 0, stimuli_);
    HWY_DYNAMIC_DISPATCH(addSimilarities)(fisher ? own : sum, sums_, count(voxels_), distance_);
    for (int cell = 0; cell < count(own.values()); ++cell)
        sum.values()[cell] += fisherZ(own.values()[cell]);
}

} // namespace voxicon
#endif
