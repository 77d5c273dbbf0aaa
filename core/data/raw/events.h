#pragma once

// What a run's small files say: when its trials were, how long a volume took, and its confounds.

#include "core/base/matrix.h"
#include "core/io/nifti_header.h"
#include "core/io/transcript.h"
#include "core/study/study.h"

namespace voxicon {

struct Event {
    double onset = 0; ///< In seconds from when the first volume was sampled.
    double duration = 0;
    QString stimulus; ///< Empty for an event that is modelled but is no trial.
    QString place;    ///< Its file and line.
};

struct RunTiming {
    int volumes = 0;
    double tr = 0;
    std::vector<Event> events{};
    Matrix confounds{}; ///< A row for each.
    QStringList notes{};
    std::vector<double> times{}; ///< Of the volumes, where they are not evenly spaced. `tr` is then their mean gap.
    std::shared_ptr<const Transcript> transcript{}; ///< For a story, in place of the events.
    double shift = 0;                               ///< What has to be added to its times.

    [[nodiscard]] double timeOf(int volume) const { return times.empty() ? volume * tr : times[volume]; }
    [[nodiscard]] double seconds() const { return timeOf(volumes - 1) + tr; }
};

/// Throws, with the file and the line, if they do not fit the image.
[[nodiscard]] RunTiming readTiming(const Run& run, const Participant& participant, const NiftiHeader& header);

} // namespace voxicon
