#include "core/methods/decoding/decoding_kernel.h"

#include "core/base/scratch.h"
#include "core/jobs/job.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/decoding/decoding_kernel.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Integers = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;
using Counts = hn::Vec<Integers>;

constexpr Floats floats;
constexpr Integers integers;
constexpr int lanes = hn::MaxLanes(floats);
constexpr int panelCodes = 3;
constexpr int tileRows = DecodingActivity::tileRows;
constexpr int registerRows = HWY_REGISTERS >= 32 ? tileRows : tileRows / 2;

/// Goes through the models' codes a few at a time. Each such panel is shuffled once and serves every brain.
/// With `byPair`, each pair has a count of its own.
template <bool byPair> class Decoder {
public:
    Decoder(std::span<const DecodingActivity* const> activities, std::span<const ArrangedCodes> models)
        : activities_(activities), models_(models), size_(activities[0]->weights.rows()),
          pairs_(std::size_t{1} * size_ * (size_ - 1) / 2), orders_(size_, lanes),
          net_(byPair ? static_cast<int>(pairs_) : count(activities), lanes) {
        const std::size_t panel = std::size_t{panelCodes} * (size_ + tileRows);
        codes_ = threadScratch<Vector>(3 * panel + pairs_ * activities.size());
        scales_ = codes_ + panel;
        dots_ = scales_ + panel;
        halves_ = dots_ + panel;
        for (int lane = 0; lane < lanes; ++lane) {
            // Rounding errors add up like a random walk; this is over ten times their spread.
            doubt_[lane] = 4e-7F * (8 + std::sqrt(static_cast<float>(size_))) * model(lane).codes->largestScale;
            for (int i = 0; i < size_; ++i)
                orders_(i, lane) = model(lane).order[i];
        }
    }

    Array2D<int> run() {
        for (int first = 0; first < size_; first += panelCodes) {
            if (first % (16 * panelCodes) == 0)
                checkpoint();
            shufflePanel(first);
            for (int activity = 0; activity < count(activities_); ++activity) {
                multiply(*activities_[activity]);
                for (int j = first; j < std::min(size_, first + panelCodes); ++j)
                    judgePairs(activity, j, j - first);
            }
        }
        return net_;
    }

private:
    [[nodiscard]] const ArrangedCodes& model(int lane) const { return models_[std::min(lane, count(models_) - 1)]; }

    void shufflePanel(int first) {
        for (int column = 0; column < panelCodes; ++column) {
            std::array<const SimilarityCodes::Cell*, lanes> rows{};
            for (int lane = 0; lane < lanes; ++lane)
                rows[lane] = model(lane).codes->cells.row(orders_(std::min(first + column, size_ - 1), lane)).data();
            for (int i = 0; i < size_; ++i) {
                auto* codes = reinterpret_cast<float*>(&codes_[i * panelCodes + column]);
                auto* scales = reinterpret_cast<float*>(&scales_[i * panelCodes + column]);
                const int* order = &orders_(i, 0);
                HWY_UNROLL(16)
                for (int lane = 0; lane < lanes; ++lane) {
                    const SimilarityCodes::Cell cell = rows[lane][order[lane]];
                    codes[lane] = cell.code;
                    scales[lane] = cell.scale;
                }
            }
        }
    }

    HWY_NOINLINE void multiply(const DecodingActivity& activity) {
        for (int first = 0; first < size_; first += registerRows) {
            const float* tile = &activity.tiles(first / tileRows, first % tileRows);
            Vector sums[registerRows * panelCodes];
            HWY_UNROLL(24)
            for (Vector& sum : sums)
                sum = hn::Zero(floats);
            HWY_UNROLL(2)
            for (const Vector *codes = codes_, *end = codes_ + std::ptrdiff_t{size_} * panelCodes; codes != end;
                 codes += panelCodes, tile += tileRows) {
                HWY_UNROLL(24)
                for (int at = 0; at < registerRows * panelCodes; ++at)
                    sums[at] = hn::MulAdd(hn::Set(floats, tile[at / panelCodes]), codes[at % panelCodes], sums[at]);
            }
            HWY_UNROLL(24)
            for (int at = 0; at < registerRows * panelCodes; ++at)
                dots_[first * panelCodes + at] = sums[at];
        }
    }

    // A pair's margin is the sum of two halves, one from each model code. The earlier half waits in halves_.
    HWY_NOINLINE void judgePairs(int activity, int j, int column) {
        const DecodingActivity::Weights* weights = activities_[activity]->weights.row(j).data();
        const Vector* dots = dots_ + column;
        const Vector* codes = codes_ + column;
        const Vector* scales = scales_ + column;
        const Vector own = dots[std::ptrdiff_t{j} * panelCodes];
        const auto half = [=](std::ptrdiff_t i) HWY_ATTR {
            Vector sum = hn::Mul(hn::Set(floats, weights[i].matched), own);
            sum = hn::NegMulAdd(hn::Set(floats, weights[i].swapped), dots[i * panelCodes], sum);
            sum = hn::NegMulAdd(hn::Set(floats, weights[i].overlap), codes[i * panelCodes], sum);
            return hn::Mul(sum, scales[i * panelCodes]);
        };
        Vector* halves = halves_ + pairs_ * activity;
        const Vector* earlier = halves + std::size_t{1} * j * (j - 1) / 2;
        const Vector doubt =
            hn::Mul(hn::LoadU(floats, doubt_.data()), hn::Set(floats, activities_[activity]->largestScale));
        Counts net = hn::Zero(integers);
        auto anyDoubt = hn::MaskFalse(floats);
        for (int i = 0; i < j; ++i) {
            const Vector margin = hn::Add(half(i), earlier[i]); // NaN, a tie, fails all three comparisons
            const auto minusOneIf = [](auto mask)
                                        HWY_ATTR { return hn::VecFromMask(integers, hn::RebindMask(integers, mask)); };
            const Counts outcome =
                hn::Sub(minusOneIf(hn::Lt(margin, hn::Neg(doubt))), minusOneIf(hn::Gt(margin, doubt)));
            if (byPair)
                hn::StoreU(outcome, integers, &net_(j * (j - 1) / 2 + i, 0));
            else
                net = hn::Add(net, outcome);
            anyDoubt = hn::Or(anyDoubt, hn::Le(hn::Abs(margin), doubt));
        }
        hn::StoreU(hn::Add(net, hn::LoadU(integers, &net_(activity, 0))), integers, &net_(activity, 0));
        for (int i = hn::AllFalse(floats, anyDoubt) ? j : 0; i < j; ++i)
            if (const auto doubtful = hn::Le(hn::Abs(hn::Add(half(i), earlier[i])), doubt);
                !hn::AllFalse(floats, doubtful))
                decideInDouble(hn::BitsFromMask(floats, doubtful), activity, i, j);
        for (std::ptrdiff_t i = j + 1, size = size_, at = i * j / 2 + j; i < size; at += i++)
            halves[at] = half(i);
    }

    HWY_NOINLINE void decideInDouble(std::uint64_t doubtfulLanes, int activity, int i, int j) {
        for (int lane = 0; lane < count(models_); ++lane)
            if (((doubtfulLanes >> lane) & 1U) != 0)
                net_(byPair ? j * (j - 1) / 2 + i : activity, lane) += outcomeOf(pairMargin(
                    *activities_[activity]->similarity, *model(lane).codes->similarity, model(lane).order, i, j));
    }

    std::span<const DecodingActivity* const> activities_;
    std::span<const ArrangedCodes> models_;
    int size_;
    std::size_t pairs_;
    Array2D<int> orders_;
    Array2D<int> net_;
    std::array<float, lanes> doubt_{};
    Vector* codes_;
    Vector* scales_;
    Vector* dots_;
    Vector* halves_;
};

} // namespace

int laneCount() { return lanes; }

Array2D<int> decode(std::span<const DecodingActivity* const> activities, std::span<const ArrangedCodes> models,
                    bool byPair) {
    return byPair ? Decoder<true>(activities, models).run() : Decoder<false>(activities, models).run();
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(laneCount);
HWY_EXPORT(decode);

int decodingLanes() { return HWY_DYNAMIC_DISPATCH(laneCount)(); }

Array2D<int> netRightPairs(std::span<const DecodingActivity* const> activities, std::span<const ArrangedCodes> models) {
    return HWY_DYNAMIC_DISPATCH(decode)(activities, models, false);
}

Array2D<int> pairOutcomes(const DecodingActivity& activity, std::span<const ArrangedCodes> models) {
    return HWY_DYNAMIC_DISPATCH(decode)(std::array{&activity}, models, true);
}

DecodingActivity::DecodingActivity(const Matrix& matrix)
    : similarity(&matrix), tiles(ceilDivide(matrix.rows(), tileRows), matrix.rows() * tileRows),
      weights(matrix.rows(), matrix.rows()) {
    const SimilarityCodes codes(matrix);
    largestScale = codes.largestScale;
    const float share = 1.0F / static_cast<float>(matrix.rows() - 2);
    for (int j = 0; j < matrix.rows(); ++j) {
        for (int i = 0; i < matrix.rows(); ++i) {
            const SimilarityCodes::Cell own = codes.cells(j, i);
            const SimilarityCodes::Cell other = codes.cells(i, j);
            tiles(j / tileRows, i * tileRows + j % tileRows) = own.code;
            weights(j, i) = {.matched = own.scale,
                             .swapped = other.scale,
                             .overlap = (1 + share) * own.scale * own.code - share * other.scale * other.code};
        }
    }
}

} // namespace voxicon
#endif
