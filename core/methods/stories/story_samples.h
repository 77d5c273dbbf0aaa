#pragma once

#include "core/data/dataset.h"
#include "core/methods/folds.h"

namespace voxicon {

/// The volumes of the stories that one analysis takes, which stand where other studies have stimuli.
struct StorySamples {
    /// Volumes that follow each other, and are cleaned together.
    struct Stretch {
        int story = 0; ///< In the dataset.
        int first = 0; ///< Its first sample.
        int size = 0;
        double start = 0; ///< Of that sample, on the story's clock.
        double tr = 0;

        [[nodiscard]] double timeOf(int sample) const { return start + (sample - first) * tr; }
    };

    std::vector<Stretch> stretches;
    Folds folds;
    bool keepsStoriesWhole = false;
    QStringList notes;

    [[nodiscard]] int size() const { return stretches.back().first + stretches.back().size; }
    [[nodiscard]] const Stretch& stretchOf(int sample) const {
        return *std::prev(std::ranges::upper_bound(stretches, sample, {}, &Stretch::first));
    }
};

/// One of a participant's runs, on the clock of its story.
struct TimedHearing {
    const Hearing* hearing = nullptr;
    double start = 0;

    [[nodiscard]] double volumeAt(double time) const { return (time - start) / hearing->tr; }
};

[[nodiscard]] std::vector<TimedHearing> hearingsOf(const Patterns& patterns, const Story& story);

/// Trims the stories and cuts them into folds. Throws if a participant lacks one, or they are too short.
[[nodiscard]] StorySamples cutStories(const Dataset& data, const Analysis& analysis);

} // namespace voxicon
