// Discordant pairs are the inversions of one series in the order of the other. A merge sort counts them, and a bitonic
// one takes the same steps whatever the values, so each lane of a vector can hold a series of its own.

#include "core/methods/rsa/kendall.h"

#include "core/base/ranks.h"
#include "core/jobs/job.h"

#include <bit>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/rsa/kendall.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A key is twice a rank. Its lowest bit tells from which half of a merge it came.
template <class Key> class RankLanes {
public:
    static constexpr hn::ScalableTag<Key> keys{};
    static constexpr int width = hn::MaxLanes(keys);
    using Counts = std::array<std::int64_t, width>;

    /// The rows of `ranks` from `first` on. Average ranks keep their order and their ties when cut to whole numbers.
    RankLanes(const Matrix& ranks, int first)
        : table_(ranks.columns(), width), work_(static_cast<int>(std::bit_ceil(ranks.row(0).size())), width) {
        for (int lane = 0; lane < std::min(width, ranks.rows() - first); ++lane) {
            std::vector<int> seen(ranks.columns() + 1);
            for (int cell = 0; cell < ranks.columns(); ++cell) {
                const auto rank = static_cast<int>(ranks(first + lane, cell));
                table_(cell, lane) = static_cast<Key>(2 * rank);
                untied_[lane] += cell - seen[rank]++;
            }
        }
    }

    /// Concordant pairs minus discordant ones.
    Counts net(const KendallSeries& series) {
        Counts sums = untied_;
        addInversions(series.order, false, -2, sums);
        for (const auto& [first, size] : series.ties) { // whose pairs are neither
            addInversions(slice(series.order, first, size), false, 1, sums);
            addInversions(slice(series.order, first, size), true, -1, sums);
        }
        return sums;
    }

private:
    using Vector = hn::Vec<hn::ScalableTag<Key>>;

    static HWY_INLINE void order(Vector& low, Vector& high) {
        const Vector least = hn::Min(low, high);
        high = hn::Max(low, high);
        low = least;
    }

    /// Several stages of the network on each `block` of keys, in registers. The `first` of a merge mirrors its halves.
    template <int stages, bool first> void pass(int end, int block) {
        constexpr int radix = 1 << stages;
        const std::ptrdiff_t stride = std::ptrdiff_t{block} / radix * width;
        const Vector one = hn::Set(keys, 1);
        Key* const data = work_.values().data();
        for (Key* start = data; start < data + std::ptrdiff_t{end} * width; start += radix * stride) {
            for (std::ptrdiff_t offset = 0; offset < stride; offset += width) {
                Key* const left = start + offset;
                Key* const right = start + radix / 2 * stride + (first ? stride - width - offset : offset);
                Vector some[radix];
                HWY_UNROLL(8)
                for (int at = 0; at < radix / 2; ++at) {
                    const Vector low = hn::Load(keys, left + at * stride);
                    const Vector high = hn::Load(keys, right + at * stride);
                    some[at] = first ? hn::AndNot(one, low) : low;
                    some[radix / 2 + at] = first ? hn::Or(one, high) : high;
                }
                HWY_UNROLL(12)
                for (int step = 0; step < stages * radix / 2; ++step) {
                    const int gap = radix / 2 >> step / (radix / 2);
                    const int at = step % (radix / 2) / gap * 2 * gap + step % gap;
                    order(some[at], some[first && gap == radix / 2 ? radix - 1 - at : at + gap]);
                }
                HWY_UNROLL(8)
                for (int at = 0; at < radix / 2; ++at) {
                    hn::Store(some[at], keys, left + at * stride);
                    hn::Store(some[radix / 2 + at], keys, right + at * stride);
                }
            }
        }
    }

    template <bool first> void passOver(int end, int block) {
        block >= 8 ? pass<3, first>(end, block) : block == 4 ? pass<2, first>(end, block) : pass<1, first>(end, block);
    }

    /// Adds `weight` times the sum of the places that hold a key of a right half.
    void addPlaces(int end, int weight, Counts& sums) const {
        constexpr int stretch = 256; // whose sums fit any key
        for (int start = 0; start < end; start += stretch) {
            Vector passed = hn::Zero(keys);
            Vector places = passed;
            for (int at = std::min(end, start + stretch) - 1; at >= start; --at) {
                places = hn::Add(places, passed);
                passed = hn::Add(passed, hn::And(hn::Set(keys, 1), hn::Load(keys, &work_(at, 0))));
            }
            std::array<Key, width> within{};
            std::array<Key, width> number{};
            hn::StoreU(places, keys, within.data());
            hn::StoreU(passed, keys, number.data());
            for (int lane = 0; lane < width; ++lane)
                sums[lane] += weight * (within[lane] + std::int64_t{start} * number[lane]);
        }
    }

    void addInversions(std::span<const int> cells, bool backwards, int weight, Counts& sums) {
        const int size = count(cells);
        for (int at = 0; at < size; ++at)
            hn::Store(hn::Load(keys, &table_(cells[backwards ? size - 1 - at : at], 0)), keys, &work_(at, 0));
        for (int at = size; at < static_cast<int>(std::bit_ceil(cells.size())); ++at)
            hn::Store(hn::Set(keys, std::numeric_limits<Key>::max()), keys, &work_(at, 0));
        for (int half = 1; half < size; half *= 2) {
            const std::int64_t merges = ceilDivide(size - half, 2 * half);
            const auto end = static_cast<int>(merges * 2 * half);
            passOver<true>(end, 2 * half);
            for (int block = half / 4; block > 1; block /= 8)
                passOver<false>(end, block);
            // A key of a right half has moved forward by one place for each inversion.
            addPlaces(end, -weight, sums);
            const std::int64_t unmoved = merges * half * (2 * merges * half + half - 1) / 2;
            for (std::int64_t& sum : sums)
                sum += weight * unmoved;
        }
    }

    Array2D<Key> table_;
    Array2D<Key> work_;
    Counts untied_{};
};

template <class Key> void compareBy(std::span<const KendallSeries> series, const Matrix& ranks, double* taus) {
    const double pairs = ranks.columns() * (ranks.columns() - 1.0) / 2;
    for (int first = 0; first < ranks.rows(); first += RankLanes<Key>::width) {
        RankLanes<Key> lanes(ranks, first);
        for (int at = 0; at < count(series); ++at, checkpoint()) {
            const auto net = lanes.net(series[at]);
            for (int lane = 0; lane < std::min(count(net), ranks.rows() - first); ++lane)
                taus[std::ptrdiff_t{at} * ranks.rows() + first + lane] = static_cast<double>(net[lane]) / pairs;
        }
    }
}

} // namespace

void compareRanks(std::span<const KendallSeries> series, const Matrix& ranks, double* taus) {
    2 * ranks.columns() < std::numeric_limits<std::uint16_t>::max() - 1 ? compareBy<std::uint16_t>(series, ranks, taus)
                                                                        : compareBy<std::uint32_t>(series, ranks, taus);
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(compareRanks);

KendallSeries::KendallSeries(std::span<const double> values) : order(sortedOrder(values)) {
    for (int first = 0, end = 1; end <= count(order); ++end) {
        if (end < count(order) && values[order[end]] == values[order[first]])
            continue;
        if (end - first > 1)
            ties.emplace_back(first, end - first);
        first = end;
    }
}

Matrix tauA(std::span<const KendallSeries> series, const Matrix& ranks) {
    const int together = std::clamp(count(series) / 8, 1, 128); // enough to pay for laying the ranks out
    Matrix taus(count(series), ranks.rows());
    parallelFor(ceilDivide(count(series), together), [&](int part) {
        HWY_DYNAMIC_DISPATCH(compareRanks)(slice(series, part * together, together), ranks, &taus(part * together, 0));
    });
    return taus;
}

} // namespace voxicon
#endif
