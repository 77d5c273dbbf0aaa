#pragma once

#include "core/base/limits.h"
#include "core/methods/families.h"
#include "core/methods/method.h"
#include "core/methods/model_set.h"
#include "core/methods/nulls/design_check.h"
#include "core/methods/recording.h"
#include "core/stats/shuffles.h"

namespace voxicon {

/// All that one analysis needs apart from a region: stimuli, models, shuffles. Immutable, and shared between jobs.
struct AnalysisPlan {
    std::shared_ptr<const Dataset> data;
    Analysis analysis;
    const Method* method = nullptr;
    StimulusSet stimuli;
    std::optional<StorySamples> story; ///< For stories, whose stimuli are volumes.
    std::vector<BuiltModel> models;
    std::vector<Family> families;
    std::vector<BuiltModel> covariates; ///< Those of `partial`.
    std::vector<BuiltModel> partitioned;
    std::vector<std::shared_ptr<const Recording>> recordings; ///< By participant.
    std::vector<Schedule> schedules;                          ///< Likewise, but for stories.
    std::vector<DesignCheck> checks;                          ///< By model.
    std::vector<QString> untested;                            ///< By model, why its scores get no p, if they do not.
    std::shared_ptr<const AnalysisPlan> beyond;               ///< What is tested in place of a partial correlation.
    Matrix projection;                                        ///< Of such a design: its rows by the true stimuli.
    std::vector<int> components; ///< Of PLS, rising. Each is a variant of every model's score.
    Folds folds;
    Shuffles shuffles;
    std::set<MethodFigure> figures;
    bool makesSimilarity = false; ///< Whether a region's activity gets its matrix.
    int permutations = 0;
    ScoreScale scale;
    std::unique_ptr<const Scorer> scorer;
    QString key; ///< Describes all of the above, for caches.

    [[nodiscard]] int stimulusCount() const { return count(stimuli.labels); }
    [[nodiscard]] QStringList modelNames() const;
    /// The position of a model in `models`. Throws if it is not among them.
    [[nodiscard]] int modelNamed(const QString& name) const;
    /// The one that a view shows, and names, where another analysis's model was chosen: the first.
    [[nodiscard]] int shownModel(const QString& chosen) const {
        return static_cast<int>(std::ranges::find(models, chosen, &BuiltModel::name) - models.begin()) % count(models);
    }
    /// Null if the model is in none.
    [[nodiscard]] const Family* familyOf(int model) const {
        const auto found = std::ranges::find_if(families, [&](const Family& family) { return family.has(model); });
        return found == families.end() ? nullptr : &*found;
    }
    /// Whether there are stimuli, and few enough, for matrices of similarities.
    [[nodiscard]] bool hasMatrices() const { return !story && stimulusCount() <= limits::stimuliInMatrix; }
    /// Whether the scores are partial correlations, which are not what is tested.
    [[nodiscard]] bool isPartialCorrelation() const { return !covariates.empty() && !method->fitsCovariates; }
    [[nodiscard]] int pairCount() const { return story ? 0 : stimulusCount() * (stimulusCount() - 1) / 2; }
    [[nodiscard]] int variants() const { return std::max(1, count(components)); }
    /// A model's name, with its number of components if there are several.
    [[nodiscard]] QString columnName(int column) const {
        const QString& name = models[column / variants()].name;
        return variants() > 1 ? fill("%1 (%2)", name, components[column % variants()]) : name;
    }
    /// The variant whose number of components is nearest to `wanted`.
    [[nodiscard]] int variantNear(int wanted) const {
        return static_cast<int>(
            std::ranges::min_element(components, {}, [&](int listed) { return std::abs(listed - wanted); }) -
            components.begin());
    }
    [[nodiscard]] bool readsSimilarities() const { return method->reads == Reads::similarities; }
    /// Whether the participants' mean similarity has a score.
    [[nodiscard]] bool pools() const { return readsSimilarities(); }
    [[nodiscard]] bool refits() const { return method->null == Null::refitting; }
    [[nodiscard]] bool isCrossnobis() const { return readsSimilarities() && analysis.distance == Distance::crossnobis; }
    /// Then the participants share noise, and agree even where there is nothing else.
    [[nodiscard]] bool isConfoundedOnAverage() const {
        return std::ranges::any_of(checks, [](const DesignCheck& check) { return check.average.any(); });
    }
    [[nodiscard]] const AnalysisPlan& tested() const { return beyond ? *beyond : *this; }
    [[nodiscard]] bool isTested(int model) const {
        return untested[model].isEmpty() && scorer->problemWith(model).isEmpty();
    }
    [[nodiscard]] const VoxelRanking& ranking(int participant) const { return *recordings[participant]->ranking; }
    /// As stimulusPatterns gives them.
    [[nodiscard]] Matrix patterns(const Recording& recording, std::span<const int> voxels, Normalise normalise) const;
    [[nodiscard]] Matrix patterns(int participant, std::span<const int> voxels, Normalise normalise) const {
        return patterns(*recordings[participant], voxels, normalise);
    }
    [[nodiscard]] int participantCount() const { return count(data->patterns); }
};

/// Throws unless the plan hasMatrices().
void requireMatrices(const AnalysisPlan& plan);
[[nodiscard]] QString whyNoMatrices(const Dataset& data);

/// The window shows a region's similarities whether or not the method reads them.
enum class Purpose { scoring, showing };

/// Throws if the study's data and models do not fit together for the analysis at `index`.
[[nodiscard]] std::shared_ptr<const AnalysisPlan> planAnalysis(const std::shared_ptr<const Dataset>& data, int index,
                                                               Cache& cache, Purpose purpose = Purpose::scoring);

} // namespace voxicon
