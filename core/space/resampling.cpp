#include "core/space/resampling.h"

#include "core/base/matrix.h"
#include "core/jobs/job.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/resampling.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<float> floats;
constexpr int width = hn::MaxLanes(floats);
using Floats = hn::Vec<hn::ScalableTag<float>>;

/// The weights of the four taps are cubics in the fraction. A row for each power, from the third down.
constexpr float cubics[4][4] = {{-0.5F, 1.5F, -1.5F, 0.5F}, {1, -2.5F, 2, -0.5F}, {-0.5F, 0, 0.5F, 0}, {0, 1, 0, 0}};

template <class Vector> HWY_INLINE Vector cubicOf(Vector t, const auto& coefficient) {
    return hn::MulAdd(hn::MulAdd(hn::MulAdd(coefficient(0), t, coefficient(1)), t, coefficient(2)), t, coefficient(3));
}

/// Where the four taps around `below` lie along an axis.
HWY_INLINE std::array<int, 4> tapsAround(int below, int length, int stride) {
    return {stride * std::max(below - 1, 0), stride * below, stride * std::min(below + 1, length - 1),
            stride * std::min(below + 2, length - 1)};
}

/// An image whose rows go on at both ends, so that a vector can be read from anywhere near one.
class PaddedRows {
public:
    PaddedRows(std::span<const float> values, const Shape& shape)
        : shape_(shape), rows_(shape[1] * shape[2], shape[0] + 2 * margin) {
        for (int row = 0; row < rows_.rows(); ++row) {
            const auto own = slice(values, row * shape[0], shape[0]);
            std::fill_n(std::ranges::copy(own, std::fill_n(&rows_(row, 0), margin, own.front())).out, margin,
                        own.back());
        }
    }

    /// At a place for each lane. Those that have moved by the same whole voxels are read together, and after a small
    /// movement that is nearly always all.
    [[nodiscard]] Floats at(const Floats (&places)[3]) const {
        Floats shifts[3];
        Floats weights[3][4];
        for (int axis = 0; axis < 3; ++axis) {
            const Floats inside =
                hn::Clamp(places[axis], hn::Zero(floats), hn::Set(floats, static_cast<float>(shape_[axis] - 1)));
            const Floats below = hn::Floor(inside);
            shifts[axis] = axis == 0 ? below - hn::Iota(floats, 0) : below;
            HWY_UNROLL(4)
            for (int tap = 0; tap < 4; ++tap)
                weights[axis][tap] =
                    cubicOf(inside - below, [&](int power) HWY_ATTR { return hn::Set(floats, cubics[power][tap]); });
        }
        Floats result = hn::Zero(floats);
        for (auto open = hn::FirstN(floats, width); !hn::AllFalse(floats, open);) {
            const std::size_t lane = hn::FindKnownFirstTrue(floats, open);
            std::array<int, 3> shift{};
            auto alike = open;
            for (int axis = 0; axis < 3; ++axis) {
                const float own = hn::ExtractLane(shifts[axis], lane);
                shift[axis] = static_cast<int>(own);
                alike = hn::And(alike, shifts[axis] == hn::Set(floats, own));
            }
            result = hn::IfThenElse(alike, sumAround(shift, weights), result);
            open = hn::AndNot(alike, open);
        }
        return result;
    }

private:
    static constexpr int margin = width + 2;

    [[nodiscard]] HWY_INLINE Floats sumAround(const std::array<int, 3>& shift, const Floats (&weights)[3][4]) const {
        const std::array rows = tapsAround(shift[1], shape_[1], rows_.columns());
        const std::array sheets = tapsAround(shift[2], shape_[2], rows_.columns() * shape_[1]);
        Floats sum = hn::Zero(floats);
        for (int k = 0; k < 4; ++k) {
            Floats sheet = hn::Zero(floats);
            HWY_UNROLL(4)
            for (int j = 0; j < 4; ++j) {
                const float* first = rows_.values().data() + sheets[k] + rows[j] + margin + shift[0] - 1;
                Floats row = weights[0][0] * hn::LoadU(floats, first);
                HWY_UNROLL(3)
                for (int i = 1; i < 4; ++i)
                    row = hn::MulAdd(weights[0][i], hn::LoadU(floats, first + i), row);
                sheet = hn::MulAdd(weights[1][j], row, sheet);
            }
            sum = hn::MulAdd(weights[2][k], sheet, sum);
        }
        return sum;
    }

    Shape shape_;
    Array2D<float> rows_;
};

} // namespace

float cubicOfOne(std::span<const float> values, const Shape& shape, const VoxelPosition& position) {
    constexpr hn::FixedTag<float, 4> four;
    float weights[3][4];
    std::array<std::array<int, 4>, 3> offsets{};
    HWY_UNROLL(3)
    for (int axis = 0, stride = 1; axis < 3; stride *= shape[axis++]) {
        const double inside = std::clamp(position[axis], 0.0, shape[axis] - 1.0);
        const auto below = static_cast<int>(inside);
        hn::StoreU(cubicOf(hn::Set(four, static_cast<float>(inside - below)),
                           [&](int power) HWY_ATTR { return hn::LoadU(four, cubics[power]); }),
                   four, weights[axis]);
        offsets[axis] = tapsAround(below, shape[axis], stride);
    }
    const auto& [along, rows, sheets] = offsets;
    const bool adjacent = along[3] - along[0] == 3;
    auto sum = hn::Zero(four);
    for (int k = 0; k < 4; ++k) {
        auto sheet = hn::Zero(four);
        HWY_UNROLL(4)
        for (int j = 0; j < 4; ++j) {
            const float* row = &values[sheets[k] + rows[j]];
            const auto some =
                adjacent ? hn::LoadU(four, row + along[0])
                         : hn::Dup128VecFromValues(four, row[along[0]], row[along[1]], row[along[2]], row[along[3]]);
            sheet = hn::MulAdd(some, hn::Set(four, weights[1][j]), sheet);
        }
        sum = hn::MulAdd(sheet, hn::Set(four, weights[2][k]), sum);
    }
    return hn::ReduceSum(four, sum * hn::LoadU(four, weights[0]));
}

void cubicOfAll(std::span<const float> values, const Shape& shape, const Affine& inVoxels, std::span<float> result) {
    const PaddedRows padded(values, shape);
    for (int k = 0, row = 0; k < shape[2]; ++k) {
        for (int j = 0; j < shape[1]; ++j, row += shape[0]) {
            const VoxelPosition start = applied(inVoxels, {0.0, 1.0 * j, 1.0 * k});
            for (int i = 0; i < shape[0]; i += width) {
                Floats places[3];
                for (int axis = 0; axis < 3; ++axis)
                    places[axis] =
                        hn::MulAdd(hn::Iota(floats, i), hn::Set(floats, static_cast<float>(inVoxels[axis][0])),
                                   hn::Set(floats, static_cast<float>(start[axis])));
                hn::StoreN(padded.at(places), floats, &result[row + i], shape[0] - i);
            }
        }
    }
}

/// `sources` has, for each weight, the values that it multiplies.
void weightedSum(std::span<const float* const> sources, std::span<const float> weights, std::span<float> result) {
    const int size = count(result);
    int at = 0;
    for (; at + 4 * width <= size; at += 4 * width) {
        Floats sums[4] = {hn::Zero(floats), hn::Zero(floats), hn::Zero(floats), hn::Zero(floats)};
        for (int tap = 0; tap < count(weights); ++tap) {
            HWY_UNROLL(4)
            for (int part = 0; part < 4; ++part)
                sums[part] = hn::MulAdd(hn::Set(floats, weights[tap]),
                                        hn::LoadU(floats, sources[tap] + at + part * width), sums[part]);
        }
        HWY_UNROLL(4)
        for (int part = 0; part < 4; ++part)
            hn::StoreU(sums[part], floats, &result[at + part * width]);
    }
    for (; at < size; at += width) {
        Floats sum = hn::Zero(floats);
        for (int tap = 0; tap < count(weights); ++tap)
            sum = hn::MulAdd(hn::Set(floats, weights[tap]), hn::LoadN(floats, sources[tap] + at, size - at), sum);
        hn::StoreN(sum, floats, &result[at], size - at);
    }
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {
namespace {

HWY_EXPORT(cubicOfOne);
HWY_EXPORT(cubicOfAll);
HWY_EXPORT(weightedSum);

std::vector<float> gaussian(double sigma, int mostReach) {
    const int reach = std::min(mostReach, static_cast<int>(std::ceil(3 * sigma)));
    std::vector<float> weights;
    for (int step = -reach; step <= reach; ++step)
        weights.push_back(static_cast<float>(std::exp(-step * step / (2 * sigma * sigma))));
    std::ranges::for_each(weights, [total = std::reduce(weights.begin(), weights.end())](float& one) { one /= total; });
    return weights;
}

} // namespace

float cubicAt(std::span<const float> values, const Shape& shape, const VoxelPosition& position) {
    return HWY_DYNAMIC_DISPATCH(cubicOfOne)(values, shape, position);
}

void reslice(std::span<const float> values, const Grid& grid, const Affine& move, std::span<float> result) {
    HWY_DYNAMIC_DISPATCH(cubicOfAll)(values, grid.shape(), after(inverse(grid.affine()), after(move, grid.affine())),
                                     result);
}

Volume resampled(const Volume& source, const Grid& grid, const std::function<WorldPoint(const WorldPoint&)>& sourceOf) {
    Volume result{.grid = grid, .values = std::vector<float>(grid.cells())};
    const int sheet = grid.shape()[0] * grid.shape()[1];
    parallelFor(grid.shape()[2], [&](int k) {
        for (int cell = k * sheet; cell < (k + 1) * sheet; ++cell) {
            const VoxelPosition position = source.grid.toVoxel(sourceOf(grid.centreOf(cell)));
            if (const float nearest = source.atVoxel(position); nearest != 0 && std::isfinite(nearest)) {
                const float value = cubicAt(source.values, source.grid.shape(), position);
                result.values[cell] = std::isfinite(value) ? value : nearest;
            }
        }
    });
    return result;
}

void smooth(std::span<float> values, const Grid& grid, double width) {
    for (float& value : values)
        value = std::isfinite(value) ? value : 0;
    std::vector<float> padded;
    for (int axis = 0, stride = 1; axis < 3 && width > 0; stride *= grid.shape()[axis++]) {
        const int length = grid.shape()[axis];
        const std::vector<float> weights = gaussian(width / 2.3548200450309493 / grid.spacing(axis), length);
        const int reach = count(weights) / 2;
        // Along the last axis, a row of each sheet at a time, so that the taps stay in the cache.
        const int across = axis == 2 ? grid.shape()[0] : stride;
        padded.resize(static_cast<std::size_t>(length + 2 * reach) * across);
        std::vector<const float*> sources(weights.size());
        for (int line = 0; line < count(values) / length / across; ++line) {
            float* block = &values[axis == 2 ? line * across : line * length * stride];
            const int together = axis == 2 ? 1 : length;
            for (int step = 0; step < length; step += together)
                std::copy_n(block + step * stride, together * across, &padded[(reach + step) * across]);
            for (int beyond = 0; beyond < reach; ++beyond) {
                std::copy_n(block, across, &padded[beyond * across]);
                std::copy_n(block + (length - 1) * stride, across, &padded[(reach + length + beyond) * across]);
            }
            for (int step = 0; step < length; step += together) {
                for (int tap = 0; tap < count(weights); ++tap)
                    sources[tap] = &padded[(step + tap) * across];
                HWY_DYNAMIC_DISPATCH(weightedSum)(sources, weights,
                                                  std::span(block + step * stride, together * across));
            }
        }
    }
}

} // namespace voxicon
#endif
