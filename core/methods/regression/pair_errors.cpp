#include "core/methods/regression/pair_errors.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/regression/pair_errors.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

void errorsOfPairs(const Matrix& maker, const Matrix& products, std::span<const HeldOut> folds,
                   std::span<double> errors) {
    const int size = maker.rows();
    // A stimulus that is held out, or beyond the last, gets an endless diagonal, and so adds nothing.
    Matrix diagonals(2, size + lanes);
    std::ranges::fill(diagonals.row(0), INFINITY);
    for (int i = 0; i < size; ++i)
        std::tie(diagonals(0, i), diagonals(1, i)) = std::pair(maker(i, i), products(i, i) / 2);
    for (int at = 0; at < count(folds); ++at) {
        const int a = folds[at].front();
        const int b = folds[at].back();
        const auto inverse = PairInverse(maker, folds[at]).rows;
        const Lanes ofPair[3] = {all(inverse[0][0]), all(inverse[0][1]), all(inverse[1][1])};
        const Lanes block[3] = {all(products(a, a) / 2), all(products(a, b)), all(products(b, b) / 2)};
        const double* rows[6] = {&maker(a, 0),    &maker(b, 0),     &products(a, 0),
                                 &products(b, 0), &diagonals(0, 0), &diagonals(1, 0)};
        diagonals(0, a) = diagonals(0, b) = INFINITY;
        Lanes sum = all(0);
        const auto add = [&](const auto& load) HWY_ATTR {
            const Lanes first = load(rows[0]);
            const Lanes second = load(rows[1]);
            const Lanes f = hn::MulAdd(ofPair[0], first, ofPair[1] * second);
            const Lanes g = hn::MulAdd(ofPair[1], first, ofPair[2] * second);
            const Lanes kept = hn::NegMulAdd(g, second, hn::NegMulAdd(f, first, hn::LoadU(doubles, rows[4])));
            const Lanes ofFirst = hn::MulAdd(f, block[0], hn::MulSub(g, block[1], load(rows[2])));
            const Lanes ofSecond = hn::MulSub(g, block[2], load(rows[3]));
            sum = sum + hn::MulAdd(f, ofFirst, hn::MulAdd(g, ofSecond, hn::LoadU(doubles, rows[5]))) / (kept * kept);
            HWY_UNROLL(6)
            for (const double*& row : rows)
                row += lanes;
        };
        for (int left = size; left >= lanes; left -= lanes)
            add([](const double* row) HWY_ATTR { return hn::LoadU(doubles, row); });
        if (size % lanes > 0)
            add([&](const double* row) HWY_ATTR { return hn::LoadN(doubles, row, size % lanes); });
        errors[at] = 2 * hn::ReduceSum(doubles, sum);
        diagonals(0, a) = maker(a, a);
        diagonals(0, b) = maker(b, b);
    }
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(errorsOfPairs);

void leaveOneMoreOut(const Matrix& maker, const Matrix& products, std::span<const HeldOut> folds,
                     std::span<double> errors) {
    HWY_DYNAMIC_DISPATCH(errorsOfPairs)(maker, products, folds, errors);
}

} // namespace voxicon
#endif
