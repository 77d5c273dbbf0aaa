#include "core/methods/stories/delayed_features.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/stories/story_responses.h"

#include <numbers>

namespace voxicon {
namespace {

constexpr int lobes = 3;

double lanczos(double volumes) {
    const double angle = std::numbers::pi * volumes;
    return std::abs(angle) < 1e-9 ? 1 : lobes * std::sin(angle) * std::sin(angle / lobes) / (angle * angle);
}

/// Sample by feature.
Matrix summed(const Transcript& transcript, const Matrix& features, int firstWord, const StorySamples::Stretch& stretch,
              double delay) {
    Matrix sums(stretch.size, features.columns());
    for (int word = 0; word < count(transcript.words); ++word) {
        const double place = (transcript.words[word].middle() + delay - stretch.start) / stretch.tr;
        if (!(place > -lobes && place < stretch.size + lobes))
            continue;
        const auto before = static_cast<int>(std::floor(place));
        for (int volume = std::max(0, before - lobes + 1); volume <= std::min(stretch.size - 1, before + lobes);
             ++volume)
            addScaled(sums.row(volume), features.row(firstWord + word), lanczos(volume - place));
    }
    return sums;
}

} // namespace

ModelData delayedFeatures(const Dataset& data, const StorySamples& samples, std::span<const double> delays,
                          const std::shared_ptr<const ModelData>& words) {
    const int width = words->features.columns();
    ModelData delayed{.features = Matrix(samples.size(), width * count(delays)),
                      .scale = words->scale,
                      .notes = words->notes,
                      .ofWords = words};
    std::vector<int> firstWords{0};
    for (const Story& story : data.stories)
        firstWords.push_back(firstWords.back() + count(story.transcript->words));
    Matrix spreads(count(samples.stretches), delayed.features.columns());
    parallelFor(count(samples.stretches), [&](int index) {
        const StorySamples::Stretch& stretch = samples.stretches[index];
        const Cleaner cleaner(stretch, data.study.participants[0].prepare.highpass);
        for (int delay = 0; delay < count(delays); ++delay, checkpoint()) {
            Matrix byFeature = summed(*data.stories[stretch.story].transcript, words->features,
                                      firstWords[stretch.story], stretch, delays[delay])
                                   .transposed();
            for (int feature = 0; feature < width; ++feature) {
                const std::span<double> series = byFeature.row(feature);
                cleaner.clean(series);
                spreads(index, delay * width + feature) = std::sqrt(dot(series, series) / stretch.size);
                zscore(series);
            }
            for (int volume = 0; volume < stretch.size; ++volume)
                for (int feature = 0; feature < width; ++feature)
                    delayed.features(stretch.first + volume, delay * width + feature) = byFeature(feature, volume);
        }
    });
    delayed.spreads.resize(spreads.columns());
    for (int index = 0; index < spreads.rows(); ++index)
        addScaled(delayed.spreads, spreads.row(index), 1.0 * samples.stretches[index].size / samples.size());
    if (!std::isfinite(mean(delayed.spreads)))
        throw Error(Tr::tr("its values are too large to compare. Scale them down"));
    return delayed;
}

} // namespace voxicon
