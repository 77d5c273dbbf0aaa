#include "core/pipeline/results/region_details.h"

#include "core/io/number.h"
#include "core/jobs/job.h"
#include "core/methods/classify/class_details.h"
#include "core/methods/stored_results.h"
#include "core/methods/stories/explainable.h"
#include "core/pipeline/results/score_table.h"

namespace voxicon {
namespace {

/// A shard may have made it already.
ModelComparison bootstrapOf(const AnalysisPlan& plan, const RegionResult& scored, int variant, int samples,
                            Cache& cache) {
    const std::optional<ModelComparison> kept = samples == plan.analysis.bootstrap
                                                    ? StoredResults(plan, cache).findBootstrap(scored.region, variant)
                                                    : std::nullopt;
    return kept ? *kept : compareModels(plan, scored, variant, samples);
}

} // namespace

RegionDetails detailsOf(const AnalysisPlan& plan, const RegionResult& scored, const DetailRequest& request,
                        Cache& cache) {
    RegionDetails details;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            details.notes << error.message;
        }
    };
    attempt([&] {
        if (request.samples > 0)
            for (int variant = 0; variant < plan.variants(); ++variant)
                details.comparisons.push_back(bootstrapOf(plan, scored, variant, request.samples, cache));
    });
    if (!details.comparisons.empty())
        details.notes << details.comparisons[0].notes;
    const std::vector<const RegionActivity*> activities = scored.activities();
    details.partition = Matrix(scored.participants, (1 << request.partitioned.size()) - 1, notAvailable);
    details.reliability.resize(request.reliability ? scored.participants : 0, notAvailable);
    attempt([&] {
        parallelFor(count(activities), [&](int at) {
            const RegionActivity& activity = *activities[at];
            if (!request.partitioned.empty())
                std::ranges::copy(partitionVariance(plan, activity, request.partitioned),
                                  details.partition.row(activity.participant).begin());
        });
        parallelFor(request.reliability ? count(activities) : 0, [&](int at) {
            details.reliability[activities[at]->participant] = splitHalfReliability(plan, *activities[at], cache);
        });
    });
    const int models = count(plan.models);
    details.confusions.resize(request.confusions ? scored.participants * models : 0);
    parallelFor(request.confusions ? count(activities) * models : 0, [&](int at) {
        const RegionActivity& activity = *activities[at / models];
        if (plan.scorer->problemWith(at % models).isEmpty())
            details.confusions[activity.participant * models + at % models] =
                confusionOf(classificationOf(plan).heldOut(activity, at % models, plan.analysis.classifier));
    });
    if (hasListenersToCompare(plan)) {
        details.betweenListeners.resize(scored.participants, notAvailable);
        for (const auto correlations = listenerCorrelations(plan, cache); const RegionActivity* activity : activities)
            details.betweenListeners[activity->participant] =
                correlations->meanIn(activity->participant, activity->voxels);
    }
    return details;
}

std::map<QString, Sheet> detailSheets(std::span<const AnalysisResult> results) {
    std::map<QString, Sheet> sheets;
    for (const auto& [name, columns] : {std::pair{"ceilings", "lower upper p"},
                                        {"intervals", "model score low high"},
                                        {"comparisons", "model other difference low high p q"},
                                        {"partitions", "participant part score"},
                                        {"reliability", "participant score corrected"},
                                        {"isc", "participant score"},
                                        {"confusions", "participant model class answer trials"}})
        sheets[name].header = QStringList{"analysis", "region"} + QString(columns).split(' ');
    for (const AnalysisResult& result : results) {
        const AnalysisPlan& plan = *result.plan;
        for (int at = 0; at < count(result.regions); ++at) {
            const RegionResult& region = result.regions[at];
            const auto add = [&](const char* sheet, const QStringList& names, std::initializer_list<double> numbers) {
                QStringList& cells =
                    sheets[sheet].rows.emplace_back(QStringList{plan.analysis.name, region.region.name} + names);
                for (const double number : numbers)
                    cells << formatNumber(number);
            };
            if (!std::isnan(region.ceiling.upper))
                add("ceilings", {}, {region.ceiling.lower, region.ceiling.upper, region.ceiling.p});
            if (result.details.empty())
                continue;
            const RegionDetails& details = result.details[at];
            for (int variant = 0; variant < count(details.comparisons); ++variant) {
                const auto name = [&](int model) { return plan.columnName(model * plan.variants() + variant); };
                for (int model = 0; const Interval& mean : details.comparisons[variant].models)
                    add("intervals", {name(model++)}, {mean.value, mean.low, mean.high});
                for (const auto& [first, second, difference, p, q] : details.comparisons[variant].pairs)
                    add("comparisons", {name(first), name(second)},
                        {difference.value, difference.low, difference.high, p, q});
            }
            for (int person = 0; person < region.participants; ++person)
                for (int part = 0; part < details.partition.columns(); ++part)
                    add("partitions", {region.rows[person].name, partName(plan.partitioned, part)},
                        {details.partition(person, part)});
            for (int which = 0; which < count(details.confusions); ++which)
                for (int cell = 0; const double trials : details.confusions[which].values()) {
                    const QStringList& names = classificationOf(plan).classes().names;
                    if (trials > 0)
                        add("confusions",
                            {region.rows[which / count(plan.models)].name, plan.models[which % count(plan.models)].name,
                             names[cell / count(names)], names[cell % count(names)]},
                            {trials});
                    ++cell;
                }
            for (int person = 0; const double r : details.betweenListeners)
                add("isc", {region.rows[person++].name}, {r});
            for (int person = 0; const double half : details.reliability)
                add("reliability", {region.rows[person++].name},
                    {half, half > 0 ? 2 * half / (1 + half) : notAvailable});
        }
    }
    return sheets;
}

} // namespace voxicon
