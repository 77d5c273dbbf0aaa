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

/// The run whose results are in a folder.
struct EarlierRun {
    QStringList analyses{};
    std::map<QString, QString> tableHashes{}; ///< By file name. The first release recorded none.

    /// A table that the user has edited is not.
    [[nodiscard]] bool isDisposable(const QString& old, const QString& fresh) const {
        const QString name = QFileInfo(old).fileName();
        if (tableHashes.contains(name))
            return tableHashes.at(name) == "xxh128:" + contentHash(old);
        return name == scoresFile || StagedFolder::isEarlierOutput(old, fresh);
    }
};

/// Throws if another program's files are in the way.
EarlierRun earlierRun(const QDir& folder) {
    const auto refuse = [&](const char* name) {
        throw fileError(folder.filePath(name),
                        Tr::tr("Voxicon did not write this file, and would overwrite it. Write somewhere else"));
    };
    const auto isInTheWay = [&](const char* name) { return QFileInfo(folder.filePath(name)).size() > 0; };
    const QStringList lastingColumns = fixedScoreColumns().first(fixedScoreColumns().indexOf("q") + 1);
    if (isInTheWay(scoresFile) &&
        !firstLine(folder.filePath(scoresFile)).startsWith(lastingColumns.join('\t').toUtf8()))
        refuse(scoresFile);
    if (!isInTheWay(provenanceFile))
        return {};
    EarlierRun run;
    try {
        const Json provenance = Json::parse(readBytes(folder.filePath(provenanceFile), limits::tableBytes));
        for (const Json& analysis : provenance.at("study").at("analyses"))
            run.analyses << QString::fromStdString(analysis.at("name"));
        for (const auto& [name, hash] : provenance.value("tables", std::map<std::string, std::string>()))
            run.tableHashes[QString::fromStdString(name)] = QString::fromStdString(hash);
    } catch (const Json::exception&) {
        refuse(provenanceFile);
    }
    return run;
}

QStringList mapsOf(const QStringList& analyses, const QDir& folder) {
    QStringList kinds;
    for (const char* kind : {"score", "chance", "t", "tfce", "pfwe", "layer", "size", "ceiling", "isc"})
        for (const char* ending : {".nii.gz", ".?scalar.nii", "_hemi-?.func.gii"})
            kinds << QString("*_") + kind + ending;
    QStringList maps;
    for (const QString& analysis : analyses)
        for (const QFileInfo& file : QDir(folder.filePath(safeFileName(analysis))).entryInfoList(kinds, QDir::Files))
            if (imageDescription(file.filePath()).contains("Voxicon"))
                maps << file.filePath();
    return maps;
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
    const QDir target(QDir(folder).absolutePath());
    std::ignore = earlierRun(target); // before the long work
    StagedFolder staged(folder);
    QStringList notes;
    QStringList obsolete;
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
            const QByteArray table = toTsv(sheet);
            if (sheet.rows.empty() && file != scoresFile) {
                if (firstLine(target.filePath(file)) == table)
                    obsolete << target.filePath(file);
                continue;
            }
            writeFile(staged.path(file), table);
            results.provenance["tables"][file.toStdString()] = "xxh128:" + hashOf(table).toStdString();
        }
        writeFile(staged.path(provenanceFile), QByteArray::fromStdString(results.provenance.dump(2) + '\n'));
        notes = results.notes;
    });
    const QStringList inputs = inputFiles(study);
    const EarlierRun earlier = earlierRun(target);
    obsolete.removeIf([&](const QString& table) { return !earlier.isDisposable(table, table); });
    obsolete << mapsOf(earlier.analyses + namesIn(study, Section::analyses), target);
    obsolete.removeIf([&](const QString& file) { return isAmong(file, inputs); });
    return notes + staged.commit({.inputs = inputs,
                                  .obsolete = obsolete,
                                  .isDisposable = std::bind_front(&EarlierRun::isDisposable, &earlier)});
}

} // namespace voxicon
