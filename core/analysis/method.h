#pragma once

#include "core/base/matrix.h"
#include "core/study/study.h"

#include <memory>

namespace voxicon {

struct Design;
struct Recording;

/// A region of one participant's brain, or of all pooled, ready to be scored.
struct Brain {
    static constexpr int pooled = -1;

    int participant = pooled;
    std::vector<int> regionVoxels{};
    std::vector<int> voxels{}; ///< Those of the region that a selection over all stimuli keeps.
    Matrix similarity{};
    std::vector<std::vector<int>> parts{};        ///< Of a region that averages its members' similarities.
    std::shared_ptr<const Recording> recording{}; ///< What the voxels index. Only for regression.
    std::shared_ptr<const Brain> beyond{};        ///< The same region in Design::beyond.
};

/// One model with its labels in one order. Shuffle 0 is the true order.
struct Arrangement {
    int model = 0;
    int shuffle = 0;
};

/// Scores brain after brain against the same arrangements, for a searchlight.
class BrainBatch {
public:
    BrainBatch() = default;
    virtual ~BrainBatch() = default;
    Q_DISABLE_COPY_MOVE(BrainBatch)

    /// Only the similarities above the diagonal are read. Null leaves NaN. Safe on several threads at once.
    virtual void set(int index, const Brain* brain) = 0;

    /// As Scorer::score, for the first `size` brains; valid until the next call.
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

/// Scores the models of one Design. Safe to share between threads.
class Scorer {
public:
    Scorer() = default;
    virtual ~Scorer() = default;
    Q_DISABLE_COPY_MOVE(Scorer)

    /// A row for each brain, and a column for each variant of each arrangement. Regression fits only the first
    /// `pairs` of a random order of the pairs.
    /// A score depends neither on what else is scored with it nor on the number of threads.
    [[nodiscard]] virtual Matrix score(std::span<const Brain* const> brains, std::span<const Arrangement> arrangements,
                                       int pairs) const = 0;

    /// Keeps a reference to `arrangements`.
    [[nodiscard]] virtual std::unique_ptr<BrainBatch> batch(std::span<const Arrangement> arrangements,
                                                            int capacity) const;

    /// For each model and each two stimuli, 1 if they are told apart, 1/2 for a tie and 0 if not. Only for accuracies.
    [[nodiscard]] virtual std::vector<Array2D<float>>
    pairCredits(const Brain& /*brain*/, std::span<const int> /*models*/, int /*variant*/) const {
        return {};
    }

    /// For two or more participants. Only for the methods that read similarities.
    [[nodiscard]] virtual Ceiling ceiling(std::span<const Brain* const> /*brains*/) const { return {}; }
    /// Why the scores of this model are NaN; empty if they are not.
    [[nodiscard]] virtual QString problemWith(int /*model*/) const { return {}; }
};

/// How to read a method's scores.
struct ScoreScale {
    QString name;
    double expected = 0; ///< On noise; NaN where that depends on the data.
    bool isAccuracy = false;
    bool circular = false;
    QString caution{}; ///< Why these scores flatter, if they do.
};

/// A way to score a model against a region. A new one is a file with its function and a row in method.cpp.
struct Method {
    QString name;
    QString label;
    QStringList settings; ///< Those it reads, of the keys that not all methods do.
    int minimumStimuli = 0;
    int defaultPermutations = 0;
    bool isRegression = false; ///< It reads voxels and features, not similarities, so it has no pooled score.
    ScoreScale (*scale)(const Analysis&) = nullptr;
    std::unique_ptr<Scorer> (*prepare)(const Design&) = nullptr;
};

[[nodiscard]] const std::vector<Method>& methods();
[[nodiscard]] const Method& methodOf(const Analysis& analysis);

[[nodiscard]] Method similarityDecodingMethod();
[[nodiscard]] Method rsaMethod();
[[nodiscard]] Method plsMethod();
[[nodiscard]] Method ridgeMethod();
[[nodiscard]] Method olsMethod();

} // namespace voxicon
