#pragma once

#include "core/methods/folds.h"

namespace voxicon {

/// The inverse of a symmetric matrix's block of a fold's two stimuli; or of its one, with zeros for the other.
struct PairInverse {
    PairInverse(const Matrix& matrix, HeldOut fold) {
        const double aa = matrix(fold.front(), fold.front());
        const double ab = fold.size() > 1 ? matrix(fold[0], fold[1]) : 0;
        const double bb = fold.size() > 1 ? matrix(fold[1], fold[1]) : 1;
        const double scale = 1 / (aa * bb - ab * ab);
        rows = {{{bb * scale, -ab * scale}, {-ab * scale, fold.size() > 1 ? aa * scale : 0}}};
    }

    std::array<std::array<double, 2>, 2> rows{};
};

/// For each fold, the squared leave-one-out error over its training stimuli. `maker` turns targets into the residuals
/// of a fit to all stimuli, and `products` are those of the residuals.
void leaveOneMoreOut(const Matrix& maker, const Matrix& products, std::span<const HeldOut> folds,
                     std::span<double> errors);

} // namespace voxicon
