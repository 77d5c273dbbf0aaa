#include "core/space/resampling.h"

#include "core/base/matrix.h"
#include "core/jobs/job.h"

#include <cstring>

namespace voxicon {
namespace {

using Four = float __attribute__((vector_size(16))); // every processor has these, so there is nothing to choose

Four weightsAt(float t) {
    return ((Four{-0.5F, 1.5F, -1.5F, 0.5F} * t + Four{1, -2.5F, 2, -0.5F}) * t + Four{-0.5F, 0, 0.5F, 0}) * t +
           Four{0, 1, 0, 0};
}

} // namespace

float cubicAt(std::span<const float> values, const Shape& shape, const VoxelPosition& position) {
    std::array<Four, 3> weights{};
    std::array<std::array<int, 4>, 3> offsets{};
#pragma GCC unroll 3
    for (int axis = 0, stride = 1; axis < 3; stride *= shape[axis++]) {
        const double inside = std::clamp(position[axis], 0.0, shape[axis] - 1.0);
        const auto below = static_cast<int>(inside);
        weights[axis] = weightsAt(static_cast<float>(inside - below));
        for (int tap = 0; tap < 4; ++tap)
            offsets[axis][tap] = stride * std::clamp(below + tap - 1, 0, shape[axis] - 1);
    }
    const auto& [along, rows, sheets] = offsets;
    const bool adjacent = along[3] - along[0] == 3;
    Four sum{};
    for (int k = 0; k < 4; ++k) {
        Four sheet{};
#pragma GCC unroll 4
        for (int j = 0; j < 4; ++j) {
            const float* row = &values[sheets[k] + rows[j]];
            Four some;
            if (adjacent)
                std::memcpy(&some, row + along[0], sizeof some);
            else
                some = Four{row[along[0]], row[along[1]], row[along[2]], row[along[3]]};
            sheet += some * weights[1][j];
        }
        sum += sheet * weights[2][k];
    }
    sum *= weights[0];
    return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

void reslice(std::span<const float> values, const Grid& grid, const Affine& move, std::span<float> result) {
    const Affine inVoxels = after(inverse(grid.affine()), after(move, grid.affine()));
    const Shape& shape = grid.shape();
    for (int k = 0, cell = 0; k < shape[2]; ++k)
        for (int j = 0; j < shape[1]; ++j)
            for (int i = 0; i < shape[0]; ++i)
                result[cell++] = cubicAt(values, shape, applied(inVoxels, {1.0 * i, 1.0 * j, 1.0 * k}));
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
    std::ranges::replace_if(values, [](float value) { return !std::isfinite(value); }, 0.0F);
    std::vector<float> padded;
    if (width > 0) {
        for (int axis = 0, stride = 1; axis < 3; stride *= grid.shape()[axis++]) {
            const int length = grid.shape()[axis];
            const double sigma = width / 2.3548200450309493 / grid.spacing(axis);
            const int reach = std::min(length, static_cast<int>(std::ceil(3 * sigma)));
            std::vector<float> weights;
            for (int step = -reach; step <= reach; ++step)
                weights.push_back(static_cast<float>(std::exp(-step * step / (2 * sigma * sigma))));
            const float total = std::reduce(weights.begin(), weights.end());
            padded.resize(static_cast<std::size_t>(length + 2 * reach) * stride);
            for (int first = 0, size = length * stride; first < count(values); first += size) {
                float* block = &values[first];
                std::copy_n(block, size, &padded[reach * stride]);
                for (int beyond = 0; beyond < reach; ++beyond) {
                    std::copy_n(block, stride, &padded[beyond * stride]);
                    std::copy_n(block + size - stride, stride, &padded[(reach + length + beyond) * stride]);
                }
                std::fill_n(block, size, 0.0F);
                for (int tap = 0; tap < count(weights); ++tap) {
                    const float* source = &padded[tap * stride];
                    const float weight = weights[tap] / total;
                    for (int at = 0; at < size; ++at)
                        block[at] += weight * source[at];
                }
            }
        }
    }
}

} // namespace voxicon
