#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// The draws of a null that keeps the design's noise. In each draw, each participant takes one of their replicas.
/// Draw 0 and replica 0 are the true data. Where there are few possibilities, each is drawn exactly once.
class Replicas {
public:
    static constexpr int forChance = 64; ///< Enough where no p is wanted.
    static constexpr int few = 128;
    static constexpr int most = 1024;

    /// `draws` is a power of two. Keeps a reference to `plan`.
    Replicas(const AnalysisPlan& plan, NullKind kind, std::span<const int> participants, int draws);

    [[nodiscard]] int draws() const { return draws_; }
    /// With some more after those, which serve only to find the chance level of several participants together.
    [[nodiscard]] int allDraws() const { return indices_.columns(); }
    /// The share of a draw, or of a participant's replica, in the chance level.
    [[nodiscard]] double weightOf(int draw) const { return drawWeights_[draw]; }
    [[nodiscard]] double weightOf(int participant, int index) const { return weights_[participant][index]; }
    [[nodiscard]] int size(int participant) const { return sizes_[participant]; }
    [[nodiscard]] int indexIn(int draw, int participant) const { return indices_(participant, draw); }

    /// Of all the participant's voxels.
    [[nodiscard]] std::shared_ptr<const Recording> recording(int participant, int index) const;
    /// The region of `activity`, selected and measured anew.
    [[nodiscard]] std::shared_ptr<const RegionActivity> activity(const std::shared_ptr<const RegionActivity>& activity,
                                                                 int index) const;

private:
    [[nodiscard]] std::vector<std::vector<int>> flippedUnits(int participant, int index) const;
    [[nodiscard]] std::vector<int> quietest(int participant) const;
    [[nodiscard]] std::shared_ptr<const Recording> flipped(int participant, int index,
                                                           std::span<const int> voxels) const;

    const AnalysisPlan& plan_;
    NullKind kind_;
    int draws_;
    std::vector<int> sizes_;
    std::vector<Shuffles> shuffles_;
    Array2D<int> indices_;
    std::vector<std::vector<double>> weights_;
    std::vector<double> drawWeights_;
};

/// How many draws a region's test takes in the end.
[[nodiscard]] int designDraws(const AnalysisPlan& plan);

} // namespace voxicon
