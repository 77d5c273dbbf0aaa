#pragma once

#include "core/base/linear_algebra.h"
#include "core/methods/recording.h"

#include <map>
#include <set>

namespace voxicon {

/// The trials that crossnobis compares, stimulus by stimulus.
struct FoldTrials {
    struct Trial {
        int source;
        int stimulus;
        int fold;
    };

    FoldTrials(const Trials& listed, const Repetitions& repetitions) : folds(repetitions.size()) {
        for (int stimulus = 0; stimulus < count(repetitions); ++stimulus) {
            for (int repetition = 0; const int trial : repetitions[stimulus]) {
                all.push_back({trial, stimulus, listed.runs.empty() ? repetition++ : listed.runs[trial]});
                folds[stimulus] += stimuliOf[all.back().fold].insert(stimulus).second ? 1 : 0;
            }
        }
    }

    [[nodiscard]] int stimuli() const { return count(folds); }
    [[nodiscard]] int freedom() const { return count(all) - stimuli(); }

    /// The mean of each stimulus's `rows`, over its trials in the folds that are `wanted`; zeros where it has none.
    [[nodiscard]] Matrix meansOf(const Matrix& rows, const auto& wanted) const {
        std::vector<int> counts(stimuli());
        for (const Trial& trial : all)
            counts[trial.stimulus] += wanted(trial.fold) ? 1 : 0;
        Matrix means(stimuli(), rows.columns());
        for (int at = 0; at < count(all); ++at)
            if (wanted(all[at].fold))
                addScaled(means.row(all[at].stimulus), rows.row(at), 1.0 / counts[all[at].stimulus]);
        return means;
    }

    /// What gives a voxel's residuals, whose `squares` are summed, a variance of 1. One without noise is a copy, not a
    /// measurement.
    [[nodiscard]] double scaleFor(double squares, double someMean) const {
        return squares > 1e-24 * someMean * someMean ? std::sqrt(freedom() / squares) : 0;
    }

    /// How far the correlations of such residuals are shrunk (Schäfer and Strimmer 2005). Both sums are over every two
    /// different voxels: of the `squares` of their products, and of the squared products in each trial.
    [[nodiscard]] double shrinkage(double squares, double inTrials) const {
        const double trials = count(all);
        const double correlations = squares / std::pow(trials - 1, 2);
        const double spread = trials / std::pow(freedom(), 2) * (inTrials / (trials - 1) - correlations);
        return correlations > 0 ? std::clamp(spread / correlations, 1e-9, 1.0) : 1;
    }

    std::vector<Trial> all;
    std::map<int, std::set<int>> stimuliOf; ///< By fold.
    std::vector<int> folds;                 ///< How many have each stimulus.
};

} // namespace voxicon
