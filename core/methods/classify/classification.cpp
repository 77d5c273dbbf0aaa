#include "core/methods/classify/classification.h"

#include "core/jobs/job.h"

namespace voxicon {

double HeldOutTrials::accuracy(std::span<const int> trials) const {
    std::vector<int> right(evidence.columns());
    std::vector<int> sizes(evidence.columns());
    for (const int trial : trials) {
        ++sizes[labels[trial]];
        right[labels[trial]] += answer(trial) == labels[trial] ? 1 : 0;
    }
    double sum = 0;
    for (int label = 0; label < count(sizes); ++label)
        sum += sizes[label] > 0 ? 1.0 * right[label] / sizes[label] : 0;
    return sum / static_cast<double>(count(sizes) - std::ranges::count(sizes, 0));
}

Classification::Classification(const AnalysisPlan& plan)
    : plan_(plan), classes_(*plan.data, plan.analysis, plan.stimuli) {
    const Selection& select = plan.analysis.select;
    if (select.stability || (!select.anova.isEmpty() && select.within == Within::brain))
        throw Error(Tr::tr("a classifier selects voxels only by \"anova\" within the region, anew in each fold"));
    if (!select.anova.isEmpty() && select.anova.compare(classes_.column, Qt::CaseInsensitive) != 0)
        levels_ = levelsOf(*plan.data, select.anova, plan.stimuli.labels);
    for (int person = 0; person < plan.participantCount(); ++person) {
        const Patterns& own = *plan.data->patterns[person];
        const TrialDesign& design =
            designs_.emplace_back(classes_, own.trials, plan.stimuli.repetitions[person], person, plan.analysis.seed);
        if (design.size() > limits::stimuliInMatrix)
            throw fileError(
                own.trials.file,
                fill(Tr::tr("there are %1 trials to classify, beyond the limit of %2. Choose fewer classes"),
                     design.size(), limits::stimuliInMatrix));
        for (int model = 0; model < (own.dissimilarity ? 0 : count(plan.models)); ++model) {
            const QString obstacle = design.obstacle(model == 1);
            // One direction of cross-decoding may do where the other does not.
            if (!obstacle.isEmpty() && !classes_.crosses)
                throw fileError(own.trials.file, obstacle);
            if (!obstacle.isEmpty())
                problems_[model] = obstacle;
        }
    }
}

Array2D<float> Classification::patterns(const RegionActivity& activity, std::span<const int> voxels) const {
    const std::vector<int>& trials = designs_[activity.participant].trials;
    Array2D<float> result(count(voxels), count(trials));
    for (int row = 0; row < result.rows(); ++row) {
        const std::span<float> own = result.row(row);
        std::ranges::transform(trials, own.begin(), [all = activity.recording->responses->of(voxels[row])](int trial) {
            return all[trial];
        });
        const auto middle = static_cast<float>(std::reduce(own.begin(), own.end(), 0.0) / count(own));
        for (float& value : own)
            value -= middle;
    }
    return result;
}

std::vector<int> Classification::selected(const RegionActivity& activity, const TrialFold& fold,
                                          std::span<const int> labels) const {
    const Selection& select = plan_.analysis.select;
    if (select.anova.isEmpty())
        return activity.voxels;
    const TrialDesign& own = designs_[activity.participant];
    const Responses& responses = *activity.recording->responses;
    std::vector<int> levels(responses.trials(), -1);
    for (const int trial : fold.train)
        levels[own.trials[trial]] = levels_.empty() ? labels[trial] : levels_[own.stimuli[trial]];
    std::vector<int> best = selectVoxels(select, {.values = fValues(responses, activity.voxels, levels, select.anova)},
                                         indices(count(activity.voxels)));
    for (int& voxel : best)
        voxel = activity.voxels[voxel];
    return best;
}

// No classifier here is moved by what all trials share, but for the correlation, which sees to that itself.
Weigher Classification::weigherOf(const RegionActivity& activity, std::span<const int> voxels,
                                  std::span<const int> scaling, Classifier classifier, int training) const {
    Array2D<float> values = patterns(activity, voxels);
    for (int row = 0; !scaling.empty() && row < values.rows(); ++row) {
        const std::span<float> own = values.row(row);
        double sum = 0;
        double squares = 0;
        for (const int trial : scaling) {
            const double value = own[trial] - own[scaling[0]];
            sum += value;
            squares += value * value;
        }
        const double spread = std::sqrt((squares - sum * sum / count(scaling)) / count(scaling));
        for (float& value : own)
            value = spread > 0 ? static_cast<float>(value / spread) : 0;
    }
    if (classifier == Classifier::lda)
        return discriminantWeigher(std::move(values), training);
    if (classifier == Classifier::svm)
        return svmWeigher(values);
    const bool centres = plan_.analysis.normalise != Normalise::none;
    const Responses& responses = *activity.recording->responses;
    for (int row = 0; !centres && row < values.rows(); ++row)
        std::ranges::transform(designs_[activity.participant].trials, values.row(row).begin(), [&](int trial) {
            return static_cast<float>(responses.baseline(voxels[row]) + responses.of(voxels[row])[trial]);
        });
    return correlationWeigher(values, centres);
}

Weigher Classification::weigherFor(const RegionActivity& activity, Classifier classifier, int training) const {
    const bool scales = plan_.analysis.normalise == Normalise::zscore;
    if (!scales && plan_.analysis.select.anova.isEmpty())
        return weigherOf(activity, activity.voxels, {}, classifier, training);
    return [=, this, &activity](const TrialFold& fold, std::span<const int> labels, Evidence& evidence) {
        checkpoint();
        weigherOf(activity, selected(activity, fold, labels), scales ? fold.train : std::span<const int>(), classifier,
                  training)(fold, labels, evidence);
    };
}

HeldOutTrials Classification::heldOut(const Weigher& weigher, std::span<const TrialFold> folds,
                                      std::vector<int> labels) const {
    constexpr int slowFold = 500;
    HeldOutTrials result{.tested = {}, .labels = std::move(labels), .evidence = {}};
    result.evidence = Evidence(count(result.labels), classes_.size());
    for (const TrialFold& fold : folds) {
        if (count(fold.train) > slowFold)
            checkpoint();
        if (!fold.train.empty()) // a shuffle can leave none
            weigher(fold, result.labels, result.evidence);
        result.tested.append_range(fold.test);
    }
    std::ranges::sort(result.tested);
    return result;
}

HeldOutTrials Classification::heldOut(const RegionActivity& activity, int model, Classifier classifier) const {
    if (!problems_[model].isEmpty())
        throw Error(problems_[model]);
    const TrialDesign& own = designs_[activity.participant];
    const Labelling truth = own.labelling();
    return heldOut(weigherFor(activity, classifier, own.training()), own.folds(truth, model == 1), truth.classes);
}

Matrix Classification::score(std::span<const RegionActivity* const> activities,
                             std::span<const ShuffledModel> shuffledModels, int /*pairs*/) const {
    Matrix scores(count(activities), count(shuffledModels), notAvailable);
    parallelFor(scores.rows(), [&](int row) {
        const RegionActivity& activity = *activities[row];
        const TrialDesign& own = designs_[activity.participant];
        const Weigher weigher = weigherFor(activity, plan_.analysis.classifier, own.training());
        parallelFor(scores.columns(), [&](int column) {
            const auto [model, shuffle] = shuffledModels[column];
            if (!problems_[model].isEmpty())
                return;
            const Labelling labelling = own.labelling(shuffle, activity.recording->relabelling);
            const HeldOutTrials result = heldOut(weigher, own.folds(labelling, model == 1), labelling.classes);
            scores(row, column) = result.accuracy(result.tested);
        });
    });
    return scores;
}

const Classification& classificationOf(const AnalysisPlan& plan) {
    const auto* classification = dynamic_cast<const Classification*>(plan.scorer.get());
    return classification != nullptr ? *classification : throw Error(Tr::tr("this needs a classification"));
}

} // namespace voxicon
