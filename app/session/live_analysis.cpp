#include "app/session/live_analysis.h"
#include "core/methods/details/voxel_scores.h"
#include "core/methods/nulls/replicas.h"
#include "core/methods/partial_scores.h"
#include "core/methods/stored_results.h"

#include <QElapsedTimer>

namespace voxicon {
namespace {

using namespace std::chrono_literals;

constexpr int firstShuffles = 1000;
constexpr int firstRefits = 20;

/// How many pairs a regression can fit within two frames, if `pairs` took `milliseconds`.
int affordablePairs(int pairs, double milliseconds) {
    return 8 * static_cast<int>(std::clamp(pairs * 33 / std::max(milliseconds, 1.0) / 8, 2.0, 1e5));
}

/// The samples of pairs that are still to be fitted, each anew.
std::vector<int> samplesAfter(const AnalysisPlan& plan, int pairs) {
    std::vector<int> steps;
    for (; pairs < plan.pairCount(); steps.push_back(pairs))
        pairs = pairs > plan.pairCount() / 10 ? plan.pairCount() : 5 * pairs;
    return steps;
}

/// Whether the one can stand for the other, as after an edit of a figure or a test.
bool doTheSame(const AnalysisPlan& a, const AnalysisPlan& b) {
    if (a.figures.contains(MethodFigure::voxelScores)) // a voxel's fit stays with its plan
        return false;
    const Study& own = a.data->study;
    const Study& other = b.data->study;
    return a.key == b.key && a.analysis == b.analysis && a.data->stamps == b.data->stamps &&
           own.models == other.models && own.regions == other.regions && own.participants == other.participants;
}

/// First all pairs, where only a sample was fitted. Then the favoured model to a first p value, then all models in ever
/// longer steps.
void refine(const AnalysisPlan& plan, RegionResult result, int favoured, Cache& cache,
            const std::function<void(const RegionResult&)>& publish) {
    const std::vector<int> all = indices(count(plan.models));
    // One bar for it all, in units of scoring every model once.
    const std::vector<int> samples = samplesAfter(plan, result.pairs);
    const double perPair = 1.0 / std::max(1, plan.pairCount());
    const int designWork = std::ranges::any_of(plan.checks, &DesignCheck::anywhere) ? designDraws(plan) : 0;
    Progress progress(plan.permutations > 0 ? Tr::tr("Shuffling labels")
                      : samples.empty()     ? Tr::tr("Testing against the design")
                                            : Tr::tr("Fitting"),
                      perPair * std::ranges::fold_left(samples, 0.0, std::plus{}) + plan.permutations + designWork);
    const auto fitAllPairs = [&] {
        for (const int pairs : samples) {
            progress.during(perPair * pairs, [&] { scoreRegions(plan, {&result, 1}, pairs); });
            publish(result);
        }
    };
    const auto testDesign = [&](std::span<const int> models, int draws) {
        if (std::ranges::none_of(models, [&](int model) { return plan.checks[model].anywhere(); }))
            return;
        progress.during(1.0 * draws * count(models) / count(all), [&] { addDesignNull(plan, result, models, draws); });
        publish(result);
    };
    // A regression of one of the study's regions is worth keeping. Its nulls are not kept, so shuffles are made anew.
    if (plan.refits() && plan.permutations == 0 &&
        std::ranges::count(regionsOf(plan.data->study, {}), result.region) > 0) {
        const StoredResults stored(plan, cache);
        if (const std::optional<RegionResult> kept = stored.find(result.region)) {
            result.pairs = kept->pairs;
            for (int row = 0; row < count(result.rows); ++row)
                result.rows[row].scores = kept->rows[row].scores;
            return publish(result);
        }
        fitAllPairs();
        testDesign(all, designDraws(plan));
        return stored.keep(result);
    }
    fitAllPairs();
    if (plan.permutations == 0)
        return testDesign(all, designDraws(plan));

    double done = 0;
    const auto step = [&](std::span<const int> models, int total) {
        const double reached = 1.0 * total * count(models) / count(all);
        progress.during(reached - std::exchange(done, reached),
                        [&] { addShuffles(plan, {&result, 1}, models, total, true); });
        publish(result);
    };
    int total = std::min(plan.refits() ? firstRefits : firstShuffles, plan.permutations);
    step(std::array{favoured}, total);
    testDesign(std::array{favoured}, Replicas::few);
    step(all, total);
    testDesign(all, designDraws(plan));
    for (total *= 3; total < plan.permutations; total *= 3)
        step(all, total);
    step(all, plan.permutations);
}

} // namespace

LiveAnalysis::LiveAnalysis(std::shared_ptr<Cache> cache) : cache_(std::move(cache)) {
    resting_.setSingleShot(true);
    trailing_.setSingleShot(true);
    trailing_.setInterval(80ms);
    connect(&resting_, &QTimer::timeout, this, [this] { showsOneModel_ ? score(false) : shuffle(); });
    connect(&trailing_, &QTimer::timeout, this, &LiveAnalysis::changed);
    for (const Runner* runner : {&scoring_, &shuffling_})
        connect(runner, &Runner::failed, this, [this](const Error& error) { show(wanted_, {}, error); });
    connect(&scoring_, &Runner::aborted, this, [this] { show(wanted_, {}, Error(Tr::tr("cancelled"))); });
}

void LiveAnalysis::favour(const QString& model, bool leading) {
    favoured_ = model;
    if (!resting_.isActive())
        resting_.setInterval(leading ? 40ms : 120ms);
}

void LiveAnalysis::follow(const Request& request) {
    if (request == wanted_)
        return;
    if (request.plan && current() && result_ && request.region == wanted_.region &&
        doTheSame(*request.plan, *wanted_.plan) && !scoring_.busy()) {
        shown_ = wanted_ = request;
        Q_EMIT scored();
        Q_EMIT changed();
        return;
    }
    if (request.plan != wanted_.plan) {
        scoring_.cancel();
        samplePairs_ = firstSample;
        isSlow_ = false;
        mapVoxels(request.plan);
    }
    if (current())
        trailing_.start();
    if (current() && showsOneModel_) // the others are being scored for where the region was
        scoring_.cancel();
    wanted_ = request;
    resting_.stop();
    shuffling_.cancel();
    if (!request.plan)
        return show(request, {});
    score(isSlow_);
    if (stale())
        Q_EMIT changed();
}

void LiveAnalysis::score(bool onlyFavoured) {
    scoring_.startNext([=, this, request = wanted_, cache = cache_, pairs = samplePairs_,
                        model = favoured_](const Runner::Post& post) {
        const AnalysisPlan& plan = *request.plan;
        try {
            parallelFor(plan.participantCount(), [&](int person) { plan.scorer->recallVoxels(person, *cache); });
            RegionResult result = measureRegion(plan, request.region, *cache);
            QElapsedTimer timer;
            timer.start();
            onlyFavoured ? scoreOneModel(plan, result, plan.shownModel(model))
                         : scoreRegions(plan, {&result, 1}, pairs);
            post([=, this, milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6] {
                samplePairs_ = affordablePairs(result.pairs, milliseconds);
                // With few stimuli, a slow turn says only that the machine was busy.
                isSlow_ = onlyFavoured || (request.plan->readsSimilarities() && request.plan->stimulusCount() > 150 &&
                                           milliseconds > 100);
                show(request, result, {}, onlyFavoured);
            });
        } catch (const Error& error) {
            post([=, this] { show(request, {}, error); });
        }
    });
}

void LiveAnalysis::show(const Request& request, std::optional<RegionResult> result, std::optional<Error> error,
                        bool hasOneModel) {
    showsOneModel_ = hasOneModel;
    shuffling_.cancel();
    shown_ = request;
    result_ = std::move(result);
    error_ = std::move(error);
    if (!current())
        trailing_.start();
    else
        trailing_.stop();
    if (current() && result_ &&
        (hasOneModel || request.plan->permutations > 0 || result_->pairs < request.plan->pairCount() ||
         std::ranges::any_of(request.plan->checks, &DesignCheck::anywhere)))
        resting_.start();
    Q_EMIT scored();
    Q_EMIT changed();
}

void LiveAnalysis::mapVoxels(const std::shared_ptr<const AnalysisPlan>& plan) {
    mapping_.cancel();
    if (plan && plan->figures.contains(MethodFigure::voxelScores))
        mapping_.restart([plan, cache = cache_](const Runner::Post&) { scoreAllVoxels(*plan, *cache); });
}

void LiveAnalysis::shuffle() {
    if (!result_)
        return;
    shuffling_.restart(
        [this, plan = shown_.plan, result = *result_, model = favoured_, cache = cache_](const Runner::Post& post) {
            refine(*plan, result, plan->shownModel(model), *cache, [&](const RegionResult& refined) {
                post([this, refined] {
                    result_ = refined;
                    Q_EMIT changed();
                });
            });
        });
}

} // namespace voxicon
