#pragma once

#include <array>

namespace voxicon {

using Triple = std::array<double, 3>;
using Affine = std::array<std::array<double, 4>, 3>;

constexpr Affine identityAffine{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

[[nodiscard]] inline Triple applied(const Affine& affine, const Triple& point) {
    Triple result{};
    for (int row = 0; row < 3; ++row)
        result[row] =
            affine[row][0] * point[0] + affine[row][1] * point[1] + affine[row][2] * point[2] + affine[row][3];
    return result;
}

/// `inner`, and then `outer`.
[[nodiscard]] Affine after(const Affine& outer, const Affine& inner);
[[nodiscard]] double determinant(const Affine& affine);
/// Throws if there is none.
[[nodiscard]] Affine inverse(const Affine& affine);
[[nodiscard]] Affine translation(const Triple& shift);

/// Translations along x, y and z in mm, then rotations about them in radians.
using Motion = std::array<double, 6>;

/// Right-handed rotations about x, then y, then z through `centre`, and then the translation.
[[nodiscard]] Affine affineOf(const Motion& motion, const Triple& centre);
[[nodiscard]] Motion motionOf(const Affine& rigid, const Triple& centre);

} // namespace voxicon
