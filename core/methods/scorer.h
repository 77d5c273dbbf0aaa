#pragma once

#include "core/base/matrix.h"

#include <QString>
#include <memory>

namespace voxicon {

struct Cache;
struct Recording;
struct Resamples;

/// What a region of one participant's brain, or of all pooled, did for the stimuli: ready to be scored.
struct RegionActivity {
    static constexpr int pooled = -1;

    int participant = pooled;
    std::vector<int> regionVoxels{};
    std::vector<int> voxels{};                    ///< Those of the region that a selection over all stimuli keeps.
    Matrix similarity{};                          ///< Empty unless the plan asks for it.
    std::vector<std::vector<int>> parts{};        ///< Of a region that averages its members' similarities.
    std::shared_ptr<const Recording> recording{}; ///< What the voxels index. Not for a method that reads similarities.
    std::shared_ptr<const RegionActivity> beyond{}; ///< The same region in AnalysisPlan::beyond.
};

/// One model with its labels in one order. Shuffle 0 is the true order.
struct ShuffledModel {
    int model = 0;
    int shuffle = 0;
};

/// Scores one activity after another against the same shuffled models, for a searchlight.
class ActivityBatch {
public:
    ActivityBatch() = default;
    virtual ~ActivityBatch() = default;
    Q_DISABLE_COPY_MOVE(ActivityBatch)

    /// Only the similarities above the diagonal are read. Null leaves NaN. Safe on several threads at once.
    virtual void set(int index, const RegionActivity* activity) = 0;

    /// As Scorer::score, for the first `size`; valid until the next call.
    virtual Matrix& score(int size) = 0;
};

/// Completes a similarity matrix from its cells above the diagonal.
void mirrorUpper(Matrix& similarity);

/// How well the true model could score, given how the participants differ (Nili et al. 2014).
struct Ceiling {
    double lower = notAvailable; ///< Each participant against the mean of the others.
    double upper = notAvailable; ///< Each against the mean of all.
    double p = notAvailable;     ///< Of the participants' agreement with one another.

    /// Otherwise the upper bound only shows that each participant is part of the mean.
    [[nodiscard]] bool isAboveChance(double expected) const { return p <= 0.01 && !(lower <= expected); }
};

/// Scores the models of one AnalysisPlan. Safe to share between threads.
class Scorer {
public:
    Scorer() = default;
    virtual ~Scorer() = default;
    Q_DISABLE_COPY_MOVE(Scorer)

    /// A row for each activity, and a column for each variant of each shuffled model. With all pairs as its folds,
    /// a method fits only the first `pairs`.
    /// A score depends neither on what else is scored with it nor on the number of threads.
    [[nodiscard]] virtual Matrix score(std::span<const RegionActivity* const> activities,
                                       std::span<const ShuffledModel> shuffledModels, int pairs) const = 0;

    /// Keeps a reference to `shuffledModels`.
    [[nodiscard]] virtual std::unique_ptr<ActivityBatch> batch(std::span<const ShuffledModel> shuffledModels,
                                                               int capacity) const;

    /// For each model and each two stimuli, 1 if they are told apart, 1/2 for a tie and 0 if not. Only for accuracies.
    [[nodiscard]] virtual std::vector<Array2D<float>>
    pairCredits(const RegionActivity& /*activity*/, std::span<const int> /*models*/, int /*variant*/) const {
        return {};
    }

    /// Of the participants together. A method that reads similarities needs two or more, and may leave out the p.
    [[nodiscard]] virtual Ceiling ceiling(std::span<const RegionActivity* const> /*activities*/) const { return {}; }
    /// Whether the stimuli can be resampled, and not only the participants.
    [[nodiscard]] virtual bool resamplesStimuli() const { return false; }
    /// If so, each model's (columns) mean score in each sample (rows). The pairs of a stimulus with its own copy, which
    /// every model would get right, are left out.
    [[nodiscard]] virtual Matrix resampledScores(std::span<const RegionActivity* const> /*activities*/,
                                                 const Resamples& /*samples*/) const {
        return {};
    }

    /// A score for each of the participant's `voxels`. Only for a method with the figure voxelScores.
    [[nodiscard]] virtual std::vector<double> scoreVoxels(int /*participant*/, std::span<const int> /*voxels*/,
                                                          int /*column*/) const {
        return {};
    }

    /// The same under each of the first `shuffles` (columns). Empty if the method has no such test.
    [[nodiscard]] virtual Array2D<float> shuffledVoxels(int /*participant*/, std::span<const int> /*voxels*/,
                                                        int /*column*/, int /*shuffles*/) const {
        return {};
    }
    /// For a method whose voxels' scores take long and do not depend on the region: takes in those that are on disk,
    /// or puts them there.
    virtual void recallVoxels(int /*participant*/, Cache& /*cache*/) const {}
    virtual void keepVoxels(int /*participant*/, Cache& /*cache*/) const {}

    /// What the reader should know of the scores of an activity that has just been scored.
    [[nodiscard]] virtual QString noteOn(const RegionActivity& /*activity*/) const { return {}; }

    /// Why the scores of this model are NaN; empty if they are not.
    [[nodiscard]] virtual QString problemWith(int /*model*/) const { return {}; }
};

} // namespace voxicon
