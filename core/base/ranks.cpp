#include "core/base/ranks.h"

#include "core/base/matrix.h"

#include <hwy/contrib/sort/vqsort.h>
#include <optional>

#include <algorithm>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/ranks.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {

/// Each key gets a coarse value above its position. False if the values have no finite range.
bool makeKeys(std::span<const double> values, unsigned positionBits, std::span<int> keys) {
    const int size = count(values);
    Lanes low = all(values[0]);
    Lanes high = low;
    for (int i = 0; i < size; i += lanes) {
        const Lanes some = hn::LoadNOr(low, doubles, &values[i], size - i);
        low = hn::Min(low, some);
        high = hn::Max(high, some);
    }
    const double lowest = hn::ReduceMin(doubles, low);
    const double scale = ((1U << (31 - positionBits)) - 1) / (hn::ReduceMax(doubles, high) - lowest);
    if (!std::isfinite(scale))
        return false;
    for (int i = 0; i < size; ++i)
        keys[i] = (static_cast<int>((values[i] - lowest) * scale) << positionBits) + i;
    return true;
}

/// The places whose key differs from the one before only within `mask`.
void findClose(std::span<const int> keys, int mask, std::vector<int>& close) {
    constexpr hn::ScalableTag<int> ints;
    constexpr int width = hn::MaxLanes(ints);
    for (int first = 1, size = count(keys); first < size; first += width) {
        const auto apart =
            hn::LoadN(ints, &keys[first], size - first) ^ hn::LoadN(ints, &keys[first - 1], size - first);
        if (hn::AllTrue(ints, apart > hn::Set(ints, mask)))
            continue;
        for (int i = first; i < std::min(size, first + width); ++i)
            if ((keys[i] ^ keys[i - 1]) <= mask)
                close.push_back(i);
    }
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

namespace {

HWY_EXPORT(makeKeys);
HWY_EXPORT(findClose);

/// Sorts 32-bit keys of a coarse value and a position, which is several times faster, then mends the few
/// neighbours that were too close to tell apart. Nothing if that would be many. `close` gets the places that could
/// hold the same value as the one before.
std::optional<std::vector<int>> sortCoarsely(std::span<const double> values, std::vector<int>& close) {
    if (values.empty() || values.size() >= (1U << 14U))
        return std::nullopt;
    const unsigned positionBits = std::bit_width(values.size());
    std::vector<int> keys(values.size());
    if (!HWY_DYNAMIC_DISPATCH(makeKeys)(values, positionBits, keys))
        return std::nullopt;
    sortRising(keys);
    const int mask = (1 << positionBits) - 1;
    HWY_DYNAMIC_DISPATCH(findClose)(keys, mask, close);
    for (int moves = 0; const int i : close) {
        for (int at = i;
             at > 0 && (keys[at] ^ keys[at - 1]) <= mask && values[keys[at] & mask] < values[keys[at - 1] & mask];
             --at, ++moves)
            std::swap(keys[at], keys[at - 1]);
        if (moves > count(keys))
            return std::nullopt;
    }
    for (int& key : keys)
        key &= mask;
    return keys;
}

std::vector<int> sortExactly(std::span<const double> values, std::vector<int>& close) {
    if (std::optional<std::vector<int>> order = sortCoarsely(values, close))
        return std::move(*order);
    close = indices(count(values));
    std::erase(close, 0);
    constexpr std::uint64_t sign = std::uint64_t{1} << 63U;
    std::vector<hwy::K64V64> pairs(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto bits = std::bit_cast<std::uint64_t>(values[i] + 0.0);
        pairs[i].key = (bits & sign) != 0 ? ~bits : bits | sign; // integers in the order of the doubles
        pairs[i].value = i;
    }
    hwy::VQSort(pairs.data(), pairs.size(), hwy::SortAscending());
    std::vector<int> order(values.size());
    std::ranges::transform(pairs, order.begin(), [](const hwy::K64V64& pair) { return static_cast<int>(pair.value); });
    return order;
}

} // namespace

std::vector<int> sortedOrder(std::span<const double> values) {
    std::vector<int> close;
    return sortExactly(values, close);
}

void sortRising(std::span<int> values) { hwy::VQSort(values.data(), values.size(), hwy::SortAscending()); }

void replaceByRanks(std::span<double> values, RankScale form) {
    std::vector<int> tied;
    const std::vector<int> order = sortExactly(values, tied);
    std::erase_if(tied, [&](int at) { return values[order[at]] != values[order[at - 1]]; });
    const auto spread = [](double size) { return (size * size - 1) * size / 12; };
    double squares = spread(count(order));
    std::vector<std::pair<int, int>> ties;
    for (int start = 0, end = 0; start < count(tied); start = end) {
        for (end = start + 1; end < count(tied) && tied[end] == tied[end - 1] + 1;)
            ++end;
        ties.emplace_back(tied[start] - 1, tied[end - 1]);
        squares -= spread(end - start + 1);
    }
    const double origin = form == RankScale::unit ? (count(order) - 1) / 2.0 : -1;
    const double scale = form == RankScale::fromOne ? 1 : squares > 0 ? 1 / std::sqrt(squares) : 0;
    for (int at = 0, size = count(order); at < size; ++at)
        values[order[at]] = (at - origin) * scale;
    for (const auto& [first, last] : ties)
        for (int at = first; at <= last; ++at)
            values[order[at]] = ((first + last) / 2.0 - origin) * scale;
}

double percentile(std::vector<float> values, double fraction) {
    if (values.empty())
        return notAvailable;
    const auto at = values.begin() + std::max(0, static_cast<int>(std::ceil(fraction * count(values))) - 1);
    std::ranges::nth_element(values, at);
    return *at;
}

} // namespace voxicon
#endif
