// A region's scores against those of data that keeps the design's noise.

#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/jobs/job.h"
#include "core/methods/nulls/replicas.h"
#include "core/methods/region_result.h"
#include "core/stats/mantel.h"

namespace voxicon {
namespace {

using BrainPointer = std::shared_ptr<const RegionActivity>;

constexpr double bytesAtOnce = 32e6;

/// A strong response reaches a method's highest score under many flips too. A trace of the matrices' covariance tells
/// those apart.
constexpr double tieBreak = 1e-9;

/// `null` begins with the true score. `chance` is NaN if it comes from another null.
void takeNull(Score& score, std::span<const double> null, double chance) {
    DesignNull& design = score.design;
    const auto values = std::make_shared<std::vector<float>>(null.begin(), null.end());
    if (!std::isnan(chance)) {
        score.designNull = values;
        design.chance = chance;
    }
    design.threshold = std::fmax(design.threshold, percentile(*values, 0.95));
    if (design.blind)
        return;
    const auto reached = std::ranges::count_if(null, [&](double drawn) { return drawn >= null[0] - 1e-5 * tieBreak; });
    design.p = std::fmax(design.p, static_cast<double>(reached) / count(null));
    design.leastP = std::fmax(design.leastP, 1.0 / count(null));
}

/// One kind of null for one region.
class NullScorer {
public:
    NullScorer(const AnalysisPlan& plan, RegionResult& result, NullKind kind, int draws)
        : plan_(plan.tested()), result_(result), kind_(kind), people_(peopleIn(result)),
          replicas_(plan_, kind, people_, draws), tables_(result.participants) {}

    void run(std::span<const int> models) {
        for (const int model : models) {
            const DesignCheck& check = plan_.checks[model];
            if (check.average.needs(kind_) && result_.meanRow() != nullptr)
                pooled_.models.push_back({.model = model});
            for (const int person : people_)
                if (check.participants[person].needs(kind_))
                    tables_[person].models.push_back({.model = model});
        }
        std::erase_if(people_, [&](int person) { return tables_[person].models.empty(); });
        if (people_.empty())
            return;
        for (const int model : models)
            modelCells_.try_emplace(model, plan_.models[model].data->similarity);
        scoreDraws();
        for (const int person : people_)
            addRow(tables_[person], result_.rows[person], person, replicas_.size(person),
                   [&](int index) { return replicas_.weightOf(person, index); });
        if (!pooled_.models.empty())
            addRowsForAll();
    }

private:
    struct Table {
        std::vector<ShuffledModel> models;
        Matrix scores; ///< By variant of those, and replica.
        Matrix traces; ///< Likewise, what breaks their ties.
        std::vector<BrainPointer> activities;
        std::vector<char> scored;
    };

    static std::vector<int> peopleIn(const RegionResult& result) {
        std::vector<int> people;
        for (const RegionActivity* activity : result.activities())
            people.push_back(activity->participant);
        return people;
    }

    [[nodiscard]] bool pools() const { return !pooled_.models.empty() && result_.groupRow() != nullptr; }

    [[nodiscard]] double bytesPerActivity() const {
        double most = 0;
        for (const int person : people_) {
            const Responses& responses = *plan_.recordings[person]->responses;
            const int voxels = plan_.ranking(person).bestInBrain.empty()
                                   ? count(result_.rows[person].activity->regionVoxels)
                                   : responses.voxels();
            most = std::max(most, 4.0 * voxels * (plan_.readsSimilarities() ? 2 : responses.trials()));
        }
        return most + (plan_.makesSimilarity ? 8.0 * plan_.stimulusCount() * plan_.stimulusCount() : 0);
    }

    void forColumns(const Table& table, ResultRow& row, const std::function<void(Score&, int, int)>& use) const {
        for (int at = 0; at < count(table.models) * plan_.variants(); ++at) {
            const int model = table.models[at / plan_.variants()].model;
            use(row.scores[model * plan_.variants() + at % plan_.variants()], model, at);
        }
    }

    void prepare(Table& table, int size) const {
        table.scores = table.traces = Matrix(count(table.models) * plan_.variants(), size);
        table.activities.resize(size);
        table.scored.resize(size);
        table.scored[0] = 1;
    }

    /// Those of its brains that have no scores yet.
    void score(Table& table) const {
        std::vector<int> wanted = indices(count(table.activities));
        std::erase_if(wanted, [&](int index) { return !table.activities[index] || table.scored[index] != 0; });
        std::vector<const RegionActivity*> activities(wanted.size());
        std::ranges::transform(wanted, activities.begin(), [&](int index) { return table.activities[index].get(); });
        const Matrix scores =
            activities.empty() ? Matrix() : plan_.scorer->score(activities, table.models, result_.pairs);
        for (int at = 0; at < count(wanted); ++at) {
            table.scored[wanted[at]] = 1;
            for (int row = 0; row < scores.columns(); ++row)
                table.scores(row, wanted[at]) = scores(at, row);
        }
        parallelFor(count(wanted), [&](int at) { addTraces(table, wanted[at], *activities[at]); });
    }

    void addTraces(Table& table, int index, const RegionActivity& activity) const {
        const std::vector<int> order = indices(plan_.stimulusCount());
        for (int row = 0; row < table.traces.rows(); ++row)
            if (const StandardCells& model = modelCells_.at(table.models[row / plan_.variants()].model);
                !model.cells.empty() && !activity.similarity.empty())
                table.traces(row, index) = tieBreak * shuffledProduct(model, activity.similarity, order);
    }

    /// Leaves the table's scores with their traces added.
    void addRow(Table& table, ResultRow& row, std::optional<int> participant, int draws,
                const std::function<double(int)>& weightOf) const {
        addTraces(table, 0, row.activity->beyond ? *row.activity->beyond : *row.activity);
        forColumns(table, row, [&](Score& score, int model, int at) {
            const std::span<double> null = table.scores.row(at);
            null[0] = score.statistic;
            double chance = plan_.checks[model].of(participant).setsChance == kind_ ? 0 : notAvailable;
            for (int draw = 0; draw < count(null); ++draw)
                chance += weightOf(draw) * null[draw];
            addScaled(null, table.traces.row(at));
            takeNull(score, null.first(draws), chance);
        });
    }

    void measure(int firstDraw, int endDraw) {
        std::vector<std::pair<int, int>> wanted;
        for (const int person : people_)
            for (int draw = firstDraw; draw < endDraw; ++draw)
                if (const int index = replicas_.indexIn(draw, person);
                    !tables_[person].activities[index] && (pools() || tables_[person].scored[index] == 0))
                    wanted.emplace_back(person, index);
        std::ranges::sort(wanted);
        wanted.erase(std::ranges::unique(wanted).begin(), wanted.end());
        parallelFor(count(wanted), [&](int at) {
            const auto [person, index] = wanted[at];
            const BrainPointer& truth = result_.rows[person].activity;
            tables_[person].activities[index] = replicas_.activity(truth->beyond ? truth->beyond : truth, index);
        });
        parallelFor(pools() ? endDraw - firstDraw : 0, [&](int at) {
            std::vector<BrainPointer> activities;
            activities.reserve(people_.size());
            for (const int person : people_)
                activities.push_back(tables_[person].activities[replicas_.indexIn(firstDraw + at, person)]);
            pooled_.activities[firstDraw + at] = pooledActivity(plan_, activities);
        });
    }

    void scoreDraws() {
        for (const int person : people_)
            prepare(tables_[person], replicas_.size(person));
        const int draws = pools() ? replicas_.allDraws() : replicas_.draws();
        prepare(pooled_, draws);
        const double bytes = bytesPerActivity();
        const int together = static_cast<int>(std::clamp(bytesAtOnce / (bytes * count(people_)), 2.0, 128.0));
        Progress progress(Tr::tr("Testing against the design"), draws);
        for (int first = 1; first < draws; first += together) {
            const int end = std::min(draws, first + together);
            progress.during(end - first, [&] {
                measure(first, end);
                parallelFor(count(people_) + 1, [&](int at) { score(at == 0 ? pooled_ : tables_[people_[at - 1]]); });
            });
            std::ranges::fill(pooled_.activities, nullptr);
            for (const int person : people_)
                if (Table& table = tables_[person]; !pools() || bytes * count(table.activities) > bytesAtOnce / 4)
                    std::ranges::fill(table.activities, nullptr);
        }
    }

    void addRowsForAll() {
        forColumns(pooled_, result_.rows[result_.participants], [&](Score& score, int model, int row) {
            std::vector<double> null(replicas_.draws());
            for (const int person : people_) {
                const Table& table = tables_[person];
                const auto place = std::ranges::find(table.models, model, &ShuffledModel::model) - table.models.begin();
                const auto own = table.scores.row(static_cast<int>(place) * plan_.variants() + row % plan_.variants());
                for (int draw = 0; draw < count(null); ++draw)
                    null[draw] += own[replicas_.indexIn(draw, person)] / count(people_);
            }
            takeNull(score, null, plan_.checks[model].average.setsChance == kind_ ? mean(null) : notAvailable);
        });
        if (pools())
            addRow(pooled_, result_.rows.back(), std::nullopt, replicas_.draws(),
                   [&](int draw) { return replicas_.weightOf(draw); });
    }

    const AnalysisPlan& plan_;
    RegionResult& result_;
    NullKind kind_;
    std::vector<int> people_;
    Replicas replicas_;
    std::vector<Table> tables_;
    Table pooled_;
    std::map<int, StandardCells> modelCells_;
};

} // namespace

void addDesignNull(const AnalysisPlan& plan, RegionResult& result, std::span<const int> models, int draws) {
    std::vector<int> wanted(models.begin(), models.end());
    std::erase_if(wanted, [&](int model) { return !plan.isTested(model) || !plan.checks[model].anywhere(); });
    if (wanted.empty() || result.activities().empty())
        return;
    for (ResultRow& row : result.rows) {
        for (const int model : wanted) {
            for (Score& score : slice(row.scores, model * plan.variants(), plan.variants())) {
                DesignNull& null = score.design;
                null = {.applies = null.applies, .setsChance = null.setsChance, .blind = null.blind};
            }
        }
    }
    Progress progress(Tr::tr("Testing against the design"), count(nullKinds));
    for (const NullKind kind : nullKinds)
        progress.during(1, [&] { NullScorer(plan, result, kind, draws).run(wanted); });
    weighScores(plan, result);
}

} // namespace voxicon
