// From measured regions to scores and permutation tests.

#include "core/analysis/region_result.h"
#include "core/analysis/stored_results.h"
#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/replicas.h"
#include "core/stats/mantel.h"
#include "core/stats/ranks.h"
#include "core/study/study_file.h"

namespace voxicon {
namespace {

constexpr int scoresPerPass = 1 << 20;
constexpr double similarityBytesPerBatch = 24e6;

/// Scores `arrangements` and hands every row that has scores, the mean included, to `use`. With the design
/// that is tested beyond a covariate, it takes the brains that belong to it.
void scoreRows(const Design& design, std::span<RegionResult> results, std::span<const Arrangement> arrangements,
               const std::function<void(ResultRow&, std::span<const double>)>& use) {
    std::vector<const Brain*> brains;
    std::vector<int> firstBrain;
    for (const RegionResult& result : results) {
        firstBrain.push_back(count(brains));
        for (const ResultRow& row : result.rows)
            if (row.brain)
                brains.push_back((design.projection.empty() ? row.brain : row.brain->beyond).get());
    }
    if (brains.empty())
        return;
    const Matrix scores = design.scorer->score(brains, arrangements, results.front().pairs);
    parallelFor(count(results), [&](int region) {
        std::vector<double> sum(scores.columns());
        int next = firstBrain[region];
        for (ResultRow& row : results[region].rows) {
            if (row.brain) {
                addScaled(sum, scores.row(next));
                use(row, scores.row(next++));
            } else if (&row == results[region].meanRow() && row.problem.isEmpty()) {
                std::ranges::for_each(sum, [people = next - firstBrain[region]](double& value) { value /= people; });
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
void tallyRow(ResultRow& row, std::span<const Arrangement> arrangements, std::span<const double> scores, int variant,
              bool keepNull) {
    const int variants = count(scores) / count(arrangements);
    for (int at = 0; at < count(arrangements);) {
        const int model = arrangements[at].model;
        Score& score = row.scores[model * variants + variant];
        // Copies of the result share the old values, so those are not added to.
        const auto null =
            keepNull ? std::make_shared<std::vector<float>>(score.null ? *score.null : std::vector<float>()) : nullptr;
        const bool keepsDraws =
            !keepNull && row.brain && row.brain->participant != Brain::pooled && score.shuffles < Draws::most;
        const auto draws = keepsDraws ? std::make_shared<Draws>(score.draws ? *score.draws : Draws()) : nullptr;
        for (; at < count(arrangements) && arrangements[at].model == model; ++at) {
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

Score untestedScore(const Design& design, const ResultRow& row, int model, double value) {
    const DesignCheck& check = design.checks[model];
    const bool isPerson = row.brain && row.brain->participant != Brain::pooled;
    const Resemblance& own = isPerson ? check.participants[row.brain->participant] : check.average;
    const bool isBeyond = !design.covariates.empty();
    return {.value = value,
            .statistic = isBeyond ? notAvailable : value,
            .isBeyond = isBeyond,
            .stimuliOnly = design.analysis.inference == Inference::stimuli,
            .design = {.applies = own.any(),
                       .setsChance = own.any() && (!own.blind || check.average.any()),
                       .blind = own.blind}};
}

Ceiling ceilingOf(const Design& design, std::span<const Brain* const> brains) {
    Ceiling ceiling = design.scorer->ceiling(brains);
    std::vector<StandardCells> cells(std::isnan(ceiling.upper) ? 0 : brains.size());
    parallelFor(count(cells), [&](int person) { cells[person] = StandardCells(brains[person]->similarity); });
    ceiling.p = design.isConfoundedOnAverage() ? notAvailable : agreementP(cells);
    return ceiling;
}

void analyseBatch(const Design& design, std::span<RegionResult> results, Cache& cache) {
    const int designWork = std::ranges::any_of(design.checks, &DesignCheck::anywhere) ? designDraws(design) : 0;
    Progress progress(Tr::tr("Analysing regions"), design.permutations + 1.0 + designWork);
    parallelFor(count(results),
                [&](int region) { results[region] = measureRegion(design, results[region].region, cache); });
    progress.during(1, [&] { scoreRegions(design, results); });
    progress.during(design.permutations,
                    [&] { addShuffles(design, results, indices(count(design.models)), design.permutations, false); });
    for (RegionResult& result : results) {
        progress.during(1.0 * designWork / count(results),
                        [&] { addDesignNull(design, result, indices(count(design.models)), designDraws(design)); });
        result.pooled.reset();
        for (ResultRow& row : result.rows)
            row.brain.reset();
    }
}

} // namespace

void scoreRegions(const Design& design, std::span<RegionResult> results, int pairs) {
    for (RegionResult& result : results)
        result.pairs = design.isRegression() ? std::min(pairs, design.pairCount()) : design.pairCount();
    parallelFor(count(results), [&](int region) {
        if (const std::vector<const Brain*> brains = results[region].brains(); brains.size() > 1)
            results[region].ceiling = ceilingOf(design, brains);
    });
    std::vector<Arrangement> arrangements;
    for (const int model : indices(count(design.models)))
        arrangements.push_back({.model = model});
    scoreRows(design, results, arrangements, [&](ResultRow& row, std::span<const double> scores) {
        for (int column = 0; column < count(scores); ++column)
            row.scores[column] = untestedScore(design, row, column / design.variants(), scores[column]);
    });
    if (design.beyond)
        scoreRows(*design.beyond, results, arrangements, [&](ResultRow& row, std::span<const double> scores) {
            for (int model = 0; model < count(scores); ++model)
                row.scores[model].statistic = design.isTested(model) ? scores[model] : notAvailable;
        });
    for (RegionResult& result : results)
        weighScores(design, result);
}

void addShuffles(const Design& design, std::span<RegionResult> results, std::span<const int> models, int total,
                 bool keepNull) {
    std::vector<Arrangement> next;
    double left = 0;
    for (const int model : models)
        if (design.isTested(model))
            left += std::max(
                0, total - next.emplace_back(model, shufflesDone(results, model * design.variants()) + 1).shuffle + 1);
    const int passSize =
        std::max(1024, scoresPerPass / (count(results) * count(results.front().rows) * design.variants()));
    Progress progress(Tr::tr("Shuffling labels"), left);
    std::vector<Arrangement> pass;
    const auto runPass = [&] {
        progress.during(count(pass), [&] {
            scoreRows(design.tested(), results, pass, [&](ResultRow& row, std::span<const double> scores) {
                for (int variant = 0; variant < design.variants(); ++variant)
                    tallyRow(row, pass, scores, variant, keepNull);
            });
        });
        pass.clear();
    };
    for (Arrangement arrangement : next) {
        for (; arrangement.shuffle <= total; ++arrangement.shuffle) {
            pass.push_back(arrangement);
            if (count(pass) == passSize)
                runPass();
        }
    }
    if (!pass.empty())
        runPass();
    for (RegionResult& result : results)
        weighScores(design, result);
}

std::vector<RegionResult> analyseRegions(const Design& design, std::span<const Region> regions, Cache& cache) {
    std::vector<RegionResult> results(regions.size());
    std::vector<int> wanted;
    QStringList keys;
    const StoredResults stored(design, cache);
    for (int region = 0; region < count(regions); ++region) {
        QString& key = keys.emplace_back(design.key);
        for (const Participant& participant : design.data->study.participants)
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
        (design.participantCount() + 1.0) * design.stimulusCount() * design.stimulusCount() * sizeof(double);
    const int batchSize = std::clamp(static_cast<int>(similarityBytesPerBatch / bytesPerRegion), 1, 64);
    Progress progress(Tr::tr("Analysing regions"), count(wanted));
    for (int first = 0; first < count(wanted); first += batchSize) {
        const auto some = slice(wanted, first, batchSize);
        std::vector<RegionResult> batch;
        for (const int region : some)
            batch.push_back({.region = regions[region]});
        progress.during(count(batch), [&] { analyseBatch(design, batch, cache); });
        for (int i = 0; i < count(batch); ++i) {
            results[some[i]] = *cache.get(keys[some[i]], [&] { return batch[i]; });
            stored.keep(batch[i]);
        }
    }
    return results;
}

} // namespace voxicon
