#include "core/methods/classify/class_details.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

namespace voxicon {

namespace {

/// By class and tested trial, less what a trial has for all classes, and centred.
Matrix relativeEvidence(const HeldOutTrials& held) {
    Matrix byTrial = converted<double>(cellsAt(held.evidence, held.tested, indices(held.evidence.columns())));
    for (int trial = 0; trial < byTrial.rows(); ++trial) {
        const std::span<double> own = byTrial.row(trial);
        double least = std::ranges::max(own);
        for (const double value : own)
            least = std::isinf(value) ? least : std::min(least, value);
        std::ranges::replace_if(own, [](double value) { return std::isinf(value); }, least);
        centre(own);
    }
    Matrix byClass = byTrial.transposed();
    for (int label = 0; label < byClass.rows(); ++label)
        centre(byClass.row(label));
    return byClass;
}

} // namespace

Matrix confusionOf(const HeldOutTrials& held) {
    Matrix confusion(held.evidence.columns(), held.evidence.columns());
    for (const int trial : held.tested)
        ++confusion(held.labels[trial], held.answer(trial));
    return confusion;
}

std::vector<double> accuracyByUnit(const TrialDesign& design, const HeldOutTrials& held) {
    std::vector<std::vector<int>> trials(design.units());
    for (const int trial : held.tested)
        trials[design.unitOf[trial]].push_back(trial);
    std::vector<double> accuracies(trials.size());
    std::ranges::transform(trials, accuracies.begin(), [&](const std::vector<int>& own) { return held.accuracy(own); });
    return accuracies;
}

std::vector<TrialFold> foldsOfPair(std::vector<TrialFold> folds, std::span<const int> labels, int first, int second) {
    for (TrialFold& fold : folds)
        for (std::vector<int>* trials : {&fold.train, &fold.test})
            std::erase_if(*trials, [&](int trial) { return labels[trial] != first && labels[trial] != second; });
    std::erase_if(folds, [](const TrialFold& fold) { return fold.test.empty(); });
    return folds;
}

Matrix classPairAccuracies(const AnalysisPlan& plan, const RegionActivity& activity, int model) {
    const Classification& classification = classificationOf(plan);
    const int classes = classification.classes().size();
    if (const QString problem = classification.problemWith(model); !problem.isEmpty())
        throw Error(problem);
    if (classes > mostClassesInPairs)
        throw Error(fill(Tr::tr("pairs are fitted for at most %1 classes"), mostClassesInPairs));
    const TrialDesign& design = classification.design(activity.participant);
    const Labelling truth = design.labelling();
    const std::vector<TrialFold> folds = design.folds(truth, model == 1);
    const Weigher weigher =
        classification.weigherFor(activity, plan.analysis.classifier, 2 * design.training() / classes);
    Matrix accuracies(classes, classes, notAvailable);
    parallelFor(classes * classes, [&](int cell) {
        const int first = cell / classes;
        const int second = cell % classes;
        if (first >= second)
            return;
        const HeldOutTrials held =
            classification.heldOut(weigher, foldsOfPair(folds, truth.classes, first, second), truth.classes);
        accuracies(first, second) = accuracies(second, first) = held.accuracy(held.tested);
    });
    return accuracies;
}

Matrix discriminantsOf(const HeldOutTrials& ofLda) {
    const Matrix evidence = relativeEvidence(ofLda);
    Matrix places =
        product(leadingEigenpairs(rowProducts(evidence, evidence), std::min(2, evidence.rows() - 1)).vectors, evidence);
    for (int axis = 0; axis < places.rows(); ++axis)
        zscore(places.row(axis));
    return places;
}

Matrix activationPatterns(const AnalysisPlan& plan, const RegionActivity& activity, int model) {
    const Classification& classification = classificationOf(plan);
    const HeldOutTrials held = classification.heldOut(activity, model, plan.analysis.classifier);
    Matrix evidence = relativeEvidence(held);
    for (int label = 0; label < evidence.rows(); ++label) {
        zscore(evidence.row(label));
        for (double& value : evidence.row(label))
            value /= evidence.columns();
    }
    return rowProducts(evidence, converted<double>(cellsAt(classification.patterns(activity, activity.voxels),
                                                           indices(count(activity.voxels)), held.tested)));
}

} // namespace voxicon
