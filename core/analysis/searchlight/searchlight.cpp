#include "core/analysis/searchlight/searchlight.h"

#include "core/analysis/region_result.h"
#include "core/analysis/searchlight/sliding_similarity.h"
#include "core/analysis/searchlight/spheres.h"
#include "core/brain/voxel_map.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

class Searcher {
public:
    explicit Searcher(const Search& search)
        : search_(search), design_(*search.design), people_(mappedParticipants(*design_.data, search.participant)),
          result_{.grid = search.ownGrid ? geometry(0).grid : commonGrid(*design_.data, people_), .cells = {}},
          slides_(!design_.isRegression() && !design_.isCrossnobis() && design_.merits[people_[0]].values.empty()),
          brainsPerCentre_(design_.isRegression() ? count(people_) : 1) {
        for (int person = 0; person < count(people_); ++person)
            spheres_.emplace_back(geometry(person), result_.grid, search.radius, search.ownGrid);
        for (int cell = 0; cell < result_.grid.cells(); ++cell)
            if (2 * std::ranges::count_if(spheres_, [&](const Spheres& own) { return own.hasCentre(cell); }) >=
                count(people_))
                result_.cells.push_back(cell);
        const int columns = count(search.models) * design_.variants();
        result_.scores = Array2D<float>(columns, centres(), NAN);
        result_.reached = Array2D<int>(columns, search.shuffles > 0 ? centres() : 0);
        result_.maxima = Array2D<float>(columns, search.shuffles, std::numeric_limits<float>::lowest());
        for (int person = 0; slides_ && person < count(people_); ++person)
            patterns_.push_back(paddedPatterns(people_[person]));
    }

    [[nodiscard]] int centres() const { return count(result_.cells); }

    /// Parts begin where the sliding sums do, so that they round as the whole does.
    [[nodiscard]] int startOf(int part) const {
        return std::min(
            centres(), stretch * static_cast<int>(std::int64_t{part} * ceilDivide(centres(), stretch) / search_.parts));
    }

    /// Goes through the centres from `first` to `end`: once, unless the shuffled models would not fit in memory.
    void sweep(int first, int end, int shuffles, const std::function<void(const SearchResult&)>& partial) {
        const int cells = design_.stimulusCount() * design_.stimulusCount();
        const int models = count(search_.models);
        const int passSize = std::clamp(100'000'000 / cells, models, std::max(models, 16'000));
        const int total = models * (shuffles + 1);
        Progress progress(Tr::tr("Searching the brain"), 1.0 * total * (end - first));
        for (int start = 0; start < total; start += passSize) {
            std::vector<Arrangement> pass;
            for (int at = start; at < std::min(total, start + passSize); ++at)
                pass.push_back({.model = search_.models[at % models], .shuffle = at / models});
            const int round =
                design_.isRegression()
                    ? 4
                    : std::clamp(std::min(3'700'000 / cells, 1'100'000 / count(pass)) / stretch, 1, 32) * stretch;
            const std::unique_ptr<BrainBatch> batch = design_.scorer->batch(pass, round * brainsPerCentre_);
            for (int centre = first; centre < end; centre += round) {
                const int size = std::min(round, end - centre);
                progress.during(1.0 * count(pass) * size, [&] { scoreRound(*batch, centre, size, start); });
                if (partial && start == 0)
                    partial(result_);
            }
        }
    }

    SearchResult finish() && {
        if (search_.parts == 1)
            result_.sortMaxima();
        return std::move(result_);
    }

private:
    static constexpr int stretch = 64;

    [[nodiscard]] const Geometry& geometry(int person) const {
        return design_.data->patterns[people_[person]]->geometry.value();
    }

    [[nodiscard]] Matrix paddedPatterns(int participant) const {
        constexpr int chunk = 512;
        const std::vector<int> voxels = indices(design_.data->patterns[participant]->responses.voxels());
        Matrix padded(count(voxels), SlidingSimilarity::paddedWidth(design_.stimulusCount()));
        parallelFor(ceilDivide(count(voxels), chunk), [&](int part) {
            const Matrix some =
                design_.patterns(participant, slice(voxels, part * chunk, chunk), design_.analysis.normalise);
            for (int row = 0; row < some.rows(); ++row)
                std::ranges::copy(some.row(row), padded.row(part * chunk + row).begin());
        });
        return padded;
    }

    void slideAlong(BrainBatch& batch, int first, int from, int to) const {
        const int size = design_.stimulusCount();
        const bool fisher = design_.analysis.fisher && people_.size() > 1;
        std::vector<SlidingSimilarity> sliding;
        sliding.reserve(patterns_.size());
        for (const Matrix& patterns : patterns_)
            sliding.emplace_back(patterns, size, design_.analysis.distance);
        Brain brain{.similarity = Matrix(size, size)};
        for (int at = from; at < to; ++at) {
            std::ranges::fill(brain.similarity.values(), 0.0);
            int having = 0;
            for (int person = 0; person < count(people_); ++person) {
                if (std::vector<int> voxels = spheres_[person].around(result_.cells[first + at]);
                    count(voxels) >= minimumVoxels) {
                    sliding[person].addTo(brain.similarity, std::move(voxels), fisher);
                    ++having;
                }
            }
            if (having > 1 || fisher)
                std::ranges::for_each(brain.similarity.values(),
                                      [&](double& cell) { cell = fisher ? std::tanh(cell / having) : cell / having; });
            batch.set(at, having > 0 ? &brain : nullptr);
        }
    }

    /// Selection and regression need each sphere's voxels, so it is measured as a region is.
    void measure(BrainBatch& batch, int centre, int at) const {
        std::vector<std::shared_ptr<const Brain>> brains;
        for (int person = 0; person < count(people_); ++person) {
            brains.push_back(
                measureParticipant(design_, people_[person], {.voxels = spheres_[person].around(result_.cells[centre])})
                    .brain);
            if (design_.isRegression())
                batch.set(at * brainsPerCentre_ + person, brains.back().get());
        }
        if (!design_.isRegression())
            batch.set(at, pooledBrain(design_, brains).get());
    }

    void scoreRound(BrainBatch& batch, int first, int size, int firstArrangement) {
        if (slides_)
            parallelFor(ceilDivide(size, stretch), [&](int part) {
                slideAlong(batch, first, part * stretch, std::min(size, (part + 1) * stretch));
            });
        else
            parallelFor(size, [&](int at) { measure(batch, first + at, at); });
        Matrix& scores = batch.score(size * brainsPerCentre_);
        std::mutex mutex;
        parallelFor(ceilDivide(size, stretch), [&](int part) {
            std::vector<double> largest(scores.columns(), std::numeric_limits<float>::lowest());
            for (int at = part * stretch; at < std::min(size, (part + 1) * stretch); ++at) {
                const std::span<const double> row = meanOverBrains(scores, at);
                tally(row, first + at, firstArrangement);
                std::ranges::transform(largest, row, largest.begin(),
                                       [](double old, double score) { return score > old ? score : old; });
            }
            const std::scoped_lock lock(mutex);
            for (int at = 0, columns = result_.maxima.rows(); at < count(largest); ++at) {
                const int place = firstArrangement * design_.variants() + at;
                if (place >= columns)
                    result_.maxima(place % columns, place / columns - 1) =
                        std::max(result_.maxima(place % columns, place / columns - 1), static_cast<float>(largest[at]));
            }
        });
    }

    std::span<const double> meanOverBrains(Matrix& scores, int at) const {
        for (int column = 0; brainsPerCentre_ > 1 && column < scores.columns(); ++column) {
            double sum = 0;
            int having = 0;
            for (int person = 0; person < brainsPerCentre_; ++person) {
                const double score = scores(at * brainsPerCentre_ + person, column);
                sum += std::isnan(score) ? 0 : score;
                having += std::isnan(score) ? 0 : 1;
            }
            scores(at * brainsPerCentre_, column) = having > 0 ? sum / having : notAvailable;
        }
        return scores.row(at * brainsPerCentre_);
    }

    // A row of scores goes through every column for the true labels, then for each shuffle in turn.
    void tally(std::span<const double> row, int centre, int firstArrangement) {
        const int columns = result_.scores.rows();
        for (int at = 0; at < std::min(columns, count(row)); ++at) {
            const int column = (firstArrangement * design_.variants() + at) % columns;
            if (firstArrangement == 0)
                result_.scores(column, centre) = static_cast<float>(row[at]);
            const double level = result_.scores(column, centre) - SearchResult::sameScore;
            int reached = 0;
            for (int next = firstArrangement == 0 ? at + columns : at; next < count(row); next += columns)
                reached += row[next] >= level ? 1 : 0;
            if (reached > 0)
                result_.reached(column, centre) += reached;
        }
    }

    const Search& search_;
    const Design& design_;
    std::vector<int> people_;
    std::vector<Spheres> spheres_;
    SearchResult result_;
    bool slides_;
    int brainsPerCentre_;
    std::vector<Matrix> patterns_;
};

void requireSearchable(const Search& search) {
    if (const QString problem = whyNotSearched(*search.design, search.participant); !problem.isEmpty())
        throw Error(problem);
}

} // namespace

QString whyNotSearched(const Design& design, std::optional<int> participant) {
    const std::vector<int> people = mappedParticipants(*design.data, participant);
    if (people.empty() || people[0] != participant.value_or(people[0]))
        return Tr::tr("the data has no voxel positions, so there is no map to draw");
    if (!participant && count(people) < design.participantCount())
        return Tr::tr("a map of the group needs everyone's images in the template's space, or on one grid");
    return {};
}

SearchResult runSearch(const Search& search, const std::function<void(const SearchResult&)>& partial) {
    requireSearchable(search);
    Searcher searcher(search);
    searcher.sweep(searcher.startOf(search.part), searcher.startOf(search.part + 1), search.shuffles, partial);
    return std::move(searcher).finish();
}

double estimateSearch(const Search& search) {
    requireSearchable(search);
    Searcher searcher(search);
    const int first = searcher.centres() / 2;
    const int most = std::clamp(searcher.centres() - first, 0, 512);
    const auto time = [&](int centres, int shuffles) {
        return secondsOnFreeCores([&] { searcher.sweep(first, first + centres, shuffles, {}); });
    };
    // The trial grows, first in centres and then in shuffles, until it takes long enough to be told from its set-up.
    int centres = std::min(2, most);
    int shuffles = std::min(15, search.shuffles);
    double seconds = time(centres, shuffles);
    while (seconds < 0.05 && (centres < most || shuffles < search.shuffles)) {
        if (centres < most)
            centres = std::min(most, 4 * centres);
        else
            shuffles = std::min(search.shuffles, 4 * shuffles + 3);
        seconds = time(centres, shuffles);
    }
    if (shuffles < search.shuffles) {
        const double base = std::min(seconds, time(centres, 0));
        seconds = std::lerp(base, seconds, 1.0 * search.shuffles / shuffles);
    }
    return seconds * searcher.centres() / std::max(1, centres);
}

} // namespace voxicon
