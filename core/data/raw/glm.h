#pragma once

#include "core/data/raw/events.h"

namespace voxicon {

/// One run's model. Least squares is linear, so a row of weights on the volumes gives each trial's estimate.
struct RunModel {
    Matrix regressors; ///< The events, the constant, the trend, the drifts and the confounds, as rows.
    Matrix weights;    ///< A row for each event that names a stimulus.
    QStringList stimuli;
};

/// Takes the stimulus from each trial that has nearly all of its response outside the run, with a note. Its estimate
/// would be noise, and large enough to flatten the z-scores of the others.
void leaveOutUnseenTrials(RunTiming& timing, Hrf hrf);

/// Throws, with the event's file and line, if a trial cannot be told from the rest of the design.
[[nodiscard]] RunModel modelRun(const RunTiming& timing, const Preparation& prepare);

/// Orthonormal rows that span the constant, the trend, the drifts and the confounds.
[[nodiscard]] Matrix nuisanceAxes(const RunTiming& timing, double highpass);

/// The response to each event (rows) at the start of each volume.
[[nodiscard]] Matrix eventRegressors(const RunTiming& timing, Hrf hrf);

} // namespace voxicon
