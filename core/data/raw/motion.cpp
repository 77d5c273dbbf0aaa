#include "core/data/raw/motion.h"

#include "core/base/error.h"
#include "core/base/linear_algebra.h"
#include "core/space/resampling.h"

namespace voxicon {
namespace {

constexpr double headRadius = 50;

/// From 0 at the edge of the image, where smoothing has made values up, to 1 inside.
double trustAt(const Shape& shape, const VoxelPosition& position) {
    double trust = 1;
    for (int axis = 0; axis < 3; ++axis)
        trust *= std::clamp(std::min(position[axis], shape[axis] - 1 - position[axis]) - (shape[axis] > 12 ? 1 : 0),
                            0.0, 1.0);
    return trust;
}

} // namespace

MotionEstimator::MotionEstimator(const Volume& reference) : grid_(reference.grid) {
    // As in SPM, a whole head is sampled every 4 mm or so. A slab or an animal's head has no samples to spare.
    const bool isWholeHead = grid_.cells() * grid_.spacing(0) * grid_.spacing(1) * grid_.spacing(2) > 2e6;
    const double voxel = std::max({grid_.spacing(0), grid_.spacing(1), grid_.spacing(2), isWholeHead ? 3.0 : 2.0});
    levels_ = {levelOf(reference, 3.5 * voxel, 2.5 * voxel),
               levelOf(reference, 1.6 * voxel, std::max(voxel, isWholeHead ? 4.1 : 0))};
    if (levels_.back().samples.size() < 50)
        throw Error(Tr::tr("the first volume is too thin or too flat to show how the head moves. Untick the "
                           "participant's Realign, or set \"motion\" to false"));
}

MotionEstimator::Level MotionEstimator::levelOf(Volume reference, double width, double spacing) const {
    smooth(reference.values, grid_, width);
    const Shape& shape = grid_.shape();
    const Affine toVoxel = inverse(grid_.affine());
    const Triple centre = grid_.middle().mm;
    const auto stepOn = [&](int axis) { return std::max(1, static_cast<int>(spacing / grid_.spacing(axis))); };
    std::vector<std::pair<double, Sample>> all;
    double total = 0;
    for (int k = 1; k < shape[2] - 1; k += stepOn(2)) {
        for (int j = 1; j < shape[1] - 1; j += stepOn(1)) {
            for (int i = 1; i < shape[0] - 1; i += stepOn(0)) {
                Sample sample{.position = {1.0 * i, 1.0 * j, 1.0 * k}, .effects = {}};
                const float* value = &reference.values[grid_.cell(i, j, k)];
                auto& effects = sample.effects;
                for (int along = 0, stride = 1; along < 3; stride *= shape[along++])
                    for (int axis = 0; axis < 3; ++axis)
                        effects[axis] += (value[stride] - value[-stride]) / 2.0 * toVoxel[along][axis];
                const WorldPoint point = grid_.toWorld(sample.position);
                for (int axis = 0; axis < 3; ++axis) {
                    const int a = (axis + 1) % 3;
                    const int b = (axis + 2) % 3;
                    effects[3 + axis] = (point[a] - centre[a]) * effects[b] - (point[b] - centre[b]) * effects[a];
                }
                effects[6] = *value;
                effects[7] = 1;
                total += all.emplace_back(std::hypot(effects[0], effects[1], effects[2]), sample).first;
            }
        }
    }
    Level level{.width = width, .samples = {}};
    for (const auto& [steepness, sample] : all)
        if (steepness > 0.5 * total / count(all) && trustAt(shape, sample.position) > 0) // flat places tell nothing
            level.samples.push_back(sample);
    return level;
}

Affine MotionEstimator::refine(const Level& level, std::span<const float> values, Affine move) const {
    std::vector<float> blurred(values.begin(), values.end());
    smooth(blurred, grid_, level.width);
    Matrix squares(8, 8);
    for (int round = 0; round < 40; ++round) {
        const Affine inVoxels = after(inverse(grid_.affine()), after(move, grid_.affine()));
        const bool rebuilds = round % 8 == 0; // it only sets the pace, and hardly changes
        if (rebuilds)
            squares = Matrix(8, 8);
        std::array<double, 8> sums{};
        for (const Sample& sample : level.samples) {
            const VoxelPosition position = applied(inVoxels, sample.position);
            const double trust = trustAt(grid_.shape(), position);
            const double excess = trust * (cubicAt(blurred, grid_.shape(), position) - sample.effects[6]);
            for (int a = 0; a < 8; ++a)
                sums[a] += excess * sample.effects[a];
            if (rebuilds)
                for (int a = 0; a < 8; ++a)
                    for (int b = 0; b < 8; ++b)
                        squares(a, b) += trust * sample.effects[a] * sample.effects[b];
        }
        Matrix right(1, 8);
        std::ranges::copy(sums, right.values().begin());
        const std::optional<Matrix> solved = solveRows(squares, right);
        if (!solved || !(1 + (*solved)(0, 6) > 0.2)) // too few samples, or a volume that is blank
            break;
        Motion step{};
        double size = 0;
        for (int a = 0; a < 6; ++a) {
            step[a] = (*solved)(0, a) / (1 + (*solved)(0, 6));
            size = std::max(size, std::abs(step[a]) * (a < 3 ? 1 : headRadius));
        }
        move = after(move, inverse(affineOf(step, grid_.middle().mm)));
        if (size < (&level == &levels_.back() ? 0.002 : 0.05))
            break;
    }
    return move;
}

Affine MotionEstimator::estimate(std::span<const float> values, Affine start) const {
    for (const Level& level : levels_)
        start = refine(level, values, start);
    return start;
}

double framewiseDisplacement(const Matrix& motion, int row) {
    double sum = 0;
    if (row > 0)
        for (int column = 0; column < 6; ++column)
            sum += std::abs(motion(row, column) - motion(row - 1, column)) * (column < 3 ? 1 : headRadius);
    return sum;
}

} // namespace voxicon
