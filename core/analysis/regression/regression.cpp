#include "core/analysis/regression/regression.h"

#include "core/base/random.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

/// Every pair of stimuli, in a fixed random order, so that the first few are a fair sample.
std::vector<Fold> allFolds(int stimuli) {
    std::vector<Fold> folds;
    Random random(0);
    for (int i = 0; i < stimuli; ++i) {
        for (int j = i + 1; j < stimuli; ++j) {
            folds.push_back({i, j});
            std::swap(folds.back(), folds[random.below(count(folds))]);
        }
    }
    return folds;
}

/// `use` gets the credits of each stretch of folds, and where it begins.
void fitInParallel(const FoldBrain& brain, int folds, const Regression& regression,
                   std::span<const RegressionModel> models,
                   const std::function<void(const Matrix& credits, int first)>& use) {
    // Long enough to pay for a fit's working memory. A multiple of every vector's lanes.
    const int stretch = 8 * std::clamp(folds / 256, 1, std::max(2, 16 / count(models)));
    parallelFor(ceilDivide(folds, stretch),
                [&](int part) { use(brain.fit(regression, models, part * stretch, stretch), part * stretch); });
}

class Regressor : public Scorer {
public:
    Regressor(const Design& design, Regression regression)
        : design_(design), regression_(std::move(regression)), folds_(allFolds(design.stimulusCount())),
          models_(design.models.size()) {
        regression_.manyModels = design.data->models.size() > 3;
        parallelFor(count(models_), [&](int model) {
            if (problemWith(model).isEmpty())
                models_[model] = RegressionModel(design.models[model].data->features);
        });
    }

    [[nodiscard]] QString problemWith(int model) const override {
        return whyNotRegressed(*design_.models[model].data, regression_.direction);
    }

    [[nodiscard]] Matrix score(std::span<const Brain* const> brains, std::span<const Arrangement> arrangements,
                               int pairs) const override {
        const auto folds = slice(folds_, 0, pairs);
        const int variants = regression_.variants();
        std::vector<int> fitted = indices(count(arrangements));
        std::erase_if(fitted, [&](int at) { return models_[arrangements[at].model].gram.empty(); });
        // Models that go together share each fold's Gram matrix, and have to fit in memory.
        const int groupSize = std::clamp(400'000 / (design_.stimulusCount() * design_.stimulusCount()), 8, 96);
        Matrix scores(count(brains), count(arrangements) * variants, notAvailable);
        Progress progress(Tr::tr("Fitting"), 1.0 * count(brains) * count(fitted) * count(folds));
        parallelFor(fitted.empty() ? 0 : count(brains), [&](int index) {
            const FoldBrain brain(design_, *brains[index], folds);
            for (int first = 0; first < count(fitted); first += groupSize) {
                const auto group = slice(fitted, first, groupSize);
                std::vector<RegressionModel> models;
                for (const int at : group)
                    models.push_back(
                        models_[arrangements[at].model].arranged(design_.shuffles.order(arrangements[at].shuffle)));
                const std::vector<double> means = meanCredits(brain, count(folds), models, progress);
                for (int row = 0; row < count(means); ++row)
                    scores(index, group[row / variants] * variants + row % variants) = means[row];
            }
        });
        return scores;
    }

    [[nodiscard]] std::vector<Array2D<float>> pairCredits(const Brain& brain, std::span<const int> models,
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
        std::vector result(models.size(), Array2D<float>(design_.stimulusCount(), design_.stimulusCount()));
        fitInParallel(FoldBrain(design_, brain, folds_), count(folds_), pairwise, chosen,
                      [&](const Matrix& credits, int first) {
                          for (int model = 0; model < credits.rows(); ++model) {
                              for (int at = 0; at < credits.columns(); ++at) {
                                  const auto [a, b] = folds_[first + at];
                                  result[model](a, b) = result[model](b, a) = static_cast<float>(credits(model, at));
                              }
                          }
                      });
        return result;
    }

private:
    [[nodiscard]] std::vector<double> meanCredits(const FoldBrain& brain, int folds,
                                                  std::span<const RegressionModel> models, Progress& progress) const {
        // Every credit is a whole number of these steps, and whole numbers add up the same in any order.
        const double steps = 4.0 * (design_.stimulusCount() - 1);
        std::vector<std::atomic<std::int64_t>> sums(models.size() * regression_.variants());
        fitInParallel(brain, folds, regression_, models, [&](const Matrix& credits, int) {
            for (int row = 0; row < credits.rows(); ++row)
                sums[row] += std::llround(steps * std::reduce(credits.row(row).begin(), credits.row(row).end()));
            progress.advance(1.0 * count(models) * credits.columns());
        });
        std::vector<double> means(sums.size());
        std::ranges::transform(sums, means.begin(),
                               [&](const auto& sum) { return static_cast<double>(sum) / (steps * folds); });
        return means;
    }

    const Design& design_;
    Regression regression_;
    std::vector<Fold> folds_;
    std::vector<RegressionModel> models_;
};

ScoreScale regressionScale(const Analysis& analysis) {
    const bool ranks = analysis.measure == Measure::rank;
    // The candidates of a rank include the training stimuli, which a prediction is made of, so chance is not a half.
    return {.name = ranks ? Tr::tr("Rank accuracy") : Tr::tr("Accuracy"),
            .expected = ranks ? notAvailable : 0.5,
            .isAccuracy = true};
}

Method regressionMethod(const QString& name, const QString& label, const QStringList& ownSettings) {
    return {.name = name,
            .label = label,
            .settings = QStringList{"direction", "measure"} + ownSettings,
            .minimumStimuli = 5,
            .isRegression = true,
            .scale = regressionScale,
            .prepare = [](const Design& design) { return makeRegressor(design, regressionOf(design.analysis)); }};
}

} // namespace

Method plsMethod() { return regressionMethod("pls", Tr::tr("PLS regression"), {"components"}); }
Method ridgeMethod() { return regressionMethod("ridge", Tr::tr("Ridge regression"), {"alpha"}); }
Method olsMethod() { return regressionMethod("ols", Tr::tr("Least squares"), {}); }

std::unique_ptr<Scorer> makeRegressor(const Design& design, const Regression& regression) {
    return std::make_unique<Regressor>(design, regression);
}

Regression regressionOf(const Analysis& analysis) {
    using enum Regression::Kind;
    Regression regression{.kind = analysis.method == "pls"     ? pls
                                  : analysis.method == "ridge" ? ridge
                                                               : ols,
                          .direction = analysis.direction,
                          .measure = analysis.measure,
                          .components = analysis.components,
                          .alpha = analysis.alpha};
    std::ranges::sort(regression.components);
    regression.components.erase(std::ranges::unique(regression.components).begin(), regression.components.end());
    return regression;
}

QString whyNotRegressed(const ModelData& model, Direction direction) {
    if (model.features.empty())
        return Tr::tr("regression needs features, and the model is only a matrix");
    if (model.features.columns() == 1 && direction == Direction::decode)
        return Tr::tr("the cosine cannot compare predictions of a single feature; encode instead");
    return {};
}

} // namespace voxicon
