#include "core/methods/stories/delay_scores.h"

#include "core/jobs/job.h"

namespace voxicon {
namespace {

struct KeptPlan {
    std::shared_ptr<const AnalysisPlan> plan;

    [[nodiscard]] std::size_t bytes() const { return 2 * plan->models.size() * plan->models[0].data->bytes(); }
};

std::shared_ptr<const AnalysisPlan> planWith(const AnalysisPlan& plan, int model, double delay, Cache& cache) {
    return cache
        .get(fill("%1 %2", model, delay) + plan.key,
             [&] {
                 const auto data = std::make_shared<Dataset>(*plan.data);
                 Analysis& analysis = (data->study.analyses = {plan.analysis})[0];
                 analysis.delays = {delay};
                 analysis.models.clear();
                 const Family* family = plan.familyOf(model);
                 for (const int member :
                      family != nullptr && family->best == model ? family->members : std::vector{model})
                     analysis.models << plan.models[member].name;
                 return KeptPlan{planAnalysis(data, 0, cache)};
             })
        ->plan;
}

} // namespace

std::vector<DelayScore> scoresByDelay(const AnalysisPlan& plan, int model, const Region& region, Cache& cache) {
    std::set<double> delays{0, 2, 4, 6, 8, 10, 12};
    delays.insert_range(plan.analysis.delays);
    std::vector<DelayScore> scores;
    Progress progress(Tr::tr("Fitting each delay"), count(delays));
    for (const double delay : delays) {
        progress.during(1, [&] {
            const auto alone = planWith(plan, model, delay, cache);
            const RegionResult result = measureRegion(*alone, region, cache);
            const std::vector<const RegionActivity*> activities = result.activities();
            const Matrix own =
                alone->scorer->score(activities, std::array{ShuffledModel{.model = count(alone->models) - 1}}, 0);
            DelayScore& score = scores.emplace_back(delay, std::vector(plan.participantCount(), notAvailable));
            for (int at = 0; at < count(activities); ++at)
                score.byParticipant[activities[at]->participant] = own(at, 0);
        });
    }
    return scores;
}

} // namespace voxicon
