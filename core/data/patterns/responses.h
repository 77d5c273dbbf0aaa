#pragma once

#include "core/base/matrix.h"

#include <memory>

namespace voxicon {

/// Every usable voxel's response in every trial. A voxel's responses are contiguous.
class Responses {
public:
    [[nodiscard]] int voxels() const { return count(rows_); }
    [[nodiscard]] int trials() const { return trials_; }
    /// Less baseline(voxel), which is kept apart where a float would lose the differences between trials.
    [[nodiscard]] std::span<const float> of(int voxel) const {
        return {rows_[voxel], static_cast<std::size_t>(trials_)};
    }
    [[nodiscard]] double baseline(int voxel) const { return baselines_[voxel]; }
    [[nodiscard]] std::size_t bytes() const { return rows_.size() * trials_ * sizeof(float); }

    /// Only `voxels`, with the trials of each of `groups` mirrored about that group's mean.
    [[nodiscard]] Responses mirrored(std::span<const std::vector<int>> groups, std::span<const int> voxels) const;

    /// Voxel i becomes what was `order[i]`.
    void reorder(std::span<const int> order);

private:
    friend class ResponsesBuilder;

    int trials_ = 0;
    std::vector<std::unique_ptr<float[]>> storage_;
    std::vector<const float*> rows_;
    std::vector<double> baselines_;
};

/// Collects trials one by one. A cell takes memory only once it varies, so an image's background takes none.
class ResponsesBuilder {
public:
    /// Only `candidates`, which index the values of a trial in rising order, can become voxels. There may
    /// turn out to be fewer `trials`.
    ResponsesBuilder(const std::vector<int>& candidates, int trials);

    void addTrial(std::span<const double> values);

    struct Result {
        Responses responses;
        std::vector<int> cells; ///< Of the usable voxels: finite in every trial and not constant.
        int notFinite = 0;
        int constant = 0;
    };
    [[nodiscard]] Result finish() &&;

private:
    struct Varying {
        int cell;
        double baseline;
        float* row;
    };
    /// Neighbouring cells that have been constant so far.
    struct Stretch {
        int begin;
        int end;
    };

    void watchConstantCells(std::span<const double> values);
    void startVarying(int cell);
    void flush();

    Responses responses_;
    int candidates_;
    int trial_ = 0;
    int flushed_ = 0;
    std::vector<double> first_;
    std::vector<Stretch> constant_;
    std::vector<Varying> varying_;
    std::vector<std::vector<float>> recent_; ///< Trial by trial, so that rows are written a cache line at a time.
    std::span<float> spare_;
};

} // namespace voxicon
