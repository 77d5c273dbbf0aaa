// Trials of a class that follow one another, or share a run, also share their noise.

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/classify/classification.h"

#include <ranges>

namespace voxicon {

namespace {

constexpr int shuffles = 200;
/// In standard deviations of the shuffles: one design in a hundred is suspected for nothing.
constexpr double suspicious = 2.33;

/// One participant's trials in the order in which they came.
class Sequence {
public:
    Sequence(const AnalysisPlan& plan, int participant)
        : design_(classificationOf(plan).design(participant)), classes_(classificationOf(plan).classes().size()) {
        std::vector<int> positions(plan.data->patterns[participant]->trials.labels.size(), -1);
        for (int at = 0; const int trial : design_.trials)
            positions[trial] = at++;
        runs_.resize(design_.unitsAreRuns ? design_.units() : 1);
        for (const Showing& showing : plan.schedules[participant].times())
            if (const int trial = positions[showing.trial]; trial >= 0)
                runs_[design_.unitsAreRuns ? design_.unitOf[trial] : 0].push_back(trial);
    }

    /// How much more than after a shuffle a class's trials share their runs, and follow one another.
    [[nodiscard]] std::array<double, 2> excesses() const {
        Matrix measures(2, shuffles + 1);
        for (int shuffle = 0; shuffle <= shuffles; ++shuffle) {
            const std::vector<int> labels = design_.labelling(shuffle).classes;
            const Matrix sizes = sizesInUnits(labels);
            measures(0, shuffle) = design_.unitsAreRuns ? dot(sizes.values(), sizes.values()) : 0;
            measures(1, shuffle) = nearness(labels);
        }
        zscore(measures.row(0));
        zscore(measures.row(1));
        return {measures(0, 0), measures(1, 0)};
    }

    /// Whatever depends on the place within a run, such as habituation, then tells the classes apart.
    [[nodiscard]] bool keepsClassesInPlace() const {
        const std::vector<int> labels = design_.labelling().classes;
        std::map<int, std::vector<double>> byClass;
        std::vector<double> all;
        for (const std::vector<int>& run : runs_) {
            std::map<int, std::vector<double>> byTrial;
            for (int at = 0; at < count(run); ++at)
                byTrial[run[at]].push_back((at + 0.5) / count(run));
            for (const auto& [trial, places] : byTrial)
                byClass[labels[trial]].push_back(all.emplace_back(mean(places)));
        }
        double within = 0;
        for (std::vector<double>& places : byClass | std::views::values) {
            centre(places);
            within += dot(places, places);
        }
        if (all.size() <= byClass.size())
            return false;
        centre(all);
        return within / (count(all) - count(byClass)) < 0.35 * dot(all, all) / (count(all) - 1);
    }

    [[nodiscard]] bool mixesClassesInSomeUnit() const {
        const Matrix sizes = sizesInUnits(design_.labelling().classes);
        return std::ranges::count(sizes.values(), 0.0) < std::ptrdiff_t{sizes.rows()} * (classes_ - 1);
    }

private:
    [[nodiscard]] Matrix sizesInUnits(std::span<const int> labels) const {
        Matrix sizes(design_.units(), classes_);
        for (int trial = 0; trial < design_.size(); ++trial)
            ++sizes(design_.unitOf[trial], labels[trial]);
        return sizes;
    }

    [[nodiscard]] double nearness(std::span<const int> labels) const {
        double sum = 0;
        for (const std::vector<int>& run : runs_)
            for (int lag = 1; lag <= 4; ++lag)
                for (int at = lag; at < count(run); ++at)
                    sum += labels[run[at]] == labels[run[at - lag]] ? std::ldexp(1.0, -lag) : 0;
        return sum;
    }

    const TrialDesign& design_;
    int classes_;
    std::vector<std::vector<int>> runs_;
};

void conclude(Resemblance& resemblance, bool inRuns, bool inOrder, bool alsoNeeded) {
    resemblance.found = {inRuns, inOrder, false, false};
    resemblance.nulls = {false, inRuns || inOrder || alsoNeeded};
    resemblance.setsChance = NullKind::ownRuns;
}

} // namespace

DesignCheck checkClassDesign(const AnalysisPlan& plan, DesignCheck check) {
    struct Finding {
        std::array<double, 2> excesses{};
        bool isInPlace = false;
        bool isByRun = false;
    };
    const int people = plan.participantCount();
    std::vector<Finding> findings(people);
    parallelFor(people, [&](int person) {
        const Sequence sequence(plan, person);
        findings[person] = {.excesses = sequence.excesses(),
                            .isInPlace = sequence.keepsClassesInPlace(),
                            .isByRun = !sequence.mixesClassesInSomeUnit()};
    });
    std::array<double, 2> together{};
    for (const Finding& finding : findings)
        addScaled(together, finding.excesses, 1 / std::sqrt(people));
    const auto most = [&](bool Finding::* flag) { return 2 * std::ranges::count(findings, true, flag) > people; };
    conclude(check.average, together[0] > suspicious || most(&Finding::isByRun),
             together[1] > suspicious || most(&Finding::isInPlace), false);
    int blind = 0;
    for (int person = 0; person < people; ++person) {
        const auto& [excesses, isInPlace, isByRun] = findings[person];
        Resemblance& own = check.participants[person];
        conclude(own, excesses[0] > suspicious || isByRun, excesses[1] > suspicious || isInPlace, check.average.any());
        const TrialDesign& design = classificationOf(plan).design(person);
        const bool lacksRuns = !design.unitsAreRuns && (!plan.data->patterns[person]->trials.runs.empty() ||
                                                        plan.schedules[person].flippable() < 2);
        own.blind = own.any() && (isInPlace || isByRun || lacksRuns);
        blind += own.blind ? 1 : 0;
    }
    check.average.blind = check.average.any() && 2 * blind > people;
    return check;
}

} // namespace voxicon
