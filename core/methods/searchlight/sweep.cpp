#include "core/methods/searchlight/sweep.h"

#include "core/analysis/region_result.h"
#include "core/brain/voxel_map.h"
#include "core/jobs/job.h"
#include "core/methods/searchlight/sliding_similarity.h"

namespace voxicon {
namespace {

constexpr int stretch = SearchSpace::stretch;
constexpr float lowest = std::numeric_limits<float>::lowest();

void keepLarger(std::span<double> largest, std::span<const double> values) {
    std::ranges::transform(largest, values, largest.begin(),
                           [](double old, double one) { return one > old ? one : old; });
}

class Sweeper {
public:
    Sweeper(const SearchSpace& space, const SweepPlan& plan)
        : space_(space), plan_(plan), design_(plan.design), result_{.grid = space.grid, .cells = space.cells},
          slides_(!design_.isRegression() && !design_.isCrossnobis() && plan.recordings[0]->merits->values.empty()),
          brainsPerCentre_(plan.averages ? count(plan.recordings) : 1),
          columns_(count(plan.models) * design_.variants()) {
        result_.scores = Array2D<float>(columns_, space.centres(), NAN);
        result_.nulls[0] = {.reached = Array2D<int>(columns_, plan.shuffles > 0 ? space.centres() : 0),
                            .maxima = Array2D<float>(columns_, plan.shuffles, lowest)};
        if (plan.averages)
            result_.own = result_.chances = Array2D<float>(columns_ * brainsPerCentre_, space.centres(), NAN);
        if (plan.difference)
            result_.differenceMaxima = Array2D<float>(design_.variants(), plan.shuffles, lowest);
        for (int person = 0; slides_ && person < count(plan.recordings); ++person)
            patterns_.push_back(paddedPatterns(*plan.recordings[person]));
    }

    /// Goes through the centres once, unless the shuffled models would not fit in memory.
    SearchResult run(const std::function<void(const SearchResult&)>& partial) && {
        const int cells = design_.stimulusCount() * design_.stimulusCount();
        const int models = count(plan_.models);
        const int passSize = std::max(1, std::min(100'000'000 / cells, 16'000) / models) * models;
        const int total = models * (plan_.shuffles + 1);
        Progress progress(Tr::tr("Searching the brain"), 1.0 * total * (space_.end - space_.first));
        for (int start = 0; start < total; start += passSize) {
            std::vector<Arrangement> pass;
            for (int at = start; at < std::min(total, start + passSize); ++at)
                pass.push_back({.model = plan_.models[at % models], .shuffle = at / models});
            const int fitting = std::min(3'700'000 / cells, 1'100'000 / count(pass)) / brainsPerCentre_;
            const int round = design_.isRegression() ? 4 : std::clamp(fitting / stretch, 1, 32) * stretch;
            const std::unique_ptr<BrainBatch> batch = design_.scorer->batch(pass, round * brainsPerCentre_);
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
        return space_.spheres.at(plan_.recordings[person]->participant).around(space_.cells[centre]);
    }

    [[nodiscard]] Matrix paddedPatterns(const Recording& recording) const {
        constexpr int chunk = 512;
        const std::vector<int> voxels = indices(recording.responses->voxels());
        Matrix padded(count(voxels), SlidingSimilarity::paddedWidth(design_.stimulusCount()));
        parallelFor(ceilDivide(count(voxels), chunk), [&](int part) {
            const Matrix some =
                design_.patterns(recording, slice(voxels, part * chunk, chunk), design_.analysis.normalise);
            for (int row = 0; row < some.rows(); ++row)
                std::ranges::copy(some.row(row), padded.row(part * chunk + row).begin());
        });
        return padded;
    }

    /// For one of each centre's brains.
    void slideAlong(BrainBatch& batch, int which, int first, int from, int to) const {
        const int size = design_.stimulusCount();
        const int pooled = plan_.averages ? 1 : count(patterns_);
        const bool fisher = design_.analysis.fisher && pooled > 1;
        std::vector<SlidingSimilarity> sliding;
        sliding.reserve(pooled);
        for (const Matrix& patterns : slice(patterns_, which, pooled))
            sliding.emplace_back(patterns, size, design_.analysis.distance);
        Brain brain{.similarity = Matrix(size, size)};
        for (int at = from; at < to; ++at) {
            std::ranges::fill(brain.similarity.values(), 0.0);
            int having = 0;
            for (int person = 0; person < pooled; ++person) {
                if (std::vector<int> voxels = sphereOf(which + person, first + at); count(voxels) >= minimumVoxels) {
                    sliding[person].addTo(brain.similarity, std::move(voxels), fisher);
                    ++having;
                }
            }
            if (having > 1 || fisher)
                std::ranges::for_each(brain.similarity.values(),
                                      [&](double& cell) { cell = fisher ? std::tanh(cell / having) : cell / having; });
            batch.set(at * brainsPerCentre_ + which, having > 0 ? &brain : nullptr);
        }
    }

    /// Selection and regression need each sphere's voxels, so it is measured as a region is.
    void measure(BrainBatch& batch, int centre, int at) const {
        std::vector<std::shared_ptr<const Brain>> brains;
        for (int person = 0; person < count(plan_.recordings); ++person) {
            brains.push_back(
                measureRecording(design_, plan_.recordings[person], {.voxels = sphereOf(person, centre)}).brain);
            if (plan_.averages || design_.isRegression())
                batch.set(at * brainsPerCentre_ + person, brains.back().get());
        }
        if (!plan_.averages && !design_.isRegression())
            batch.set(at, pooledBrain(design_, brains).get());
    }

    // A row of scores goes through every column for `firstShuffle`, then for each later one in turn.
    void scoreRound(BrainBatch& batch, int first, int size, int firstShuffle) {
        if (slides_)
            parallelFor(ceilDivide(size, stretch) * brainsPerCentre_, [&](int task) {
                const int from = task / brainsPerCentre_ * stretch;
                slideAlong(batch, task % brainsPerCentre_, first, from, std::min(size, from + stretch));
            });
        else
            parallelFor(size, [&](int at) { measure(batch, first + at, at); });
        Matrix& scores = batch.score(size * brainsPerCentre_);
        const int together = plan_.averages ? stretch / 8 : stretch;
        std::mutex mutex;
        parallelFor(scores.empty() ? 0 : ceilDivide(size, together), [&](int part) {
            std::vector<double> largest(scores.columns(), lowest);
            std::vector<double> widest(plan_.difference ? scores.columns() / count(plan_.models) : 0, lowest);
            for (int at = part * together; at < std::min(size, (part + 1) * together); ++at) {
                if (plan_.averages)
                    average(scores, at * brainsPerCentre_, first + at, firstShuffle);
                const std::span<const double> row = scores.row(at * brainsPerCentre_);
                tally(row, first + at, firstShuffle);
                keepLarger(largest, row);
                if (plan_.difference)
                    keepLarger(widest, differences(row, *plan_.difference, firstShuffle));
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
        for (int person = 0; person < brainsPerCentre_; ++person) {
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
                const int place = column * brainsPerCentre_ + person;
                if (firstShuffle == 0)
                    result_.own(place, centre) = static_cast<float>(row[column]);
                if (float& chance = result_.chances(place, centre); plan_.shuffles > 0)
                    chance = static_cast<float>(firstShuffle == 0 ? (total - row[column]) / plan_.shuffles
                                                                  : chance + total / plan_.shuffles);
            }
        }
        for (int column = 0; column < columns_; ++column)
            for (int at = column; at < count(sums); at += columns_)
                scores(firstRow, at) = having[column] > 0 ? sums[at] / having[column] : notAvailable;
    }

    /// By shuffle and variant, how far the two models' difference is from its mean over these shuffles.
    [[nodiscard]] std::vector<double> differences(std::span<const double> row, std::pair<int, int> models,
                                                  int firstShuffle) const {
        const int variants = design_.variants();
        const int shuffles = count(row) / columns_;
        const int skipped = firstShuffle == 0 ? 1 : 0;
        std::vector<double> sizes(row.size() / plan_.models.size());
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
    const SweepPlan& plan_;
    const Design& design_;
    SearchResult result_;
    bool slides_;
    int brainsPerCentre_;
    int columns_;
    std::vector<Matrix> patterns_;
};

} // namespace

SearchSpace::SearchSpace(const Search& search)
    : people(mappedParticipants(*search.design->data, search.participant)),
      grid(search.ownGrid ? search.design->data->patterns[people[0]]->geometry.value().grid
                          : commonGrid(*search.design->data, people)) {
    std::ranges::sort(people);
    for (const int person : people)
        spheres.try_emplace(person, search.design->data->patterns[person]->geometry.value(), grid, search.radius,
                            search.ownGrid);
    for (int cell = 0; cell < grid.cells(); ++cell)
        if (2 * std::ranges::count_if(spheres, [&](const auto& own) { return own.second.hasCentre(cell); }) >=
            count(people))
            cells.push_back(cell);
    const auto startOf = [&](int part) {
        return std::min(centres(),
                        stretch * static_cast<int>(std::int64_t{part} * ceilDivide(centres(), stretch) / search.parts));
    };
    first = startOf(search.part);
    end = startOf(search.part + 1);
}

SearchResult sweep(const SearchSpace& space, const SweepPlan& plan,
                   const std::function<void(const SearchResult&)>& partial) {
    return Sweeper(space, plan).run(partial);
}

} // namespace voxicon
