#pragma once

#include "core/methods/stimulus_set.h"
#include "core/stats/shuffles.h"

namespace voxicon {

/// The classes of an analysis's stimuli.
class Classes {
public:
    static constexpr int none = -1;
    static constexpr int mostParts = 5;

    /// Throws unless there are two or more, and the stimuli to train and to test on are apart.
    Classes(const Dataset& data, const Analysis& analysis, const StimulusSet& stimuli);

    [[nodiscard]] int size() const { return count(names); }
    /// By stimulus. Shuffle 0 is the truth.
    [[nodiscard]] std::vector<int> shuffled(int shuffle) const;
    /// By stimulus: each class's are dealt in turn.
    [[nodiscard]] std::vector<int> partsOf(std::span<const int> classes) const;

    QString column;
    QStringList names;
    std::vector<int> classOf; ///< By stimulus; none if it is not used.
    std::vector<int> sideOf;  ///< By stimulus: 1 for those of `test`, and otherwise 0.
    bool crosses = false;
    bool areStimuli = false; ///< Each has just one, so trials are shuffled in place of stimuli.
    int parts = 1;           ///< More where the tested stimuli can be held out.
    QStringList notes;

    /// Then knowing a stimulus passes for knowing its class.
    [[nodiscard]] bool trainsOnTestedStimuli() const { return !crosses && !areStimuli && parts == 1; }

private:
    void takeSides(const Dataset& data, const Analysis& analysis, const QStringList& labels);
    void name(const QStringList& values);
    void prepareShuffles(const Analysis& analysis, const StimulusSet& stimuli);

    std::array<std::vector<int>, 2> members_;
    std::array<Shuffles, 2> shuffles_;
};

[[nodiscard]] QString classColumn(const Analysis& analysis);

/// A value of the classes' column, whether or not the analysis uses it.
struct ClassChoice {
    QString name;
    int stimuli = 0;
    int trials = 0;
    bool isChosen = false;
    bool operator==(const ClassChoice&) const = default;
};

/// By name, with the counts of one participant.
[[nodiscard]] std::vector<ClassChoice> classChoices(const Dataset& data, const Analysis& analysis, int participant);

} // namespace voxicon
