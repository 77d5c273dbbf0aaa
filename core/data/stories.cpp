#include "core/data/stories.h"

#include <QFileInfo>
#include <ranges>

namespace voxicon {

namespace {

using Word = Transcript::Word;

bool isSameWord(const Word& one, const Word& other) { return one.text.compare(other.text, Qt::CaseInsensitive) == 0; }

bool keepsStep(std::span<const Word> first, std::span<const Word> second, double lag) {
    constexpr double slack = 0.25;
    int spare = std::max(count(first), count(second)) / 10 - std::max(0, count(second) - count(first));
    for (int at = 0; at < count(first) && spare >= 0; ++at) {
        const Word& word = first[at];
        if (!word.isAligned())
            continue;
        while (!second.empty() && !(second[0].onset >= word.onset + lag - slack))
            second = second.subspan(1);
        const auto isNear = [&](const Word& other) { return !(other.onset > word.onset + lag + slack); };
        if (std::ranges::none_of(second | std::views::take_while(isNear),
                                 [&](const Word& other) { return isSameWord(word, other); }))
            --spare;
    }
    return spare >= 0;
}

} // namespace

std::optional<double> lagOfSameStory(const Transcript& first, const Transcript& second) {
    const auto opening = std::views::filter(&Word::isAligned) | std::views::take(8);
    for (const Word& one : first.words | opening)
        for (const Word& other : second.words | opening)
            if (isSameWord(one, other) && keepsStep(first.words, second.words, other.onset - one.onset))
                return other.onset - one.onset;
    return std::nullopt;
}

void requireNoSharedPassages(std::span<const Story> stories, std::span<const int> chosen) {
    constexpr int passage = 8;
    QHash<QString, int> firstStory;
    for (const int story : chosen) {
        const Transcript& own = *stories[story].transcript;
        std::map<int, std::vector<int>> shared;
        for (int at = 0; at + passage <= count(own.words); ++at) {
            QString text;
            for (const Word& word : slice(own.words, at, passage))
                text += word.text.toCaseFolded() + ' ';
            if (const int earlier = *firstStory.tryEmplace(text, story).iterator; earlier != story)
                shared[earlier].push_back(at);
        }
        for (const auto& [earlier, places] : shared)
            if (10 * places.size() > std::min(own.words.size(), stories[earlier].transcript->words.size()))
                throw Error(
                    fill(Tr::tr("%1: %2"), own.placeOf(own.words[places[0]]),
                         fill(Tr::tr("from here on it repeats passages of %1, but is not the same story at the same "
                                     "pace, so what is held out would also be learned. "
                                     "Give both runs the same words, or leave one out with \"exclude\": [\"%2\"]"),
                              shortPath(stories[earlier].transcript->file), stories[story].name)));
    }
}

std::vector<Story> storiesOf(const Study& study, std::span<const std::shared_ptr<const Patterns>> patterns) {
    // Runs that are left out count too, so that leaving one out does not change the order.
    QStringList files;
    for (const Participant& participant : study.participants)
        for (const Run& run : participant.runs)
            files << pathFor(run.words, participant);
    std::vector<std::shared_ptr<const Transcript>> heard;
    for (const auto& own : patterns)
        for (const Hearing& hearing : own->hearings)
            heard.push_back(hearing.transcript);
    std::ranges::stable_sort(heard, {}, [&](const auto& transcript) { return files.indexOf(transcript->file); });
    std::vector<Story> stories;
    QStringList names;
    for (const auto& transcript : heard) {
        if (std::ranges::any_of(stories, [&](const Story& story) {
                return lagOfSameStory(*story.transcript, *transcript).has_value();
            }))
            continue;
        names << unusedName(QFileInfo(transcript->file).baseName(), names);
        stories.push_back({names.back(), transcript});
    }
    return stories;
}

} // namespace voxicon
