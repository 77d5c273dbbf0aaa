#include "core/methods/regression/regression.h"

#include "core/jobs/job.h"

#include <ranges>

namespace voxicon {
namespace {

/// `use` gets the credits of each stretch of folds, and where it begins.
void fitInParallel(const FoldPatterns& activity, int folds, const Regression& regression,
                   std::span<const RegressionModel> models,
                   const std::function<void(const Matrix& credits, int first)>& use) {
    const int stretch = activity.stretchFor(regression, count(models));
    parallelFor(ceilDivide(folds, stretch),
                [&](int part) { use(activity.fit(regression, models, part * stretch, stretch), part * stretch); });
}

/// Stimuli that are kept `together` resemble each other in noise and in features, so they are shuffled together too.
std::vector<int> orderOf(const AnalysisPlan& plan, int shuffle) {
    if (plan.analysis.together.isEmpty() || shuffle == 0)
        return plan.shuffles.order(shuffle);
    std::vector<HeldOut> units;
    for (int fold = 0; fold < plan.folds.size(); ++fold) {
        const HeldOut own = plan.folds.heldOut(fold);
        std::vector<int> starts = plan.folds.unitStarts(fold);
        starts.push_back(count(own));
        for (const auto [begin, end] : starts | std::views::pairwise)
            units.push_back(slice(own, begin, end - begin));
    }
    std::vector<int> order(plan.stimulusCount());
    const std::vector places(std::from_range, units | std::views::join);
    for (int at = 0; const int unit : Shuffles(std::vector<int>(units.size()), plan.analysis.seed).order(shuffle))
        for (const int stimulus : units[unit])
            order[places[at++]] = stimulus;
    return order;
}

class Regressor : public Scorer {
public:
    Regressor(const AnalysisPlan& plan, Regression regression)
        : plan_(plan), regression_(std::move(regression)), folds_(plan.folds.all()), models_(plan.models.size()) {
        parallelFor(count(models_), [&](int model) {
            if (problemWith(model).isEmpty())
                models_[model] = RegressionModel(plan.models[model].data->features);
        });
    }

    [[nodiscard]] QString problemWith(int model) const override {
        return whyNotRegressed(*plan_.models[model].data, regression_.direction);
    }

    [[nodiscard]] Matrix score(std::span<const RegionActivity* const> activities,
                               std::span<const ShuffledModel> shuffledModels, int pairs) const override {
        const auto folds = slice(folds_, 0, plan_.folds.areAllPairs() ? pairs : count(folds_));
        const int variants = regression_.variants();
        std::vector<int> fitted = indices(count(shuffledModels));
        std::erase_if(fitted, [&](int at) { return models_[shuffledModels[at].model].gram.empty(); });
        // Models that go together share each fold's Gram matrix, and have to fit in memory.
        constexpr int cellsPerGroup = 400'000;
        const int groupSize = std::clamp(cellsPerGroup / (plan_.stimulusCount() * plan_.stimulusCount()), 8, 96);
        Matrix scores(count(activities), count(shuffledModels) * variants, notAvailable);
        Progress progress(Tr::tr("Fitting"), 1.0 * count(activities) * count(fitted) * count(folds));
        parallelFor(fitted.empty() ? 0 : count(activities), [&](int index) {
            const FoldPatterns activity(plan_, *activities[index], folds);
            for (int first = 0; first < count(fitted); first += groupSize) {
                const auto group = slice(fitted, first, groupSize);
                std::vector<RegressionModel> models;
                for (const int at : group)
                    models.push_back(
                        models_[shuffledModels[at].model].arranged(orderOf(plan_, shuffledModels[at].shuffle)));
                const std::vector<double> means = meanCredits(activity, count(folds), models, progress);
                for (int row = 0; row < count(means); ++row)
                    scores(index, group[row / variants] * variants + row % variants) = means[row];
            }
        });
        return scores;
    }

    [[nodiscard]] std::vector<Array2D<float>> pairCredits(const RegionActivity& activity, std::span<const int> models,
                                                          int variant) const override {
        std::vector<RegressionModel> chosen;
        for (const int model : models) {
            if (const QString problem = problemWith(model); !problem.isEmpty())
                throw Error(problem);
            chosen.push_back(models_[model]);
        }
        Regression pairwise = regression_;
        pairwise.measure = Measure::pairs;
        pairwise.components = {regression_.components[variant]};
        std::vector result(models.size(), Array2D<float>(plan_.stimulusCount(), plan_.stimulusCount()));
        fitInParallel(FoldPatterns(plan_, activity, folds_), count(folds_), pairwise, chosen,
                      [&](const Matrix& credits, int first) {
                          for (int model = 0; model < credits.rows(); ++model) {
                              for (int at = 0; at < credits.columns(); ++at) {
                                  const HeldOut pair = folds_[first + at];
                                  result[model](pair[0], pair[1]) = result[model](pair[1], pair[0]) =
                                      static_cast<float>(credits(model, at));
                              }
                          }
                      });
        return result;
    }

private:
    [[nodiscard]] std::vector<double> meanCredits(const FoldPatterns& activity, int folds,
                                                  std::span<const RegressionModel> models, Progress& progress) const {
        // A pair's credit is a whole number of these steps, and whole numbers add up the same in any order.
        const double steps = plan_.folds.areAllPairs() ? 4.0 * (plan_.stimulusCount() - 1) : 0x1p50;
        std::vector<std::atomic<std::int64_t>> sums(models.size() * regression_.variants());
        fitInParallel(activity, folds, regression_, models, [&](const Matrix& credits, int) {
            for (int row = 0; row < credits.rows(); ++row)
                sums[row] += std::llround(steps * std::reduce(credits.row(row).begin(), credits.row(row).end()));
            progress.advance(1.0 * count(models) * credits.columns());
        });
        std::vector<double> means(sums.size());
        std::ranges::transform(sums, means.begin(),
                               [&](const auto& sum) { return static_cast<double>(sum) / (steps * folds); });
        return means;
    }

    const AnalysisPlan& plan_;
    Regression regression_;
    std::vector<HeldOut> folds_;
    std::vector<RegressionModel> models_;
};

} // namespace

std::unique_ptr<Scorer> makeRegressor(const AnalysisPlan& plan, const Regression& regression) {
    return std::make_unique<Regressor>(plan, regression);
}

QString whyNotRegressed(const ModelData& model, Direction direction) {
    if (model.features.empty())
        return Tr::tr("regression needs features, and the model is only a matrix");
    if (model.features.columns() == 1 && direction == Direction::decode)
        return Tr::tr("the cosine cannot compare predictions of a single feature; encode instead");
    return {};
}

} // namespace voxicon
