#pragma once

#include "core/methods/encoding/voxel_fits.h"

namespace voxicon {

/// Scores a region by the mean of its voxels' held-out correlations.
class Encoder : public Scorer {
public:
    /// By stimulus, the mean over a region's voxels, each in its standard deviations.
    struct RegionResponses {
        std::vector<double> predicted; ///< By a fit that never saw the stimulus; relative to those that it saw.
        std::vector<double> observed;
    };

    Encoder(const AnalysisPlan& plan, Cache& cache) : plan_(plan), fits_(plan, cache) {}

    [[nodiscard]] Matrix score(std::span<const RegionActivity* const> activities,
                               std::span<const ShuffledModel> shuffledModels, int pairs) const override;
    [[nodiscard]] Ceiling ceiling(std::span<const RegionActivity* const> activities) const override;
    [[nodiscard]] std::vector<double> scoreVoxels(int participant, std::span<const int> voxels,
                                                  int column) const override;
    [[nodiscard]] Array2D<float> shuffledVoxels(int participant, std::span<const int> voxels, int column,
                                                int shuffles) const override;
    void recallVoxels(int participant, Cache& cache) const override { fits_.recall(participant, cache); }
    void keepVoxels(int participant, Cache& cache) const override { fits_.keep(participant, cache); }
    [[nodiscard]] QString noteOn(const RegionActivity& activity) const override;
    [[nodiscard]] QString problemWith(int model) const override;

    [[nodiscard]] RegionResponses responsesOf(const RegionActivity& activity, int model) const;
    /// Hands `use` the same for each voxel, as far as one fold has them. Folds come on several threads at once.
    using FoldResponses =
        std::function<void(int fold, int voxel, std::span<const float> predicted, std::span<const float> observed)>;
    void forEachResponse(const RegionActivity& activity, int model, const FoldResponses& use) const;

    /// What a fit to all stimuli makes of some changes in the features of one of the study's models, without
    /// covariates.
    struct Probe {
        int model = 0;
        std::vector<Array2D<float>> weights; ///< By alpha: change by sample.

        [[nodiscard]] std::size_t bytes() const { return weights.size() * weights[0].bytes(); }
    };
    [[nodiscard]] Probe probe(int model, const Matrix& changes) const {
        return {model, fits_.designOf(model).weightsFor(changes)};
    }
    /// The one change from the mean stimulus to one with these features.
    [[nodiscard]] Probe probeWith(int model, std::span<const double> features) const;
    /// Voxel by change: how much each voxel's response follows, with the median of the folds' alphas.
    [[nodiscard]] Array2D<float> respond(const Probe& probe, int participant, std::span<const int> voxels) const;

private:
    struct Place;
    using ShiftedScores = std::vector<std::vector<std::vector<double>>>;

    /// The model itself, or the members that it is the best of.
    [[nodiscard]] std::vector<int> candidatesOf(int model) const;
    [[nodiscard]] std::vector<Place> placesOf(std::span<const RegionActivity* const> activities,
                                              std::span<const int> models) const;
    /// By fold, the candidate with the least error within the other folds.
    [[nodiscard]] std::vector<int> choicesIn(const Place& place, int model) const;
    /// The same by voxel and fold, for each voxel alone.
    [[nodiscard]] Array2D<int> choicesOfVoxels(int participant, std::span<const int> voxels, int model) const;
    [[nodiscard]] double scoreOf(const Place& place, int model) const;
    /// By place and fold, the score for each shift of the fold's predictions.
    [[nodiscard]] ShiftedScores shiftedScores(std::span<const Place> places, int model) const;

    const AnalysisPlan& plan_;
    VoxelFits fits_;
};

/// The plan's method must have the figure `predictions`.
[[nodiscard]] inline const Encoder& encoderOf(const AnalysisPlan& plan) {
    return dynamic_cast<const Encoder&>(*plan.scorer);
}

} // namespace voxicon
