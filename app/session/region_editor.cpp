#include "app/session/region_editor.h"

#include "core/io/nifti.h"
#include "core/pipeline/study_file.h"

#include <QUuid>

namespace voxicon {
namespace {

void writeMask(const Volume& voxels, const QString& path) {
    std::vector<float> values(voxels.values.size());
    std::ranges::transform(voxels.values, values.begin(), [](float value) { return std::isnan(value) ? 0.0F : 1.0F; });
    writeNifti(path, voxels.grid, {.step = 1}, [&](int) { return std::span<const float>(values); });
}

} // namespace

RegionEditor::RegionEditor(Session& session) : session_(session) {
    connect(&session.document(), &Document::opened, &runner_, &Runner::cancel);
    for (const Runner* runner : {&runner_, &exporter_})
        connect(runner, &Runner::failed, this, [this](const Error& error) { Q_EMIT session_.failed(error.message); });
}

void RegionEditor::add(std::vector<Region> regions) {
    Study study = session_.document().study();
    // An analysis may name the region that a study without any has.
    if (study.regions.empty() &&
        std::ranges::any_of(study.analyses, [](const Analysis& analysis) { return !analysis.regions.empty(); }))
        study.regions.push_back({.name = "brain"});
    for (Region& region : regions) {
        region.name = unusedName(region.name, namesIn(study, Section::regions));
        study.regions.push_back(region);
    }
    session_.document().edit(Tr::tr("Add regions"), study);
    if (const std::optional<Atlas>& atlas = regions.back().atlas; !atlas || !atlas->each)
        session_.showRegion(regions.back().name);
}

void RegionEditor::keepVoxels(const std::shared_ptr<const Volume>& voxels, const Region& region, bool replaces) {
    runner_.enqueue([=, this, studyPath = session_.document().path()](const Runner::Post& post) {
        if (studyPath.isEmpty())
            throw Error(Tr::tr("save the study first, so that the region's file has a place"));
        Region kept = region;
        kept.mask = {ownFolder(studyPath) + "/region-" + QUuid::createUuid().toString(QUuid::Id128).left(12) +
                     ".nii.gz"};
        writeMask(*voxels, kept.mask.file);
        post([=, this] {
            Study study = session_.document().study();
            const auto old = std::ranges::find(study.regions, kept.name, &Region::name);
            if (!replaces || old == study.regions.end())
                return add({kept});
            *old = kept;
            session_.document().edit(Tr::tr("Paint"), study);
        });
    });
}

void RegionEditor::exportVoxels(const std::shared_ptr<const Volume>& voxels, const QString& path) {
    exporter_.enqueue([=, study = session_.document().study()](const Runner::Post&) {
        requireWritable(path, inputFiles(study));
        writeMask(*voxels, path);
    });
}

} // namespace voxicon
