#include "core/methods/searchlight/design_sweeps.h"

#include "core/jobs/job.h"
#include "core/methods/nulls/replicas.h"

namespace voxicon {
namespace {

/// One kind of null for one search.
class ReplicaSweeps {
public:
    ReplicaSweeps(const Search& search, const SearchSpace& space, NullKind kind)
        : search_(search), plan_(search.plan->tested()), space_(space), kind_(kind),
          replicas_(plan_, kind, space.people, Replicas::few) {}

    [[nodiscard]] double sweepCount() const {
        double sweeps = 0;
        for (const int person : space_.people)
            if (!positionsFor(indices(count(search_.models)), person).empty())
                sweeps += search_.averages() ? replicas_.size(person) - 1 : replicas_.allDraws() - 1;
        return sweeps / count(space_.people);
    }

    void addTo(SearchResult& result, Array2D<float>& chances) const {
        if (search_.plan->analysis.inference == Inference::full)
            result.nulls[1 + static_cast<int>(kind_)] = {
                .reached = Array2D<int>(result.scores.rows(), space_.centres()),
                .maxima = Array2D<float>(result.scores.rows(), replicas_.draws() - 1, NAN)};
        const std::vector<int> all = indices(count(search_.models));
        if (!search_.averages())
            return addPooled(result, chances, positionsFor(all, space_.people[0]));
        // Every draw's mean map is held until all participants are in it.
        constexpr int scoresInMemory = 50'000'000;
        const int together = std::max(1, scoresInMemory / (replicas_.draws() * space_.centres() * plan_.variants()));
        Progress progress(Tr::tr("Testing against the design"), ceilDivide(count(all), together));
        for (int first = 0; first < count(all); first += together)
            progress.during(1, [&] { addMean(result, chances, slice(all, first, together)); });
    }

private:
    [[nodiscard]] bool tests(int position) const {
        return plan_.checks[search_.models[position]].of(search_.participant).needs(kind_);
    }

    /// Those of the search's models for which a participant's replicas are needed.
    [[nodiscard]] std::vector<int> positionsFor(std::span<const int> positions, int person) const {
        std::vector<int> wanted;
        for (const int position : positions)
            if (const int model = search_.models[position];
                search_.plan->isTested(model) &&
                (search_.averages() ? plan_.checks[model].of(person).needs(kind_) : tests(position)))
                wanted.push_back(position);
        return wanted;
    }

    [[nodiscard]] std::vector<int> columnsOf(std::span<const int> positions) const {
        std::vector<int> columns;
        for (const int position : positions)
            for (int variant = 0; variant < plan_.variants(); ++variant)
                columns.push_back(position * plan_.variants() + variant);
        return columns;
    }

    [[nodiscard]] Array2D<float> mapsOf(std::vector<std::shared_ptr<const Recording>> recordings,
                                        std::vector<int> positions) const {
        for (int& position : positions)
            position = search_.models[position];
        return sweep(space_, {plan_, std::move(recordings), std::move(positions)}).scores;
    }

    /// A sphere that a replica leaves without a score keeps the true one, which counts against the model.
    static void addShare(std::span<float> sum, std::span<const float> map, std::span<const float> truth, double share) {
        for (int centre = 0; centre < count(sum); ++centre)
            if (!std::isnan(truth[centre]))
                sum[centre] += (std::isnan(map[centre]) ? truth[centre] : map[centre]) * static_cast<float>(share);
    }

    void takeChance(int column, std::optional<int> participant, std::span<float> chances, std::span<const float> mean,
                    std::span<const float> truth) const {
        if (plan_.checks[search_.models[column / plan_.variants()]].of(participant).setsChance != kind_)
            return;
        for (int centre = 0; centre < count(mean); ++centre)
            if (!std::isnan(truth[centre]))
                chances[centre] = mean[centre];
    }

    void tally(SearchResult& result, int column, int draw, std::span<const float> map) const {
        SearchNull& null = result.nulls[1 + static_cast<int>(kind_)];
        if (null.maxima.empty())
            return;
        float largest = std::numeric_limits<float>::lowest();
        for (int centre = space_.first; centre < space_.end; ++centre) {
            largest = map[centre] > largest ? map[centre] : largest;
            null.reached(column, centre) +=
                map[centre] >= result.statistics(column, centre) - SearchResult::sameScore ? 1 : 0;
        }
        null.maxima(column, draw - 1) = largest;
    }

    void addPooled(SearchResult& result, Array2D<float>& chances, const std::vector<int>& positions) const {
        const std::vector<int> columns = columnsOf(positions);
        Array2D<float> means(count(columns), space_.centres());
        Progress progress(Tr::tr("Testing against the design"), replicas_.allDraws());
        for (int draw = 0; draw < replicas_.allDraws(); ++draw) {
            std::vector<std::shared_ptr<const Recording>> recordings(space_.people.size());
            parallelFor(count(recordings), [&](int at) {
                recordings[at] = replicas_.recording(space_.people[at], replicas_.indexIn(draw, space_.people[at]));
            });
            Array2D<float> maps;
            if (draw > 0)
                progress.during(1, [&] { maps = mapsOf(recordings, positions); });
            for (int at = 0; at < count(columns); ++at) {
                const std::span<const float> truth = result.statistics.row(columns[at]);
                addShare(means.row(at), draw > 0 ? maps.row(at) : truth, truth, replicas_.weightOf(draw));
                if (draw > 0 && draw < replicas_.draws())
                    tally(result, columns[at], draw, maps.row(at));
            }
        }
        for (int at = 0; at < count(columns); ++at)
            takeChance(columns[at], search_.participant, chances.row(columns[at]), means.row(at),
                       result.statistics.row(columns[at]));
    }

    /// `sums` has, for each column that is tested, a row for each draw.
    void addParticipant(const SearchResult& result, Array2D<float>& chances, std::map<int, Array2D<float>>& sums,
                        int place, const std::vector<int>& positions) const {
        const int person = space_.people[place];
        const std::vector<int> columns = columnsOf(positions);
        const auto rowOf = [&](int at) { return columns[at] * count(space_.people) + place; };
        Array2D<float> means(count(columns), space_.centres());
        Progress progress(Tr::tr("Testing against the design"), replicas_.size(person));
        if (!columns.empty()) {
            for (int index = 0; index < replicas_.size(person); ++index) {
                Array2D<float> maps;
                if (index > 0)
                    progress.during(1, [&] { maps = mapsOf({replicas_.recording(person, index)}, positions); });
                for (int at = 0; at < count(columns); ++at) {
                    const std::span<const float> truth = result.own.row(rowOf(at));
                    const std::span<const float> map = index > 0 ? maps.row(at) : truth;
                    addShare(means.row(at), map, truth, replicas_.weightOf(person, index));
                    if (sums.contains(columns[at]))
                        for (int draw = 1; draw < replicas_.draws(); ++draw)
                            if (replicas_.indexIn(draw, person) == index)
                                addShare(sums[columns[at]].row(draw), map, truth, 1);
                }
            }
        }
        for (int at = 0; at < count(columns); ++at)
            takeChance(columns[at], person, chances.row(rowOf(at)), means.row(at), result.own.row(rowOf(at)));
    }

    void addMean(SearchResult& result, Array2D<float>& chances, std::span<const int> positions) const {
        const int people = count(space_.people);
        std::map<int, Array2D<float>> sums;
        for (const int column : columnsOf(positionsFor(positions, space_.people[0])))
            if (tests(column / plan_.variants()))
                sums[column] = Array2D<float>(replicas_.draws(), space_.centres());
        Progress progress(Tr::tr("Testing against the design"), people);
        for (int place = 0; place < people; ++place)
            progress.during(1, [&] {
                addParticipant(result, chances, sums, place, positionsFor(positions, space_.people[place]));
            });
        for (auto& [column, draws] : sums) {
            std::vector<float> having(space_.centres());
            for (int row = column * people; row < (column + 1) * people; ++row)
                for (int centre = 0; centre < space_.centres(); ++centre)
                    having[centre] += std::isnan(result.own(row, centre)) ? 0 : 1;
            for (int draw = 1; draw < draws.rows(); ++draw) { // where nobody has a score, 0 / 0 is NaN
                std::ranges::transform(draws.row(draw), having, draws.row(draw).begin(), std::divides{});
                tally(result, column, draw, draws.row(draw));
            }
        }
    }

    const Search& search_;
    const AnalysisPlan& plan_;
    const SearchSpace& space_;
    NullKind kind_;
    Replicas replicas_;
};

bool goesWithout(const Search& search) { return search.plan->story || (search.shuffles == 0 && !search.averages()); }

} // namespace

void addDesignSweeps(const Search& search, const SearchSpace& space, SearchResult& result) {
    const AnalysisPlan& plan = *search.plan;
    Array2D<float> chances(result.chances.rows(), result.chances.columns(), NAN);
    Progress progress(Tr::tr("Testing against the design"), designSweepCount(search, space));
    if (!goesWithout(search))
        for (const NullKind kind : nullKinds)
            if (const ReplicaSweeps sweeps(search, space, kind); sweeps.sweepCount() > 0)
                progress.during(sweeps.sweepCount(), [&] { sweeps.addTo(result, chances); });
    for (int column = 0; column < result.scores.rows(); ++column) {
        const DesignCheck& check = plan.checks[search.models[column / plan.variants()]];
        const Resemblance& shown = check.of(search.participant);
        if (shown.blind && plan.analysis.inference == Inference::full)
            result.blind.push_back(column);
        for (int place = 0; place < result.people(); ++place) {
            if (const Resemblance& own = search.averages() ? check.of(space.people[place]) : shown;
                !own.any() || (own.blind && !check.average.any()))
                continue;
            const int row = column * result.people() + place;
            // Where one run leaves nothing to flip, noise could have given the very score.
            const std::span<const float> truth = search.averages() ? result.own.row(row) : result.statistics.row(row);
            std::ranges::transform(
                chances.row(row), truth, result.chances.row(row).begin(),
                [&](float drawn, float own) { return std::isnan(drawn) && !goesWithout(search) ? own : drawn; });
        }
    }
}

double designSweepCount(const Search& search, const SearchSpace& space) {
    double sweeps = 0;
    for (const NullKind kind : nullKinds)
        sweeps += goesWithout(search) ? 0 : ReplicaSweeps(search, space, kind).sweepCount();
    return sweeps;
}

} // namespace voxicon
