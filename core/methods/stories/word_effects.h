#pragma once

// What a story's fits say about its words.

#include "core/methods/region_result.h"

namespace voxicon {

struct RankedWord {
    QString text;
    double value = 0;
};

/// Why the model has no weights for words; empty if it has.
[[nodiscard]] QString whyNoWordEffects(const AnalysisPlan& plan, int model);

/// One row: how much each feature of a word raises the region's mean response, summed over the delays.
[[nodiscard]] Matrix regionWeights(const AnalysisPlan& plan, int model, const RegionActivity& activity, Cache& cache);

/// Each different word of the analysed stories, by the response that `weights` predict for it less that for the mean
/// word, from the highest down. Words without features are left out.
[[nodiscard]] std::vector<RankedWord> rankWords(const AnalysisPlan& plan, int model, std::span<const double> weights);

/// The first three principal components of the weights of well-predicted voxels, each voxel's scaled to unit length.
struct MeaningAxes {
    static constexpr int size = 3;

    Matrix axes;                ///< Component by feature.
    std::vector<double> shares; ///< Of the weights' variance.
    /// By component, participant and voxel; 0 where the voxel is not well predicted.
    std::array<std::vector<std::vector<double>>, size> places;
};

/// `least` is the score above which a voxel is well predicted. Throws if too few are.
[[nodiscard]] MeaningAxes meaningAxes(const AnalysisPlan& plan, int model, std::span<const int> people, double least,
                                      Cache& cache);

} // namespace voxicon
