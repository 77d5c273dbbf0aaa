#include "core/methods/stories/story_samples.h"

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/data/stories.h"

namespace voxicon {
namespace {

using Stretch = StorySamples::Stretch;

constexpr int usualFolds = 5;
constexpr int fewestFolds = 3;
constexpr int shortestStretch = 20;
constexpr double slack = 1e-6;

int volumesIn(double seconds, double tr) { return static_cast<int>(std::ceil(seconds / tr - 1e-9)); }

std::vector<int> chosenStories(const Dataset& data, const Analysis& analysis, QStringList& notes) {
    QStringList names;
    for (const Story& story : data.stories)
        names << story.name;
    std::vector<int> chosen = indices(count(names));
    for (const QString& name : data.study.exclude + analysis.exclude) {
        const int story = LabelIndex(names).find(name);
        if (story == LabelIndex::absent)
            throw Error(fill(Tr::tr("\"%1\" is to be left out, but the stories are %2"), name, quotedList(names)));
        if (std::erase(chosen, story) > 0)
            notes << fill(Tr::tr("the story \"%1\" is left out"), name);
    }
    if (chosen.empty())
        throw Error(Tr::tr("every story is left out"));
    requireNoSharedPassages(data.stories, chosen);
    return chosen;
}

/// The first listener's volumes, as far as every run of the story covers them, and without the ends.
Stretch trimmed(const Dataset& data, int index, double trim, QStringList& notes) {
    const Story& story = data.stories[index];
    std::vector<TimedHearing> all;
    for (int person = 0; person < count(data.patterns); ++person) {
        const std::vector<TimedHearing> own = hearingsOf(*data.patterns[person], story);
        forItem(data.study, {.section = Section::participants, .index = person}, [&] {
            if (own.empty())
                throw fileError(story.transcript->file,
                                fill(Tr::tr("no run has this story, with the same words at the same pace. Leave it out "
                                            "with \"exclude\": [\"%1\"]"),
                                     story.name),
                                {story.name});
        });
        all.append_range(own);
    }
    const double tr = all[0].hearing->tr;
    double first = 0;
    double last = all[0].hearing->volumes - 1;
    for (const TimedHearing& one : all) {
        const double start = all[0].volumeAt(one.start);
        first = std::max(first, std::ceil(start - slack));
        last = std::min(last,
                        std::floor(all[0].volumeAt(one.start + (one.hearing->volumes - 1) * one.hearing->tr) + slack));
        if (!std::ranges::equal(story.transcript->words, one.hearing->transcript->words, {}, &Transcript::Word::text,
                                &Transcript::Word::text))
            notes << fileError(one.hearing->transcript->file,
                               fill(Tr::tr("a few words differ from those of %1, which are used for both"),
                                    shortPath(story.transcript->file)))
                         .message;
        if (std::abs(start - std::round(start)) > 1e-3 || one.hearing->tr != tr)
            notes
                << fileError(
                       one.hearing->file,
                       fill(
                           Tr::tr(
                               "its volumes fall at other moments of the story than those of %1, and are interpolated"),
                           shortPath(all[0].hearing->file)))
                       .message;
    }
    const int cut = volumesIn(trim, tr);
    return {.story = index,
            .size = std::max(0, static_cast<int>(last - first) + 1 - 2 * cut),
            .start = all[0].start + (first + cut) * tr,
            .tr = tr};
}

/// With each one's fold.
std::vector<std::pair<Stretch, int>> cutEvenly(std::span<const Stretch> stories, int folds, double trim) {
    std::int64_t total = 0;
    for (const Stretch& story : stories)
        total += story.size;
    std::vector<std::pair<Stretch, int>> pieces;
    for (std::int64_t before = 0; const Stretch& story : stories) {
        for (int begin = 0, end = 0; begin < story.size; begin = end) {
            const auto fold = static_cast<int>((before + begin) * folds / total);
            end =
                static_cast<int>(std::min<std::int64_t>(story.size, ((fold + 1) * total + folds - 1) / folds - before));
            const int first = begin > 0 ? begin + volumesIn(trim, story.tr) : 0;
            pieces.push_back(
                {{.story = story.story, .size = end - first, .start = story.timeOf(first), .tr = story.tr}, fold});
        }
        before += story.size;
    }
    return pieces;
}

} // namespace

std::vector<TimedHearing> hearingsOf(const Patterns& patterns, const Story& story) {
    std::vector<TimedHearing> own;
    for (const Hearing& hearing : patterns.hearings)
        if (const std::optional<double> lag = lagOfSameStory(*story.transcript, *hearing.transcript))
            own.push_back({&hearing, hearing.start - *lag});
    return own;
}

StorySamples cutStories(const Dataset& data, const Analysis& analysis) {
    StorySamples samples;
    const int folds = analysis.folds.value_or(usualFolds);
    if (folds < fewestFolds)
        throw Error(fill(Tr::tr("this method needs at least %1 folds"), fewestFolds));
    std::vector<Stretch> stories;
    for (const int story : chosenStories(data, analysis, samples.notes))
        stories.push_back(trimmed(data, story, analysis.trim, samples.notes));
    samples.keepsStoriesWhole = count(stories) >= folds;
    std::vector<std::pair<Stretch, int>> pieces;
    if (samples.keepsStoriesWhole || analysis.interleave)
        for (int story = 0; story < count(stories); ++story)
            pieces.emplace_back(stories[story], story * folds / count(stories));
    else
        pieces = cutEvenly(stories, folds, analysis.trim);
    std::vector<std::vector<int>> heldOut(folds);
    int total = 0;
    int suspect = stories[0].story;
    for (auto [stretch, fold] : pieces) {
        if (stretch.size < shortestStretch) {
            suspect = heldOut[fold].empty() ? stretch.story : suspect;
            if (stretch.size > 0)
                samples.notes << fill(
                    Tr::tr("%1 volumes of \"%2\" are too few to stand alone in a fold, and are dropped", nullptr,
                           stretch.size),
                    stretch.size, data.stories[stretch.story].name);
            continue;
        }
        for (stretch.first = total; total < stretch.first + stretch.size; ++total)
            heldOut[analysis.interleave ? total % folds : fold].push_back(total);
        samples.stretches.push_back(stretch);
    }
    if (std::ranges::any_of(heldOut, [](const std::vector<int>& fold) { return count(fold) < shortestStretch; })) {
        const Story& story = data.stories[suspect];
        throw fileError(hearingsOf(*data.patterns[0], story)[0].hearing->file,
                        fill(Tr::tr("the story \"%1\" is too short for %2 folds: each needs %3 volumes in a row, after "
                                    "%4 s are trimmed at every "
                                    "end and cut. Take fewer \"folds\", or a shorter \"trim\""),
                             story.name, folds, shortestStretch, analysis.trim));
    }
    if (total > limits::volumes)
        throw Error(fill(Tr::tr("the stories have %1 volumes, beyond the limit of %2"), total, limits::volumes));
    samples.folds = Folds(heldOut);
    samples.notes.removeDuplicates();
    return samples;
}

} // namespace voxicon
