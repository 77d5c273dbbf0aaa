#include "core/pipeline/results/map_files.h"

#include "core/data/voxel_map.h"
#include "core/io/map_file.h"
#include "core/jobs/job.h"
#include "core/methods/details/voxel_scores.h"
#include "core/methods/region_result.h"
#include "core/methods/searchlight/group_search.h"
#include "core/methods/stored_results.h"
#include "core/methods/stories/explainable.h"

#include <QDir>

namespace voxicon {
namespace {

QString nameInFile(const AnalysisPlan& plan, int column) {
    const QString& model = plan.models[column / plan.variants()].name;
    return plan.variants() > 1 ? fill("%1-%2", model, plan.components[column % plan.variants()]) : model;
}

/// For the header of a map's file.
QString descriptionOf(const AnalysisPlan& plan, const QString& kind) {
    return QString(plan.data->study.simulated ? "SIMULATED " : "") + (plan.scale.circular ? "circular " : "") + kind;
}

class MapWriter {
public:
    /// `stored` may have the tests already.
    MapWriter(const Search& search, const SearchResult& result, const QString& folder, QStringList& notes,
              const StoredResults* stored = nullptr)
        : search_(search), plan_(*search.plan), result_(result),
          folder_(QDir(folder).filePath(safeFileName(plan_.analysis.name))), notes_(notes), stored_(stored) {}

    QStringList run(const QString& who) && {
        for (int column = 0; column < result_.scores.rows(); ++column) {
            const QString stem = who + '_' + nameOf(column);
            const bool isConfounded =
                plan_.checks[search_.models[column / plan_.variants()]].of(search_.participant).any();
            add(stem, "score", [=, this](int centre) { return result_.scores(column, centre); });
            if (isConfounded && !plan_.isPartialCorrelation() && (search_.shuffles > 0 || search_.averages()))
                add(stem, "chance", [=, this](int centre) { return result_.chanceAt(column, centre); });
            if (search_.averages())
                addGroupMaps(who, column);
            else if (search_.shuffles > 0)
                add(stem, "pfwe",
                    [=, this](int centre) { return result_.familyWiseP(column, result_.statistics(column, centre)); });
            flush();
        }
        return paths_;
    }

private:
    using Values = std::function<double(int centre)>;

    [[nodiscard]] QString nameOf(int column) const {
        return nameInFile(plan_,
                          search_.models[column / plan_.variants()] * plan_.variants() + column % plan_.variants());
    }

    void add(const QString& stem, const QString& kind, Values values) {
        paths_ << folder_.filePath(safeFileName(stem) + '_' + kind);
        waiting_.push_back(std::move(values));
    }

    void flush() {
        const char* kind =
            !search_.participant && !search_.averages() ? "fixed-effects Voxicon searchlight" : "Voxicon searchlight";
        parallelFor(count(waiting_), [&](int at) {
            std::vector<double> values(result_.centres->size());
            std::ranges::transform(indices(count(values)), values.begin(), waiting_[at]);
            writeMapFile(paths_.at(count(paths_) - count(waiting_) + at), *result_.centres, values,
                         descriptionOf(plan_, kind));
        });
        waiting_.clear();
    }

    void addGroupMaps(const QString& who, int column) {
        for (const MapContrast& contrast : contrastsOf(search_, column)) {
            const QString whose =
                contrast.between.isEmpty() ? who : TwoGroups(*plan_.data, contrast.between).levels.join("-minus-");
            QString stem = whose + '_' + nameOf(column);
            if (contrast.isDifference)
                stem += "-minus-" +
                        nameOf(search_.difference.value().second * plan_.variants() + column % plan_.variants());
            addTest(stem, contrast);
        }
    }

    void addTest(const QString& stem, const MapContrast& contrast) {
        const auto note = [&](const QString& text) {
            notes_ << fill(Tr::tr("analysis \"%1\": %2"), plan_.analysis.name, text);
        };
        std::shared_ptr<const TestedMap> tested;
        try {
            std::optional<TestedMap> kept = stored_ != nullptr ? stored_->find(search_, contrast) : std::nullopt;
            tested = std::make_shared<TestedMap>(kept ? std::move(*kept) : testMap(search_, result_, contrast));
        } catch (const Error& error) {
            return note(fill(Tr::tr("no p for \"%1\", because %2"), stem, error.message));
        }
        if (contrast.isDifference || !contrast.between.isEmpty())
            add(stem, "score", [=](int centre) { return tested->effect[centre]; });
        add(stem, "t", [=](int centre) { return tested->map.t[centre]; });
        add(stem, "tfce", [=](int centre) { return tested->map.enhanced[centre]; });
        add(stem, "pfwe", [=](int centre) { return tested->map.p[centre]; });
        if (search_.shuffles == 0)
            note(Tr::tr("without shuffles, the group maps' p holds only for these stimuli"));
        if (search_.shuffles == 0 && result_.people() < enoughParticipants)
            note(fill(Tr::tr("with fewer than %1 participants, sign flips cannot reach p ≤ 0.05"), enoughParticipants));
    }

    const Search& search_;
    const AnalysisPlan& plan_;
    const SearchResult& result_;
    QDir folder_;
    QStringList& notes_;
    const StoredResults* stored_;
    QStringList paths_;
    std::vector<Values> waiting_;
};

void writeOwnMaps(const AnalysisPlan& plan, int participant, std::span<const Region> regions, const QDir& folder,
                  Cache& cache) {
    const std::shared_ptr<Domain>& domain = plan.data->patterns[participant]->domain;
    if (!domain)
        return;
    const auto write = [&](int column, const QString& kind, std::span<const double> values) {
        const QString stem = plan.data->study.participants[participant].id + '_' + nameInFile(plan, column);
        writeMapFile(folder.filePath(safeFileName(stem) + '_' + kind), *domain, values,
                     descriptionOf(plan, "Voxicon voxel scores"));
    };
    std::vector<std::vector<double>> scores(plan.models.size() * plan.variants());
    for (int column = 0; column < count(scores); ++column)
        scores[column] = voxelScores(plan, participant, column, regions, cache);
    parallelFor(count(scores), [&](int column) { write(column, "score", scores[column]); });
    for (const Family& family : plan.families) {
        std::vector<std::vector<double>> members(family.members.size());
        std::ranges::transform(family.members, members.begin(), [&](int member) { return scores[member]; });
        if (const std::optional<int> best = family.best)
            write(*best, family.factor, bestLevels(plan, family, members, scores[*best], 1));
    }
}

void writeExplainable(const AnalysisPlan& plan, const QString& kind, const VoxelValues& values, const QDir& folder) {
    const Dataset& data = *plan.data;
    const auto write = [&](const QString& who, const Domain& domain, std::span<const double> map) {
        writeMapFile(folder.filePath(safeFileName(who) + '_' + kind), domain, map,
                     descriptionOf(plan, "Voxicon " + kind));
    };
    for (int person = 0; person < plan.participantCount(); ++person)
        if (const std::shared_ptr<Domain>& domain = data.patterns[person]->domain;
            domain && !values.byParticipant[person].empty())
            write(data.study.participants[person].id, *domain, values.byParticipant[person]);
    if (const std::vector<int> people = values.among(mappedParticipants(data, std::nullopt)); people.size() > 1)
        writeMapFile(folder.filePath(meanRowName + '_' + kind), meanMap(data, people, values.of(people)),
                     descriptionOf(plan, "Voxicon " + kind));
}

} // namespace

QStringList writeMaps(const Search& search, const SearchResult& result, const QString& folder, const QString& who,
                      Cache& cache, QStringList& notes) {
    const StoredResults stored(*search.plan, cache);
    return MapWriter(search, result, folder, notes, &stored).run(who);
}

void writeVoxelScores(const AnalysisResult& result, const QString& folder, Cache& cache, QStringList& notes) {
    const AnalysisPlan& plan = *result.plan;
    if (!plan.figures.contains(MethodFigure::voxelScores) || result.regions.empty())
        return;
    std::vector<Region> regions(result.regions.size());
    std::ranges::transform(result.regions, regions.begin(), &RegionResult::region);
    const QDir own(QDir(folder).filePath(safeFileName(plan.analysis.name)));
    for (int person = 0; person < plan.participantCount(); ++person)
        writeOwnMaps(plan, person, regions, own, cache);
    if (plan.story) {
        writeExplainable(plan, "ceiling", *voxelCeilings(plan, cache), own);
        writeExplainable(plan, "isc", *listenerCorrelations(plan, cache), own);
    }
    if (plan.participantCount() < 2 || plan.variants() > 1 || !whyNotSearched(plan, std::nullopt).isEmpty())
        return;
    for (int model = 0; model < count(plan.models); ++model) {
        if (!plan.scorer->problemWith(model).isEmpty())
            continue;
        const bool isConfounded = plan.checks[model].average.any() && plan.analysis.inference == Inference::full;
        Search search{.plan = result.plan,
                      .participant = {},
                      .radius = 0,
                      .models = {model},
                      .shuffles = isConfounded ? 0 : plan.permutations,
                      .mean = true};
        SearchResult map = groupVoxelScores(search, regions, cache);
        search.shuffles = map.nulls[0].maxima.columns();
        if (isConfounded) {
            writeMapFile(own.filePath(safeFileName(meanRowName + '_' + nameInFile(plan, model)) + "_score"),
                         *map.centres, std::vector<double>(std::from_range, map.scores.values()),
                         descriptionOf(plan, "Voxicon voxel scores"));
            notes << fill(Tr::tr("analysis \"%1\": the design resembles \"%2\", so single voxels get no p. A "
                                 "searchlight's allows for that"),
                          plan.analysis.name, plan.models[model].name);
        } else {
            std::ignore = MapWriter(search, map, folder, notes).run(meanRowName);
        }
    }
}

} // namespace voxicon
