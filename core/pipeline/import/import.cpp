// Adds inspected files to a study.

#include "core/pipeline/import/import.h"

#include "core/io/arrays.h"
#include "core/io/bids.h"
#include "core/io/mesh_files.h"
#include "core/io/nifti.h"
#include "core/pipeline/import/file_names.h"
#include "core/pipeline/import/story_import.h"
#include "core/pipeline/import/table_import.h"
#include "core/pipeline/validation.h"
#include "core/pipeline/workspace.h"
#include "core/study/model_grid.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

namespace voxicon {
namespace {

bool lacksTr(const ImportFile& file) {
    return file.role == Role::run && !isImagePath(file.path) && !file.givesTr &&
           !sidecarNumber(file.path, "RepetitionTime");
}

/// Under "holds", where the user can change it.
Holds holdsOf(const ImportFile& file) {
    if (file.holds == Holds::unstated)
        throw fileError(file.path, Tr::tr("nothing says whether it holds similarities or dissimilarities. Select it "
                                          "and choose"));
    return file.holds == Holds::similarities ? file.holds : Holds::unstated;
}

Error untaken(const Study& study, const ImportFile& file) {
    return fileError(file.path,
                     study.participants.empty()
                         ? Tr::tr("it serves a participant, and no file is a participant's data. Add patterns or runs")
                     : file.role == Role::words
                         ? Tr::tr("no run takes these words. Name both alike, such as tunnel.nii and tunnel.TextGrid")
                         : Tr::tr("no participant takes this file. Give it the name of one, or another role"));
}

void takeColumns(Participant& participant, const ImportFile& file) {
    if (file.role == Role::trials || file.role == Role::patterns)
        std::tie(participant.labelColumn, participant.runColumn) = std::pair(file.labelColumn, file.runColumn);
    else if ((file.role == Role::events || file.role == Role::words) && !file.labelColumn.isEmpty())
        participant.prepare.column = file.labelColumn;
}

void addParticipantData(Study& study, std::size_t earlier, const ImportFile& file, Space space,
                        std::optional<double> tr) {
    auto participant = std::ranges::find(study.participants.begin() + static_cast<int>(earlier),
                                         study.participants.end(), file.name, &Participant::id);
    if (participant == study.participants.end())
        participant = study.participants.insert(participant, {.id = file.name});
    if (file.role == Role::participantMatrix) {
        participant->dissimilarity = {file.path};
        participant->holds = holdsOf(file);
        participant->variable = file.variable;
    } else if (file.role == Role::mitchell) {
        participant->mitchell = {file.path};
    } else {
        if (file.role == Role::spm)
            participant->spm = {file.path};
        else if (file.role == Role::run)
            participant->runs.push_back({.bold = {file.path, file.twin}});
        else
            participant->patterns.push_back({file.path});
        if (file.role == Role::patterns && !file.twin.isEmpty())
            participant->patterns.push_back({file.twin});
        if (file.role == Role::patterns && !file.columns.empty())
            takeColumns(*participant, file);
        if (file.vertices == bundledMeshVertices)
            participant->surface = {{bundledMeshName}};
        if (file.role == Role::run && !file.realigns)
            participant->prepare.motion = false;
        if (lacksTr(file))
            participant->prepare.tr = tr;
        study.simulated = study.simulated || file.simulated;
        participant->space = isImagePath(file.path) || file.role == Role::spm ? space : Space::unstated;
    }
}

/// A file goes to the run whose number it has or, without numbers, to the first that lacks one.
void attachToRun(Participant& participant, const ImportFile& file) {
    static const QRegularExpression numbered("[-_ ]?run[-_ ]?0*(\\d+)[-_ ]?",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto numberOf = [](const QString& path) {
        return numbered.match(QFileInfo(path).fileName() + '/' + QFileInfo(path).dir().dirName()).captured(1);
    };
    const auto run = std::ranges::find_if(participant.runs, [&](const Run& one) {
        return (file.role == Role::timings || !one.events) &&
               (participant.runs.size() == 1 || numberOf(one.bold.file) == numberOf(file.path));
    });
    if (run == participant.runs.end())
        throw fileError(file.path,
                        Tr::tr("no run takes this file. Name both alike, such as run1.nii and run1_events.tsv"));
    if (file.role == Role::events)
        run->events = {file.path};
    else
        run->timings[QFileInfo(file.path).completeBaseName().remove(participant.id + '_').remove(numbered)] = {
            file.path};
}

void attach(Study& study, const ImportFile& file, Path Participant::* member = nullptr, const QStringList& bare = {}) {
    bool used = false;
    for (Participant& participant : study.participants) {
        const QString patterns = participant.patterns.empty() ? QString() : participant.patterns[0].file;
        const bool takesIt =
            member == nullptr ? file.role != Role::transform && !participant.runs.empty()
                              : !(participant.*member) &&
                                    (isImagePath(patterns) ||
                                     (file.role == Role::trials
                                          ? isArrayPath(patterns) || isSurfacePath(patterns) || bare.contains(patterns)
                                          : participant.mitchell || participant.spm ||
                                                (!participant.runs.empty() && !participant.hasColumns())));
        if (file.name.isEmpty() ? takesIt : participant.id == file.name) {
            if (member != nullptr)
                participant.*member = {file.path};
            else if (file.role == Role::transform)
                participant.transform.push_back({file.path});
            else
                attachToRun(participant, file);
            takeColumns(participant, file);
            used = true;
        }
    }
    if (!used)
        throw untaken(study, file);
}

/// `give` says whether a participant takes the file.
void offer(Study& study, const ImportFile& file, const std::function<bool(Participant&)>& give) {
    bool used = false;
    for (Participant& participant : study.participants)
        used = ((file.name.isEmpty() || participant.id == file.name) && give(participant)) || used;
    if (!used)
        throw untaken(study, file);
}

bool givePlaces(Participant& participant, const ImportFile& file, Space space) {
    if (!participant.hasColumns() || isSurfacePath(participant.dataFile()) || participant.parcels ||
        participant.positions)
        return false;
    (file.role == Role::parcels ? participant.parcels : participant.positions) = {file.path, file.twin};
    participant.space = space;
    return true;
}

/// `served` are those who have a mesh of their own already.
bool giveMesh(Participant& participant, const ImportFile& file, Space space, const QStringList& served) {
    if (!participant.hasColumns() || (file.name.isEmpty() && served.contains(participant.id)))
        return false;
    std::erase(participant.surface, Path{bundledMeshName});
    for (const QString& path : pathsFor({file.path, file.twin}, {}))
        if (!std::ranges::contains(participant.surface, path, &Path::file))
            participant.surface.push_back({path});
    participant.space = space;
    return true;
}

/// Visits the models and the participants that `labels` could serve, each with its file.
void forEachMatrix(auto& study, const auto& visit) {
    const auto withFile = [&](auto& entry, const Path& own) {
        visit(entry, own ? own : entry.similarity ? entry.similarity : entry.dissimilarity);
    };
    for (auto& model : study.models)
        withFile(model, model.features);
    for (auto& participant : study.participants)
        if (!participant.trials)
            withFile(participant, participant.patterns.empty() ? Path() : participant.patterns[0]);
}

void attachLabels(Study& study, const ImportFile& file, const std::vector<ImportFile>& files) {
    bool used = false;
    const auto offer = [&](auto& entry, const Path& matrix) {
        const auto dropped = std::ranges::find(files, matrix.file, &ImportFile::path);
        const bool fits = dropped == files.end() ? isArrayPath(matrix.file) : fitsMatrix(file, *dropped);
        const auto isCloser = [&](const ImportFile& other) {
            return dropped != files.end() &&
                   (other.role == Role::stimuli
                        ? other.namesRows && awaitsLabels(*dropped, other)
                        : other.role == Role::labels && other.name.isEmpty() && fitsMatrix(other, *dropped)) &&
                   closeness(other.path, matrix.file) > closeness(file.path, matrix.file);
        };
        if (file.name.isEmpty() ? !fits || std::ranges::any_of(files, isCloser) : nameOf(entry) != file.name)
            return;
        const auto earlier = std::ranges::find(files, entry.labels.file, &ImportFile::path);
        if (earlier != files.end() && earlier->name.isEmpty() && earlier->list != file.list)
            throw fileError(matrix.file, fill(Tr::tr("both %1 and %2 fit it as labels. Give one of them its name"),
                                              shortPath(earlier->path), shortPath(file.path)));
        if (!entry.labels || !file.name.isEmpty())
            entry.labels = {file.path};
        used = true;
    };
    forEachMatrix(study, offer);
    if (!used)
        throw fileError(
            file.path,
            Tr::tr("no matrix has a row for each of these labels. Give them the name of one, or another role"));
}

void lendLabels(Study& study, const ImportFile& stimuli, const std::vector<ImportFile>& files) {
    forEachMatrix(study, [&](auto& entry, const Path& matrix) {
        const auto awaitsThem = [&](const ImportFile& file) {
            return file.path == matrix.file && awaitsLabels(file, stimuli);
        };
        if (!entry.labels && std::ranges::any_of(files, awaitsThem))
            entry.labels = {stimuli.path};
    });
}

void refuseShuffledRows(const ImportFile& file) {
    if (file.shuffledIndex > 0 &&
        (file.role == Role::labels || file.role == Role::trials || (file.role == Role::stimuli && file.namesRows)))
        throw fileError(file.path, fill(Tr::tr("column %1 numbers the labels in another order than they stand in. Put "
                                               "them in the order of the matrix's rows, and remove that column"),
                                        file.shuffledIndex));
    if (file.role == Role::trials && isInDoubt(file))
        throw fileError(file.path, fill(Tr::tr("it is not sorted by \"%1\", so the patterns may be in another order "
                                               "than its rows. Sort it as they are, or tick that it is"),
                                        file.unsortedBy));
}

/// `bare` are the files that hold only numbers.
void add(Study& study, const ImportFile& file, const QStringList& columns, const QStringList& bare) {
    const auto unused = [&](Section section, const QString& name) {
        return unusedName(name, takenNames(study, section));
    };
    switch (file.role) {
    case Role::trials: return attach(study, file, &Participant::trials, bare);
    case Role::brainMask: return attach(study, file, &Participant::mask);
    case Role::anatomy: return attach(study, file, &Participant::anatomy);
    case Role::events:
    case Role::timings:
    case Role::transform: return attach(study, file);
    case Role::features:
        return study.models.push_back(
            {.name = unused(Section::models, file.name), .features = {file.path}, .labelColumn = file.labelColumn});
    case Role::transformer:
        return study.models.push_back(
            readingText({.name = unused(Section::models, file.name), .transformer = {file.path}}, columns));
    case Role::vectors:
        return study.models.push_back({.name = unused(Section::models, file.name), .vectors = {file.path}});
    case Role::modelMatrix:
        return study.models.push_back({.name = unused(Section::models, file.name),
                                       .variable = file.variable,
                                       .dissimilarity = {file.path},
                                       .holds = holdsOf(file)});
    case Role::regionMask:
        return study.regions.push_back({.name = unused(Section::regions, file.name), .mask = {file.path, file.twin}});
    case Role::stimuli:
        study.stimuli = {file.path};
        study.labelColumn = file.labelColumn;
        break;
    case Role::atlas:
        if (isSurfacePath(file.path))
            return study.regions.push_back({.name = unused(Section::regions, file.name),
                                            .atlas = Atlas{.image = {file.path, file.twin}, .each = true}});
        for (const int label : file.labels)
            study.regions.push_back({.name = unused(Section::regions, fill("%1 %2", file.name, label)),
                                     .atlas = Atlas{.image = {file.path}, .labels = {toText(label)}}});
        break;
    default: break;
    }
}

} // namespace

QString roleLabel(Role role) {
    const std::array labels{Tr::tr("Leave out"),
                            Tr::tr("Participant: patterns"),
                            Tr::tr("Participant: Mitchell's file"),
                            Tr::tr("Participant: trials"),
                            Tr::tr("Participant: square matrix"),
                            Tr::tr("Participant: brain mask"),
                            Tr::tr("Participant: anatomy"),
                            Tr::tr("Stimuli"),
                            Tr::tr("Model: features"),
                            Tr::tr("Model: word vectors"),
                            Tr::tr("Labels of a matrix"),
                            Tr::tr("Model: square matrix"),
                            Tr::tr("Region: mask"),
                            Tr::tr("Regions: atlas"),
                            Tr::tr("Participant: SPM's betas"),
                            Tr::tr("Participant: raw run"),
                            Tr::tr("Participant: events"),
                            Tr::tr("Participant: FSL timing file"),
                            Tr::tr("Participant: transform"),
                            Tr::tr("Model: transformer"),
                            Tr::tr("Participant: words of a story"),
                            Tr::tr("Participant: parcels"),
                            Tr::tr("Participant: positions"),
                            Tr::tr("Participant: mesh")};
    return labels[static_cast<int>(role)];
}

QStringList roleKeys() {
    return {"ignored", "patterns",  "mitchell", "trials",  "participant-matrix", "brain-mask",  "anatomy",
            "stimuli", "features",  "vectors",  "labels",  "model-matrix",       "region-mask", "atlas",
            "spm",     "run",       "events",   "timings", "transform",          "transformer", "words",
            "parcels", "positions", "mesh"};
}

QStringList labelSources(const Study& study) {
    std::map<QString, QStringList> served;
    forEachMatrix(study, [&](const auto& entry, const Path& /*matrix*/) {
        if (entry.labels)
            served[entry.labels.file] << nameOf(entry);
    });
    QStringList texts;
    for (const auto& [list, names] : served)
        texts << fill(Tr::tr("%1 names the rows of %2"), shortPath(list),
                      names.size() > 4 ? fill(Tr::tr("%1 and %2 more"), quotedList(names.first(3)), names.size() - 3)
                                       : quotedList(names));
    return texts;
}

bool isInDoubt(const ImportFile& file) {
    return file.role == Role::trials ? !file.unsortedBy.isEmpty() && !file.keepsOrder
                                     : file.holds == Holds::unstated &&
                                           (file.role == Role::modelMatrix || file.role == Role::participantMatrix);
}

Model readingText(Model model, const QStringList& columns) {
    const auto among = [&](const char* names) {
        return columns
            .filter(QRegularExpression(QRegularExpression::anchoredPattern(names),
                                       QRegularExpression::CaseInsensitiveOption))
            .mid(0, 1);
    };
    if (model.baseline == Baseline::position)
        model.context = among("passage|paragraph|story|context|document").value(0);
    else
        model.words = among("text|sentence|phrase|word");
    return model;
}

bool needsSpace(const std::vector<ImportFile>& files) {
    return std::ranges::any_of(files, [](const ImportFile& file) {
        return file.role == Role::spm || file.role == Role::mesh || file.role == Role::parcels ||
               file.role == Role::positions ||
               ((file.role == Role::patterns || file.role == Role::run) && isImagePath(file.path));
    });
}

bool needsTr(const std::vector<ImportFile>& files) { return std::ranges::any_of(files, lacksTr); }

Study withImported(Study study, const std::vector<ImportFile>& files, Space space, QStringList columns,
                   std::optional<double> tr) {
    const bool hadModels = !study.models.empty();
    if (std::ranges::count(files, Role::stimuli, &ImportFile::role) > 1)
        throw Error(Tr::tr("a study has one stimuli table. Give the others another role"));
    if (const auto table = std::ranges::find(files, Role::stimuli, &ImportFile::role); table != files.end())
        columns = table->preview.value(0);
    std::ranges::for_each(files, refuseShuffledRows);
    const std::size_t earlier = study.participants.size();
    for (const ImportFile& file : files)
        if (bringsParticipant(file.role))
            addParticipantData(study, earlier, file, space, tr);
    QStringList served;
    QStringList bare;
    for (const ImportFile& file : files) {
        served << (file.role == Role::mesh ? file.name : QString());
        if (file.lacksLabels)
            bare << file.path;
    }
    for (const Participant& participant : slice(study.participants, 0, static_cast<int>(earlier)))
        served << (participant.surface.empty() ? QString() : participant.id);
    // A participant's own files come before those that serve everyone who has none.
    for (const bool named : {true, false}) {
        for (const ImportFile& file : files) {
            if (file.name.isEmpty() == named)
                continue;
            const auto isRival = [&](const ImportFile& other) {
                return other.role == Role::words && other.name == file.name;
            };
            if (file.role == Role::words)
                offer(study, file, [&](Participant& one) {
                    const bool takesThem = attachWords(one, file.path, std::ranges::count_if(files, isRival) == 1);
                    if (takesThem)
                        takeColumns(one, file);
                    return takesThem;
                });
            else if (file.role == Role::parcels || file.role == Role::positions)
                offer(study, file, [&](Participant& one) { return givePlaces(one, file, space); });
            else if (file.role == Role::mesh)
                offer(study, file, [&](Participant& one) { return giveMesh(one, file, space, served); });
            else
                add(study, file, columns, bare);
        }
    }
    for (const bool named : {true, false})
        for (const ImportFile& file : files)
            if (file.role == Role::labels && file.name.isEmpty() != named)
                attachLabels(study, file, files);
    for (const ImportFile& file : files)
        if (file.role == Role::stimuli && file.namesRows)
            lendLabels(study, file, files);
    if (study.models.empty() && !study.stimuli && std::ranges::count(files, Role::mitchell, &ImportFile::role) > 0)
        study.models.push_back({.name = "category", .column = "category"});
    adaptToStories(study);
    adaptToModels(study, hadModels);
    validate(study);
    return study;
}

} // namespace voxicon
