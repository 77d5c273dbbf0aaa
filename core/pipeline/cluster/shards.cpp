#include "core/pipeline/cluster/shards.h"

#include "core/base/limits.h"
#include "core/data/dataset_part.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/data/raw/preparation.h"
#include "core/data/regions/atlas.h"
#include "core/io/files.h"
#include "core/jobs/job.h"
#include "core/methods/partial_scores.h"
#include "core/methods/stored_results.h"
#include "core/pipeline/cluster/division.h"
#include "core/pipeline/results/region_details.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/study_file.h"
#include "core/study/content_key.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace voxicon {
namespace {

QString recordPath(const QString& folder, Shard shard) {
    return shardFolder(folder) + fill("/%1-of-%2.json", shard.number, shard.of);
}

QString recordField(const QString& path, const char* key) {
    const Json record = inFile(path, [&] { return parseJson(readText(path, limits::studyBytes)); });
    if (!record.contains(key) || !record[key].is_string())
        throw fileError(path, fill(Tr::tr("\"%1\" is missing"), QString(key)));
    return QString::fromStdString(record[key].get<std::string>());
}

QFileInfoList recordsIn(const QString& folder) {
    return QDir(shardFolder(folder)).entryInfoList({"*-of-*.json"}, QDir::Files, QDir::Time);
}

QString newestRecord(const QString& folder) {
    const QFileInfoList records = recordsIn(folder);
    return records.empty() ? QString() : records[0].filePath();
}

/// Tests, bookmarks and figures change nothing that a shard computes.
QString inputsOf(Study study, Cache& cache) {
    study.tests.clear();
    study.bookmarks.clear();
    study.figures.clear();
    return hashOf((engineHash() + contentKey(study, study.participants, cache)).toUtf8());
}

/// Resampling only the participants takes no time.
bool isResampled(const AnalysisPlan& plan) { return plan.analysis.bootstrap > 0 && plan.scorer->resamplesStimuli(); }

void analyseAndKeep(const AnalysisPlan& plan, std::span<const Region> regions, Cache& cache) {
    const std::vector<RegionResult> results = analyseRegions(plan, regions, cache);
    const StoredResults stored(plan, cache);
    for (const RegionResult& scored : slice(results, 0, isResampled(plan) ? count(results) : 0)) {
        const RegionDetails details =
            detailsOf(plan, withBrains(plan, scored, cache), {.samples = plan.analysis.bootstrap}, cache);
        for (int variant = 0; variant < count(details.comparisons); ++variant)
            stored.keepBootstrap(scored.region, variant, details.comparisons[variant]);
    }
}

/// One analysis in pieces. With fewer regions than shards, they are cut by model.
struct Pieces {
    Pieces(const std::shared_ptr<const Dataset>& data, int index, int shards, Cache& cache)
        : whole(planAnalysis(data, index, cache)), division(data->study, shards) {
        QStringList notes;
        if (whole->analysis.searchlight.radius) {
            for (const auto& [search, who] : searchesOf(whole, notes))
                searches.push_back(search);

        } else {
            regions = expandedRegions(data->study, whole->analysis, cache);
            // The best of a family needs all of its members, and a bootstrap compares all models.
            const bool isWhole = (whole->method->choosesMembers && !whole->families.empty()) || isResampled(*whole);
            parts = isWhole ? 1 : std::min(count(whole->models), ceilDivide(shards, count(regions)));
        }
    }

    [[nodiscard]] std::shared_ptr<const AnalysisPlan> designOf(int part, Cache& cache) const {
        if (parts == 1)
            return whole;
        const auto data = std::make_shared<Dataset>(*whole->data);
        data->study.analyses = {whole->analysis};
        QStringList& names = data->study.analyses[0].models = {};
        for (int model = part * count(whole->models) / parts; model < (part + 1) * count(whole->models) / parts;
             ++model)
            names << whole->models[model].name;
        return planAnalysis(data, 0, cache);
    }

    [[nodiscard]] Search partOf(Search search, int part) const {
        search.part = part;
        search.parts = division.partsOf(search);
        return search;
    }

    std::shared_ptr<const AnalysisPlan> whole;
    SearchDivision division;
    std::vector<Region> regions;
    std::vector<Search> searches;
    int parts = 1; ///< Of each region.
};

std::vector<Pieces> cutUp(const std::shared_ptr<const Dataset>& data, int shards, Cache& cache) {
    std::vector<Pieces> all;
    for (const int index : indices(count(data->study.analyses)))
        all.emplace_back(data, index, shards, cache);
    return all;
}

template <class Result> Result required(std::optional<Result> result, const QString& folder) {
    if (!result)
        throw fileError(shardFolder(folder),
                        Tr::tr("a shard's results are missing or damaged. Delete the files *-of-*.json there and run "
                               "the shards again; what is whole is kept"));
    return std::move(*result);
}

SearchResult joined(const Pieces& pieces, const Search& search, const StoredResults& stored, const QString& folder) {
    SearchResult result = required(stored.find(pieces.partOf(search, 0)), folder);
    for (int part = 1; part < pieces.division.partsOf(search); ++part)
        result.absorb(required(stored.find(pieces.partOf(search, part)), folder));
    result.sortMaxima();
    return result;
}

void keepTest(const Search& search, const SearchResult& result, const MapContrast& contrast,
              const StoredResults& stored) {
    std::optional<TestedMap> tested;
    try {
        tested = testMap(search, result, contrast);
    } catch (const Error&) {
        return; // the merge says why the map has no p
    }
    stored.keep(search, contrast, *tested);
}

/// The sign flips of a group's map need all of its centres, and so wait for every shard.
void testMaps(std::span<const Pieces> all, const QString& folder, Shard share, Cache& cache) {
    int unit = 0;
    for (const Pieces& pieces : all) {
        const StoredResults stored(*pieces.whole, cache);
        for (const Search& search : pieces.searches | std::views::filter(&Search::averages)) {
            const SearchResult result = joined(pieces, search, stored, folder);
            for (int column = 0; column < result.scores.rows(); ++column)
                for (const MapContrast& contrast : contrastsOf(search, column))
                    if (share.takes(unit++) && !stored.find(search, contrast))
                        keepTest(search, result, contrast, stored);
        }
    }
}

void join(const Pieces& pieces, const QString& folder, Cache& cache) {
    const StoredResults stored(*pieces.whole, cache);
    for (const Search& search : pieces.searches)
        stored.keep(search, joined(pieces, search, stored, folder));
    std::vector<RegionResult> results;
    if (!pieces.regions.empty()) {
        for (int part = 0; part < pieces.parts; ++part) {
            const auto plan = pieces.designOf(part, cache);
            const StoredResults some(*plan, cache);
            for (int region = 0; region < count(pieces.regions); ++region) {
                const RegionResult found = required(some.find(pieces.regions[region]), folder);
                if (part == 0)
                    results.push_back(found);
                if (std::isnan(found.ceiling.p))
                    results[region].ceiling = found.ceiling;
                if (part > 0)
                    for (int row = 0; row < count(found.rows); ++row)
                        std::ranges::copy(found.rows[row].scores, std::back_inserter(results[region].rows[row].scores));
            }
        }
    }
    for (const RegionResult& result : results)
        stored.keep(result);
}

} // namespace

std::optional<Shard> Shard::parse(const QString& text) {
    const Shard shard{.number = text.section('/', 0, 0).toInt(), .of = text.section('/', 1).toInt()};
    return shard.number >= 1 && shard.number <= shard.of && shard.of <= most ? std::optional(shard) : std::nullopt;
}

QString shardFolder(const QString& folder) { return QDir(folder).absoluteFilePath("shards"); }

void shareThrough(const QString& folder) { preparedStore().keepIn(shardFolder(folder)); }

std::vector<int> unfinishedShards(const Study& study, const QString& folder, int shards, Cache& cache) {
    const QString inputs = inputsOf(study, cache);
    std::vector<int> numbers;
    for (int number = 1; number <= shards; ++number)
        if (const QString path = recordPath(folder, {number, shards});
            !QFileInfo::exists(path) || recordField(path, "inputs") != inputs)
            numbers.push_back(number);
    return numbers;
}

QStringList runShard(const QString& studyPath, const QString& folder, Shard shard, Cache& cache) {
    const Study study = readStudy(studyPath);
    const QString inputs = inputsOf(study, cache);
    const QString record = recordPath(folder, shard);
    // The folder stands for one division of the work, the latest. What other divisions computed is still found.
    for (const QFileInfo& other : recordsIn(folder))
        if (!other.fileName().endsWith(fill("-of-%1.json", shard.of)))
            QFile::remove(other.filePath());
    if (QFileInfo::exists(record) && recordField(record, "inputs") == inputs)
        return {fill(Tr::tr("shard %1 of %2 is finished already"), shard.number, shard.of)};
    requireWritable(record, {});
    cache.store.keepIn(shardFolder(folder));
    shareThrough(folder);
    // Each shard prepares its own participants first, and so may find the others' done.
    for (int index = 0; index < count(study.participants); ++index)
        if (const Participant& participant = study.participants[index]; shard.takes(index) && !participant.runs.empty())
            forItem(study, {.section = Section::participants, .index = index},
                    [&] { std::ignore = loadParticipant(participant); });
    const std::optional<std::set<int>> people = SearchDivision(study, shard.of).participantsOf(shard.number);
    int unit = 0;
    for (const Pieces& pieces :
         cutUp(people ? loadPartOfDataset(study, *people, cache) : loadDataset(study, cache), shard.of, cache)) {
        for (const Search& search : pieces.searches)
            for (int part = 0; part < pieces.division.partsOf(search); ++part)
                if (pieces.division.shardOf(search.participant, part) == shard.number)
                    std::ignore = cachedSearch(pieces.partOf(search, part), cache);
        for (int part = 0; part < pieces.parts; ++part) {
            std::vector<Region> regions;
            for (const Region& region : pieces.regions)
                if (shard.takes(unit++))
                    regions.push_back(region);
            if (!regions.empty())
                analyseAndKeep(*pieces.designOf(part, cache), regions, cache);
        }
    }
    if (inputsOf(study, cache) != inputs)
        throw Error(Tr::tr("an input file changed while the study was running. Run it again"));
    const QString path = QFileInfo(studyPath).absoluteFilePath();
    writeFile(record, Json{{"study", QDir(shardFolder(folder)).relativeFilePath(path).toStdString()},
                           {"or", path.toStdString()},
                           {"inputs", inputs.toStdString()}}
                              .dump(2) +
                          '\n');
    return {};
}

QString studyOfShards(const QString& folder) {
    const QString record = newestRecord(folder);
    if (record.isEmpty())
        return {};
    const QString beside = QDir::cleanPath(QDir(shardFolder(folder)).absoluteFilePath(recordField(record, "study")));
    return QFileInfo::exists(beside) ? beside : recordField(record, "or");
}

QStringList mergeShards(const QString& folder, std::optional<Shard> share, Cache& cache) {
    const std::optional<Shard> newest = Shard::parse(QFileInfo(newestRecord(folder)).baseName().replace("-of-", "/"));
    if (!newest)
        throw fileError(shardFolder(folder), Tr::tr("there are no finished shards here"));
    const QString studyPath = studyOfShards(folder);
    const Study study = readStudy(studyPath);
    std::array<QStringList, 2> unfit;
    for (const int number : unfinishedShards(study, folder, newest->of, cache))
        unfit[QFileInfo::exists(recordPath(folder, {number, newest->of})) ? 1 : 0] << fill("%1/%2", number, newest->of);
    if (!unfit[1].empty())
        throw Error(
            fill(Tr::tr("these shards come from other inputs, or from another version of Voxicon: %1. Run them again"),
                 quotedList(unfit[1])));
    if (!unfit[0].empty())
        throw Error(fill(Tr::tr("these shards are missing: %1. Run them, then merge again"), quotedList(unfit[0])));
    cache.store.keepIn(shardFolder(folder));
    shareThrough(folder);
    const std::vector<Pieces> all = cutUp(loadDataset(study, cache), newest->of, cache);
    if (share) {
        testMaps(all, folder, *share, cache);
        return {};
    }
    for (const Pieces& pieces : all)
        join(pieces, folder, cache);
    return runStudy(study, QFileInfo(studyPath).absolutePath(), folder, cache);
}

} // namespace voxicon
