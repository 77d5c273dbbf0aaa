#include "core/pipeline/results/result_files.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/staged_folder.h"
#include "core/pipeline/results/map_files.h"
#include "core/pipeline/results/run_study.h"
#include "core/pipeline/study_file.h"
#include "core/stats/test_sheets.h"
#include "core/study/factors.h"

namespace voxicon {
namespace {

constexpr auto scoresFile = "scores.tsv";
constexpr auto provenanceFile = "provenance.json";

void refuseOthersResults(const QDir& folder) {
    const auto refuse = [&](const char* name) {
        throw fileError(folder.filePath(name),
                        Tr::tr("Voxicon did not write this file, and would overwrite it. Write somewhere else"));
    };
    const auto isInTheWay = [&](const char* name) { return QFileInfo(folder.filePath(name)).size() > 0; };
    const QStringList lastingColumns = fixedScoreColumns().first(fixedScoreColumns().indexOf("q") + 1);
    if (isInTheWay(scoresFile) &&
        !firstLine(folder.filePath(scoresFile)).startsWith(lastingColumns.join('\t').toUtf8()))
        refuse(scoresFile);
    if (isInTheWay(provenanceFile) &&
        !Json::parse(readBytes(folder.filePath(provenanceFile), limits::tableBytes), nullptr, false)
             .contains("/study/analyses"_json_pointer))
        refuse(provenanceFile);
}

StudyResults computeWithMaps(const Study& study, const QString& studyFolder, const QString& folder, Cache& cache) {
    QStringList maps;
    return computeStudy(
        study, studyFolder, cache,
        [&](const Search& search, const SearchResult& map, const QString& who, QStringList& notes) {
            maps << writeMaps(search, map, folder, who, cache, notes);
            if (maps.removeDuplicates() > 0)
                throw Error(
                    fill(Tr::tr("two maps of \"%1\" would have the same file name. Rename a participant or a model"),
                         search.plan->analysis.name));
        });
}

} // namespace

QStringList runStudy(const Study& study, const QString& studyFolder, const QString& folder, Cache& cache) {
    refuseOthersResults(QDir(folder).absolutePath()); // before the long work
    StagedFolder staged(folder);
    QStringList notes;
    staged.write([&] {
        StudyResults results = computeWithMaps(study, studyFolder, staged.path(), cache);
        QStringList onMaps;
        for (const AnalysisResult& result : results.analyses)
            writeVoxelScores(result, staged.path(), cache, onMaps);
        onMaps.removeDuplicates();
        results.notes << onMaps;
        for (const QString& note : std::as_const(onMaps))
            results.provenance["notes"].push_back(note.toStdString());
        std::map<QString, Sheet> sheets = detailSheets(results.analyses);
        sheets["tests"] = testSheet(results.tests);
        sheets["means"] = meanSheet(results.tests);
        sheets["scores"] = std::move(results.scores);
        for (const auto& [name, sheet] : sheets) {
            const QString file = name + ".tsv";
            if (sheet.rows.empty() && file != scoresFile)
                continue;
            const QByteArray table = toTsv(sheet);
            writeFile(staged.path(file), table);
            results.provenance["tables"][file.toStdString()] = "xxh128:" + hashOf(table).toStdString();
        }
        writeFile(staged.path(provenanceFile), QByteArray::fromStdString(results.provenance.dump(2) + '\n'));
        notes = results.notes;
    });
    return notes + staged.commit({.inputs = inputFiles(study), .author = "run", .clearsEarlier = true});
}

} // namespace voxicon
