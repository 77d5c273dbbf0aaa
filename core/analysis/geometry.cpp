#include "core/analysis/geometry.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/stats/ranks.h"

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
        const double variance = std::max(0.0, axes.values[axis]);
        map.explained[axis] = total > 0 ? variance / total : 0;
        for (int row = 0; row < size; ++row)
            map.points(row, axis) = std::sqrt(variance / 2) * axes.vectors(axis, row);
    }
    return map;
}

Matrix modelLikeness(std::span<const BuiltModel> models) {
    const int size = models[0].data->similarity.rows();
    Matrix ranks(count(models), size * (size - 1) / 2);
    parallelFor(count(models), [&](int model) {
        double* cell = ranks.row(model).data();
        for (int row = 0; row < size; ++row)
            cell = std::copy_n(models[model].data->similarity.row(row).data(), row, cell);
        replaceByRanks(ranks.row(model), RankScale::unit);
    });
    return rowProducts(ranks, ranks);
}

} // namespace voxicon
