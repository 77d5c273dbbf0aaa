#include "core/data/stories.h"

#include <QFileInfo>

namespace voxicon {

bool isSameStory(const Transcript& first, const Transcript& second) {
    constexpr double slack = 0.25;
    return std::ranges::equal(
        first.words, second.words,
        [later = second.firstOnset() - first.firstOnset()](const Transcript::Word& one, const Transcript::Word& other) {
            return one.text.compare(other.text, Qt::CaseInsensitive) == 0 &&
                   !(std::abs(other.onset - one.onset - later) > slack);
        });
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
        if (std::ranges::any_of(stories,
                                [&](const Story& story) { return isSameStory(*story.transcript, *transcript); }))
            continue;
        names << unusedName(QFileInfo(transcript->file).baseName(), names);
        stories.push_back({names.back(), transcript});
    }
    return stories;
}

} // namespace voxicon
