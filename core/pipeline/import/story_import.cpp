#include "core/pipeline/import/story_import.h"

#include "core/io/arrays.h"
#include "core/io/nifti.h"
#include "core/io/transcript.h"
#include "core/pipeline/workspace.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace voxicon {
namespace {

bool isDense(const Transcript& transcript) {
    std::vector<double> onsets;
    QStringList texts;
    for (const Transcript::Word& word : transcript.words) {
        onsets.push_back(word.onset);
        texts << word.text;
    }
    return areTooDenseForTrials(onsets, texts);
}

/// The parts of a file's name that could tell one story from another, with a space around each.
QString keyOf(const QString& path) {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+|(?<=\p{L})(?=\p{N}))");
    static const QRegularExpression idle(
        R"( ((sub|subj|subject|participant|p|s) \d+|bold|events|words?|transcript|align(ed)?)(?= )|(?<= )0+(?=\d))");
    return (' ' + QFileInfo(path).baseName().toCaseFolded().split(gaps, Qt::SkipEmptyParts).join(' ') + ' ')
        .remove(idle);
}

/// 0 unless the names are alike. Of "day" and "day 2", the longer fits better.
qsizetype fitOf(const Run& run, const QString& words) {
    static const QRegularExpression counter(" (run|story)(?= \\d)");
    const QString key = keyOf(words);
    if (key.size() > 2 && keyOf(run.bold.file).contains(key))
        return key.size();
    return key.contains(counter) && keyOf(run.bold.file).remove(counter) == QString(key).remove(counter) ? 1 : 0;
}

} // namespace

void inspectWords(ImportFile& file) {
    const Transcript transcript = readTranscript(file.path);
    file.words = count(transcript.words);
    const bool isStory =
        !transcript.table || isDense(transcript) ||
        (namesWords(*transcript.table) && file.role != Role::events && !transcript.table->findColumn("stimulus"));
    file.possibleRoles.push_back(Role::words);
    if (!isStory)
        return;
    file.role = Role::words;
    file.summary = fill(Tr::tr("A story of %1 words", nullptr, file.words), file.words);
    file.preview = {{Tr::tr("Word"), Tr::tr("Onset (s)"), Tr::tr("Offset (s)")}};
    for (const Transcript::Word& word : slice(transcript.words, 0, 50))
        file.preview << QStringList{word.text, word.isAligned() ? toText(word.onset) : QString(),
                                    word.isAligned() ? toText(word.offset) : QString()};
}

void guessStories(std::vector<ImportFile>& files) {
    std::size_t words = 0;
    for (const ImportFile& file : files)
        words += file.role == Role::words ? file.words : 0;
    for (ImportFile& file : files) {
        if (words == 0 || !std::ranges::contains(file.possibleRoles, Role::run) || file.role == Role::words ||
            file.role == Role::positions)
            continue;
        if (std::ranges::contains(file.shape, words))
            file.role = Role::features;
        else if (isImagePath(file.path) || (isSurfacePath(file.path) && file.role != Role::ignored) ||
                 file.shape.size() == 2)
            file.role = Role::run;
    }
    const auto isMatrix = [](const ImportFile& file) {
        return (file.role == Role::run || file.role == Role::patterns) && !file.shape.empty();
    };
    const bool isOnlyAtlas = std::ranges::count(files, Role::atlas, &ImportFile::role) == 1;
    for (ImportFile& atlas : files) {
        const auto belongs = [&](const ImportFile& file) {
            return isMatrix(file) &&
                   (std::ranges::contains(file.shape, atlas.labels.size()) || (file.role == Role::run && isOnlyAtlas));
        };
        if (atlas.role == Role::atlas && std::ranges::any_of(files, belongs))
            atlas.role = Role::parcels;
    }
    const bool hasMatrices = std::ranges::any_of(files, isMatrix);
    for (ImportFile& file : files)
        file.role = file.role == Role::positions && !hasMatrices ? Role::ignored : file.role;
}

bool attachWords(Participant& participant, const QString& path, bool isOnlyStory) {
    bool used = false;
    for (Run& run : participant.runs) {
        const qsizetype fit = fitOf(run, path);
        const qsizetype rival = run.words ? fitOf(run, run.words.file) : 0;
        if (!isOnlyStory && fit > 0 && fit == rival && keyOf(path) != keyOf(run.words.file))
            throw fileError(run.bold.file, fill(Tr::tr("its name fits both %1 and %2. Rename it"),
                                                shortPath(run.words.file), shortPath(path)));
        if (run.events || (isOnlyStory ? static_cast<bool>(run.words) : fit <= rival))
            continue;
        run.words = {path};
        used = true;
    }
    return used;
}

bool holdsStory(const QString& events, const QString& column) {
    try {
        return isDense(readTranscript(events, column == Preparation().column ? QString() : column));
    } catch (const Error&) {
        return false; // reading them as events reports it
    }
}

void adaptToStories(Study& study) {
    if (!study.hasStories() || (!study.analyses.empty() && study.analyses != defaultAnalyses()))
        return;
    auto rate = std::ranges::find(study.models, Baseline::rate, &Model::baseline);
    if (rate == study.models.end())
        rate = study.models.insert(
            rate, {.name = unusedName("rate", namesIn(study, Section::models)), .baseline = Baseline::rate});
    study.analyses = {{.name = "encoding", .method = "encoding"},
                      {.name = "beyond rate", .method = "encoding", .partial = {rate->name}}};
    if (study.models.size() > 1)
        study.analyses[1].except = {rate->name};
}

} // namespace voxicon
