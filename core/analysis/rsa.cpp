#include "core/analysis/cell_form.h"
#include "core/analysis/design.h"
#include "core/analysis/kendall.h"
#include "core/base/linear_algebra.h"
#include "core/jobs/job.h"

namespace voxicon {
namespace {

/// Cells are transformed once, so that every comparison but Kendall's is a dot product whatever the shuffle.
class Rsa : public Scorer {
public:
    explicit Rsa(const Design& design)
        : design_(design), form_(design, [&](const Matrix& matrix) { return cellsOf(matrix, Cells::upper); }),
          size_(design.stimulusCount()), allCells_(design.analysis.cells == Cells::all),
          cells_(allCells_ ? size_ * size_ : size_ * (size_ - 1) / 2),
          models_(design.models.size(), Matrix(size_, size_)) {
        parallelFor(count(models_), [&](int model) {
            std::vector<double> cells = transformedCells(design.models[model].data->similarity);
            if (!design.covariates.empty() && dot(cells, cells) == 0)
                std::ranges::fill(cells, notAvailable);
            auto cell = cells.begin();
            for (int i = 0; i < size_; ++i)
                for (int j = firstColumn(i); j < size_; ++j)
                    models_[model](i, j) = models_[model](j, i) = *cell++;
        });
    }

    [[nodiscard]] Matrix score(std::span<const Brain* const> brains, std::span<const Arrangement> arrangements,
                               int /*pairs*/) const override {
        const bool kendall = design_.analysis.compare == Compare::kendall;
        Matrix brainCells(count(brains), cells_);
        std::vector<std::unique_ptr<KendallSeries>> series(brains.size());
        parallelFor(count(brains), [&](int brain) {
            std::ranges::copy(transformedCells(brains[brain]->similarity), brainCells.row(brain).begin());
            if (kendall)
                series[brain] = std::make_unique<KendallSeries>(brainCells.row(brain));
        });
        const int batchSize = kendall ? 2 : std::clamp(1'000'000 / cells_, 1, 24);
        const int batches = ceilDivide(count(arrangements), batchSize);
        Matrix scores(count(brains), count(arrangements));
        Progress progress(Tr::tr("Comparing matrices"), batches);
        parallelFor(batches, [&](int batch) {
            const auto some = slice(arrangements, batch * batchSize, batchSize);
            Matrix modelCells(count(some), cells_);
            for (int i = 0; i < count(some); ++i)
                gather(models_[some[i].model], design_.shuffles.order(some[i].shuffle), modelCells.row(i));
            const Matrix dots = kendall ? Matrix() : rowProducts(brainCells, modelCells);
            for (int brain = 0; brain < count(brains); ++brain)
                for (int i = 0; i < count(some); ++i)
                    scores(brain, batch * batchSize + i) =
                        kendall ? series[brain]->tauA(modelCells.row(i)) : dots(brain, i);
            progress.advance();
        });
        return scores;
    }

    [[nodiscard]] std::unique_ptr<BrainBatch> batch(std::span<const Arrangement> arrangements,
                                                    int capacity) const override {
        if (design_.analysis.compare == Compare::kendall || allCells_)
            return Scorer::batch(arrangements, capacity);
        return std::make_unique<Batch>(*this, arrangements, capacity);
    }

    [[nodiscard]] QString problemWith(int model) const override {
        return std::isnan(models_[model](0, 1))
                   ? Tr::tr("nothing is left of it beyond the models that are controlled for")
                   : QString();
    }

    [[nodiscard]] Ceiling ceiling(std::span<const Brain* const> brains) const override {
        std::vector<std::vector<double>> parts(brains.size());
        parallelFor(count(brains), [&](int person) {
            parts[person] = form_.forPooling(cellsOf(brains[person]->similarity, design_.analysis.cells));
        });
        std::vector<double> total(cells_);
        for (const std::vector<double>& part : parts)
            addScaled(total, part);
        const std::vector<double> everyone = form_.ofPooled(total);
        Matrix scores(2, count(brains));
        parallelFor(count(brains), [&](int person) {
            std::vector<double> others = total;
            addScaled(others, parts[person], -1);
            const std::vector<double> own = transformedCells(brains[person]->similarity);
            scores(0, person) = form_.compare(own, form_.ofPooled(others));
            scores(1, person) = form_.compare(own, everyone);
        });
        return {.lower = mean(scores.row(0)), .upper = mean(scores.row(1))};
    }

private:
    /// Arranges the models once for all brains. True scores are in double, so that they equal a region's; the
    /// shuffles are one large product, in float.
    class Batch : public BrainBatch {
    public:
        Batch(const Rsa& rsa, std::span<const Arrangement> arrangements, int capacity)
            : rsa_(rsa),
              observed_(static_cast<int>(std::ranges::count(arrangements, 0, &Arrangement::shuffle)), rsa.cells_),
              shuffled_(count(arrangements) - observed_.rows(), rsa.cells_),
              brains_(shuffled_.empty() ? 0 : capacity, rsa.cells_), nulls_(capacity, shuffled_.rows()),
              scores_(capacity, count(arrangements)) {
            parallelFor(count(arrangements), [&](int at) {
                std::vector<double> cells(rsa.cells_);
                rsa.gather(rsa.models_[arrangements[at].model], rsa.design_.shuffles.order(arrangements[at].shuffle),
                           cells);
                if (at < observed_.rows())
                    std::ranges::copy(cells, observed_.row(at).begin());
                else
                    std::ranges::copy(cells, shuffled_.row(at - observed_.rows()).begin());
            });
        }

        void set(int index, const Brain* brain) override {
            const std::vector<double> cells =
                brain != nullptr ? rsa_.transformedCells(brain->similarity) : std::vector(rsa_.cells_, notAvailable);
            for (int model = 0; model < observed_.rows(); ++model)
                scores_(index, model) = dot(cells, observed_.row(model));
            if (!shuffled_.empty())
                std::ranges::copy(cells, brains_.row(index).begin());
        }

        Matrix& score(int size) override {
            constexpr int side = 256;
            const int across = ceilDivide(shuffled_.rows(), side);
            parallelFor(across * ceilDivide(size, 2 * side), [&](int tile) {
                const int top = tile / across * 2 * side;
                const int left = tile % across * side;
                const int bottom = std::min(size, top + 2 * side);
                const int right = std::min(shuffled_.rows(), left + side);
                multiplyInto(viewOf(nulls_).rowsBetween(top, bottom).columnsBetween(left, right),
                             viewOf(brains_).rowsBetween(top, bottom),
                             viewOf(shuffled_).rowsBetween(left, right).transposed());
                for (int row = top; row < bottom; ++row)
                    std::copy_n(&nulls_(row, left), right - left, &scores_(row, observed_.rows() + left));
            });
            return scores_;
        }

    private:
        const Rsa& rsa_;
        Matrix observed_;
        Array2D<float> shuffled_;
        Array2D<float> brains_;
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
        return form_.of(cellsOf(similarity, design_.analysis.cells));
    }

    const Design& design_;
    CellForm form_;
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
            .expected = allCells || analysis.compare == Compare::cosine ? notAvailable : 0,
            .caution = allCells ? Tr::tr("inflated: the diagonal is included, so even noise correlates") : QString()};
}

} // namespace

Method rsaMethod() {
    return {.name = "rsa",
            .label = Tr::tr("RSA"),
            .settings = {"compare", "cells", "distance", "fisher", "partial", "partition"},
            .minimumStimuli = 3,
            .defaultPermutations = 10'000,
            .scale = rsaScale,
            .prepare = [](const Design& design) -> std::unique_ptr<Scorer> { return std::make_unique<Rsa>(design); }};
}

} // namespace voxicon
