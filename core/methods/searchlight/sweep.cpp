#include "core/methods/searchlight/sweep.h"

#include "core/data/voxel_map.h"
#include "core/jobs/job.h"
#include "core/methods/crossnobis/crossnobis.h"
#include "core/methods/region_result.h"
#include "core/methods/searchlight/sliding_similarity.h"
#include <deque>

namespace voxicon {
namespace {

constexpr int stretch = SearchSpace::stretch;
constexpr int shuffledCellsPerPass = 100'000'000;
constexpr int modelsPerPass = 16'000;
constexpr int activityCellsPerRound = 3'700'000;
constexpr int scoresPerRound = 1'100'000;
constexpr float lowest = std::numeric_limits<float>::lowest();

void keepLarger(std::span<double> largest, std::span<const double> values) {
    std::ranges::transform(largest, values, largest.begin(),
                           [](double old, double one) { return one > old ? one : old; });
}

class Sweeper {
public:
    Sweeper(const SearchSpace& space, const SweepSetup& setup)
        : space_(space), setup_(setup), plan_(setup.plan), result_{.centres = space.domain},
          slides_(plan_.readsSimilarities() && (!plan_.isCrossnobis() || plan_.projection.empty()) &&
                  setup.recordings[0]->ranking->values.empty()),
          activitiesPerCentre_(setup.averages ? count(setup.recordings) : 1),
          columns_(count(setup.models) * plan_.variants()) {
        result_.scores = Array2D<float>(columns_, space.centres(), NAN);
        result_.nulls[0] = {.reached = Array2D<int>(columns_, setup.shuffles > 0 ? space.centres() : 0),
                            .maxima = Array2D<float>(columns_, setup.shuffles, lowest)};
        if (setup.averages)
            result_.own = result_.chances = Array2D<float>(columns_ * activitiesPerCentre_, space.centres(), NAN);
        if (setup.difference)
            result_.differenceMaxima = Array2D<float>(plan_.variants(), setup.shuffles, lowest);
        if (slides_ && !plan_.isCrossnobis())
            for (int person = 0; person < count(setup.recordings); ++person)
                patterns_.push_back(paddedPatterns(*setup.recordings[person]));
    }

    /// Goes through the centres once, unless the shuffled models would not fit in memory.
    SearchResult run(const std::function<void(const SearchResult&)>& partial) && {
        const int cells = plan_.stimulusCount() * (plan_.method->needsMatrices ? plan_.stimulusCount() : 1);
        const int models = count(setup_.models);
        const int passSize = std::max(1, std::min(shuffledCellsPerPass / cells, modelsPerPass) / models) * models;
        const int total = models * (setup_.shuffles + 1);
        Progress progress(Tr::tr("Searching the brain"), 1.0 * total * (space_.end - space_.first));
        for (int start = 0; start < total; start += passSize) {
            std::vector<ShuffledModel> pass;
            for (int at = start; at < std::min(total, start + passSize); ++at)
                pass.push_back({.model = setup_.models[at % models], .shuffle = at / models});
            const int fitting =
                std::min(activityCellsPerRound / cells, scoresPerRound / count(pass)) / activitiesPerCentre_;
            const int round = plan_.refits() ? std::max(4, (plan_.method->fitsTrials ? 1024 : 64) / count(pass))
                                             : std::clamp(fitting / stretch, 1, 32) * stretch;
            const std::unique_ptr<ActivityBatch> batch = plan_.scorer->batch(pass, round * activitiesPerCentre_);
            for (int centre = space_.first; centre < space_.end; centre += round) {
                const int size = std::min(round, space_.end - centre);
                progress.during(1.0 * count(pass) * size, [&] { scoreRound(*batch, centre, size, start / models); });
                if (partial && start == 0)
                    partial(result_);
            }
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] std::vector<int> sphereOf(int person, int centre) const {
        return space_.spheres.at(setup_.recordings[person]->participant)->around(centre);
    }

    [[nodiscard]] Matrix paddedPatterns(const Recording& recording) const {
        constexpr int chunk = 512;
        const std::vector<int> voxels = indices(recording.responses->voxels());
        Matrix padded(count(voxels), SlidingSimilarity::paddedWidth(plan_.stimulusCount()));
        parallelFor(ceilDivide(count(voxels), chunk), [&](int part) {
            const Matrix some = plan_.patterns(recording, slice(voxels, part * chunk, chunk), plan_.analysis.normalise);
            for (int row = 0; row < some.rows(); ++row)
                std::ranges::copy(some.row(row), padded.row(part * chunk + row).begin());
        });
        return padded;
    }

    /// For one of each centre's brains.
    void slideAlong(ActivityBatch& batch, int which, int first, int from, int to) const {
        const int size = plan_.stimulusCount();
        const int pooled = setup_.averages ? 1 : count(setup_.recordings);
        const bool fisher = plan_.analysis.fisher && pooled > 1;
        std::vector<SlidingSimilarity> sliding;
        std::deque<Crossnobis> crossnobis;
        sliding.reserve(pooled);
        for (int person = which; person < which + pooled; ++person) {
            if (const Recording& recording = *setup_.recordings[person]; plan_.isCrossnobis())
                crossnobis.emplace_back(plan_.data->patterns[recording.participant]->trials, recording, plan_.analysis);
            else
                sliding.emplace_back(patterns_[person], size, plan_.analysis.distance);
        }
        RegionActivity activity{.similarity = Matrix(size, size)};
        for (int at = from; at < to; ++at) {
            std::ranges::fill(activity.similarity.values(), 0.0);
            int having = 0;
            for (int person = 0; person < pooled; ++person) {
                if (std::vector<int> voxels = sphereOf(which + person, first + at); count(voxels) >= minimumVoxels) {
                    if (sliding.empty())
                        addScaled(activity.similarity.values(), crossnobis[person].similarity(voxels).values());
                    else
                        sliding[person].addTo(activity.similarity, std::move(voxels), fisher);
                    ++having;
                }
            }
            if (having > 1 || fisher)
                std::ranges::for_each(activity.similarity.values(),
                                      [&](double& cell) { cell = fisher ? std::tanh(cell / having) : cell / having; });
            batch.set(at * activitiesPerCentre_ + which, having > 0 ? &activity : nullptr);
        }
    }

    /// Selection, and methods that read more than similarities, need each sphere's voxels, so it is measured as a
    /// region is.
    void measure(ActivityBatch& batch, int centre, int at) const {
        std::vector<std::shared_ptr<const RegionActivity>> activities;
        for (int person = 0; person < count(setup_.recordings); ++person) {
            activities.push_back(
                measureRecording(plan_, setup_.recordings[person], {.voxels = sphereOf(person, centre)}).activity);
            if (setup_.averages || !plan_.pools())
                batch.set(at * activitiesPerCentre_ + person, activities.back().get());
        }
        if (!setup_.averages && plan_.pools())
            batch.set(at, pooledActivity(plan_, activities).get());
    }

    // A row of scores goes through every column for `firstShuffle`, then for each later one in turn.
    void scoreRound(ActivityBatch& batch, int first, int size, int firstShuffle) {
        if (slides_)
            parallelFor(ceilDivide(size, stretch) * activitiesPerCentre_, [&](int task) {
                const int from = task / activitiesPerCentre_ * stretch;
                slideAlong(batch, task % activitiesPerCentre_, first, from, std::min(size, from + stretch));
            });
        else
            parallelFor(size, [&](int at) { measure(batch, first + at, at); });
        Matrix& scores = batch.score(size * activitiesPerCentre_);
        const int together = setup_.averages ? stretch / 8 : stretch;
        std::mutex mutex;
        parallelFor(scores.empty() ? 0 : ceilDivide(size, together), [&](int part) {
            std::vector<double> largest(scores.columns(), lowest);
            std::vector<double> widest(setup_.difference ? scores.columns() / count(setup_.models) : 0, lowest);
            for (int at = part * together; at < std::min(size, (part + 1) * together); ++at) {
                if (setup_.averages)
                    average(scores, at * activitiesPerCentre_, first + at, firstShuffle);
                const std::span<const double> row = scores.row(at * activitiesPerCentre_);
                tally(row, first + at, firstShuffle);
                keepLarger(largest, row);
                if (setup_.difference)
                    keepLarger(widest, differences(row, *setup_.difference, firstShuffle));
            }
            const std::scoped_lock lock(mutex);
            takeMaxima(result_.nulls[0].maxima, largest, firstShuffle);
            takeMaxima(result_.differenceMaxima, widest, firstShuffle);
        });
    }

    static void takeMaxima(Array2D<float>& maxima, std::span<const double> largest, int firstShuffle) {
        for (int at = 0; at < count(largest); ++at) {
            if (const int shuffle = firstShuffle + at / maxima.rows(); shuffle > 0) {
                float& most = maxima(at % maxima.rows(), shuffle - 1);
                most = std::max(most, static_cast<float>(largest[at]));
            }
        }
    }

    /// Keeps what is each participant's own, and leaves their mean in the first one's row.
    void average(Matrix& scores, int firstRow, int centre, int firstShuffle) {
        std::vector<double> sums(scores.columns());
        std::vector<double> having(columns_);
        for (int person = 0; person < activitiesPerCentre_; ++person) {
            const std::span<const double> row = scores.row(firstRow + person);
            for (int column = 0; column < columns_; ++column) {
                if (std::isnan(row[column]))
                    continue;
                ++having[column];
                double total = 0;
                for (int at = column; at < count(row); at += columns_) {
                    sums[at] += row[at];
                    total += row[at];
                }
                const int place = column * activitiesPerCentre_ + person;
                if (firstShuffle == 0)
                    result_.own(place, centre) = static_cast<float>(row[column]);
                if (float& chance = result_.chances(place, centre); setup_.shuffles > 0)
                    chance = static_cast<float>(firstShuffle == 0 ? (total - row[column]) / setup_.shuffles
                                                                  : chance + total / setup_.shuffles);
            }
        }
        for (int column = 0; column < columns_; ++column)
            for (int at = column; at < count(sums); at += columns_)
                scores(firstRow, at) = having[column] > 0 ? sums[at] / having[column] : notAvailable;
    }

    /// By shuffle and variant, how far the two models' difference is from its mean over these shuffles.
    [[nodiscard]] std::vector<double> differences(std::span<const double> row, std::pair<int, int> models,
                                                  int firstShuffle) const {
        const int variants = plan_.variants();
        const int shuffles = count(row) / columns_;
        const int skipped = firstShuffle == 0 ? 1 : 0;
        std::vector<double> sizes(row.size() / setup_.models.size());
        for (int variant = 0; variant < variants; ++variant) {
            const auto differenceIn = [&](int shuffle) {
                const int start = shuffle * columns_ + variant;
                return row[start + models.first * variants] - row[start + models.second * variants];
            };
            double middle = 0;
            for (int shuffle = skipped; shuffle < shuffles; ++shuffle)
                middle += differenceIn(shuffle) / (shuffles - skipped);
            for (int shuffle = skipped; shuffle < shuffles; ++shuffle)
                sizes[shuffle * variants + variant] = std::abs(differenceIn(shuffle) - middle);
        }
        return sizes;
    }

    void tally(std::span<const double> row, int centre, int firstShuffle) {
        for (int column = 0; column < columns_; ++column) {
            if (firstShuffle == 0)
                result_.scores(column, centre) = static_cast<float>(row[column]);
            const double level = result_.scores(column, centre) - SearchResult::sameScore;
            int reached = 0;
            for (int next = firstShuffle == 0 ? column + columns_ : column; next < count(row); next += columns_)
                reached += row[next] >= level ? 1 : 0;
            if (reached > 0)
                result_.nulls[0].reached(column, centre) += reached;
        }
    }

    const SearchSpace& space_;
    const SweepSetup& setup_;
    const AnalysisPlan& plan_;
    SearchResult result_;
    bool slides_;
    int activitiesPerCentre_;
    int columns_;
    std::vector<Matrix> patterns_;
};

} // namespace

SearchSpace::SearchSpace(const Search& search)
    : people(mappedParticipants(*search.plan->data, search.participant)), domain(centresOf(search)) {
    std::ranges::sort(people);
    for (const int person : people)
        spheres[person] =
            search.plan->data->patterns[person]->domain->neighbourhoods(*domain, search.radius, search.frame());
    const auto startOf = [&](int part) {
        return std::min(centres(),
                        stretch * static_cast<int>(std::int64_t{part} * ceilDivide(centres(), stretch) / search.parts));
    };
    first = startOf(search.part);
    end = startOf(search.part + 1);
}

SearchResult sweep(const SearchSpace& space, const SweepSetup& setup,
                   const std::function<void(const SearchResult&)>& partial) {
    return Sweeper(space, setup).run(partial);
}

} // namespace voxicon
