#include "core/methods/stories/story_responses.h"

#include "core/base/linear_algebra.h"
#include "core/data/raw/glm.h"
#include "core/io/archive.h"

namespace voxicon {
namespace {

void resample(const auto& values, double offset, double step, std::span<double> series) {
    if (step == 1 && std::abs(offset - std::round(offset)) < 1e-6) {
        std::ranges::copy(values.subspan(std::lround(offset), series.size()), series.begin());
        return;
    }
    for (int at = 0; at < count(series); ++at) {
        const double place = offset + at * step;
        const int before = std::clamp(static_cast<int>(place), 0, count(values) - 2);
        series[at] = std::lerp(double{values[before]}, double{values[before + 1]}, place - before);
    }
}

} // namespace

Cleaner::Cleaner(const StorySamples::Stretch& stretch, double highpass, Matrix confounds)
    : axes_(nuisanceAxes({.volumes = stretch.size, .tr = stretch.tr, .confounds = std::move(confounds)}, highpass)) {}

void Cleaner::clean(std::span<double> series) const {
    centre(series);
    const double before = dot(series, series);
    for (int axis = 0; axis < axes_.rows(); ++axis)
        addScaled(series, axes_.row(axis), -dot(series, axes_.row(axis)));
    if (dot(series, series) < 1e-20 * before)
        std::ranges::fill(series, 0);
}

StoryResponses::StoryResponses(const Dataset& data, int participant, const StorySamples& samples)
    : patterns_(data.patterns[participant]), samples_(samples.size()) {
    constexpr int fewestLeft = 10;
    const double highpass = data.study.participants[participant].prepare.highpass;
    for (const StorySamples::Stretch& stretch : samples.stretches) {
        Part& part = parts_.emplace_back(stretch);
        for (const TimedHearing& timed : hearingsOf(*patterns_, data.stories[stretch.story])) {
            const Hearing& hearing = *timed.hearing;
            const double offset = timed.volumeAt(stretch.start);
            const double step = stretch.tr / hearing.tr;
            Matrix confounds(hearing.confounds.rows(), stretch.size);
            for (int row = 0; row < confounds.rows(); ++row)
                resample(hearing.confounds.row(row), offset, step, confounds.row(row));
            const Take& take = part.takes.emplace_back(hearing.first, hearing.volumes, offset, step,
                                                       Cleaner(stretch, highpass, std::move(confounds)));
            if (take.cleaner.axes().rows() + fewestLeft > stretch.size)
                throw fileError(
                    hearing.file,
                    fill(Tr::tr("its %1 drifts and confounds leave too little of a stretch of %2 volumes. Take fewer "
                                "\"confounds\" or \"folds\", or a longer \"highpass\""),
                         take.cleaner.axes().rows(), stretch.size));
        }
    }
}

void StoryResponses::read(int voxel, const Take& take, std::span<double> series) const {
    resample(patterns_->responses.of(voxel).subspan(take.first, take.volumes), take.offset, take.step, series);
    take.cleaner.clean(series);
}

Matrix StoryResponses::of(std::span<const int> voxels) const {
    Matrix responses(count(voxels), samples_);
    std::vector<double> series;
    for (int row = 0; row < count(voxels); ++row) {
        for (const auto& [stretch, takes] : parts_) {
            const std::span<double> sum = responses.row(row).subspan(stretch.first, stretch.size);
            series.resize(stretch.size);
            for (const Take& take : takes) {
                read(voxels[row], take, series);
                addScaled(sum, series);
            }
            zscore(sum);
        }
    }
    return responses;
}

QByteArray StoryResponses::description() const {
    Archive archive;
    for (const auto& [stretch, takes] : parts_) {
        for (const Take& take : takes) {
            std::array place{1.0 * stretch.first, 1.0 * take.first, take.offset, take.step};
            Matrix axes = take.cleaner.axes();
            archive(place, axes);
        }
    }
    return archive.bytes();
}

bool StoryResponses::hasRepeats() const {
    return std::ranges::any_of(parts_, [](const Part& part) { return part.takes.size() > 1; });
}

// The correlation between two hearings is the share in one. Spearman and Brown's formula gives that in each stretch's
// mean.
double StoryResponses::repeatingShare(int voxel) const {
    double correlations = 0;
    double weights = 0;
    for (const auto& [stretch, takes] : parts_) {
        if (takes.size() < 2)
            continue;
        std::vector<double> sum(stretch.size);
        std::vector<double> series(stretch.size);
        double withThemselves = 0;
        for (const Take& take : takes) {
            read(voxel, take, series);
            scaleToUnit(series);
            withThemselves += dot(series, series);
            addScaled(sum, series);
        }
        correlations += stretch.size * (dot(sum, sum) - withThemselves);
        weights += 1.0 * stretch.size * count(takes) * (count(takes) - 1);
    }
    const double single = correlations / weights;
    double ceiling = 0;
    for (const auto& [stretch, takes] : parts_)
        ceiling +=
            signedRoot(count(takes) * single / (1 + (count(takes) - 1) * std::abs(single))) * stretch.size / samples_;
    return ceiling * std::abs(ceiling);
}

} // namespace voxicon
