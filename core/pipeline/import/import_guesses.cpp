// Looks into files and guesses their roles.

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/data/patterns/spm_patterns.h"
#include "core/io/arrays.h"
#include "core/io/input_files.h"
#include "core/io/mesh_files.h"
#include "core/io/nifti.h"
#include "core/io/surface_files.h"
#include "core/io/table.h"
#include "core/io/transcript.h"
#include "core/io/transformer.h"
#include "core/io/vector_file.h"
#include "core/io/workbook.h"
#include "core/jobs/job.h"
#include "core/pipeline/import/array_import.h"
#include "core/pipeline/import/file_names.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/import/story_import.h"
#include "core/pipeline/import/surface_import.h"
#include "core/pipeline/import/table_import.h"
#include "core/pipeline/import/trial_import.h"

#include <ranges>

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace voxicon {
namespace {

constexpr int mostAtlasLabels = 1000;

/// Each sheet is a file of its own, to take or to leave out.
QStringList sheetPaths(const QString& file) {
    try {
        QStringList sheets = sheetIn(file).isEmpty() ? sheetsOf(file) : QStringList();
        for (QString& sheet : sheets)
            sheet = fill("%1[%2]", file, sheet);
        return sheets.size() > 1 ? sheets : QStringList{file};
    } catch (const Error&) {
        return {file}; // inspecting it reports that
    }
}

QStringList expand(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        for (const QString& file : filesWithin(QFileInfo(path).absoluteFilePath()))
            if (!QFileInfo(path).isDir() || isImagePath(file) || isArrayPath(file) || isSurfacePath(file) ||
                isFreeSurferMeshPath(file) || (isWorkbookPath(file) && !file.contains("/~$")) ||
                hasEnding(file, {".tsv", ".csv", ".txt", ".vec", ".gguf", ".textgrid", ".txt.gz", ".vec.gz", ".1d"}))
                files << (isWorkbookPath(file) ? sheetPaths(file) : imageFiles(file).mid(0, 1));
    }
    // One of SPM's folders stands for the files in it.
    QHash<QString, bool> isSpm;
    for (QString& file : files) {
        const QString folder = QFileInfo(file).absolutePath();
        if (!isSpm.contains(folder))
            isSpm[folder] =
                isSpmFolder(folder) && (QFileInfo::exists(folder + "/SPM.mat") ||
                                        files.filter(folder + "/").filter(QRegularExpression("\\.(tsv|csv)$")).empty());
        if (isSpm[folder] && !paths.contains(file))
            file = folder;
    }
    files.removeDuplicates();
    std::ranges::sort(files, naturallyBefore);
    return files;
}

Role guessVolume(ImportFile& file) {
    std::set<int> labels;
    bool whole = true;
    for (const float value : readVolume(file.path).values) {
        if (value == 0 || std::isnan(value))
            continue;
        whole = value > 0 && value < 1e6F && std::abs(value - std::round(value)) < 1e-3F &&
                count(labels) <= mostAtlasLabels;
        if (!whole)
            break;
        labels.insert(static_cast<int>(std::round(value)));
    }
    const QString stem = stemOf(file.path);
    if (whole && labels.size() > 1) {
        file.labels.assign(labels.begin(), labels.end());
        file.possibleRoles.insert(file.possibleRoles.end(), {Role::atlas, Role::parcels});
    }
    if (matches(stem, "t1|anat|mprage|struct|template") && !matches(stem, "mask|atlas|label|seg"))
        return Role::anatomy;
    if (!file.labels.empty())
        return Role::atlas;
    if (whole || matches(stem, "mask|roi"))
        return matches(stem, "^mask$|brain") ? Role::brainMask : Role::regionMask;
    return Role::patterns;
}

void inspectImage(ImportFile& file) {
    const NiftiHeader header = NiftiReader(file.path).header();
    const Grid& grid = header.grid;
    const auto mm = [](double value) { return QString::number(value, 'g', 4); };
    const QString shape = fill("%1 × %2 × %3", grid.shape()[0], grid.shape()[1], grid.shape()[2]);
    file.summary = fill(Tr::tr("Image: %1 × %2"), shape, header.volumes);
    file.realigns = !std::ranges::contains(grid.shape(), 1);

    file.preview = {{Tr::tr("Property"), Tr::tr("As read")},
                    {Tr::tr("Voxels"), shape},
                    {Tr::tr("Volumes"), toText(header.volumes)},
                    {Tr::tr("Voxel size"),
                     fill(Tr::tr("%1 × %2 × %3 mm"), mm(grid.spacing(0)), mm(grid.spacing(1)), mm(grid.spacing(2)))}};
    for (int axis = 0; axis < 3; ++axis)
        file.preview << QStringList{QString(QChar('x' + axis)), fill(Tr::tr("%1 to %2 mm"), mm(grid.bounds().low[axis]),
                                                                     mm(grid.bounds().high[axis]))};
    if (!file.realigns && header.volumes > 1)
        file.preview << QStringList{Tr::tr("Note"), Tr::tr("a single slice is not realigned")};
    for (const QString& note : header.notes)
        file.preview << QStringList{Tr::tr("Note"), note};
    file.singleVolume = header.volumes == 1;
    file.simulated = header.isSimulated();
    file.possibleRoles.push_back(Role::patterns);
    if (file.singleVolume)
        file.possibleRoles.insert(file.possibleRoles.end(), {Role::brainMask, Role::anatomy, Role::regionMask});
    else
        file.possibleRoles.push_back(header.volumes == 3 ? Role::transform : Role::run);
    file.role = file.singleVolume                                                 ? guessVolume(file)
                : header.volumes == 3 && matches(stemOf(file.path), "^i?y_|warp") ? Role::transform
                                                                                  : Role::patterns;
}

void inspectSpm(ImportFile& file) {
    file.preview = {{Tr::tr("File"), Tr::tr("Regressor"), Tr::tr("Stimulus"), Tr::tr("Run")}};
    int trials = 0;
    for (const SpmBeta& beta : listSpmBetas(file.path)) {
        const bool skipped = beta.stimulus.isEmpty();
        trials += skipped ? 0 : 1;
        file.preview << QStringList{QFileInfo(beta.file).fileName(), beta.name,
                                    skipped ? Tr::tr("(skipped)") : beta.stimulus,
                                    skipped ? QString() : toText(beta.run)};
    }
    file.summary = fill(Tr::tr("SPM: %1 of %2 betas are trials"), trials, file.preview.size() - 1);
    file.possibleRoles.push_back(file.role = Role::spm);
}

/// Small text files of bare numbers, and ITK's. Returns whether it is one.
bool inspectNumbers(ImportFile& file) {
    if (QFileInfo(file.path).size() > 65'536 || isImagePath(file.path) || isSurfacePath(file.path) ||
        isWorkbookPath(file.path))
        return false;
    const QString text =
        QString::fromLatin1(inFile(file.path, [&] { return readBytes(file.path, limits::studyBytes); })).trimmed();
    const auto rowsOf = [&](int width) {
        return matches(text + '\n', fill(R"(\A(?:[-+.\de]++(?:[ \t]++[-+.\de]++){%1}[ \t\r]*+\n)++\z)", width - 1));
    };
    const bool isTransform =
        text.left(60).contains("Transform") || (rowsOf(4) && text.count('\n') == 3 && hasEnding(file.path, {".mat"}));
    if (!isTransform && !(rowsOf(3) && matches(text, "\\s[01](\\.0*)?$")))
        return false;
    file.possibleRoles.push_back(file.role = isTransform ? Role::transform : Role::timings);
    file.summary = isTransform ? Tr::tr("A transform") : Tr::tr("Onsets, durations and weights");
    return true;
}

/// A folder of raw runs beside patterns that have their trials is most likely where those came from.
void leaveOutRawCopies(std::vector<ImportFile>& files) {
    std::map<QString, std::set<Role>> roles; // by folder
    for (const ImportFile& file : files)
        roles[QFileInfo(file.path).path()].insert(file.role);
    if (!std::ranges::contains(files, Role::trials, &ImportFile::role))
        return;
    for (ImportFile& file : files) {
        const std::set<Role>& beside = roles[QFileInfo(file.path).path()];
        if (beside.contains(Role::events) && !beside.contains(Role::trials) &&
            (file.role == Role::events || std::ranges::contains(file.possibleRoles, Role::run))) {
            file.role = Role::ignored;
            file.summary = fill(Tr::tr("Raw data beside patterns. %1"), file.summary);
        }
    }
}

/// Beside events, a series of volumes is a run.
void guessRuns(std::vector<ImportFile>& files) {
    const auto has = [&](Role role) { return std::ranges::count(files, role, &ImportFile::role) > 0; };
    const bool timed = (has(Role::events) || has(Role::timings)) && !has(Role::trials);
    for (ImportFile& file : files)
        if (timed && (isImagePath(file.path) || isSurfacePath(file.path)) && file.role != Role::ignored &&
            std::ranges::count(file.possibleRoles, Role::run) > 0)
            file.role = Role::run;
    if (!has(Role::run))
        for (ImportFile& file : files)
            file.role = file.role == Role::timings ? Role::ignored : file.role;
}

void offerAsVectors(ImportFile& file) {
    file.summary = Tr::tr("Word vectors");
    file.possibleRoles.push_back(Role::vectors);
    if (hasEnding(file.path, {".txt"})) // or a table without a header
        file.possibleRoles.insert(file.possibleRoles.end(), {Role::features, Role::patterns});
    file.role = Role::vectors;
}

void guessNames(std::vector<ImportFile>& files, const Study& study) {
    const QStringList taken = namesIn(study, Section::participants);
    QStringList added;
    std::map<QString, QString> byFolder; // so that two people never share a guessed name
    for (ImportFile& file : files) {
        if (!file.variable.isEmpty()) {
            if (bringsParticipant(file.role))
                added << (file.name = unusedName(file.name, taken + added));
            continue;
        }
        file.name = stemOf(file.path);
        if (!bringsParticipant(file.role))
            continue;
        const QString id = participantIn(file.path);
        const auto isCalledSo = [&](const ImportFile& other) {
            return bringsParticipant(other.role) && stemOf(other.path) == id;
        };
        const bool joinsOthers = isImagePath(file.path) || isSurfacePath(file.path) || file.role == Role::run;
        if (!id.isEmpty() && !file.singleVolume && file.role != Role::run &&
            ((file.name != id && std::ranges::any_of(files, isCalledSo)) || (!joinsOthers && added.contains(id)))) {
            file.role = Role::ignored; // or one person would count twice
            file.summary = fill(Tr::tr("A second file of %1. %2"), id, file.summary);
            file.isNoteworthy = true;
            continue;
        }
        if (!id.isEmpty())
            file.name = id;
        else if (const QString folder = ownerFolder(file.path);
                 file.singleVolume || file.role == Role::run || matches(file.name, "^(patterns|data)$") ||
                 std::ranges::any_of(files, [&](const ImportFile& other) {
                     return bringsParticipant(other.role) && stemOf(other.path) == stemOf(file.path) &&
                            ownerFolder(other.path) != folder;
                 }))
            file.name =
                byFolder.try_emplace(folder, unusedName(QFileInfo(folder).fileName(), taken + added)).first->second;
        file.name = unusedName(file.name, joinsOthers ? taken : taken + added);
        added << file.name;
    }
    const QStringList everyone = added + taken;
    QStringList models;
    for (const ImportFile& file : files)
        if ((file.role == Role::features || file.role == Role::modelMatrix) &&
            (file.lacksLabels || isArrayPath(file.path)))
            models << file.name;
    for (ImportFile& file : files) {
        if (!servesOthers(file.role))
            continue;
        // A template's name, such as S1200, may look like a participant's.
        const bool isOfNobody = file.role == Role::mesh && !everyone.contains(participantIn(file.path));
        const QString owner = isOfNobody ? QString() : participantIn(file.path);
        const QString stem = std::exchange(file.name, owner);
        if (owner.isEmpty() && byFolder.contains(ownerFolder(file.path))) {
            file.name = byFolder[ownerFolder(file.path)];
            continue;
        }
        for (const QString& id : file.role == Role::labels ? everyone + models : everyone)
            if (owner.isEmpty() && id.size() > file.name.size() &&
                (stem.startsWith(id) || QFileInfo(file.path).dir().dirName() == id))
                file.name = id;
    }
}

void inspectTransformer(ImportFile& file) {
    const int layers = outlineTransformer(file.path).layers;
    file.summary = fill(Tr::tr("A transformer of %1 layers", nullptr, layers), layers);
    file.preview = {{Tr::tr("Property"), Tr::tr("As read")}, {Tr::tr("Layers"), toText(layers)}};
    file.possibleRoles.push_back(file.role = Role::transformer);
}

/// Features whose files differ only in the number after "layer" become one entry.
void gatherLayers(std::vector<ImportFile>& files) {
    static const QRegularExpression numbered(R"([-_ ]?(layer|block)[-_ ]?(\d+)[^/]*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    std::map<QString, std::vector<int>> families;
    for (int at = 0; at < count(files); ++at)
        if (const QRegularExpressionMatch match = numbered.match(files[at].path);
            match.hasMatch() && files[at].role == Role::features)
            families[QString(files[at].path).replace(match.capturedStart(2), match.capturedLength(2), "{layer}")]
                .push_back(at);
    QStringList gathered;
    for (const auto& [pattern, members] : families) {
        if (members.size() < 2 || members.size() != numberedFiles(pattern).size())
            continue;
        ImportFile& first = files[members[0]];
        const QString stem = QFileInfo(first.path).fileName().remove(numbered);
        first.name = stem.isEmpty() ? "layer" : stem;
        first.path = pattern;
        first.possibleRoles = {Role::ignored, Role::features};
        first.summary = fill(Tr::tr("%1 numbered files, each: %2"), members.size(), first.summary);
        for (const int member : members | std::views::drop(1))
            gathered << files[member].path;
    }
    std::erase_if(files, [&](const ImportFile& file) { return gathered.contains(file.path); });
}

/// Word vectors begin with a word, or with two numbers.
bool beginsWithNumbers(const QString& path) {
    return matches(QString::fromLatin1(firstLine(path).left(200)), R"(^\s*([-+.\de]+[\s,;]+){2}[-+.\d])") &&
           hasEnding(path, {".txt", ".tsv", ".csv", ".1d"});
}

/// Returns the entries that stand in its place, if any do.
std::vector<ImportFile> inspectByContents(ImportFile& file) {
    if (isImagePath(file.path))
        inspectImage(file);
    else if (isSurfacePath(file.path) || isFreeSurferMeshPath(file.path))
        inspectSurface(file);
    else if (hasEnding(file.path, {".gguf"}))
        inspectTransformer(file);
    else if (isTextGridPath(file.path))
        inspectWords(file);
    else if (isArrayPath(file.path))
        return inspectArrays(file);
    else if (!isWorkbookPath(file.path) && !beginsWithNumbers(file.path) && looksLikeVectors(file.path))
        offerAsVectors(file);
    else
        inspectTable(file);
    return {};
}

} // namespace

std::vector<ImportFile> inspectFiles(const QStringList& paths, const Study& study) {
    const QStringList all = expand(paths);
    std::vector<ImportFile> files(all.size());
    std::vector<std::vector<ImportFile>> parts(files.size());
    Progress progress(Tr::tr("Looking at the files"), count(all));
    parallelFor(count(all), [&](int index) {
        ImportFile& file = files[index] = {.path = all[index]};
        try {
            if (QFileInfo(file.path).isDir())
                inspectSpm(file);
            else if (!inspectNumbers(file))
                parts[index] = inspectByContents(file);
        } catch (const Error& error) {
            file = {.path = all[index], .summary = error.message, .unreadable = true};
        }
        progress.advance();
    });
    for (int index = count(parts) - 1; index >= 0; --index)
        if (!parts[index].empty())
            files.insert_range(files.erase(files.begin() + index), parts[index]);
    pairHemispheres(files);
    leaveOutRawCopies(files);
    guessEventsAsTrials(files);
    guessRuns(files);
    guessStories(files);
    const QSet<QString> present(all.begin(), all.end());
    for (ImportFile& file : files)
        if (present.contains(file.path + ".gz")) // an unpacked copy would count the same data twice
            file.role = Role::ignored;
    guessCondensed(files);
    guessParticipantSeries(files);
    refuseTurnedPatterns(files);
    guessLabelLists(files);
    guessNames(files, study);
    gatherLayers(files);
    // A matrix for each rater would push the theories off the chart.
    std::ranges::stable_partition(
        files, [](const ImportFile& file) { return file.variable.isEmpty() || !isOfRaters(file.path, file.variable); });
    return files;
}

} // namespace voxicon
