#pragma once

#include "core/features/model.h"
#include "core/methods/folds.h"
#include "core/methods/scorer.h"
#include "core/study/study.h"

#include <set>

namespace voxicon {

struct AnalysisPlan;
struct BuiltModel;

/// How to read a method's scores.
struct ScoreScale {
    QString name;
    QString explanation{}; ///< A sentence on what the score is.
    double expected = 0;   ///< On noise; NaN where that depends on the data.
    bool isAccuracy = false;
    bool circular = false;
    QString caution{}; ///< Why these scores flatter, if they do.
};

/// What a method needs of a participant. Each needs more than the one before.
enum class Reads {
    similarities, ///< Between the stimuli. Participants can then be pooled, and regions averaged.
    patterns,     ///< Each stimulus's, over the voxels.
    trials,       ///< Each trial's pattern, with its run.
    volumes       ///< The raw runs.
};

/// What one shuffle of the labels costs.
enum class Null {
    rescoring, ///< Little, so thousands follow the pointer.
    refitting, ///< All the fits again.
    shifting   ///< Little: held-out predictions are shifted against the truth. Chance is then what the scale expects.
};

/// The figures that not every method has.
enum class MethodFigure {
    pairs,
    decodedFeatures,
    components,
    encoding,
    partition,
    voxelScores,
    predictions,
    layers,
    trials,
    stories,
    classes
};

/// A way to score a model against a region. A new one is a folder with a MethodRegistration in it.
struct Method {
    QString name;
    QString label;
    QStringList settings{}; ///< Those it reads, of the keys that not all methods do.
    Reads reads = Reads::similarities;
    Null null = Null::rescoring;
    int minimumStimuli = 0;
    int defaultPermutations = 0;
    bool needsMatrices = true;   ///< Of a number for each pair of stimuli, which limits how many there can be.
    bool fitsCovariates = false; ///< Its score with `partial` vanishes with the effect, and is tested as it is.
    bool choosesMembers = false; ///< It gives each family a score for its best member, without flattering that.
    bool takesStories = false;
    /// It selects voxels within its own folds of single trials, and reads a replica's Recording::relabelling.
    bool fitsTrials = false;
    /// For a method that needs none of the study's models: what stands in their place, with names and data.
    std::vector<BuiltModel> (*ownModels)(const AnalysisPlan&) = nullptr;
    Folds (*folds)(const AnalysisPlan&) = nullptr;
    /// The numbers of components, rising, if each gives a score.
    std::vector<int> (*components)(const Analysis&) = nullptr;
    ScoreScale (*scale)(const Analysis&) = nullptr;
    std::set<MethodFigure> (*figures)(const AnalysisPlan&) = nullptr;
    /// Its sentences in the methods text.
    QStringList (*describe)(const AnalysisPlan&) = nullptr;
    /// The scorer must not keep the cache.
    std::unique_ptr<Scorer> (*prepare)(const AnalysisPlan&, Cache&) = nullptr;
    /// The last word on a plan that has its scorer: on chance, the design's checks and the notes.
    void (*complete)(AnalysisPlan&) = nullptr;
};

/// A constant of this type, outside any function, adds a method to the program. `place` orders them in lists.
struct MethodRegistration {
    MethodRegistration(int place, Method (*make)());
};

[[nodiscard]] const Method& methodOf(const Analysis& analysis);

} // namespace voxicon
