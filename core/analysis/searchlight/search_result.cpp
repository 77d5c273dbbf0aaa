// Reading a finished search: its p values, and its maps as files.

#include "core/analysis/region_result.h"
#include "core/analysis/searchlight/searchlight.h"
#include "core/analysis/stored_results.h"
#include "core/io/nifti.h"
#include "core/jobs/job.h"
#include "core/stats/corrections.h"

#include <QDir>

namespace voxicon {

QStringList writeMaps(const Design& design, const SearchResult& result, const QString& folder, const QString& who) {
    QStringList marks{design.data->study.simulated ? "SIMULATED" : "", design.scale.circular ? "circular" : "",
                      "Voxicon searchlight"};
    marks.removeAll("");
    const int kinds = design.permutations > 0 ? 2 : 1;
    std::vector<QString> paths(kinds * result.scores.rows());
    parallelFor(count(paths), [&](int task) {
        const int column = task / kinds;
        const bool isP = task % kinds == 1;
        QString model = design.models[column / design.variants()].name;
        if (design.variants() > 1)
            model += fill("-%1", design.components[column % design.variants()]);
        const Volume map = result.toVolume([&](int centre) {
            return isP ? result.familyWiseP(column, result.scores(column, centre)) : result.scores(column, centre);
        });
        paths[task] = QDir(folder).filePath(safeFileName(design.analysis.name) + '/' + safeFileName(who + '_' + model) +
                                            (isP ? "_pfwe.nii.gz" : "_score.nii.gz"));
        writeNifti(paths[task], map.grid, {.description = marks.join(' ')}, [&](int) { return std::span(map.values); });
    });
    return {paths.begin(), paths.end()};
}

void removeOtherMaps(const QStringList& current, const QStringList& inputs) {
    QSet<QString> folders;
    QSet<QString> kept;
    for (const QString& path : current)
        folders << QFileInfo(path).absolutePath();
    for (const QString& path : current + inputs)
        kept << QFileInfo(path).canonicalFilePath();
    for (const QString& folder : std::as_const(folders))
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*_score.nii.gz", "*_pfwe.nii.gz"}, QDir::Files))
            if (!kept.contains(file.canonicalFilePath()) &&
                NiftiReader(file.filePath()).header().description.endsWith("Voxicon searchlight"))
                QFile::remove(file.filePath());
}

void SearchResult::absorb(const SearchResult& part) {
    const auto larger = [](float a, float b) { return std::fmax(a, b); }; // a centre of another part is NaN
    std::ranges::transform(scores.values(), part.scores.values(), scores.values().begin(), larger);
    std::ranges::transform(maxima.values(), part.maxima.values(), maxima.values().begin(), larger);
    std::ranges::transform(reached.values(), part.reached.values(), reached.values().begin(), std::plus{});
}

void SearchResult::sortMaxima() {
    for (int column = 0; column < maxima.rows(); ++column)
        std::ranges::sort(maxima.row(column));
}

SearchResult SearchResult::only(std::span<const int> columns, bool withShuffles) const {
    const auto rowsOf = [&]<class T>(const Array2D<T>& all, bool wanted) {
        Array2D<T> some(count(columns), wanted ? all.columns() : 0);
        for (int at = 0; wanted && at < count(columns); ++at)
            std::ranges::copy(all.row(columns[at]), some.row(at).begin());
        return some;
    };
    return {.grid = grid,
            .cells = cells,
            .scores = rowsOf(scores, true),
            .reached = rowsOf(reached, withShuffles),
            .maxima = rowsOf(maxima, withShuffles)};
}

double SearchResult::familyWiseP(int column, double score) const {
    const std::span<const float> sorted = maxima.row(column);
    const auto asHigh = sorted.end() - std::ranges::lower_bound(sorted, score - sameScore);
    return std::isnan(score) || sorted.empty() ? notAvailable : static_cast<double>(1 + asHigh) / (1 + count(sorted));
}

std::vector<double> SearchResult::falseDiscoveryRates(int column) const {
    std::vector<double> p(cells.size(), notAvailable);
    for (int centre = 0; centre < reached.columns(); ++centre)
        if (!std::isnan(scores(column, centre)))
            p[centre] = (1.0 + reached(column, centre)) / (1 + maxima.columns());
    return voxicon::falseDiscoveryRates(p);
}

Volume SearchResult::toVolume(const std::function<double(int centre)>& value) const {
    Volume volume{.grid = grid, .values = std::vector<float>(grid.cells(), NAN)};
    for (int centre = 0; centre < count(cells); ++centre)
        volume.values[cells[centre]] = static_cast<float>(value(centre));
    return volume;
}

QString cacheKey(const Search& search) {
    QString key =
        fill("%1 %2 %3 ", search.participant.value_or(-1), QString::number(search.radius, 'g', 17), search.shuffles);
    for (const int model : search.models)
        key += toText(model) + ' ';
    return key + fill("%1/%2", search.part, search.parts) + (search.ownGrid ? "own" : "") + search.design->key;
}

std::shared_ptr<const SearchResult> cachedSearch(const Search& search, Cache& cache,
                                                 const std::function<void(const SearchResult&)>& partial) {
    return cache.get(cacheKey(search), [&] {
        const StoredResults stored(*search.design, cache);
        if (std::optional<SearchResult> kept = stored.find(search))
            return std::move(*kept);
        // The study's own searchlight, if it has been run, holds every model.
        Search whole = search;
        whole.models = indices(count(search.design->models));
        whole.shuffles = search.shuffles > 0 ? search.shuffles : search.design->permutations;
        if (const std::optional<SearchResult> kept = stored.find(whole)) {
            std::vector<int> columns;
            for (const int model : search.models)
                for (int variant = 0; variant < search.design->variants(); ++variant)
                    columns.push_back(model * search.design->variants() + variant);
            return kept->only(columns, search.shuffles > 0);
        }
        SearchResult result = runSearch(search, partial);
        stored.keep(search, result);
        return result;
    });
}

std::vector<std::pair<Search, QString>> searchesOf(const std::shared_ptr<const Design>& design, QStringList& notes) {
    std::vector<std::pair<Search, QString>> searches;
    const int people = design->participantCount();
    for (int index = 0; index < (people > 1 ? people + 1 : 1); ++index) {
        const Search search{.design = design,
                            .participant = index < people ? std::optional(index) : std::nullopt,
                            .radius = design->analysis.searchlight.radius.value(),
                            .models = indices(count(design->models)),
                            .shuffles = design->permutations,
                            .ownGrid = index < people && design->data->study.participants[index].isRegistered()};
        const QString who = index < people           ? design->data->study.participants[index].id
                            : design->isRegression() ? meanRowName
                                                     : groupRowName;
        if (const QString problem = whyNotSearched(*design, search.participant); !problem.isEmpty())
            notes << fill(Tr::tr("analysis \"%1\": no map for \"%2\", because %3"), design->analysis.name, who,
                          problem);
        else
            searches.emplace_back(search, who);
    }
    return searches;
}

} // namespace voxicon
