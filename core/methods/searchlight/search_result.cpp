// Reading a finished search: its p values, and where it is kept.

#include "core/methods/region_result.h"
#include "core/methods/searchlight/group_search.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/methods/stored_results.h"
#include "core/stats/corrections.h"

namespace voxicon {

namespace {

bool isDrawn(std::span<const float> maxima) { return !maxima.empty() && !std::isnan(maxima[0]); }

} // namespace

void SearchResult::absorb(SearchResult part) {
    const auto larger = [](float a, float b) { return std::fmax(a, b); }; // a centre of another part is NaN
    for (int at = 0; Array2D<float>* values : arrays())
        std::ranges::transform(values->values(), part.arrays()[at++]->values(), values->values().begin(), larger);
    for (int at = 0; SearchNull& null : nulls)
        std::ranges::transform(null.reached.values(), part.nulls[at++].reached.values(), null.reached.values().begin(),
                               std::plus{});
}

void SearchResult::sortMaxima() {
    for (Array2D<float>* maxima : {&differenceMaxima, &nulls[0].maxima, &nulls[1].maxima, &nulls[2].maxima})
        for (int column = 0; column < maxima->rows(); ++column)
            if (isDrawn(maxima->row(column)))
                std::ranges::sort(maxima->row(column));
}

SearchResult SearchResult::only(std::span<const int> columns, bool withShuffles) const {
    const auto rowsOf = [&]<class T>(const Array2D<T>& all) {
        const int each = all.rows() / scores.rows();
        Array2D<T> some(count(columns) * each, all.columns());
        for (int row = 0; row < some.rows(); ++row)
            std::ranges::copy(all.row(columns[row / each] * each + row % each), some.row(row).begin());
        return some;
    };
    SearchResult result{.centres = centres,
                        .scores = rowsOf(scores),
                        .statistics = rowsOf(statistics),
                        .chances = rowsOf(chances),
                        .own = rowsOf(own)};
    if (withShuffles)
        for (int at = 0; at < count(nulls); ++at)
            result.nulls[at] = {rowsOf(nulls[at].reached), rowsOf(nulls[at].maxima)};
    for (int at = 0; at < count(columns); ++at)
        if (std::ranges::count(blind, columns[at]) > 0)
            result.blind.push_back(at);
    return result;
}

double pAmongMaxima(std::span<const float> sorted, double value) {
    if (std::isnan(value) || !isDrawn(sorted))
        return notAvailable;
    const auto asHigh = sorted.end() - std::ranges::lower_bound(sorted, value - SearchResult::sameScore);
    return static_cast<double>(1 + asHigh) / (1 + count(sorted));
}

double SearchResult::familyWiseP(int column, double statistic) const {
    double p = notAvailable;
    for (const SearchNull& null : nulls)
        if (!null.maxima.empty() && std::ranges::count(blind, column) == 0)
            p = std::fmax(p, pAmongMaxima(null.maxima.row(column), statistic));
    return p;
}

std::vector<double> SearchResult::falseDiscoveryRates(int column) const {
    std::vector<double> p(centres->size(), notAvailable);
    for (const SearchNull& null : nulls) {
        if (null.maxima.empty() || !isDrawn(null.maxima.row(column)) || std::ranges::count(blind, column) > 0)
            continue;
        for (int centre = 0; centre < centres->size(); ++centre)
            if (!std::isnan(statistics(column, centre)))
                p[centre] = std::fmax(p[centre], (1.0 + null.reached(column, centre)) / (1 + null.maxima.columns()));
    }
    return voxicon::falseDiscoveryRates(p);
}

double SearchResult::chanceAt(int column, int centre) const {
    double sum = 0;
    double having = 0;
    for (int row = column * people(); row < (column + 1) * people(); ++row) {
        if (!std::isnan(own.empty() ? statistics(row, centre) : own(row, centre))) {
            sum += chances(row, centre);
            ++having;
        }
    }
    return having > 0 ? sum / having : notAvailable;
}

Volume SearchResult::toVolume(const std::function<double(int centre)>& value) const {
    std::vector<double> values(centres->size());
    std::ranges::transform(indices(centres->size()), values.begin(), value);
    return centres->toVolume(indices(centres->size()), values);
}

QString cacheKey(const Search& search) {
    QString key =
        fill("%1 %2 %3 ", search.participant.value_or(-1), QString::number(search.radius, 'g', 17), search.shuffles);
    for (const int model : search.models)
        key += toText(model) + ' ';
    if (search.difference)
        key += fill("%1-%2 ", search.difference->first, search.difference->second);
    return key + (search.averages() ? "mean" : "") + fill("%1/%2", search.part, search.parts) +
           (search.ownGrid ? "own" : "") + search.plan->key;
}

std::shared_ptr<const SearchResult> cachedSearch(const Search& search, Cache& cache,
                                                 const std::function<void(const SearchResult&)>& partial) {
    return cache.get(cacheKey(search), [&] {
        const StoredResults stored(*search.plan, cache);
        if (std::optional<SearchResult> kept = stored.find(search))
            return std::move(*kept);
        // The study's own searchlight, if it has been run, holds every model.
        Search whole = search;
        whole.models = indices(count(search.plan->models));
        whole.shuffles = search.shuffles > 0 ? search.shuffles : search.plan->permutations;
        // A mean's chance levels depend on its shuffles.
        const bool fits = !search.difference && (!search.averages() || whole.shuffles == search.shuffles);
        if (const std::optional<SearchResult> kept = fits ? stored.find(whole) : std::nullopt) {
            std::vector<int> columns;
            for (const int model : search.models)
                for (int variant = 0; variant < search.plan->variants(); ++variant)
                    columns.push_back(model * search.plan->variants() + variant);
            return kept->only(columns, whole.shuffles == search.shuffles);
        }
        SearchResult result = runSearch(search, partial);
        stored.keep(search, result);
        return result;
    });
}

std::vector<std::pair<Search, QString>> searchesOf(const std::shared_ptr<const AnalysisPlan>& plan,
                                                   QStringList& notes) {
    std::vector<std::pair<Search, QString>> searches;
    const int people = plan->participantCount();
    const Searchlight& settings = plan->analysis.searchlight;
    const int rows = people == 1 ? 1 : people + (plan->pools() ? 2 : 1);
    for (int index = 0; index < rows; ++index) {
        Search search{.plan = plan,
                      .participant = index < people ? std::optional(index) : std::nullopt,
                      .radius = settings.radius.value(),
                      .models = indices(count(plan->models)),
                      .shuffles = plan->permutations,
                      .ownGrid = index < people && plan->data->study.participants[index].isRegistered(),
                      .mean = index == people};
        if (search.mean && !settings.difference.empty())
            search.difference = {plan->modelNamed(settings.difference[0]), plan->modelNamed(settings.difference[1])};
        if (search.mean && !settings.between.isEmpty())
            std::ignore = TwoGroups(*plan->data, settings.between); // which refuses others before the long work
        const QString who = index < people ? plan->data->study.participants[index].id
                            : search.mean  ? meanRowName
                                           : groupRowName;
        if (const QString problem = whyNotSearched(*plan, search.participant); !problem.isEmpty())
            notes << fill(Tr::tr("analysis \"%1\": no map for \"%2\", because %3"), plan->analysis.name, who, problem);
        else
            searches.emplace_back(search, who);
    }
    return searches;
}

} // namespace voxicon
