// From measured regions to scores and permutation tests.

#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/jobs/job.h"
#include "core/methods/nulls/replicas.h"
#include "core/methods/partial_scores.h"
#include "core/methods/region_result.h"
#include "core/methods/stored_results.h"
#include "core/stats/mantel.h"
#include "core/study/inputs.h"

namespace voxicon {
namespace {

constexpr int scoresPerPass = 1 << 20;
constexpr double similarityBytesPerBatch = 24e6;

/// Scores `shuffledModels` and hands every row that has scores, the mean included, to `use`. With the design
/// that is tested beyond a covariate, it takes the brains that belong to it.
void scoreRows(const AnalysisPlan& plan, std::span<RegionResult> results, std::span<const ShuffledModel> shuffledModels,
               const std::function<void(ResultRow&, std::span<const double>)>& use) {
    std::vector<const RegionActivity*> activities;
    std::vector<int> firstActivity;
    for (const RegionResult& result : results) {
        firstActivity.push_back(count(activities));
        for (const ResultRow& row : result.rows)
            if (row.activity)
                activities.push_back((plan.projection.empty() ? row.activity : row.activity->beyond).get());
    }
    if (activities.empty())
        return;
    const Matrix scores = plan.scorer->score(activities, shuffledModels, results.front().pairs);
    parallelFor(count(results), [&](int region) {
        std::vector<double> sum(scores.columns());
        int next = firstActivity[region];
        for (ResultRow& row : results[region].rows) {
            if (row.activity) {
                addScaled(sum, scores.row(next));
                use(row, scores.row(next++));
            } else if (&row == results[region].meanRow() && row.problem.isEmpty()) {
                std::ranges::for_each(sum, [people = next - firstActivity[region]](double& value) { value /= people; });
                use(row, sum);
            }
        }
    });
}

void tally(Score& score, double shuffled, std::vector<float>* null) {
    ++score.shuffles;
    score.reached += shuffled >= score.statistic - sameScore ? 1 : 0;
    score.nullSum += shuffled;
    if (null != nullptr)
        null->push_back(static_cast<float>(shuffled));
}

int shufflesDone(std::span<const RegionResult> results, int column) {
    int done = 0;
    for (const RegionResult& result : results)
        for (const ResultRow& row : result.rows)
            done = std::max(done, row.scores[column].shuffles);
    return done;
}

/// Tallies one variant of one pass of arrangements, which come model by model.
void tallyRow(ResultRow& row, std::span<const ShuffledModel> shuffledModels, std::span<const double> scores,
              int variant, bool keepNull) {
    const int variants = count(scores) / count(shuffledModels);
    for (int at = 0; at < count(shuffledModels);) {
        const int model = shuffledModels[at].model;
        Score& score = row.scores[model * variants + variant];
        // Copies of the result share the old values, so those are not added to.
        const auto null =
            keepNull ? std::make_shared<std::vector<float>>(score.null ? *score.null : std::vector<float>()) : nullptr;
        const bool keepsDraws = !keepNull && row.activity && row.activity->participant != RegionActivity::pooled &&
                                score.shuffles < Draws::most;
        const auto draws = keepsDraws ? std::make_shared<Draws>(score.draws ? *score.draws : Draws()) : nullptr;
        for (; at < count(shuffledModels) && shuffledModels[at].model == model; ++at) {
            tally(score, scores[at * variants + variant], null.get());
            if (draws)
                draws->add(scores[at * variants + variant]);
        }
        if (draws) {
            draws->observed = score.statistic;
            score.draws = draws;
        }
        score.null = null;
        if (null)
            score.threshold = percentile(*null, 0.95);
    }
}

Score untestedScore(const AnalysisPlan& plan, const ResultRow& row, int model, double value) {
    const DesignCheck& check = plan.checks[model];
    const bool isPerson = row.activity && row.activity->participant != RegionActivity::pooled;
    const Resemblance& own = isPerson ? check.participants[row.activity->participant] : check.average;
    const bool isBeyond = plan.isPartialCorrelation();
    return {.value = value,
            .statistic = isBeyond ? notAvailable : value,
            .isBeyond = isBeyond,
            .stimuliOnly = plan.analysis.inference == Inference::stimuli,
            .design = {.applies = own.any(),
                       .setsChance = own.any() && (!own.blind || check.average.any()),
                       .blind = own.blind}};
}

void scoreModels(const AnalysisPlan& plan, std::span<RegionResult> results, std::span<const int> models) {
    std::vector<ShuffledModel> shuffledModels;
    for (const int model : models)
        shuffledModels.push_back({.model = model});
    scoreRows(plan, results, shuffledModels, [&](ResultRow& row, std::span<const double> scores) {
        for (int column = 0; column < count(scores); ++column) {
            const int model = models[column / plan.variants()];
            row.scores[model * plan.variants() + column % plan.variants()] =
                untestedScore(plan, row, model, scores[column]);
        }
        if (row.activity && row.note.isEmpty())
            row.note = plan.scorer->noteOn(*row.activity);
    });
    if (plan.beyond)
        scoreRows(*plan.beyond, results, shuffledModels, [&](ResultRow& row, std::span<const double> scores) {
            for (int at = 0; at < count(scores); ++at)
                row.scores[models[at]].statistic = plan.isTested(models[at]) ? scores[at] : notAvailable;
        });
    for (RegionResult& result : results)
        weighScores(plan, result);
}

Ceiling ceilingOf(const AnalysisPlan& plan, std::span<const RegionActivity* const> activities) {
    Ceiling ceiling = plan.scorer->ceiling(activities);
    if (!plan.readsSimilarities())
        return ceiling;
    std::vector<StandardCells> cells(std::isnan(ceiling.upper) ? 0 : activities.size());
    parallelFor(count(cells), [&](int person) { cells[person] = StandardCells(activities[person]->similarity); });
    ceiling.p = plan.isConfoundedOnAverage() ? notAvailable : agreementP(cells);
    return ceiling;
}

void analyseBatch(const AnalysisPlan& plan, std::span<RegionResult> results, Cache& cache) {
    const int designWork = std::ranges::any_of(plan.checks, &DesignCheck::anywhere) ? designDraws(plan) : 0;
    Progress progress(Tr::tr("Analysing regions"), plan.permutations + 1.0 + designWork);
    parallelFor(count(results),
                [&](int region) { results[region] = measureRegion(plan, results[region].region, cache); });
    progress.during(1, [&] { scoreRegions(plan, results); });
    progress.during(plan.permutations,
                    [&] { addShuffles(plan, results, indices(count(plan.models)), plan.permutations, false); });
    for (RegionResult& result : results) {
        progress.during(1.0 * designWork / count(results),
                        [&] { addDesignNull(plan, result, indices(count(plan.models)), designDraws(plan)); });
        result.pooled.reset();
        for (ResultRow& row : result.rows)
            row.activity.reset();
    }
}

} // namespace

void scoreRegions(const AnalysisPlan& plan, std::span<RegionResult> results, int pairs) {
    for (RegionResult& result : results)
        result.pairs = plan.folds.areAllPairs() ? std::min(pairs, plan.pairCount()) : plan.pairCount();
    parallelFor(count(results), [&](int region) {
        if (const std::vector<const RegionActivity*> activities = results[region].activities();
            count(activities) > (plan.readsSimilarities() ? 1 : 0))
            results[region].ceiling = ceilingOf(plan, activities);
    });
    scoreModels(plan, results, indices(count(plan.models)));
}

void scoreOneModel(const AnalysisPlan& plan, RegionResult& result, int model) {
    result.pairs = plan.pairCount();
    scoreModels(plan, {&result, 1}, std::array{model});
}

RegionResult withBrains(const AnalysisPlan& plan, const RegionResult& scored, Cache& cache) {
    RegionResult result = measureRegion(plan, scored.region, cache);
    for (int row = 0; row < count(scored.rows); ++row)
        result.rows[row].scores = scored.rows[row].scores;
    result.pairs = scored.pairs;
    result.ceiling = scored.ceiling;
    return result;
}

void addShuffles(const AnalysisPlan& plan, std::span<RegionResult> results, std::span<const int> models, int total,
                 bool keepNull) {
    std::vector<ShuffledModel> next;
    double left = 0;
    for (const int model : models)
        if (plan.isTested(model))
            left += std::max(
                0, total - next.emplace_back(model, shufflesDone(results, model * plan.variants()) + 1).shuffle + 1);
    const int passSize =
        std::max(1024, scoresPerPass / (count(results) * count(results.front().rows) * plan.variants()));
    Progress progress(Tr::tr("Shuffling labels"), left);
    std::vector<ShuffledModel> pass;
    const auto runPass = [&] {
        progress.during(count(pass), [&] {
            scoreRows(plan.tested(), results, pass, [&](ResultRow& row, std::span<const double> scores) {
                for (int variant = 0; variant < plan.variants(); ++variant)
                    tallyRow(row, pass, scores, variant, keepNull);
            });
        });
        pass.clear();
    };
    for (ShuffledModel shuffledModel : next) {
        for (; shuffledModel.shuffle <= total; ++shuffledModel.shuffle) {
            pass.push_back(shuffledModel);
            if (count(pass) == passSize)
                runPass();
        }
    }
    if (!pass.empty())
        runPass();
    for (RegionResult& result : results)
        weighScores(plan, result);
}

std::vector<RegionResult> analyseRegions(const AnalysisPlan& plan, std::span<const Region> regions, Cache& cache) {
    std::vector<RegionResult> results(regions.size());
    std::vector<int> wanted;
    QStringList keys;
    const StoredResults stored(plan, cache);
    for (int region = 0; region < count(regions); ++region) {
        QString& key = keys.emplace_back(plan.key);
        for (const Participant& participant : plan.data->study.participants)
            key += cacheKey(regions[region], participant);
        if (const auto cached = cache.peek<RegionResult>(key))
            results[region] = *cached;
        else if (const auto kept = stored.find(regions[region]))
            results[region] = *cache.get(key, [&] { return kept.value(); });
        else
            wanted.push_back(region);
    }
    // Regions that go together share each shuffled model.
    const double bytesPerRegion =
        (plan.participantCount() + 1.0) * plan.stimulusCount() * plan.stimulusCount() * sizeof(double);
    const int batchSize = std::clamp(static_cast<int>(similarityBytesPerBatch / bytesPerRegion), 1, 64);
    Progress progress(Tr::tr("Analysing regions"), count(wanted));
    for (const int person : indices(wanted.empty() ? 0 : plan.participantCount()))
        plan.scorer->recallVoxels(person, cache);
    for (int first = 0; first < count(wanted); first += batchSize) {
        const auto some = slice(wanted, first, batchSize);
        std::vector<RegionResult> batch;
        for (const int region : some)
            batch.push_back({.region = regions[region]});
        progress.during(count(batch), [&] { analyseBatch(plan, batch, cache); });
        for (int i = 0; i < count(batch); ++i) {
            results[some[i]] = *cache.get(keys[some[i]], [&] { return batch[i]; });
            stored.keep(batch[i]);
        }
    }
    for (const int person : indices(wanted.empty() ? 0 : plan.participantCount()))
        plan.scorer->keepVoxels(person, cache);
    return results;
}

} // namespace voxicon
