#include "core/methods/decoding/similarity_codes.h"

#include "core/base/linear_algebra.h"

#include <algorithm>
#include <cmath>

namespace voxicon {
namespace {

/// The cells of `row`, in `order` if there is one, without those at i and j; centred.
std::vector<double> centredRest(std::span<const double> row, std::span<const int> order, int i, int j) {
    std::vector<double> rest;
    rest.reserve(row.size());
    for (int at = 0; at < count(row); ++at)
        if (at != i && at != j)
            rest.push_back(row[order.empty() ? at : order[at]]);
    centre(rest);
    return rest;
}

} // namespace

SimilarityCodes::SimilarityCodes(const Matrix& matrix) : similarity(&matrix), cells(matrix.rows(), matrix.rows()) {
    const int size = matrix.rows();
    const double share = 1.0 / (size - 2);
    Matrix codes(size, size);
    Matrix scales(size, size);
    for (int i = 0; i < size; ++i) {
        const std::vector<double> code = centredRest(matrix.row(i), {}, i, i);
        const double length = std::sqrt(dot(code, code));
        if (length > 0) {
            for (int j = 0; j < size; ++j) {
                if (j == i)
                    continue;
                codes(i, j) = code[j < i ? j : j - 1] / length;
                double restSquared = 1 - (1 + share) * codes(i, j) * codes(i, j);
                if (restSquared < 1e-3) { // the subtraction has cancelled too many digits to tell whether it is 0
                    const std::vector<double> rest = centredRest(matrix.row(i), {}, i, j);
                    restSquared = dot(rest, rest) / (length * length);
                }
                scales(i, j) = restSquared > 0 ? 1 / std::sqrt(restSquared) : 0;
            }
        }
    }
    const auto alike = [&](int i, int j) {
        for (int at = 0; at < size; ++at)
            if (at != i && at != j &&
                std::abs((codes(i, at) + share * codes(i, j)) * scales(i, j) -
                         (codes(j, at) + share * codes(j, i)) * scales(j, i)) > 1e-11)
                return false;
        return true;
    };
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j) {
            const bool tie = i == j || alike(i, j);
            cells(i, j) = {.code = static_cast<float>(codes(i, j)),
                           .scale = tie ? NAN : static_cast<float>(std::min(scales(i, j), 1e9))};
            if (!tie)
                largestScale = std::max(largestScale, cells(i, j).scale);
        }
    }
}

double pairMargin(const Matrix& activity, const Matrix& model, std::span<const int> order, int i, int j) {
    const auto difference = [&](const Matrix& matrix, std::span<const int> arranged) {
        std::vector<double> first = centredRest(matrix.row(arranged.empty() ? i : arranged[i]), arranged, i, j);
        std::vector<double> second = centredRest(matrix.row(arranged.empty() ? j : arranged[j]), arranged, i, j);
        scaleToUnit(first);
        scaleToUnit(second);
        addScaled(first, second, -1);
        return first;
    };
    return dot(difference(activity, {}), difference(model, order));
}

} // namespace voxicon
