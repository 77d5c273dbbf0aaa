// Trials of a class that follow one another, or share a run, also share their noise.

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/classify/classification.h"
#include "core/methods/nulls/places.h"

#include <ranges>

namespace voxicon {

namespace {

constexpr int shuffles = 200;
/// In standard deviations of the shuffles: one design in a hundred is suspected for nothing.
constexpr double suspicious = 2.33;

using Excesses = std::array<double, aspects.size()>;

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
        showings_.resize(design_.size());
        places_.resize(design_.size());
        for (const int trial : runs_ | std::views::join)
            ++showings_[trial];
        for (const std::vector<int>& run : runs_)
            for (int at = 0; at < count(run); ++at)
                places_[run[at]] += ((at + 0.5) / count(run) - 0.5) / showings_[run[at]];
        if (const std::vector<double>& all = plan.data->patterns[participant]->trials.durations; !all.empty())
            for (const int trial : design_.trials)
                durations_.push_back(all[trial]);
        keepIfClassesDiffer(showings_);
        keepIfClassesDiffer(durations_);
    }

    /// How much more than after a shuffle a class's trials are alike, in each aspect.
    [[nodiscard]] Excesses excesses() const {
        Matrix measures(aspects.size(), shuffles + 1);
        for (int shuffle = 0; shuffle <= shuffles; ++shuffle) {
            const std::vector<int> labels = design_.labelling(shuffle).classes;
            const Matrix sizes = sizesInUnits(labels);
            for (int aspect = 0; const double measure :
                                 {design_.unitsAreRuns ? dot(sizes.values(), sizes.values()) : 0, nearness(labels),
                                  -spreadWithin(showings_, labels), -spreadWithin(durations_, labels)})
                measures(aspect++, shuffle) = measure;
        }
        Excesses all{};
        for (int aspect = 0; aspect < count(all); ++aspect) {
            zscore(measures.row(aspect));
            all[aspect] = measures(aspect, 0);
        }
        return all;
    }

    /// Whatever depends on the place within a run, such as habituation, then tells the classes apart.
    [[nodiscard]] bool keepsClassesInPlace() const {
        std::vector<double> spreads(shuffles + 1);
        for (int draw = 0; draw <= shuffles; ++draw)
            spreads[draw] = spreadWithin(places_, design_.labelling(0, draw).classes);
        const double total = spreadWithin(places_, std::vector<int>(places_.size()));
        if (total == 0 || design_.size() <= classes_)
            return false;
        const double unexplained = spreads[0] / (design_.size() - classes_) / (total / (design_.size() - 1));
        zscore(spreads);
        // With few runs, even one order in all of them is not rare among the exchanges.
        return unexplained < 0.35 || (unexplained < 0.8 && spreads[0] < -3.5);
    }

    /// That sees one class among many, and other courses than a line.
    [[nodiscard]] PlaceAgreement placeAgreement() const {
        const std::vector<int> labels = design_.labelling().classes;
        Sequences sequences = runs_;
        for (int& trial : sequences | std::views::join)
            trial = labels[trial];
        Matrix same(classes_, classes_);
        for (int one = 0; one < classes_; ++one)
            same(one, one) = 1;
        return {sequences, same};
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

    /// The sum of squares of `values`, which are by trial or else empty, about their classes' means.
    [[nodiscard]] double spreadWithin(std::span<const double> values, std::span<const int> labels) const {
        std::vector<std::vector<double>> byClass(classes_);
        for (int trial = 0; trial < count(values); ++trial)
            byClass[labels[trial]].push_back(values[trial]);
        double sum = 0;
        for (std::vector<double>& own : byClass) {
            if (!own.empty())
                centre(own);
            sum += dot(own, own);
        }
        return sum;
    }

    /// Empties `values` unless some class's mean is a fifth above another's. Less changes the noise too little to
    /// decode.
    void keepIfClassesDiffer(std::vector<double>& values) const {
        const std::vector<int> labels = design_.labelling().classes;
        std::map<int, std::vector<double>> byClass;
        for (int trial = 0; trial < count(values); ++trial)
            byClass[labels[trial]].push_back(values[trial]);
        const auto means = byClass | std::views::transform([](const auto& entry) { return mean(entry.second); });
        if (values.empty() || !(std::ranges::max(means) > 1.2 * std::ranges::min(means)))
            values.clear();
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
    std::vector<double> showings_; ///< By trial, as are the next two.
    std::vector<double> durations_;
    std::vector<double> places_; ///< Within its run, from -1/2 to 1/2.
};

struct Finding {
    Excesses excesses{};
    bool isInPlace = false;
    bool isByRun = false;
    PlaceAgreement places{};
};

/// A class with noisier trials decodes, and neither exchanges nor flips keep that.
bool differsInNoise(const Resemblance& resemblance) {
    return resemblance.in(Aspect::trials) || resemblance.in(Aspect::durations);
}

void conclude(Resemblance& resemblance, const Finding& finding, const Resemblance& average) {
    std::ranges::transform(finding.excesses, resemblance.found.begin(),
                           [](double excess) { return excess > suspicious; });
    resemblance.found[static_cast<int>(Aspect::runs)] |= finding.isByRun;
    resemblance.found[static_cast<int>(Aspect::order)] |= finding.isInPlace;
    resemblance.nulls = {false, std::ranges::contains(resemblance.found, true) || average.any()};
    resemblance.setsChance = NullKind::ownRuns;
}

} // namespace

DesignCheck checkClassDesign(const AnalysisPlan& plan, DesignCheck check) {
    const int people = plan.participantCount();
    std::vector<Finding> findings(people);
    parallelFor(people, [&](int person) {
        const Sequence sequence(plan, person);
        findings[person] = {.excesses = sequence.excesses(),
                            .isInPlace = sequence.keepsClassesInPlace(),
                            .isByRun = !sequence.mixesClassesInSomeUnit(),
                            .places = sequence.placeAgreement()};
    });
    Excesses together{};
    PlaceAgreement places;
    for (const Finding& finding : findings) {
        addScaled(together, finding.excesses, 1 / std::sqrt(people));
        places.add(finding.places);
    }
    for (Finding& finding : findings)
        finding.isInPlace = finding.isInPlace || finding.places.isBeyondLuck() || places.isBeyondLuck();
    const auto most = [&](bool Finding::* flag) { return 2 * std::ranges::count(findings, true, flag) > people; };
    conclude(check.average,
             {.excesses = together, .isInPlace = most(&Finding::isInPlace), .isByRun = most(&Finding::isByRun)}, {});
    int blind = 0;
    for (int person = 0; person < people; ++person) {
        const Finding& finding = findings[person];
        Resemblance& own = check.participants[person];
        conclude(own, finding, check.average);
        const TrialDesign& design = classificationOf(plan).design(person);
        const bool lacksRuns = !design.unitsAreRuns && (!plan.data->patterns[person]->trials.runs.empty() ||
                                                        plan.schedules[person].flippable() < 2);
        own.blind = own.any() && (finding.isInPlace || finding.isByRun || lacksRuns || differsInNoise(own) ||
                                  differsInNoise(check.average));
        blind += own.blind ? 1 : 0;
    }
    check.average.blind = check.average.any() && 2 * blind > people;
    return check;
}

} // namespace voxicon
