#include "core/methods/regression/fitting.h"

#include <map>

namespace voxicon {

Eigenpairs spectrumOf(const Matrix& centredGram, int rank) {
    Eigenpairs pairs = leadingEigenpairs(centredGram, std::min(rank, centredGram.rows() - 1));
    std::erase_if(pairs.values, [least = 1e-12 * pairs.values[0]](double value) { return value <= least; });
    Matrix kept(count(pairs.values), centredGram.rows());
    std::copy_n(pairs.vectors.values().begin(), kept.values().size(), kept.values().begin());
    return {.values = pairs.values, .vectors = kept};
}

RegressionModel::RegressionModel(const Matrix& features) : factor(features.transposed()), gram(columnGram(factor)) {
    for (int feature = 0; feature < factor.rows(); ++feature)
        centre(factor.row(feature));
    centredGram = columnGram(factor);
    if (factor.rows() >= factor.columns())
        factor = factorOf(centredGram);
    spectrum = spectrumOf(centredGram, factor.rows());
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
        for (int axis = 0; axis < spectrum.vectors.rows(); ++axis)
            result.spectrum.vectors(axis, i) = spectrum.vectors(axis, order[i]);
        for (int j = 0; j < count(order); ++j) {
            result.gram(i, j) = gram(order[i], order[j]);
            result.centredGram(i, j) = centredGram(order[i], order[j]);
        }
    }
    return result;
}

} // namespace voxicon
