#include "core/space/affine.h"

#include "core/base/error.h"

#include <cmath>

namespace voxicon {
namespace {

double cofactor(const Affine& a, int row, int column) {
    return a[(row + 1) % 3][(column + 1) % 3] * a[(row + 2) % 3][(column + 2) % 3] -
           a[(row + 1) % 3][(column + 2) % 3] * a[(row + 2) % 3][(column + 1) % 3];
}

} // namespace

Affine after(const Affine& outer, const Affine& inner) {
    Affine result{};
    for (int row = 0; row < 3; ++row) {
        result[row][3] = outer[row][3];
        for (int column = 0; column < 4; ++column)
            for (int along = 0; along < 3; ++along)
                result[row][column] += outer[row][along] * inner[along][column];
    }
    return result;
}

double determinant(const Affine& affine) {
    return affine[0][0] * cofactor(affine, 0, 0) + affine[0][1] * cofactor(affine, 0, 1) +
           affine[0][2] * cofactor(affine, 0, 2);
}

Affine inverse(const Affine& affine) {
    const double volume = determinant(affine);
    Affine result{};
    for (int row = 0; row < 3; ++row) {
        for (int axis = 0; axis < 3; ++axis) {
            result[row][axis] = cofactor(affine, axis, row) / volume;
            result[row][3] -= result[row][axis] * affine[axis][3];
        }
        if (!std::isfinite(result[row][3]))
            throw Error(Tr::tr("the header's affine gives the voxels no size or position. Repair the header"));
    }
    return result;
}

Affine translation(const Triple& shift) { return {{{1, 0, 0, shift[0]}, {0, 1, 0, shift[1]}, {0, 0, 1, shift[2]}}}; }

Affine affineOf(const Motion& motion, const Triple& centre) {
    Affine result = translation({-centre[0], -centre[1], -centre[2]});
    for (int axis = 0; axis < 3; ++axis) {
        const int a = (axis + 1) % 3;
        const int b = (axis + 2) % 3;
        Affine turn = identityAffine;
        turn[a][a] = turn[b][b] = std::cos(motion[3 + axis]);
        turn[b][a] = std::sin(motion[3 + axis]);
        turn[a][b] = -turn[b][a];
        result = after(turn, result);
    }
    return after(translation({centre[0] + motion[0], centre[1] + motion[1], centre[2] + motion[2]}), result);
}

Motion motionOf(const Affine& rigid, const Triple& centre) {
    const Triple moved = applied(rigid, centre);
    return {moved[0] - centre[0],    moved[1] - centre[1],
            moved[2] - centre[2],    std::atan2(rigid[2][1], rigid[2][2]),
            std::asin(-rigid[2][0]), std::atan2(rigid[1][0], rigid[0][0])};
}

} // namespace voxicon
