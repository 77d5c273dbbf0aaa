#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"
#include "core/methods/analysis_plan.h"
#include "core/methods/rsa/cell_transform.h"
#include "core/methods/rsa/kendall.h"
#include "core/methods/rsa/rank_products.h"
#include "core/methods/rsa/resampled_cells.h"
#include "core/methods/rsa/resampled_spearman.h"

namespace voxicon {
namespace {

/// Cells are transformed once, so that every comparison but Kendall's is a dot product whatever the shuffle.
class Rsa : public Scorer {
public:
    explicit Rsa(const AnalysisPlan& plan)
        : plan_(plan), transform_(plan, [&](const Matrix& matrix) { return cellsOf(matrix, Cells::upper); }),
          size_(plan.stimulusCount()), allCells_(plan.analysis.cells == Cells::all),
          cells_(allCells_ ? size_ * size_ : size_ * (size_ - 1) / 2),
          models_(plan.models.size(), Matrix(size_, size_)) {
        parallelFor(count(models_), [&](int model) {
            std::vector<double> cells = transformedCells(plan.models[model].data->similarity);
            if (!plan.covariates.empty() && dot(cells, cells) == 0)
                std::ranges::fill(cells, notAvailable);
            auto cell = cells.begin();
            for (int i = 0; i < size_; ++i)
                for (int j = firstColumn(i); j < size_; ++j)
                    models_[model](i, j) = models_[model](j, i) = *cell++;
        });
    }

    [[nodiscard]] Matrix score(std::span<const RegionActivity* const> activities,
                               std::span<const ShuffledModel> shuffledModels, int /*pairs*/) const override {
        const bool kendall = plan_.analysis.compare == Compare::kendall;
        Matrix brainCells(count(activities), cells_);
        std::vector<KendallSeries> series(activities.size());
        parallelFor(count(activities), [&](int activity) {
            std::ranges::copy(transformedCells(activities[activity]->similarity), brainCells.row(activity).begin());
            if (kendall)
                series[activity] = KendallSeries(brainCells.row(activity));
        });
        constexpr int cellsPerBatch = 1'000'000;
        const int batchSize = kendall ? std::clamp(4 * cellsPerBatch / cells_ / 8 * 8, 8, kendallTogether)
                                      : std::clamp(cellsPerBatch / cells_, 1, 24);
        const int batches = ceilDivide(count(shuffledModels), batchSize);
        Matrix scores(count(activities), count(shuffledModels));
        Progress progress(Tr::tr("Comparing matrices"), batches);
        parallelFor(batches, [&](int batch) {
            const auto some = slice(shuffledModels, batch * batchSize, batchSize);
            Matrix modelCells(count(some), cells_);
            for (int i = 0; i < count(some); ++i)
                gather(models_[some[i].model], plan_.shuffles.order(some[i].shuffle), modelCells.row(i));
            const Matrix found = kendall ? tauA(series, modelCells) : rowProducts(brainCells, modelCells);
            for (int activity = 0; activity < count(activities); ++activity)
                std::ranges::copy(found.row(activity), &scores(activity, batch * batchSize));
            progress.advance();
        });
        return scores;
    }

    [[nodiscard]] std::unique_ptr<ActivityBatch> batch(std::span<const ShuffledModel> shuffledModels,
                                                       int capacity) const override {
        if (plan_.analysis.compare == Compare::kendall || allCells_)
            return Scorer::batch(shuffledModels, capacity);
        return std::make_unique<Batch>(*this, shuffledModels, capacity);
    }

    [[nodiscard]] QString problemWith(int model) const override {
        return std::isnan(models_[model](0, 1))
                   ? Tr::tr("nothing is left of it beyond the models that are controlled for")
                   : QString();
    }

    [[nodiscard]] bool resamplesStimuli() const override { return !allCells_; }

    [[nodiscard]] Matrix resampledScores(std::span<const RegionActivity* const> activities,
                                         const Resamples& samples) const override {
        return plan_.analysis.compare == Compare::spearman && plan_.covariates.empty()
                   ? resampledSpearman(activities, plan_.models, samples)
                   : rescoreCells(plan_, activities, samples);
    }

    [[nodiscard]] Ceiling ceiling(std::span<const RegionActivity* const> activities) const override {
        std::vector<std::vector<double>> parts(activities.size());
        parallelFor(count(activities), [&](int person) {
            parts[person] = transform_.forPooling(cellsOf(activities[person]->similarity, plan_.analysis.cells));
        });
        std::vector<double> total(cells_);
        for (const std::vector<double>& part : parts)
            addScaled(total, part);
        const std::vector<double> everyone = transform_.ofPooled(total);
        Matrix scores(2, count(activities));
        parallelFor(count(activities), [&](int person) {
            std::vector<double> others = total;
            addScaled(others, parts[person], -1);
            const std::vector<double> own = transformedCells(activities[person]->similarity);
            scores(0, person) = transform_.compare(own, transform_.ofPooled(others));
            scores(1, person) = transform_.compare(own, everyone);
        });
        return {.lower = mean(scores.row(0)), .upper = mean(scores.row(1))};
    }

private:
    /// Arranges the models once for all brains. True scores are in double, so that they equal a region's; the
    /// shuffles are one large product, in whole numbers if they are of ranks, and otherwise in float.
    class Batch : public ActivityBatch {
    public:
        Batch(const Rsa& rsa, std::span<const ShuffledModel> shuffledModels, int capacity)
            : rsa_(rsa),
              observed_(static_cast<int>(std::ranges::count(shuffledModels, 0, &ShuffledModel::shuffle)), rsa.cells_),
              scores_(capacity, count(shuffledModels)) {
            const int shuffles = count(shuffledModels) - observed_.rows();
            if (shuffles > 0 && rsa.plan_.analysis.compare == Compare::spearman && rsa.plan_.covariates.empty() &&
                rsa.cells_ <= RankProducts::mostCells) {
                ranks_.emplace(capacity, shuffles, rsa.cells_);
            } else if (shuffles > 0) {
                shuffled_ = Array2D<float>(shuffles, rsa.cells_);
                activities_ = Array2D<float>(capacity, rsa.cells_);
                nulls_ = Array2D<float>(capacity, shuffles);
            }
            parallelFor(count(shuffledModels), [&](int at) {
                std::vector<double> cells(rsa.cells_);
                rsa.gather(rsa.models_[shuffledModels[at].model], rsa.plan_.shuffles.order(shuffledModels[at].shuffle),
                           cells);
                if (at < observed_.rows())
                    std::ranges::copy(cells, observed_.row(at).begin());
                else if (ranks_)
                    ranks_->setModel(at - observed_.rows(), cells);
                else
                    std::ranges::copy(cells, shuffled_.row(at - observed_.rows()).begin());
            });
        }

        void set(int index, const RegionActivity* activity) override {
            const std::vector<double> cells = activity != nullptr ? rsa_.transformedCells(activity->similarity)
                                                                  : std::vector(rsa_.cells_, notAvailable);
            for (int model = 0; model < observed_.rows(); ++model)
                scores_(index, model) = dot(cells, observed_.row(model));
            if (ranks_)
                ranks_->setBrain(index, cells);
            else if (!shuffled_.empty())
                std::ranges::copy(cells, activities_.row(index).begin());
        }

        Matrix& score(int size) override {
            if (ranks_)
                ranks_->multiplyInto(scores_, size, observed_.rows());
            constexpr int side = 256;
            const int across = ceilDivide(shuffled_.rows(), side);
            parallelFor(across * ceilDivide(size, 2 * side), [&](int tile) {
                const int top = tile / across * 2 * side;
                const int left = tile % across * side;
                const int bottom = std::min(size, top + 2 * side);
                const int right = std::min(shuffled_.rows(), left + side);
                multiplyInto(viewOf(nulls_).rowsBetween(top, bottom).columnsBetween(left, right),
                             viewOf(activities_).rowsBetween(top, bottom),
                             viewOf(shuffled_).rowsBetween(left, right).transposed());
                for (int row = top; row < bottom; ++row)
                    std::copy_n(&nulls_(row, left), right - left, &scores_(row, observed_.rows() + left));
            });
            return scores_;
        }

    private:
        const Rsa& rsa_;
        Matrix observed_;
        std::optional<RankProducts> ranks_;
        Array2D<float> shuffled_;
        Array2D<float> activities_;
        Array2D<float> nulls_;
        Matrix scores_;
    };

    [[nodiscard]] int firstColumn(int row) const { return allCells_ ? 0 : row + 1; }

    void gather(const Matrix& matrix, std::span<const int> order, std::span<double> cells) const {
        double* cell = cells.data();
        for (int i = 0; i < size_; ++i) {
            const double* row = matrix.row(order[i]).data();
            for (const int column : order.subspan(firstColumn(i)))
                *cell++ = row[column];
        }
    }

    [[nodiscard]] std::vector<double> transformedCells(const Matrix& similarity) const {
        return transform_.of(cellsOf(similarity, plan_.analysis.cells));
    }

    const AnalysisPlan& plan_;
    CellTransform transform_;
    int size_;
    bool allCells_;
    int cells_;
    std::vector<Matrix> models_;
};

ScoreScale rsaScale(const Analysis& analysis) {
    const std::array names{Tr::tr("Spearman's ρ"), Tr::tr("Pearson's r"), Tr::tr("Kendall's τa"), Tr::tr("Cosine")};
    const bool allCells = analysis.cells == Cells::all;
    const QString& name = names[static_cast<int>(analysis.compare)];
    return {.name = analysis.partial.empty() ? name : fill(Tr::tr("%1 beyond %2"), name, analysis.partial.join(", ")),
            .explanation = Tr::tr("RSA measures how well the model and the brain agree on which stimuli are alike."),
            .expected = allCells || analysis.compare == Compare::cosine ? notAvailable : 0,
            .caution = allCells ? Tr::tr("inflated: the diagonal is included, so even noise correlates") : QString()};
}

std::set<MethodFigure> rsaFigures(const AnalysisPlan& plan) {
    const bool partitions =
        plan.models.size() > 1 && plan.analysis.cells == Cells::upper && plan.analysis.compare <= Compare::pearson;
    return partitions ? std::set{MethodFigure::partition} : std::set<MethodFigure>();
}

QStringList describeRsa(const AnalysisPlan& plan) {
    return {fill(plan.analysis.cells == Cells::all
                     ? Tr::tr("In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model "
                              "matrices were compared by %1, over all cells.")
                     : Tr::tr("In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model "
                              "matrices were compared by %1, over the cells above the diagonal."),
                 plan.scale.name)};
}

Method rsaMethod() {
    return {.name = "rsa",
            .label = Tr::tr("RSA"),
            .settings = {"compare", "cells", "distance", "fisher", "partial", "partition"},
            .minimumStimuli = 3,
            .defaultPermutations = 10'000,
            .scale = rsaScale,
            .figures = rsaFigures,
            .describe = describeRsa,
            .prepare = [](const AnalysisPlan& plan, Cache&) -> std::unique_ptr<Scorer> {
                return std::make_unique<Rsa>(plan);
            }};
}

const MethodRegistration registration(2, rsaMethod);

} // namespace
} // namespace voxicon
