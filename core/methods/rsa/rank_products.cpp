#include "core/methods/rsa/rank_products.h"

#include "core/jobs/job.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/rsa/rank_products.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Over `pairs` pairs of cells, for a tile of brains and a panel of models.
void sumTile(const std::int16_t* brains, std::ptrdiff_t stride, const std::int16_t* panel, int pairs,
             std::int32_t* sums) {
    constexpr int tall = RankProducts::tileRows;
    constexpr std::ptrdiff_t width = RankProducts::panelWidth;
    constexpr hn::CappedTag<std::int32_t, width / 2> wholes;
    constexpr hn::Repartition<std::int16_t, decltype(wholes)> halves;
    constexpr std::ptrdiff_t lanes = hn::MaxLanes(wholes);
    for (std::ptrdiff_t first = 0; first < width; first += 2 * lanes) {
        hn::Vec<decltype(wholes)> tile[2 * tall];
        HWY_UNROLL(12)
        for (auto& sum : tile)
            sum = hn::Zero(wholes);
        for (std::ptrdiff_t pair = 0; pair < pairs; ++pair) {
            const auto left = hn::LoadU(halves, panel + 2 * (pair * width + first));
            const auto right = hn::LoadU(halves, panel + 2 * (pair * width + first + lanes));
            HWY_UNROLL(6)
            for (std::ptrdiff_t row = 0; row < tall; ++row) {
                std::int32_t both = 0;
                std::memcpy(&both, brains + row * stride + 2 * pair, sizeof both);
                const auto own = hn::BitCast(halves, hn::Set(wholes, both));
                tile[2 * row] = tile[2 * row] + hn::WidenMulPairwiseAdd(wholes, own, left);
                tile[2 * row + 1] = tile[2 * row + 1] + hn::WidenMulPairwiseAdd(wholes, own, right);
            }
        }
        HWY_UNROLL(12)
        for (std::ptrdiff_t at = 0; at < std::ssize(tile); ++at)
            hn::StoreU(tile[at], wholes, sums + at / 2 * width + first + at % 2 * lanes);
    }
}

/// Returns what 1 stands for. The lowest t of n ranks, if they tie, are at t - n.
double toWholeNumbers(std::span<const double> ranks, std::int16_t* numbers) {
    constexpr hn::ScalableTag<double> doubles;
    const int size = count(ranks);
    if (std::isnan(ranks[0]))
        return notAvailable;
    auto low = hn::Zero(doubles);
    for (int at = 0; at < size; at += hn::MaxLanes(doubles))
        low = hn::Min(low, hn::LoadN(doubles, &ranks[at], size - at));
    const double lowest = hn::ReduceMin(doubles, low);
    if (lowest == 0)
        return 0;
    const double step = lowest / static_cast<double>(std::ranges::count(ranks, lowest) - size);
    const double inverse = 1 / step;
    for (int at = 0; at < size; ++at) // which rounds, as it is above 0
        numbers[at] = static_cast<std::int16_t>(static_cast<int>(ranks[at] * inverse + (size + 0.5)) - size);
    return step;
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(sumTile);
HWY_EXPORT(toWholeNumbers);

RankProducts::RankProducts(int brains, int models, int cells)
    : cells_(cells), brains_(ceilDivide(brains, tileRows) * tileRows, 2 * ceilDivide(cells, 2)),
      panels_(ceilDivide(models, panelWidth), panelWidth * brains_.columns()), brainSteps_(brains),
      modelSteps_(models) {}

void RankProducts::setBrain(int brain, std::span<const double> ranks) {
    brainSteps_[brain] = HWY_DYNAMIC_DISPATCH(toWholeNumbers)(ranks, &brains_(brain, 0));
}

void RankProducts::setModel(int model, std::span<const double> ranks) {
    std::vector<std::int16_t> numbers(cells_);
    modelSteps_[model] = HWY_DYNAMIC_DISPATCH(toWholeNumbers)(ranks, numbers.data());
    for (int cell = 0; cell < cells_; ++cell)
        panels_(model / panelWidth, 2 * (cell / 2 * panelWidth + model % panelWidth) + cell % 2) = numbers[cell];
}

void RankProducts::multiplyInto(Matrix& scores, int brains, int firstColumn) const {
    constexpr int together = 8 * tileRows;
    constexpr double most = std::numeric_limits<std::int32_t>::max();
    const int pairs = brains_.columns() / 2;
    // No part of a sum of products exceeds the sum of the squares, n³ / 3.
    const double square = 1.0 * cells_ * cells_;
    const int stretch = square * cells_ / 3 < most ? pairs : static_cast<int>(most / square / 2);
    parallelFor(ceilDivide(brains, together), [&](int task) {
        std::array<std::int32_t, std::size_t{tileRows} * panelWidth> sums{};
        for (int panel = 0; panel < panels_.rows(); ++panel) {
            for (int top = task * together; top < std::min(brains, (task + 1) * together); top += tileRows) {
                std::array<double, sums.size()> totals{};
                for (int pair = 0; pair < pairs; pair += stretch) {
                    HWY_DYNAMIC_DISPATCH(sumTile)(&brains_(top, 2 * pair), brains_.columns(),
                                                  &panels_(panel, 2 * pair * panelWidth),
                                                  std::min(stretch, pairs - pair), sums.data());
                    std::ranges::transform(totals, sums, totals.begin(), std::plus{});
                }
                const std::span steps = slice(modelSteps_, panel * panelWidth, panelWidth);
                for (int row = 0; row < std::min(tileRows, brains - top); ++row)
                    std::ranges::transform(
                        steps, slice(totals, row * panelWidth, panelWidth),
                        &scores(top + row, firstColumn + panel * panelWidth),
                        [own = brainSteps_[top + row]](double step, double total) { return own * step * total; });
            }
        }
    });
}

} // namespace voxicon
#endif
