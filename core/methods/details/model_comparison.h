#pragma once

// What can be asked of one scored region beyond each model's score.

#include "core/methods/region_result.h"

namespace voxicon {

/// A mean with its 95% percentile interval.
struct Interval {
    double value = notAvailable;
    double low = notAvailable;
    double high = notAvailable;
};

struct ModelComparison {
    static constexpr int usualSamples = 1000;

    struct Pair {
        int first;
        int second;
        Interval difference;
        double p;
        double q;
    };

    int samples = 0;
    int participants = 0;
    bool overStimuli = false;       ///< Whether stimuli were resampled as well as participants.
    std::vector<Interval> models{}; ///< Of the mean score.
    std::vector<double> chances{};  ///< Likewise.
    std::vector<Pair> pairs{};      ///< Every two models that have scores. Each score is less its chance level.
    QStringList notes{};

    [[nodiscard]] std::size_t bytes() const { return pairs.size() * sizeof(Pair); }
};

/// Resamples the participants who have a brain, and the stimuli. The result's chance must be settled.
/// Throws if there is nothing to resample.
[[nodiscard]] ModelComparison compareModels(const AnalysisPlan& plan, const RegionResult& result, int variant,
                                            int samples);

/// The variance of a brain's cells that is explained by just the models in each subset. Entry s - 1 is that of the
/// subset whose bits are set in s; together they sum to R². A shared part can be negative.
[[nodiscard]] std::vector<double> partitionVariance(const AnalysisPlan& plan, const RegionActivity& activity,
                                                    std::span<const BuiltModel> models);

/// Such as "only a" or "a and b", for that entry.
[[nodiscard]] QString partName(std::span<const BuiltModel> models, int entry);

/// Spearman's correlation between the similarities of the odd and of the even repetitions. Each half selects its
/// own voxels. Throws if there are too few repetitions.
[[nodiscard]] double splitHalfReliability(const AnalysisPlan& plan, const RegionActivity& activity, Cache& cache);

/// Spearman's correlation between every two models' cells above the diagonal.
[[nodiscard]] Matrix modelLikeness(std::span<const BuiltModel> models);

} // namespace voxicon
