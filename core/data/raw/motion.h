#pragma once

#include "core/base/matrix.h"
#include "core/space/grid.h"

namespace voxicon {

/// Finds how the head has moved since a reference volume, by least squares. Safe to share between threads.
/// The reference's gradients serve every volume, which a general optimiser could not use (Baker and Matthews 2004).
class MotionEstimator {
public:
    /// Throws if the image is too thin or too flat to show a movement.
    explicit MotionEstimator(const Volume& reference);

    /// Takes a point of the reference to where it is in `values`.
    [[nodiscard]] Affine estimate(std::span<const float> values, Affine start) const;

private:
    struct Sample {
        VoxelPosition position;
        std::array<double, 8> effects; ///< Of the six motions, a gain and an offset; the gain's is its value.
    };
    struct Level {
        double width;
        std::vector<Sample> samples;
    };

    [[nodiscard]] Level levelOf(Volume reference, double width, double spacing) const;
    [[nodiscard]] Affine refine(const Level& level, std::span<const float> values, Affine move) const;

    Grid grid_;
    std::vector<Level> levels_;
};

/// Power et al.'s (2012) sum of the changes from the row before, with rotations on a sphere of 50 mm.
[[nodiscard]] double framewiseDisplacement(const Matrix& motion, int row);

} // namespace voxicon
