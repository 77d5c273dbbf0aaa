// From a region to each participant's voxels and similarity matrix.

#include "core/base/linear_algebra.h"
#include "core/data/regions/regions.h"
#include "core/features/similarity.h"
#include "core/io/dissimilarity_table.h"
#include "core/jobs/job.h"
#include "core/methods/crossnobis/crossnobis.h"
#include "core/methods/region_result.h"

#include <set>

namespace voxicon {
namespace {

std::shared_ptr<const RegionActivity> withSimilarity(RegionActivity activity, Matrix similarity) {
    activity.similarity = std::move(similarity);
    return std::make_shared<RegionActivity>(std::move(activity));
}

/// For 1 minus squared distances, and rows that are orthogonal to the constant.
Matrix projectedDistances(const Matrix& similarity, const Matrix& projection) {
    const Matrix products = rowProducts(product(projection, similarity), projection);
    Matrix result(products.rows(), products.rows());
    for (int i = 0; i < result.rows(); ++i)
        for (int j = 0; j < result.rows(); ++j)
            result(i, j) = 1 - ((products(i, i) + products(j, j)) - (products(i, j) + products(j, i))) / 2;
    return result;
}

ResultRow averageParts(const AnalysisPlan& plan, const std::shared_ptr<const Recording>& recording,
                       RegionVoxels found) {
    ResultRow row;
    std::vector<std::shared_ptr<const RegionActivity>> activities;
    std::set<int> used;
    for (const std::vector<int>& part : found.parts) {
        row = measureRecording(plan, recording, {.voxels = part});
        if (row.activity) {
            activities.push_back(row.activity);
            used.insert(row.activity->voxels.begin(), row.activity->voxels.end());
        }
    }
    row = {.name = row.name, .voxels = 1.0 * count(used), .problem = activities.empty() ? row.problem : QString()};
    if (!plan.readsSimilarities())
        row.problem = fill(Tr::tr("%1 cannot average similarities; use a union"), plan.method->label);
    if (!row.problem.isEmpty())
        return row;
    if (activities.size() < found.parts.size())
        row.note = fill(Tr::tr("averaged over the %1 of its %2 members that have enough voxels"), activities.size(),
                        found.parts.size());
    const std::shared_ptr<const RegionActivity> average = pooledActivity(plan, activities);
    RegionActivity activity{.participant = recording->participant,
                            .regionVoxels = std::move(found.voxels),
                            .voxels = {used.begin(), used.end()},
                            .similarity = average->similarity,
                            .parts = std::move(found.parts)};
    if (average->beyond)
        activity.beyond = withSimilarity(activity, average->beyond->similarity);
    row.activity = std::make_shared<RegionActivity>(std::move(activity));
    return row;
}

QString whyUnreadable(const AnalysisPlan& plan, int participant) {
    const Patterns& patterns = *plan.data->patterns[participant];
    const Method& method = *plan.method;
    if (method.reads >= Reads::patterns && patterns.dissimilarity)
        return fill(Tr::tr("%1 needs patterns, and the participant has only a matrix"), method.label);
    if (method.reads >= Reads::trials && patterns.trials.runs.empty())
        return fill(Tr::tr("%1 needs the run of each trial"), method.label);
    if (method.reads >= Reads::volumes && plan.data->study.participants[participant].runs.empty())
        return fill(Tr::tr("%1 needs raw runs"), method.label);
    return {};
}

/// A parcel is a region already, and enough for a method that needs no pattern.
bool scoresSingleParcels(const AnalysisPlan& plan, int participant) {
    const std::shared_ptr<Domain>& domain = plan.data->patterns[participant]->domain;
    return domain && domain->hasPatches() && plan.figures.contains(MethodFigure::voxelScores) &&
           plan.method->null == Null::shifting;
}

void addRowsForAll(const AnalysisPlan& plan, RegionResult& result) {
    std::vector<std::shared_ptr<const RegionActivity>> activities;
    double voxels = 0;
    for (const ResultRow& row : result.rows) {
        if (row.activity) {
            activities.push_back(row.activity);
            voxels += row.voxels;
        }
    }
    ResultRow all{.name = meanRowName, .voxels = activities.empty() ? 0 : std::round(voxels / count(activities))};
    if (activities.empty())
        all.problem = result.rows.front().problem;
    else if (count(activities) < result.participants)
        all.note =
            fill(Tr::tr("over the %1 of %2 participants who have this region"), activities.size(), result.participants);
    result.rows.push_back(all);
    result.pooled = pooledActivity(plan, activities);
    all.name = groupRowName;
    all.activity = result.pooled;
    if (plan.pools())
        result.rows.push_back(all);
}

} // namespace

Matrix similarityOf(const AnalysisPlan& plan, const Recording& recording, std::span<const int> voxels) {
    const Patterns& patterns = *plan.data->patterns[recording.participant];
    if (patterns.dissimilarity)
        return similarityFromTable(*patterns.dissimilarity, plan.stimuli.labels, patterns.holds);
    if (plan.isCrossnobis()) {
        const Matrix similarity = Crossnobis(patterns.trials, recording, plan.analysis).similarity(voxels);
        return plan.projection.empty() ? similarity : projectedDistances(similarity, plan.projection);
    }
    const auto rowsBetween = [&](int first, int end) {
        return plan.patterns(recording, slice(voxels, first, end - first), plan.analysis.normalise);
    };
    return similarityOfColumns(count(voxels), rowsBetween, plan.analysis.distance);
}

ResultRow measureParticipant(const AnalysisPlan& plan, int participant, RegionVoxels found) {
    return measureRecording(plan, plan.recordings[participant], std::move(found));
}

ResultRow measureRecording(const AnalysisPlan& plan, const std::shared_ptr<const Recording>& recording,
                           RegionVoxels found) {
    if (!found.parts.empty())
        return averageParts(plan, recording, std::move(found));
    const int participant = recording->participant;
    ResultRow row{.name = plan.data->study.participants[participant].id, .problem = found.problem, .note = found.note};
    std::vector<int> voxels = selectVoxels(plan.analysis.select, *recording->ranking, found.voxels);
    if (row.problem.isEmpty())
        row.problem = whyUnreadable(plan, participant);
    if (!plan.data->patterns[participant]->dissimilarity) {
        row.voxels = count(voxels);
        if (row.problem.isEmpty() && found.voxels.empty())
            row.problem = Tr::tr("the region is empty: it holds no usable voxel");
        else if (row.problem.isEmpty() && count(voxels) < minimumVoxels && !scoresSingleParcels(plan, participant))
            row.problem = fill(Tr::tr("a score needs %1 voxels, and the region has %2"), minimumVoxels, voxels.size());
    }
    if (row.problem.isEmpty()) {
        RegionActivity activity{
            .participant = participant, .regionVoxels = std::move(found.voxels), .voxels = std::move(voxels)};
        if (plan.beyond)
            activity.beyond = withSimilarity(activity, similarityOf(*plan.beyond, *recording, activity.voxels));
        if (plan.makesSimilarity)
            activity.similarity = similarityOf(plan, *recording, activity.voxels);
        activity.recording = plan.readsSimilarities() ? nullptr : recording;
        row.activity = std::make_shared<RegionActivity>(std::move(activity));
    } else {
        row.unscored = std::move(found.voxels);
    }
    return row;
}

std::shared_ptr<const RegionActivity>
pooledActivity(const AnalysisPlan& plan, std::span<const std::shared_ptr<const RegionActivity>> activities) {
    std::vector<const Matrix*> matrices;
    std::vector<std::shared_ptr<const RegionActivity>> beyond;
    for (const auto& activity : activities) {
        if (activity)
            matrices.push_back(&activity->similarity);
        if (activity && activity->beyond)
            beyond.push_back(activity->beyond);
    }
    if (matrices.empty() || !plan.makesSimilarity)
        return nullptr;
    return std::make_shared<RegionActivity>(
        RegionActivity{.similarity = meanSimilarity(matrices, plan.analysis.fisher && plan.pools()),
                       .beyond = pooledActivity(plan, beyond)});
}

RegionResult measureRegion(const AnalysisPlan& plan, const Region& region, Cache& cache) {
    const Dataset& data = *plan.data;
    RegionResult result{.region = region, .participants = plan.participantCount()};
    result.rows.resize(result.participants);
    std::atomic<int> missed = 0;
    const auto measure = [&](int participant) {
        RegionVoxels found =
            findVoxels(region, data.study.participants[participant], *data.patterns[participant], cache);
        missed += found.missesBrain ? 1 : 0;
        if (found.missesBrain && (region.mask.file.contains("{id}") || missed == result.participants))
            throw Error(found.problem);
        result.rows[participant] = measureParticipant(plan, participant, std::move(found));
    };
    const auto index = static_cast<int>(namesIn(data.study, Section::regions).indexOf(region.name));
    if (index < 0)
        parallelFor(result.participants, measure);
    else
        forItem(data.study, {.section = Section::regions, .index = index},
                [&] { parallelFor(result.participants, measure); });
    if (result.participants > 1)
        addRowsForAll(plan, result);
    for (ResultRow& row : result.rows)
        row.scores.resize(plan.models.size() * plan.variants());
    return result;
}

} // namespace voxicon
