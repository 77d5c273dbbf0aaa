#include "core/data/patterns/responses.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace voxicon {
namespace {

constexpr int trialsPerFlush = 16;
constexpr std::size_t floatsPerAllocation = std::size_t{1} << 18U;

double baselineFor(double value) {
    return std::abs(value) > 100 && std::isfinite(value) && static_cast<float>(value) != value ? value : 0;
}

} // namespace

Responses Responses::mirrored(std::span<const std::vector<int>> groups, std::span<const int> voxels) const {
    Responses flipped;
    flipped.trials_ = trials_;
    float* row = flipped.storage_.emplace_back(std::make_unique_for_overwrite<float[]>(voxels.size() * trials_)).get();
    for (const int voxel : voxels) {
        const std::span<const float> values = of(voxel);
        std::ranges::copy(values, row);
        for (const std::vector<int>& trials : groups) {
            const double twice = 2 *
                                 std::transform_reduce(trials.begin(), trials.end(), 0.0, std::plus{},
                                                       [&](int trial) { return double{values[trial]}; }) /
                                 count(trials);
            for (const int trial : trials)
                row[trial] = static_cast<float>(twice - values[trial]);
        }
        flipped.baselines_.push_back(baselines_[voxel]);
        flipped.rows_.push_back(row);
        row += trials_;
    }
    return flipped;
}

void Responses::reorder(std::span<const int> order) {
    const std::vector rows = rows_;
    const std::vector baselines = baselines_;
    for (int voxel = 0; voxel < count(order); ++voxel) {
        rows_[voxel] = rows[order[voxel]];
        baselines_[voxel] = baselines[order[voxel]];
    }
}

ResponsesBuilder::ResponsesBuilder(const std::vector<int>& candidates, int trials)
    : candidates_(count(candidates)), recent_(trialsPerFlush) {
    responses_.trials_ = trials;
    for (const int cell : candidates) {
        if (constant_.empty() || constant_.back().end != cell)
            constant_.push_back({.begin = cell, .end = cell});
        ++constant_.back().end;
    }
}

void ResponsesBuilder::addTrial(std::span<const double> values) {
    if (responses_.trials_ == 1) // nothing can vary, so all but the background is kept
        first_.assign(values.size(), 0);
    else if (trial_ == 0)
        first_.assign(values.begin(), values.end());
    watchConstantCells(values);
    std::ranges::transform(varying_, recent_[trial_ - flushed_].begin(), [&](const Varying& voxel) {
        return static_cast<float>(values[voxel.cell] - voxel.baseline);
    });
    if (++trial_ - flushed_ == trialsPerFlush)
        flush();
}

void ResponsesBuilder::watchConstantCells(std::span<const double> values) {
    std::vector<Stretch> still;
    still.reserve(constant_.size());
    for (Stretch rest : constant_) {
        const bool unchanged =
            std::memcmp(&values[rest.begin], &first_[rest.begin], (rest.end - rest.begin) * sizeof(double)) == 0;
        if (!unchanged) {
            for (int cell = rest.begin; cell < rest.end; ++cell) {
                if (values[cell] == first_[cell] || !std::isfinite(first_[cell]))
                    continue;
                startVarying(cell);
                if (cell > rest.begin)
                    still.push_back({.begin = rest.begin, .end = cell});
                rest.begin = cell + 1;
            }
        }
        if (rest.begin < rest.end)
            still.push_back(rest);
    }
    constant_ = std::move(still);
}

void ResponsesBuilder::startVarying(int cell) {
    const std::size_t trials = responses_.trials_;
    if (spare_.size() < trials) {
        if (std::cmp_greater(varying_.size() * trials * sizeof(float), limits::patternBytes))
            throw Error(fill(Tr::tr("the patterns are beyond the limit of %1 GiB. Give a brain mask"),
                             limits::patternBytes >> 30));
        const std::size_t size = std::max(floatsPerAllocation, trials);
        spare_ = {responses_.storage_.emplace_back(std::make_unique_for_overwrite<float[]>(size)).get(), size};
    }
    const double baseline = baselineFor(first_[cell]);
    const auto earlier = static_cast<float>(first_[cell] - baseline);
    std::fill_n(spare_.begin(), flushed_, earlier);
    for (std::vector<float>& trial : recent_)
        trial.push_back(earlier);
    varying_.push_back({.cell = cell, .baseline = baseline, .row = spare_.data()});
    spare_ = spare_.subspan(trials);
}

void ResponsesBuilder::flush() {
    for (std::size_t voxel = 0; voxel < varying_.size(); ++voxel)
        for (int trial = flushed_; trial < trial_; ++trial)
            varying_[voxel].row[trial] = recent_[trial - flushed_][voxel];
    flushed_ = trial_;
}

ResponsesBuilder::Result ResponsesBuilder::finish() && {
    flush();
    responses_.trials_ = trial_;
    Result result{.responses = std::move(responses_), .cells = {}};
    std::ranges::sort(varying_, {}, &Varying::cell);
    for (const Varying& voxel : varying_) {
        int finite = 0;
        for (int trial = 0; trial < trial_; ++trial)
            finite += std::isfinite(voxel.row[trial]) ? 1 : 0;
        if (finite < trial_)
            continue;
        result.cells.push_back(voxel.cell);
        result.responses.rows_.push_back(voxel.row);
        result.responses.baselines_.push_back(voxel.baseline);
    }
    for (const Stretch& stretch : constant_)
        for (int cell = stretch.begin; cell < stretch.end; ++cell)
            result.constant += std::isfinite(first_[cell]) ? 1 : 0;
    result.notFinite = candidates_ - result.constant - count(result.cells);
    return result;
}

} // namespace voxicon
