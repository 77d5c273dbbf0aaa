#include "core/methods/regression/fitting.h"

#include <map>

namespace voxicon {

Matrix centredRows(Matrix matrix) {
    for (int row = 0; row < matrix.rows(); ++row)
        centre(matrix.row(row));
    return matrix;
}

Eigenpairs spectrumOf(const Matrix& centredGram, int rank) {
    Eigenpairs pairs = leadingEigenpairs(centredGram, std::min(rank, centredGram.rows() - 1));
    std::erase_if(pairs.values, [least = 1e-12 * pairs.values[0]](double value) { return value <= least; });
    Matrix kept(count(pairs.values), centredGram.rows());
    std::copy_n(pairs.vectors.values().begin(), kept.values().size(), kept.values().begin());
    return {.values = pairs.values, .vectors = kept};
}

RegressionModel::RegressionModel(const Matrix& features) : factor(features.transposed()), gram(columnGram(factor)) {
    uncentredFactor = factor.rows() > factor.columns() ? factorOf(gram) : factor;
    factor = centredRows(centredRows(std::move(factor)));
    centredGram = columnGram(factor);
    if (factor.rows() >= factor.columns())
        factor = centredRows(factorOf(centredGram));
    spectrum = spectrumOf(centredGram, factor.rows());
    std::map<std::vector<double>, int> seen;
    for (int stimulus = 0; stimulus < features.rows(); ++stimulus)
        twin.push_back(
            seen.try_emplace({features.row(stimulus).begin(), features.row(stimulus).end()}, stimulus).first->second);
}

RegressionModel RegressionModel::arranged(std::span<const int> order) const {
    const auto columnsOf = [&](const Matrix& matrix) { return cellsAt(matrix, indices(matrix.rows()), order); };
    RegressionModel result;
    result.factor = columnsOf(factor);
    result.uncentredFactor = columnsOf(uncentredFactor);
    result.gram = cellsAt(gram, order, order);
    result.centredGram = cellsAt(centredGram, order, order);
    result.spectrum = {.values = spectrum.values, .vectors = columnsOf(spectrum.vectors)};
    for (const int stimulus : order)
        result.twin.push_back(twin[stimulus]);
    return result;
}

} // namespace voxicon
