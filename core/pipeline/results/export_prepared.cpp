#include "core/pipeline/results/export_prepared.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/data/raw/preparation.h"
#include "core/data/raw/registration.h"
#include "core/io/nifti.h"
#include "core/io/number.h"
#include "core/io/sheet.h"
#include "core/io/staged_folder.h"
#include "core/jobs/job.h"
#include "core/pipeline/study_file.h"

namespace voxicon {
namespace {

void writeTrials(const Study& study, const Patterns& patterns, const std::function<QString(const char*)>& pathOf) {
    const VoxelDomain& domain = patterns.voxels();
    std::vector<float> volume(domain.grid.cells());
    writeNifti(pathOf("patterns.nii.gz"), domain.grid,
               {.volumes = patterns.responses.trials(),
                .description = study.simulated ? "SIMULATED by Voxicon; no real brain" : "Voxicon patterns"},
               [&](int trial) {
                   for (int voxel = 0; voxel < patterns.responses.voxels(); ++voxel)
                       volume[domain.cellOf[voxel]] =
                           static_cast<float>(patterns.responses.baseline(voxel) + patterns.responses.of(voxel)[trial]);
                   return std::span(volume);
               });
    Sheet trials{.header = {"stimulus", "run", "onset", "duration"}};
    for (const auto& [trial, onset] : patterns.trials.showings)
        trials.rows.push_back({patterns.trials.labels[trial], toText(patterns.trials.runs[trial] + 1),
                               formatNumber(onset), formatNumber(patterns.trials.durations[trial])});
    if (trials.rows.empty()) { // the times are unknown
        trials.header = {"stimulus", "run"};
        for (int trial = 0; trial < patterns.responses.trials(); ++trial)
            trials.rows.push_back({patterns.trials.labels[trial], toText(patterns.trials.runs[trial] + 1)});
    }
    writeFile(pathOf("trials.tsv"), toTsv(trials));
}

void writeParticipant(const Study& study, const Patterns& patterns, const std::function<QString(const char*)>& pathOf) {
    const VoxelDomain& domain = patterns.voxels();
    if (!study.hasStories())
        writeTrials(study, patterns, pathOf);
    Sheet motion{.header = {"trans_x", "trans_y", "trans_z", "rot_x", "rot_y", "rot_z"}};
    if (patterns.quality) {
        for (int run = 0; run < count(patterns.quality->runs); ++run) {
            const Matrix& rows = patterns.quality->runs[run].motion;
            for (int row = 0; row < rows.rows(); ++row)
                std::ranges::transform(rows.row(row), std::back_inserter(motion.rows.emplace_back()), formatNumber);
        }
    }
    if (!motion.rows.empty())
        writeFile(pathOf("motion.tsv"), toTsv(motion));
    if (domain.placement && domain.placement->map.isAffine())
        writeFile(pathOf("transform.txt"), itkText(domain.placement->map.affine()));
}

} // namespace

QStringList exportPrepared(const Study& study, const QString& folder, const std::function<bool(int)>& wanted) {
    const auto needsPreparing = [](const Participant& one) {
        return (!one.runs.empty() && !one.hasColumns()) || one.spm;
    };
    if (std::ranges::none_of(study.participants, needsPreparing))
        throw Error(Tr::tr("no participant has raw runs or SPM's betas, so there is nothing to prepare"));
    const QStringList inputs = inputFiles(study);
    QStringList notes;
    if (study.hasStories())
        notes << Tr::tr("stories have no patterns, so only the motion and the transform are written");
    StagedFolder staged(folder);
    Progress progress(Tr::tr("Reading participants"), count(study.participants));
    for (int index = 0; index < count(study.participants); ++index) {
        const Participant& participant = study.participants[index];
        const StudyItem item{.section = Section::participants, .index = index};
        if (!needsPreparing(participant) || !wanted(index))
            continue;
        const QString stem = safeFileName(participant.id) + '_';
        const auto pathOf = [&](const char* kind) { return staged.path(stem + kind); };
        requireWritable(QDir(folder).filePath(stem + "trials.tsv"), inputs);
        progress.during(1, [&] {
            const Patterns patterns = forItem(study, item, [&] { return loadParticipant(participant); });
            staged.write([&] { writeParticipant(study, patterns, pathOf); });
            for (const QString& note : patterns.notes)
                notes << fill(Tr::tr("%1: %2"), describe(study, item), note);
        });
    }
    return notes + staged.commit({.inputs = inputs, .author = "prepare"});
}

} // namespace voxicon
