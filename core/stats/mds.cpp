#include "core/stats/mds.h"

#include "core/base/linear_algebra.h"

#include <cmath>

namespace voxicon {

PlaneMap scaleToPlane(const Matrix& similarity) {
    const int size = similarity.rows();
    Matrix products = centredBothWays(similarity);
    double total = 0;
    for (int row = 0; row < size; ++row)
        total += products(row, row);
    const Eigenpairs axes = leadingEigenpairs(std::move(products), std::min(2, size));
    PlaneMap map{.points = Matrix(size, 2)};
    for (int axis = 0; axis < count(axes.values); ++axis) {
        const double variance = axes.values[axis] > 1e-9 * std::abs(total) ? axes.values[axis] : 0; // or it is rounding
        map.explained[axis] = total > 0 ? variance / total : 0;
        for (int row = 0; row < size; ++row)
            map.points(row, axis) = std::sqrt(variance / 2) * axes.vectors(axis, row);
    }
    return map;
}

} // namespace voxicon
