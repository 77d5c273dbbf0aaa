// From a region to each participant's voxels and similarity matrix.

#include "core/analysis/crossnobis.h"
#include "core/analysis/region_result.h"
#include "core/analysis/similarity.h"
#include "core/base/linear_algebra.h"
#include "core/brain/regions.h"
#include "core/io/dissimilarity_table.h"
#include "core/jobs/job.h"

#include <set>

namespace voxicon {
namespace {

std::shared_ptr<const Brain> withSimilarity(Brain brain, Matrix similarity) {
    brain.similarity = std::move(similarity);
    return std::make_shared<Brain>(std::move(brain));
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

ResultRow averageParts(const Design& design, const std::shared_ptr<const Recording>& recording, RegionVoxels found) {
    ResultRow row;
    std::vector<std::shared_ptr<const Brain>> brains;
    std::set<int> used;
    for (const std::vector<int>& part : found.parts) {
        row = measureRecording(design, recording, {.voxels = part});
        if (row.brain) {
            brains.push_back(row.brain);
            used.insert(row.brain->voxels.begin(), row.brain->voxels.end());
        }
    }
    row = {.name = row.name,
           .voxels = 1.0 * count(used),
           .problem = design.isRegression() ? Tr::tr("regression cannot average similarities; use a union")
                      : brains.empty()      ? row.problem
                                            : QString()};
    if (!row.problem.isEmpty())
        return row;
    if (brains.size() < found.parts.size())
        row.note = fill(Tr::tr("averaged over the %1 of its %2 members that have enough voxels"), brains.size(),
                        found.parts.size());
    const std::shared_ptr<const Brain> average = pooledBrain(design, brains);
    Brain brain{.participant = recording->participant,
                .regionVoxels = std::move(found.voxels),
                .voxels = {used.begin(), used.end()},
                .similarity = average->similarity,
                .parts = std::move(found.parts)};
    if (average->beyond)
        brain.beyond = withSimilarity(brain, average->beyond->similarity);
    row.brain = std::make_shared<Brain>(std::move(brain));
    return row;
}

void addRowsForAll(const Design& design, RegionResult& result) {
    std::vector<std::shared_ptr<const Brain>> brains;
    double voxels = 0;
    for (const ResultRow& row : result.rows) {
        if (row.brain) {
            brains.push_back(row.brain);
            voxels += row.voxels;
        }
    }
    ResultRow all{.name = meanRowName, .voxels = brains.empty() ? 0 : std::round(voxels / count(brains))};
    if (brains.empty())
        all.problem = result.rows.front().problem;
    else if (count(brains) < result.participants)
        all.note =
            fill(Tr::tr("over the %1 of %2 participants who have this region"), brains.size(), result.participants);
    result.rows.push_back(all);
    result.pooled = pooledBrain(design, brains);
    all.name = groupRowName;
    all.brain = result.pooled;
    if (!design.isRegression())
        result.rows.push_back(all);
}

} // namespace

Matrix similarityOf(const Design& design, const Recording& recording, std::span<const int> voxels) {
    const Patterns& patterns = *design.data->patterns[recording.participant];
    if (patterns.dissimilarity)
        return similarityFromTable(*patterns.dissimilarity, design.stimuli.labels, patterns.holds);
    if (design.isCrossnobis()) {
        const Matrix similarity = crossnobisSimilarity(patterns.trials, recording, voxels, design.analysis);
        return design.projection.empty() ? similarity : projectedDistances(similarity, design.projection);
    }
    const auto rowsBetween = [&](int first, int end) {
        return design.patterns(recording, slice(voxels, first, end - first), design.analysis.normalise);
    };
    return similarityOfColumns(count(voxels), rowsBetween, design.analysis.distance);
}

ResultRow measureParticipant(const Design& design, int participant, RegionVoxels found) {
    return measureRecording(design, design.recordings[participant], std::move(found));
}

ResultRow measureRecording(const Design& design, const std::shared_ptr<const Recording>& recording,
                           RegionVoxels found) {
    if (!found.parts.empty())
        return averageParts(design, recording, std::move(found));
    const int participant = recording->participant;
    ResultRow row{
        .name = design.data->study.participants[participant].id, .problem = found.problem, .note = found.note};
    std::vector<int> voxels = selectVoxels(design.analysis.select, *recording->merits, found.voxels);
    if (design.data->patterns[participant]->dissimilarity) {
        if (row.problem.isEmpty() && design.isRegression())
            row.problem = Tr::tr("regression needs patterns, and the participant has only a matrix");
    } else {
        row.voxels = count(voxels);
        if (row.problem.isEmpty() && found.voxels.empty())
            row.problem = Tr::tr("the region is empty: it holds no usable voxel");
        else if (row.problem.isEmpty() && count(voxels) < minimumVoxels)
            row.problem = fill(Tr::tr("a score needs %1 voxels, and the region has %2"), minimumVoxels, voxels.size());
    }
    if (row.problem.isEmpty()) {
        Brain brain{.participant = participant, .regionVoxels = std::move(found.voxels), .voxels = std::move(voxels)};
        if (design.beyond)
            brain.beyond = withSimilarity(brain, similarityOf(*design.beyond, *recording, brain.voxels));
        brain.similarity = similarityOf(design, *recording, brain.voxels);
        brain.recording = design.isRegression() ? recording : nullptr;
        row.brain = std::make_shared<Brain>(std::move(brain));
    } else {
        row.unscored = std::move(found.voxels);
    }
    return row;
}

std::shared_ptr<const Brain> pooledBrain(const Design& design, std::span<const std::shared_ptr<const Brain>> brains) {
    std::vector<const Matrix*> matrices;
    std::vector<std::shared_ptr<const Brain>> beyond;
    for (const auto& brain : brains) {
        if (brain)
            matrices.push_back(&brain->similarity);
        if (brain && brain->beyond)
            beyond.push_back(brain->beyond);
    }
    if (matrices.empty())
        return nullptr;
    return std::make_shared<Brain>(
        Brain{.similarity = meanSimilarity(matrices, design.analysis.fisher && !design.isRegression()),
              .beyond = pooledBrain(design, beyond)});
}

RegionResult measureRegion(const Design& design, const Region& region, Cache& cache) {
    const Dataset& data = *design.data;
    RegionResult result{.region = region, .participants = design.participantCount()};
    result.rows.resize(result.participants);
    std::atomic<int> missed = 0;
    const auto measure = [&](int participant) {
        RegionVoxels found =
            findVoxels(region, data.study.participants[participant], *data.patterns[participant], cache);
        missed += found.missesBrain ? 1 : 0;
        if (found.missesBrain && (region.mask.file.contains("{id}") || missed == result.participants))
            throw Error(found.problem);
        result.rows[participant] = measureParticipant(design, participant, std::move(found));
    };
    const auto index = static_cast<int>(namesIn(data.study, Section::regions).indexOf(region.name));
    if (index < 0)
        parallelFor(result.participants, measure);
    else
        forItem(data.study, {.section = Section::regions, .index = index},
                [&] { parallelFor(result.participants, measure); });
    if (result.participants > 1)
        addRowsForAll(design, result);
    for (ResultRow& row : result.rows)
        row.scores.resize(design.models.size() * design.variants());
    return result;
}

} // namespace voxicon
