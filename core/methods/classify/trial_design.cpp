#include "core/methods/classify/trial_design.h"

#include "core/base/random.h"

#include <set>

namespace voxicon {

TrialDesign::TrialDesign(const Classes& classes, const Trials& all, const Repetitions& repetitions, int participant,
                         int seed)
    : classes_(&classes), participant_(participant), seed_(seed) {
    std::vector<int> used = indices(count(repetitions));
    std::erase_if(used, [&](int stimulus) { return classes.classOf[stimulus] == Classes::none; });
    std::set<int> runs;
    for (const int stimulus : used)
        for (const int trial : repetitions[stimulus])
            runs.insert(all.runs.empty() ? 0 : all.runs[trial]);
    unitsAreRuns = runs.size() > 1;
    std::map<int, std::vector<std::pair<int, int>>> byUnit;
    for (const int stimulus : used)
        for (int repetition = 0; const int trial : repetitions[stimulus])
            byUnit[unitsAreRuns ? all.runs[trial] : repetition++].emplace_back(trial, stimulus);
    for (const auto& [number, members] : byUnit) {
        starts_.push_back(size());
        for (const auto& [trial, stimulus] : members) {
            trials.push_back(trial);
            stimuli.push_back(stimulus);
            unitOf.push_back(units());
        }
        unitNumbers.push_back(number + 1);
    }
    starts_.push_back(size());
}

Labelling TrialDesign::labelling(int shuffle, int relabelling) const {
    const std::vector<int> classes = classes_->shuffled(classes_->areStimuli ? 0 : shuffle);
    const std::vector<int> parts = classes_->partsOf(classes);
    Labelling result{.classes = stimuli, .parts = stimuli};
    for (int trial = 0; trial < size(); ++trial) {
        result.classes[trial] = classes[stimuli[trial]];
        result.parts[trial] = parts[stimuli[trial]];
    }
    const auto streamFor = [&](std::uint64_t purpose, int draw) {
        return Random(seed_, (purpose << 48U) + (static_cast<std::uint64_t>(participant_) << 24U) + draw);
    };
    if (classes_->areStimuli && shuffle > 0) {
        Random random = streamFor(1, shuffle);
        for (int unit = 0; unit < units(); ++unit)
            random.shuffle(inUnit(result.classes, unit));
    }
    Random random = streamFor(2, relabelling);
    for (int unit = 0; relabelling > 0 && unit < units(); ++unit) {
        const std::span<int> own = inUnit(result.classes, unit);
        const std::vector present(std::from_range, std::set(std::from_range, own));
        std::vector<int> exchanged = present;
        random.shuffle(exchanged);
        for (int& label : own)
            label = exchanged[std::ranges::lower_bound(present, label) - present.begin()];
    }
    return result;
}

std::vector<TrialFold> TrialDesign::folds(const Labelling& labelling, bool reversed) const {
    const int parts = classes_->parts;
    const auto isOnSide = [&](int trial, bool testing) {
        return !classes_->crosses || (classes_->sideOf[stimuli[trial]] == 1) == (testing != reversed);
    };
    // A single unit cannot be held out, which matters only where nothing else keeps the tested trials from training.
    const bool holdsUnitsOut = units() > 1 || (parts == 1 && !classes_->crosses);
    std::vector<TrialFold> all;
    for (int fold = 0; fold < units() * parts; ++fold) {
        TrialFold one;
        one.train.reserve(size());
        for (int trial = 0; trial < size(); ++trial) {
            const bool isOfUnit = unitOf[trial] == fold / parts;
            const bool isOfPart = labelling.parts[trial] == fold % parts;
            if (isOfUnit && isOfPart && isOnSide(trial, true))
                one.test.push_back(trial);
            else if (!(isOfUnit && holdsUnitsOut) && !(isOfPart && parts > 1) && isOnSide(trial, false))
                one.train.push_back(trial);
        }
        if (!one.test.empty())
            all.push_back(std::move(one));
    }
    return all;
}

int TrialDesign::training() const {
    const auto keptOf = [](int pieces) { return pieces > 1 ? 1 - 1.0 / pieces : 1; };
    return static_cast<int>(size() * keptOf(units()) * keptOf(classes_->crosses ? 2 : classes_->parts));
}

QString TrialDesign::obstacle(bool reversed) const {
    const Labelling truth = labelling();
    for (const TrialFold& fold : folds(truth, reversed)) {
        std::vector<bool> isLearned(classes_->size());
        for (const int trial : fold.train)
            isLearned[truth.classes[trial]] = true;
        for (const int trial : fold.test) {
            if (isLearned[truth.classes[trial]])
                continue;
            const QString& name = classes_->names[truth.classes[trial]];
            return unitsAreRuns ? fill(Tr::tr("the class \"%1\" has no trial to learn from when run %2 is held out. "
                                              "Each class must be in two or more runs; leave this one out"),
                                       name, unitNumbers[unitOf[trial]])
                                : fill(Tr::tr("the class \"%1\" has no trial to learn from when one is held out. "
                                              "Repeat the stimuli, or set \"classes\" to a column that groups them"),
                                       name);
        }
    }
    return {};
}

} // namespace voxicon
