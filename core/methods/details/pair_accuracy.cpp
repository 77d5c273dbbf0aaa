#include "core/methods/details/pair_accuracy.h"

#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/study/inputs.h"

namespace voxicon {

std::shared_ptr<const Matrix> meanOverParticipants(const AnalysisPlan& plan, const RegionResult& result,
                                                   std::optional<int> participant, Cache& cache, const QString& what,
                                                   const std::function<Matrix(const RegionActivity&)>& compute) {
    std::vector<const RegionActivity*> activities;
    QString key = what + plan.key;
    for (int person = 0; person < result.participants; ++person) {
        if (participant.value_or(person) == person && result.rows[person].activity) {
            activities.push_back(result.rows[person].activity.get());
            key += toText(person) + cacheKey(result.region, plan.data->study.participants[person]);
        }
    }
    if (activities.empty())
        return nullptr;
    return cache.get(key, [&] {
        Progress progress(Tr::tr("Looking at each pair"), count(activities));
        Matrix mean;
        for (const RegionActivity* activity : activities) {
            progress.during(1, [&] {
                const Matrix one = compute(*activity);
                if (mean.empty())
                    mean = Matrix(one.rows(), one.columns());
                addScaled(mean.values(), one.values(), 1.0 / count(activities));
            });
        }
        return mean;
    });
}

Matrix pairPercentages(const AnalysisPlan& plan, const RegionActivity& activity, int model, int variant) {
    const Array2D<float> credits = plan.scorer->pairCredits(activity, std::array{model}, variant)[0];
    Matrix percentages(credits.rows(), credits.columns());
    std::ranges::transform(credits.values(), percentages.values().begin(), [](double credit) { return 100 * credit; });
    return percentages;
}

std::array<std::vector<double>, 2> withinAndBetween(const Matrix& pairs, const QStringList& categories) {
    std::array<std::vector<double>, 2> parts;
    for (int i = 0; i < count(categories); ++i)
        for (int j = 0; j < i; ++j)
            parts[categories[i] == categories[j] ? 0 : 1].push_back(pairs(i, j));
    return parts;
}

} // namespace voxicon
