#include "core/pipeline/result_files.h"

#include "core/analysis/run_study.h"
#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/staged_folder.h"
#include "core/pipeline/map_files.h"
#include "core/stats/test_sheets.h"
#include "core/study/factors.h"
#include "core/study/study_file.h"

namespace voxicon {
namespace {

constexpr auto scoresFile = "scores.tsv";
constexpr auto provenanceFile = "provenance.json";

/// Those of the run whose results are in the folder. Throws if another program's files are in the way.
QStringList earlierAnalyses(const QDir& folder) {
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
    QStringList names;
    try {
        const Json provenance = Json::parse(readBytes(folder.filePath(provenanceFile), limits::tableBytes));
        for (const Json& analysis : provenance.at("study").at("analyses"))
            names << QString::fromStdString(analysis.at("name"));
    } catch (const Json::exception&) {
        refuse(provenanceFile);
    }
    return names;
}

QStringList mapsOf(const QStringList& analyses, const QDir& folder) {
    const QStringList kinds{"*_score.nii.gz", "*_chance.nii.gz", "*_t.nii.gz", "*_tfce.nii.gz", "*_pfwe.nii.gz"};
    QStringList maps;
    for (const QString& analysis : analyses)
        for (const QFileInfo& file : QDir(folder.filePath(safeFileName(analysis))).entryInfoList(kinds, QDir::Files))
            if (imageDescription(file.filePath()).endsWith("Voxicon searchlight"))
                maps << file.filePath();
    return maps;
}

StudyResults computeWithMaps(const Study& study, const QString& studyFolder, const QString& folder, Cache& cache) {
    QStringList maps;
    return computeStudy(
        study, studyFolder, cache,
        [&](const Search& search, const SearchResult& map, const QString& who, QStringList& notes) {
            maps << writeMaps(search, map, folder, who, notes);
            if (maps.removeDuplicates() > 0)
                throw Error(
                    fill(Tr::tr("two maps of \"%1\" would have the same file name. Rename a participant or a model"),
                         search.design->analysis.name));
        });
}

} // namespace

QStringList runStudy(const Study& study, const QString& studyFolder, const QString& folder, Cache& cache) {
    const QDir target(QDir(folder).absolutePath());
    std::ignore = earlierAnalyses(target); // before the long work
    StagedFolder staged(folder);
    QStringList notes;
    QStringList obsolete;
    staged.write([&] {
        const StudyResults results = computeWithMaps(study, studyFolder, staged.path(), cache);
        std::map<QString, Sheet> sheets = detailSheets(results.analyses);
        sheets["tests"] = testSheet(results.tests);
        sheets["means"] = meanSheet(results.tests);
        for (const auto& [name, sheet] : sheets) {
            if (!sheet.rows.empty())
                writeFile(staged.path(name + ".tsv"), toTsv(sheet));
            else if (const QString old = target.filePath(name + ".tsv"); firstLine(old) == toTsv(sheet))
                obsolete << old;
        }
        writeFile(staged.path(provenanceFile), QByteArray::fromStdString(results.provenance.dump(2) + '\n'));
        writeFile(staged.path(scoresFile), toTsv(results.scores));
        notes = results.notes;
    });
    const QStringList inputs = inputFiles(study);
    obsolete << mapsOf(earlierAnalyses(target) + namesIn(study, Section::analyses), target);
    obsolete.removeIf([&](const QString& file) { return isAmong(file, inputs); });
    return notes +
           staged.commit(
               {.inputs = inputs, .obsolete = obsolete, .isDisposable = [&](const QString& old, const QString& fresh) {
                    return fresh == staged.path(scoresFile) || StagedFolder::isEarlierOutput(old, fresh);
                }});
}

} // namespace voxicon
