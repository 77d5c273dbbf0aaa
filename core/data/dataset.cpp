#include "core/data/dataset.h"

#include "core/base/labels.h"
#include "core/data/dataset_part.h"
#include "core/data/model_layers.h"
#include "core/data/participant_factors.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/data/stories.h"
#include "core/data/voxel_map.h"
#include "core/io/files.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/study/content_key.h"
#include "core/study/inputs.h"

namespace voxicon {

namespace {

/// A stimuli table of everyone's labels, if some participant's file gives them categories.
std::optional<Table> categoriesInTrials(const Dataset& data) {
    auto all = data.patterns;
    std::ranges::stable_partition(all, [](const auto& patterns) { return !patterns->trials.categories.empty(); });
    if (all.empty() || all[0]->trials.categories.empty())
        return std::nullopt;
    QByteArray text = tsvLine({"stimulus", "category"});
    LabelIndex listed;
    for (const auto& patterns : all) {
        const Trials& trials = patterns->trials;
        for (int trial = 0; trial < count(trials.labels); ++trial) {
            if (listed.find(trials.labels[trial]) == LabelIndex::absent) {
                listed.append(trials.labels[trial]);
                text += tsvLine({trials.labels[trial], trials.categories.value(trial)});
            }
        }
    }
    return Table::parse(text, all[0]->trials.file);
}

void requireOwnersOfDiscs(const Dataset& data) {
    const auto isForAll = [](const Region& part) { return part.disc && part.disc->participant.isEmpty(); };
    for (int index = 0; index < count(data.study.regions); ++index)
        if (anyPart(data.study.regions[index], isForAll) && !sharesOneMesh(data))
            forItem(data.study, {.section = Section::regions, .index = index}, [] {
                throw Error(Tr::tr("the participants' meshes differ, so a vertex is not one place in all. Give the "
                                   "disc's \"participant\""));
            });
}

void transfer(Archive& archive, Trials& trials) {
    archive(trials.file, trials.labels, trials.runs, trials.categories, trials.showings, trials.durations);
}

using PatternSource = std::function<std::shared_ptr<const Patterns>(int participant, const QString& key)>;

std::shared_ptr<Dataset> assemble(const Study& study, Cache& cache, const PatternSource& source) {
    const auto data = std::make_shared<Dataset>();
    data->study = study;

    data->files = inputFiles(study);
    data->stamps = fileStamps(data->files);
    if (study.stimuli) {
        data->key = fileStamps({study.stimuli.file}) + study.labelColumn;
        std::ignore = data->stimuli.emplace(Table::readWith(study.stimuli.file, study.labelColumn)).column("stimulus");
    }
    data->factors = participantFactors(study);
    QStringList keys;
    for (Participant participant : study.participants) {
        participant.factors.clear();
        data->key += cacheKey(participant, participant);
        // What does not change the patterns must not make them load again.
        const Participant named{.id = std::exchange(participant.id, {})};
        if (!participant.isRegistered()) {
            participant.anatomy = {};
            participant.space = {};
        }
        keys << cacheKey(participant, named);
    }
    data->patterns.resize(study.participants.size());
    Progress progress(Tr::tr("Reading participants"), count(study.participants));
    const auto load = [&](int index) {
        forItem(study, {.section = Section::participants, .index = index},
                [&] { data->patterns[index] = source(index, keys.at(index)); });
    };
    const auto isRaw = [&](int index) { return !study.participants[index].runs.empty(); };
    parallelFor(count(study.participants), [&](int index) {
        if (!isRaw(index)) {
            load(index);
            progress.advance();
        }
    });
    for (int index = 0; index < count(study.participants); ++index) // in turn, so that one run is in memory at a time
        if (isRaw(index))
            progress.during(1, [&] { load(index); });
    requireOwnersOfDiscs(*data);
    if (!study.stimuli)
        data->stimuli = categoriesInTrials(*data);
    data->stories = storiesOf(study, data->patterns);
    for (const Story& story : data->stories)
        for (int word = 0; word < count(story.transcript->words); ++word)
            data->wordLabels << '#' + toText(data->wordLabels.size() + 1);
    data->models = expandLayers(study, data->wordLabels, cache);
    return data;
}

} // namespace

std::shared_ptr<const Dataset> loadDataset(const Study& study, Cache& cache) {
    return assemble(study, cache, [&](int index, const QString& key) {
        return cache.get(key, [&] { return loadParticipant(study.participants[index]); });
    });
}

std::shared_ptr<const Dataset> loadPartOfDataset(const Study& study, const std::set<int>& wanted, Cache& cache) {
    const auto keyOf = [&](int index) {
        Study one;
        one.participants = {study.participants[index]};
        return "trials" + contentKey(one, one.participants, cache);
    };
    const auto load = [&](int index) {
        const auto patterns = std::make_shared<Patterns>(loadParticipant(study.participants[index]));
        Archive archive;
        transfer(archive, patterns->trials);
        if (!patterns->dissimilarity && patterns->hearings.empty()) // of which the trials are not all that counts
            cache.store.write(keyOf(index), archive.bytes());
        return patterns;
    };
    // These come first, so that shards which start together find each other's trials.
    std::map<int, std::shared_ptr<const Patterns>> own;
    for (const int index : wanted)
        forItem(study, {.section = Section::participants, .index = index}, [&] { own[index] = load(index); });
    const std::shared_ptr<Dataset> data =
        assemble(study, cache, [&](int index, const QString& /*key*/) -> std::shared_ptr<const Patterns> {
            if (own.contains(index))
                return own.at(index);
            const auto patterns = std::make_shared<Patterns>();
            if (const std::optional<QByteArray> bytes = cache.store.read(keyOf(index))) {
                Archive archive(*bytes);
                transfer(archive, patterns->trials);
            } else if (const auto whole = load(index); whole->dissimilarity || !whole->hearings.empty()) {
                return whole;
            } else {
                patterns->trials = whole->trials;
            }
            return patterns;
        });
    for (const int index : wanted)
        data->key += " only " + toText(index);
    return data;
}

} // namespace voxicon
