#include "core/methods/rsa/cell_transform.h"

#include "core/base/linear_algebra.h"
#include "core/base/ranks.h"
#include "core/methods/rsa/kendall.h"

namespace voxicon {

std::vector<double> cellsOf(const Matrix& similarity, Cells cells) {
    std::vector<double> all;
    all.reserve(similarity.values().size() / (cells == Cells::all ? 1 : 2));
    for (int i = 0; i < similarity.rows(); ++i)
        all.insert(all.end(), similarity.row(i).begin() + (cells == Cells::all ? 0 : i + 1), similarity.row(i).end());
    return all;
}

CellTransform::CellTransform(const AnalysisPlan& plan, const std::function<std::vector<double>(const Matrix&)>& take)
    : compare_(plan.analysis.compare) {
    for (const BuiltModel& model : plan.covariates)
        covariates_.push_back(of(take(model.data->similarity)));
}

std::vector<double> CellTransform::of(std::vector<double> cells) const {
    if (compare_ == Compare::spearman || compare_ == Compare::kendall) {
        replaceByRanks(cells, compare_ == Compare::spearman ? RankScale::unit : RankScale::fromOne);
    } else {
        if (compare_ == Compare::cosine)
            std::ranges::for_each(cells, [](double& cell) { cell = 1 - cell; });
        else
            centre(cells);
        scaleToUnit(cells);
    }
    if (covariates_.empty())
        return cells;
    for (const std::vector<double>& covariate : covariates_)
        addScaled(cells, covariate, -dot(cells, covariate));
    if (dot(cells, cells) < 1e-14)
        std::ranges::fill(cells, 0.0);
    scaleToUnit(cells);
    return cells;
}

double CellTransform::compare(std::span<const double> a, std::span<const double> b) const {
    if (compare_ != Compare::kendall)
        return dot(a, b);
    Matrix ranks(1, count(b));
    std::ranges::copy(b, ranks.values().begin());
    return tauA(std::array{KendallSeries(a)}, ranks)(0, 0);
}

std::vector<double> CellTransform::forPooling(std::vector<double> cells) const {
    if (compare_ != Compare::spearman)
        return of(std::move(cells));
    replaceByRanks(cells); // whose sums are exact, and so keep their ties
    return cells;
}

std::vector<double> CellTransform::ofPooled(std::vector<double> sum) const {
    if (compare_ != Compare::cosine)
        return of(std::move(sum));
    scaleToUnit(sum);
    return sum;
}

} // namespace voxicon
