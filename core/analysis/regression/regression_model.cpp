#include "core/analysis/regression/fitting.h"

#include <map>

namespace voxicon {

RegressionModel::RegressionModel(const Matrix& features) : factor(features.transposed()), gram(columnGram(factor)) {
    for (int feature = 0; feature < factor.rows(); ++feature)
        centre(factor.row(feature));
    centredGram = columnGram(factor);
    if (factor.rows() >= factor.columns())
        factor = factorOf(centredGram);
    Eigenpairs pairs = leadingEigenpairs(centredGram, std::min(factor.rows(), factor.columns() - 1));
    std::erase_if(pairs.values, [least = 1e-12 * pairs.values[0]](double value) { return value <= least; });
    spectrum = pairs.values;
    axes = Matrix(count(spectrum), features.rows());
    std::copy_n(pairs.vectors.values().begin(), axes.values().size(), axes.values().begin());
    std::map<std::vector<double>, int> seen;
    for (int stimulus = 0; stimulus < features.rows(); ++stimulus)
        twin.push_back(
            seen.try_emplace({features.row(stimulus).begin(), features.row(stimulus).end()}, stimulus).first->second);
}

RegressionModel RegressionModel::arranged(std::span<const int> order) const {
    RegressionModel result = *this;
    for (int i = 0; i < count(order); ++i) {
        result.twin[i] = twin[order[i]];
        for (int feature = 0; feature < factor.rows(); ++feature)
            result.factor(feature, i) = factor(feature, order[i]);
        for (int axis = 0; axis < axes.rows(); ++axis)
            result.axes(axis, i) = axes(axis, order[i]);
        for (int j = 0; j < count(order); ++j) {
            result.gram(i, j) = gram(order[i], order[j]);
            result.centredGram(i, j) = centredGram(order[i], order[j]);
        }
    }
    return result;
}

} // namespace voxicon
