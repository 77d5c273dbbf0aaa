#include "core/pipeline/results/run_study.h"

#include "core/data/regions/atlas.h"
#include "core/io/files.h"
#include "core/jobs/job.h"
#include "core/methods/partial_scores.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/methods/stories/explainable.h"
#include "core/pipeline/results/score_table.h"
#include "core/pipeline/study_file.h"
#include "core/stats/test_sheets.h"
#include "core/study/content_key.h"

#include <nlohmann/json.hpp>

namespace voxicon {
namespace {

/// The study with what it leaves to the method or the data filled in.
Study asRun(Study study, std::span<const AnalysisResult> results) {
    study.models.clear();
    for (const ExpandedModel& expanded : results[0].plan->data->models)
        study.models.push_back(expanded.model);
    for (int index = 0; index < count(results); ++index) {
        const AnalysisPlan& plan = *results[index].plan;
        Analysis& analysis = study.analyses[index];
        analysis.permutations = plan.permutations;
        if (plan.folds.size() > 0 && !plan.folds.areAllPairs())
            analysis.folds = plan.folds.size();
        if (!analysis.select.anova.isEmpty())
            analysis.select.fraction = analysis.select.fraction.value_or(Selection::usualFraction);
        analysis.models.clear();
        analysis.except.clear();
        for (const BuiltModel& model : plan.models) {
            if (model.index == BuiltModel::ofMethod)
                continue;
            analysis.models << model.name;
            study.models[model.index].distance = model.data->distance;
            study.models[model.index].scale = model.data->scale;
        }
        const std::vector<Region> regions = regionsOf(study, analysis);
        analysis.regions.clear();
        for (const Region& region : regions)
            analysis.regions << region.name;
    }
    study.regions = regionsOf(study, {});
    return study;
}

Json hashesOf(const QStringList& files, const QDir& studyFolder, Cache& cache) {
    std::vector<QString> hashes(files.size());
    parallelFor(count(files), [&](int file) { hashes[file] = knownHash(files[file], cache); });
    Json json = Json::object();
    for (int file = 0; file < count(files); ++file)
        if (!hashes[file].isEmpty()) // one that no analysis uses may be missing
            json[studyFolder.relativeFilePath(files[file]).toStdString()] = "xxh128:" + hashes[file].toStdString();
    return json;
}

void search(const std::shared_ptr<const AnalysisPlan>& plan, Cache& cache, const MapSink& onMap, QStringList& notes) {
    const auto searches = searchesOf(plan, notes);
    Progress progress(Tr::tr("Searching the brain"), count(searches));
    for (const auto& [one, who] : searches)
        progress.during(1, [&] { onMap(one, *cachedSearch(one, cache), who, notes); });
}

void addDetails(AnalysisResult& result, Cache& cache) {
    const AnalysisPlan& plan = *result.plan;
    const DetailRequest request{.samples = plan.analysis.bootstrap,
                                .partitioned = plan.partitioned,
                                .reliability = plan.analysis.reliability,
                                .confusions = plan.figures.contains(MethodFigure::classes)};
    if (request.samples == 0 && request.partitioned.empty() && !request.reliability && !request.confusions &&
        !hasListenersToCompare(plan))
        return;
    for (const RegionResult& scored : result.regions)
        result.details.push_back(detailsOf(plan, withBrains(plan, scored, cache), request, cache));
}

void addTests(StudyResults& results) {
    if (results.study.tests.empty())
        return;
    results.tests = runTests(scoreFrame(results.scores, results.analyses), results.study.tests);
    for (const TestResult& result : results.tests) {
        QStringList notes = result.notes + QStringList{result.problem};
        for (const TestRow& row : result.rows)
            notes << row.problem;
        notes.removeAll("");
        for (const QString& note : std::as_const(notes))
            results.notes << fill(Tr::tr("test \"%1\": %2"), result.test.name, note);
    }
}

} // namespace

StudyResults computeStudy(const Study& study, const QString& studyFolder, Cache& cache, const MapSink& onMap) {
    if (study.analyses.empty())
        throw Error(Tr::tr("the study has no analyses. Add one, such as {\"name\": \"rsa\", \"method\": \"rsa\"}"));
    const QStringList files = inputFiles(study);
    const QString stamps = fileStamps(files);
    std::shared_ptr<const Dataset> data;
    Progress progress(Tr::tr("Running the study"), count(study.analyses) + 0.2);
    progress.during(0.2, [&] { data = loadDataset(study, cache); });
    // Every design comes first, so that bad input is reported before the long work.
    StudyResults results{.study = study};
    for (const int index : indices(count(study.analyses)))
        results.analyses.push_back({.plan = planAnalysis(data, index, cache), .regions = {}});
    const Json hashes = hashesOf(files, studyFolder, cache);
    QStringList& notes = results.notes;
    for (int index = 0; index < count(data->patterns); ++index)
        for (const QString& note : data->patterns[index]->notes)
            notes << fill(Tr::tr("%1: %2"), describe(study, {.section = Section::participants, .index = index}), note);
    for (AnalysisResult& result : results.analyses) {
        progress.during(1, [&] {
            if (result.plan->analysis.searchlight.radius)
                return search(result.plan, cache, onMap, notes);
            result = analyseAll(result.plan, cache);
            addDetails(result, cache);
        });
        notes << result.notes();
    }
    if (fileStamps(files) != stamps)
        throw Error(Tr::tr("an input file changed while the study was running. Run it again"));
    results.study = asRun(study, results.analyses);
    results.scores = scoreSheet(results.analyses);
    addTests(results);
    notes.removeDuplicates();
    results.provenance = {{"version", VOXICON_VERSION},
                          {"study", toJson(results.study, {.folder = QDir(studyFolder), .defaults = true})},
                          {"inputs", hashes},
                          {"notes", Json::array()}};
    for (const QString& note : std::as_const(notes))
        results.provenance["notes"].push_back(note.toStdString());
    return results;
}

} // namespace voxicon
