#include "tests/support/plain_classifiers.h"

#include "core/base/linear_algebra.h"

#include <cmath>

namespace voxicon::test {

Matrix plainDiscriminants(const Matrix& trials, std::span<const int> labels, int classes, const Matrix& tests) {
    const int voxels = trials.columns();
    const double size = trials.rows();
    Matrix means(classes, voxels);
    for (int trial = 0; trial < trials.rows(); ++trial)
        addScaled(means.row(labels[trial]), trials.row(trial),
                  1.0 / static_cast<double>(std::ranges::count(labels, labels[trial])));
    Matrix rest = trials;
    for (int trial = 0; trial < trials.rows(); ++trial)
        addScaled(rest.row(trial), means.row(labels[trial]), -1);
    Matrix covariance = columnGram(rest);
    for (double& cell : covariance.values())
        cell /= size;
    const double variance = dot(rest.values(), rest.values()) / size / voxels;
    double distance = 0;
    double error = 0;
    for (int i = 0; i < voxels; ++i) {
        for (int j = 0; j < voxels; ++j) {
            distance += std::pow(covariance(i, j) - (i == j ? variance : 0), 2);
            for (int trial = 0; trial < trials.rows(); ++trial)
                error += std::pow((rest(trial, i) * rest(trial, j) - covariance(i, j)) / size, 2);
        }
    }
    const double share = distance > 0 ? std::min(1.0, error / distance) : 0;
    for (int i = 0; i < voxels; ++i)
        for (int j = 0; j < voxels; ++j)
            covariance(i, j) = (1 - share) * covariance(i, j) + (i == j ? share * variance : 0);
    const Matrix weights = product(means, inverseOf(covariance));
    Matrix evidence = rowProducts(tests, weights);
    for (int test = 0; test < tests.rows(); ++test)
        for (int label = 0; label < classes; ++label)
            evidence(test, label) -= dot(weights.row(label), means.row(label)) / 2;
    return evidence;
}

} // namespace voxicon::test
