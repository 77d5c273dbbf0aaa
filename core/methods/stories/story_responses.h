#pragma once

#include "core/methods/stories/story_samples.h"

namespace voxicon {

/// The correlation that goes with a share of variance which noise can make negative.
[[nodiscard]] inline double signedRoot(double share) { return std::copysign(std::sqrt(std::abs(share)), share); }

/// Takes a series' drifts and confounds out of it.
class Cleaner {
public:
    /// `confounds` has a row for each.
    Cleaner(const StorySamples::Stretch& stretch, double highpass, Matrix confounds = {});

    /// A series of nothing else becomes exact zeros.
    void clean(std::span<double> series) const;

    [[nodiscard]] const Matrix& axes() const { return axes_; }

private:
    Matrix axes_;
};

/// One participant's responses at an analysis's samples. Each stretch is cleaned alone, since a filter over a whole run
/// would carry one fold's noise into the next. That happens as voxels are asked for, so the data is held only once.
class StoryResponses {
public:
    StoryResponses(const Dataset& data, int participant, const StorySamples& samples);

    /// Voxel by sample: the mean of the repeats, z-scored in each stretch.
    [[nodiscard]] Matrix of(std::span<const int> voxels) const;

    [[nodiscard]] bool hasRepeats() const;
    /// Only then: the share of a voxel's variance that would come again. It is 0 on average on noise, so it can be
    /// negative.
    [[nodiscard]] double repeatingShare(int voxel) const;

    /// Differs unless the same volumes are cleaned in the same way.
    [[nodiscard]] QByteArray description() const;

private:
    /// One run's part of a stretch.
    struct Take {
        int first;     ///< The run's first volume, among the responses.
        int volumes;   ///< Of the run.
        double offset; ///< Of the stretch within it, in volumes.
        double step;
        Cleaner cleaner;
    };
    struct Part {
        StorySamples::Stretch stretch;
        std::vector<Take> takes{};
    };

    void read(int voxel, const Take& take, std::span<double> series) const;

    std::shared_ptr<const Patterns> patterns_;
    std::vector<Part> parts_;
    int samples_;
};

} // namespace voxicon
