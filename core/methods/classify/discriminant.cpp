// Shrinkage LDA. One Cholesky factorisation, of the scatter with the class means and the test trials beside it, gives
// all that a fold needs. Among trials, Woodbury's identity turns their Gram matrix into the same form.

#include "core/base/linear_algebra.h"
#include "core/base/scratch.h"
#include "core/methods/classify/weighers.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/classify/discriminant.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;

constexpr Floats floats;
constexpr hn::RebindToSigned<Floats> integers;
constexpr int lanes = hn::MaxLanes(floats);
constexpr int tall = 4;

constexpr int roundedUp(int size, int step) { return ceilDivide(size, step) * step; }

/// Its rows are the dimensions, then the classes. Its columns are the dimensions, the classes, then the test trials.
/// Only what is on and above the diagonal counts.
struct Work {
    int size; ///< The dimensions: training trials or voxels.
    int classes;
    int firstMean; ///< Zeros pad the dimensions up to here.
    int width;
    int height;
    std::ptrdiff_t stride;
    float* cells;

    Work(int dimensions, int classCount, int tests, int spareRows)
        : size(dimensions), classes(classCount), firstMean(roundedUp(size, tall)),
          width(roundedUp(firstMean + std::max(classes + tests, roundedUp(classes, tall)), lanes)),
          height(firstMean + roundedUp(classes, tall)), stride(((width / lanes + 1) | 1) * std::ptrdiff_t{lanes}),
          cells(threadScratch<float>((height + spareRows) * stride)) {}

    float* operator[](int row) const { return cells + row * stride; }
    void clear(int firstRow, int endRow) const { std::fill((*this)[firstRow], (*this)[endRow], 0.0F); }
};

/// From `tall` rows of `work`, takes the products of the columns of `depth` rows that begin at `source`.
template <int wide>
HWY_INLINE void subtractTile(const Work& work, int row, int column, const float* source, int depth) {
    Vector sums[tall * wide];
    HWY_UNROLL(16)
    for (int at = 0; at < tall * wide; ++at)
        sums[at] = hn::Load(floats, work[row + at / wide] + (column + at % wide * lanes));
    for (int along = 0; along < depth; ++along, source += work.stride) {
        Vector right[wide];
        HWY_UNROLL(4)
        for (int j = 0; j < wide; ++j)
            right[j] = hn::Load(floats, source + (column + j * lanes));
        HWY_UNROLL(16)
        for (int at = 0; at < tall * wide; ++at)
            sums[at] = hn::NegMulAdd(hn::Set(floats, source[row + at / wide]), right[at % wide], sums[at]);
    }
    HWY_UNROLL(16)
    for (int at = 0; at < tall * wide; ++at)
        hn::Store(sums[at], floats, work[row + at / wide] + (column + at % wide * lanes));
}

HWY_NOINLINE void subtractProducts(const Work work, int row, int end, const float* source, int depth) {
    int column = row / lanes * lanes;
    // Two tiles of two keep the multipliers busier than one of three and one of one.
    for (; end - column > 2 * lanes && (end - column <= 3 * lanes || end - column > 4 * lanes); column += 3 * lanes)
        subtractTile<3>(work, row, column, source, depth);
    for (; end - column > lanes; column += 2 * lanes)
        subtractTile<2>(work, row, column, source, depth);
    if (column < end)
        subtractTile<1>(work, row, column, source, depth);
}

/// No true pivot is below the ridge.
HWY_INLINE void finishRows(const Work& work, int row, float ridge) {
    float factor[tall][tall];
    float inverse[tall];
    HWY_UNROLL(4)
    for (int i = 0; i < tall; ++i) {
        HWY_UNROLL(4)
        for (int j = i; j < tall; ++j) {
            float cell = work[row + i][row + j];
            HWY_UNROLL(4)
            for (int above = 0; above < i; ++above)
                cell -= factor[above][i] * factor[above][j];
            if (j == i)
                inverse[i] = 1 / std::sqrt(std::max(cell, 0.0F) + ridge);
            factor[i][j] = cell * inverse[i];
        }
    }
    for (int column = (row + tall) / lanes * lanes; column < work.width; column += lanes) {
        Vector done[tall];
        HWY_UNROLL(4)
        for (int i = 0; i < tall; ++i) {
            done[i] = hn::Load(floats, work[row + i] + column);
            HWY_UNROLL(4)
            for (int above = 0; above < i; ++above)
                done[i] = hn::NegMulAdd(hn::Set(floats, factor[above][i]), done[above], done[i]);
            done[i] = done[i] * hn::Set(floats, inverse[i]);
            hn::Store(done[i], floats, work[row + i] + column);
        }
    }
}

/// Each class's row loses the products of its mean with the others' and the test trials, through the inverse.
HWY_INLINE void eliminate(const Work& work, float ridge) {
    for (int row = 0; row < work.height; row += tall) {
        subtractProducts(work, row, work.width, work[0], std::min(row, work.firstMean));
        if (row < work.firstMean)
            finishRows(work, row, ridge);
    }
}

/// Of all cells of the scatter.
HWY_INLINE double sumOfSquares(const Work& work) {
    Vector above = hn::Zero(floats);
    double diagonal = 0;
    for (int row = 0; row < work.size; ++row) {
        Vector sum = hn::Zero(floats);
        int column = row + 1;
        for (; column + lanes <= work.size; column += lanes)
            sum = hn::MulAdd(hn::LoadU(floats, work[row] + column), hn::LoadU(floats, work[row] + column), sum);
        const Vector rest =
            hn::IfThenElseZero(hn::FirstN(floats, work.size - column), hn::LoadU(floats, work[row] + column));
        above = above + hn::MulAdd(rest, rest, sum);
        diagonal += double{work[row][row]} * work[row][row];
    }
    return 2.0 * hn::ReduceSum(floats, above) + diagonal;
}

/// The covariance is (scatter + ridge) / scale.
struct Shrinkage {
    double ridge;
    double scale;
};

/// `lengths` holds each training trial's squared distance from its class's mean.
Shrinkage ledoitWolf(std::span<const double> lengths, double squaresOfScatter, int voxels) {
    const double trials = count(lengths);
    const double variance = mean(lengths) / voxels;
    const double squares = squaresOfScatter / trials / trials;
    const double spread = squares - voxels * variance * variance;
    const double share =
        spread > 0 ? std::clamp((dot(lengths, lengths) / trials - squares) / trials / spread, 0.0, 1 - 1e-6) : 0;
    // The patterns have a mean square of 1, so rounding is about this large. Data without noise needs the floor.
    const double floor = 1e-6 * (trials + voxels);
    return {.ridge = std::max(floor, trials * variance * share / (1 - share)), .scale = trials / (1 - share)};
}

HWY_INLINE void addTo(float* sum, const float* term, float factor, int size) {
    for (int at = 0; at < size; at += lanes)
        hn::Store(hn::MulAdd(hn::Set(floats, factor), hn::LoadU(floats, term + at), hn::Load(floats, sum + at)), floats,
                  sum + at);
}

/// Of the training trials; 0 for a class that has none.
std::vector<float> sharesOf(const TrialFold& fold, std::span<const int> labels, int classes) {
    std::vector<float> shares(classes);
    for (const int trial : fold.train)
        ++shares[labels[trial]];
    for (float& share : shares)
        share = share > 0 ? 1 / share : 0;
    return shares;
}

void readEvidence(const Work& work, const TrialFold& fold, std::span<const float> shares, double scale,
                  Evidence& evidence) {
    for (int label = 0; label < work.classes; ++label) {
        const float* products = work[work.firstMean + label] + work.firstMean;
        for (int at = work.classes; const int trial : fold.test)
            evidence(trial, label) =
                shares[label] > 0 ? static_cast<float>(scale * (products[at++] - products[label] / 2)) : -INFINITY;
    }
}

HWY_INLINE void copyFold(const Work& work, const Array2D<float>& gram, const TrialFold& fold) {
    struct Piece {
        int from;
        int to;
    };
    std::vector<Piece> pieces; // of a vector each, whose excess the next one overwrites
    pieces.reserve(work.width);
    for (const auto& [trials, first] : {std::pair{&fold.train, 0}, {&fold.test, work.firstMean + work.classes}})
        for (int at = 0; at < count(*trials); ++at)
            if (at == 0 || first + at - pieces.back().to == lanes || (*trials)[at] != (*trials)[at - 1] + 1)
                pieces.push_back({.from = (*trials)[at], .to = first + at});
    for (int row = 0; row < work.size; ++row) {
        const float* from = gram.row(fold.train[row]).data();
        float* to = work[row];
        for (int column = work.size / lanes * lanes; column < work.width; column += lanes)
            hn::Store(hn::Zero(floats), floats, to + column);
        for (const Piece& piece : pieces)
            hn::StoreU(hn::LoadU(floats, from + piece.from), floats, to + piece.to);
    }
}

void weighAmongTrials(const Array2D<float>& gram, int voxels, const TrialFold& fold, std::span<const int> labels,
                      Evidence& evidence) {
    const Work work(count(fold.train), evidence.columns(), count(fold.test), 0);
    const std::vector<float> shares = sharesOf(fold, labels, work.classes);
    std::vector<int> own(roundedUp(work.size, lanes));
    std::ranges::transform(fold.train, own.begin(), [&](int trial) { return labels[trial]; });
    copyFold(work, gram, fold);
    work.clear(work.size, work.height);
    for (int row = 0; row < work.size; ++row)
        addTo(work[work.firstMean + own[row]], work[row], shares[own[row]], work.width);
    for (int label = 0; label < work.classes; ++label) {
        float* products = work[work.firstMean + label];
        std::fill(products + work.size, products + work.firstMean + work.classes, 0.0F);
    }
    for (int row = 0; row < work.size; ++row) {
        std::fill(work[row] + work.size, work[row] + work.firstMean, 0.0F);
        float* between = work[work.firstMean + own[row]] + work.firstMean;
        for (int label = 0; label < work.classes; ++label) {
            const float product = work[row][work.firstMean + label] = work[work.firstMean + label][row];
            between[label] += shares[own[row]] * product;
        }
    }
    // Each trial loses its class's mean: first as a row, then as a column.
    for (int row = 0; row < work.size; ++row) {
        const int first = row / lanes * lanes;
        addTo(work[row] + first, work[work.firstMean + own[row]] + first, -1, work.width - first);
    }
    std::vector<double> lengths(work.size);
    for (int row = 0; row < work.size; ++row) {
        float* cells = work[row];
        const float* withMeans = cells + work.firstMean;
        const Vector table = hn::LoadU(floats, withMeans);
        for (int column = row / lanes * lanes; column < work.size; column += lanes) {
            const auto which = hn::LoadU(integers, own.data() + column);
            const Vector taken = work.classes <= lanes ? hn::TableLookupLanes(table, hn::IndicesFromVec(floats, which))
                                                       : hn::GatherIndex(floats, withMeans, which);
            hn::Store(hn::Load(floats, cells + column) -
                          hn::IfThenElseZero(hn::FirstN(floats, work.size - column), taken),
                      floats, cells + column);
        }
        lengths[row] = cells[row];
    }
    const Shrinkage shrinkage = ledoitWolf(lengths, sumOfSquares(work), voxels);
    eliminate(work, static_cast<float>(shrinkage.ridge));
    readEvidence(work, fold, shares, shrinkage.scale / shrinkage.ridge, evidence);
}

/// The fold's scatter is that of all trials, less the trials that it leaves out and its class means.
void weighAmongVoxels(const Array2D<float>& scatter, const Array2D<float>& byTrial, const TrialFold& fold,
                      std::span<const int> labels, Evidence& evidence) {
    const int voxels = scatter.rows();
    const int classes = evidence.columns();
    const int lost = classes + byTrial.rows() - count(fold.train);
    const Work work(voxels, classes, count(fold.test), lost);
    const std::vector<float> shares = sharesOf(fold, labels, classes);
    work.clear(0, work.height + lost);
    const auto meanOf = [&](int label) { return work[work.height + label]; };
    for (int trial = 0, next = 0, spare = work.height + classes; trial < byTrial.rows(); ++trial) {
        const bool trains = next < count(fold.train) && fold.train[next] == trial;
        addTo(trains ? meanOf(labels[trial]) : work[spare++], byTrial.row(trial).data(),
              trains ? shares[labels[trial]] : 1, voxels);
        next += trains ? 1 : 0;
    }
    std::vector<double> lengths;
    for (const int trial : fold.train) {
        Vector sum = hn::Zero(floats);
        for (int at = 0; at < voxels; at += lanes) {
            const Vector rest = hn::LoadU(floats, &byTrial(trial, at)) - hn::Load(floats, meanOf(labels[trial]) + at);
            sum = hn::MulAdd(rest, rest, sum);
        }
        lengths.push_back(hn::ReduceSum(floats, sum));
    }
    for (int voxel = 0; voxel < voxels; ++voxel) {
        std::ranges::copy(scatter.row(voxel), work[voxel]);
        float* beside = work[voxel] + work.firstMean;
        for (int label = 0; label < classes; ++label)
            *beside++ = meanOf(label)[voxel];
        for (const int trial : fold.test)
            *beside++ = byTrial(trial, voxel);
    }
    for (int label = 0; label < classes; ++label)
        if (shares[label] > 0)
            addTo(meanOf(label), meanOf(label), 1 / std::sqrt(shares[label]) - 1, voxels);
    for (int row = 0; row < work.firstMean; row += tall)
        subtractProducts(work, row, voxels, work[work.height], lost);
    const Shrinkage shrinkage = ledoitWolf(lengths, sumOfSquares(work), voxels);
    eliminate(work, static_cast<float>(shrinkage.ridge));
    readEvidence(work, fold, shares, -shrinkage.scale, evidence);
}

} // namespace
} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(weighAmongTrials);
HWY_EXPORT(weighAmongVoxels);

Weigher discriminantWeigher(Array2D<float> patterns, int training) {
    constexpr int overhang = 16; // a whole vector can be read from any cell
    const int voxels = patterns.rows();
    const int trials = patterns.columns();
    // Whatever the data's unit, fourth powers must fit in a float.
    double squares = 0;
    for (int voxel = 0; voxel < voxels; ++voxel)
        squares += dot(patterns.row(voxel), patterns.row(voxel));
    const auto unit = static_cast<float>(squares > 0 ? std::sqrt(1.0 * voxels * trials / squares) : 1);
    for (float& value : patterns.values())
        value *= unit;
    const FloatView all = viewOf(patterns);
    if (10 * voxels >= 7 * training) {
        Array2D<float> gram(trials, trials + overhang);
        multiplyInto(viewOf(gram).columnsBetween(0, trials), all.transposed(), all);
        return
            [gram = std::move(gram), voxels](const TrialFold& fold, std::span<const int> labels, Evidence& evidence) {
                HWY_DYNAMIC_DISPATCH(weighAmongTrials)(gram, voxels, fold, labels, evidence);
            };
    }
    Array2D<float> scatter(voxels, voxels);
    multiplyInto(viewOf(scatter), all, all.transposed());
    Array2D<float> byTrial(trials, voxels + overhang);
    for (int voxel = 0; voxel < voxels; ++voxel)
        for (int trial = 0; trial < trials; ++trial)
            byTrial(trial, voxel) = patterns(voxel, trial);
    return [scatter = std::move(scatter),
            byTrial = std::move(byTrial)](const TrialFold& fold, std::span<const int> labels, Evidence& evidence) {
        HWY_DYNAMIC_DISPATCH(weighAmongVoxels)(scatter, byTrial, fold, labels, evidence);
    };
}

} // namespace voxicon
#endif
