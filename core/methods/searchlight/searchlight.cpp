#include "core/methods/searchlight/searchlight.h"

#include "core/brain/voxel_map.h"
#include "core/jobs/job.h"
#include "core/methods/searchlight/design_sweeps.h"

namespace voxicon {
namespace {

void requireSearchable(const Search& search) {
    if (const QString problem = whyNotSearched(*search.design, search.participant); !problem.isEmpty())
        throw Error(problem);
}

SweepPlan planFor(const Search& search, const SearchSpace& space, const Design& design, int shuffles) {
    SweepPlan plan{design, {}, search.models, shuffles, search.averages(), search.difference};
    for (const int person : space.people)
        plan.recordings.push_back(design.recordings[person]);
    return plan;
}

/// Where no shuffles have given them, and with the columns that have no test made blank.
void completeChances(const Search& search, SearchResult& result) {
    const Design& design = *search.design;
    if (!search.averages())
        result.chances = result.statistics;
    for (int row = 0; row < result.chances.rows(); ++row) {
        const int column = row / result.people();
        const bool isTested = design.isTested(search.models[column / design.variants()]);
        if (!isTested) {
            std::ranges::fill(result.statistics.row(column), NAN);
            std::ranges::fill(result.chances.row(row), NAN);
        } else if (!search.averages() || search.shuffles == 0) {
            const auto expected = static_cast<float>(design.beyond ? 0 : design.scale.expected);
            std::ranges::transform(search.averages() ? result.own.row(row) : result.statistics.row(row),
                                   result.chances.row(row).begin(),
                                   [&](float own) { return std::isnan(own) ? own : expected; });
        }
    }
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
    const Design& design = *search.design;
    const SearchSpace space(search);
    const double replicas = designSweepCount(search, space);
    const double main = 1 + search.shuffles / 100.0;
    Progress progress(Tr::tr("Searching the brain"), main + replicas + (design.beyond ? 1 : 0));
    SearchResult result{.grid = space.grid, .cells = {}};
    progress.during(main, [&] {
        result =
            sweep(space, planFor(search, space, design.tested(), search.shuffles), design.beyond ? nullptr : partial);
    });
    result.statistics = result.scores;
    if (design.beyond)
        progress.during(1, [&] { result.scores = sweep(space, planFor(search, space, design, 0), partial).scores; });
    completeChances(search, result);
    progress.during(replicas, [&] { addDesignSweeps(search, space, result); });
    if (search.parts == 1)
        result.sortMaxima();
    return result;
}

double estimateSearch(const Search& search) {
    requireSearchable(search);
    SearchSpace space(search);
    space.first = space.centres() / 2;
    const int most = std::clamp(space.centres() - space.first, 0, 512);
    const auto timeWithSetUp = [&](int centres, int shuffles) {
        space.end = space.first + centres;
        return secondsOnFreeCores(
            [&] { std::ignore = sweep(space, planFor(search, space, *search.design, shuffles)); });
    };
    const double setUp = timeWithSetUp(0, 0);
    const auto time = [&](int centres, int shuffles) {
        return std::max(0.0, timeWithSetUp(centres, shuffles) - setUp);
    };
    // The trial grows, first in centres and then in shuffles, until it takes long enough to be told from its set-up.
    int centres = std::min(2, most);
    int shuffles = std::min(15, search.shuffles);
    double seconds = time(centres, shuffles);
    while (seconds < std::max(0.05, setUp) && (centres < most || shuffles < search.shuffles)) {
        if (centres < most)
            centres = std::min(most, 4 * centres);
        else
            shuffles = std::min(search.shuffles, 4 * shuffles + 3);
        seconds = time(centres, shuffles);
    }
    const double replicas = designSweepCount(search, space);
    const double base = shuffles < search.shuffles || replicas > 0 ? std::min(seconds, time(centres, 0)) : 0;
    if (shuffles < search.shuffles)
        seconds = std::lerp(base, seconds, 1.0 * search.shuffles / shuffles);
    return (seconds + replicas * base) * space.centres() / std::max(1, centres) + (1 + replicas) * setUp;
}

} // namespace voxicon
