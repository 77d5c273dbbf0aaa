#include "tests/support/plain_regression.h"

#include "tests/support/plain_methods.h"

#include <Eigen/SVD>

namespace voxicon::test::plain {
namespace {

using Dense = Eigen::MatrixXd;
using Svd = Eigen::JacobiSVD<Dense, Eigen::ComputeThinU | Eigen::ComputeThinV>;

Dense toDense(const Matrix& matrix) {
    return Eigen::Map<const Dense>(matrix.values().data(), matrix.columns(), matrix.rows()).transpose();
}

Matrix toMatrix(const Dense& dense) {
    Matrix matrix(static_cast<int>(dense.rows()), static_cast<int>(dense.cols()));
    Eigen::Map<Dense>(matrix.values().data(), dense.cols(), dense.rows()) = dense.transpose();
    return matrix;
}

Dense centredOn(const Dense& values, const std::vector<int>& rows) {
    return values.rowwise() - Dense(values(rows, Eigen::placeholders::all)).colwise().mean();
}

Dense simpls(const Dense& x, const Dense& y, int components) {
    Dense cross = x.transpose() * y;
    Dense coefficients = Dense::Zero(x.cols(), y.cols());
    Dense basis(x.cols(), 0);
    for (const double negligible = 1e-9 * x.norm() * y.norm();
         basis.cols() < components && cross.norm() > negligible;) {
        Dense weight = Svd(cross).matrixU().col(0);
        weight /= (x * weight).norm();
        coefficients += weight * ((x * weight).transpose() * y);
        Dense loading = x.transpose() * (x * weight);
        for (int round = 0; round < 2; ++round)
            loading -= basis * (basis.transpose() * loading);
        basis.conservativeResize(Eigen::NoChange, basis.cols() + 1);
        basis.rightCols(1) = loading.normalized();
        cross -= basis * (basis.transpose() * cross);
    }
    return coefficients;
}

/// With alpha 0, the minimum-norm least squares.
Dense ridge(const Svd& svd, const Dense& y, double alpha) {
    Eigen::VectorXd gains = svd.singularValues();
    for (double& gain : gains)
        gain = gain > 1e-10 * svd.singularValues()[0] ? gain / (gain * gain + alpha) : 0;
    return svd.matrixV() * gains.asDiagonal() * (svd.matrixU().transpose() * y);
}

/// The candidates are relative to the mean square length of the rows of `yardstick`.
double bestAlpha(const Dense& x, const Dense& y, const Dense& yardstick) {
    const auto alphaAt = [&](std::ptrdiff_t step) {
        return std::pow(10, static_cast<double>(step) / 2 - 4) * yardstick.squaredNorm() /
               static_cast<double>(yardstick.rows());
    };
    std::array<double, 17> errors{};
    for (int left = 0; left < x.rows(); ++left) {
        std::vector<int> rest = indices(static_cast<int>(x.rows()));
        std::erase(rest, left);
        const Dense predictors = centredOn(x, rest);
        const Dense targets = centredOn(y, rest);
        const Svd svd(predictors(rest, Eigen::placeholders::all));
        for (int step = 0; step < count(errors); ++step)
            errors[step] += (predictors.row(left) * ridge(svd, targets(rest, Eigen::placeholders::all), alphaAt(step)) -
                             targets.row(left))
                                .squaredNorm();
    }
    return alphaAt(std::ranges::min_element(errors) - errors.begin());
}

Dense patternsFor(const Repeats& repeats, const Analysis& analysis, const std::vector<int>& training) {
    Dense mean = Dense::Zero(repeats[0].rows(), repeats[0].columns());
    for (const Matrix& repeat : repeats)
        mean += toDense(repeat) / count(repeats);
    std::vector<int> voxels = indices(repeats[0].columns());
    if (analysis.select.stability) {
        const std::vector<double> merit =
            stability(repeats, analysis.select.once ? indices(repeats[0].rows()) : training);
        std::ranges::stable_sort(voxels, std::greater{}, [&](int voxel) { return merit[voxel]; });
        voxels.resize(*analysis.select.stability);
    }
    Dense patterns = centredOn(mean(Eigen::placeholders::all, voxels), training);
    for (int voxel = 0; analysis.normalise == Normalise::zscore && voxel < patterns.cols(); ++voxel)
        patterns.col(voxel) /= Dense(patterns(training, voxel)).norm() / std::sqrt(count(training));
    return patterns;
}

} // namespace

std::vector<double> stability(const Repeats& repeats, const std::vector<int>& used) {
    std::vector<double> result(repeats[0].columns());
    for (int voxel = 0; voxel < count(result); ++voxel) {
        std::vector<Series> series(repeats.size());
        for (int a = 0; a < count(repeats); ++a) {
            for (const int stimulus : used)
                series[a].push_back(repeats[a](stimulus, voxel));
            for (int b = 0; b < a; ++b)
                result[voxel] += correlation(series[a], series[b]) / (count(repeats) * (count(repeats) - 1) / 2.0);
        }
    }
    return result;
}

std::pair<Matrix, Matrix> predict(const Repeats& repeats, const Matrix& features, const Analysis& analysis,
                                  const std::vector<int>& heldOut) {
    std::vector<int> training = indices(features.rows());
    std::erase_if(training, [&](int stimulus) { return std::ranges::count(heldOut, stimulus) > 0; });
    const bool decodes = analysis.direction == Direction::decode;
    const Dense patterns = patternsFor(repeats, analysis, training);
    const Dense centredFeatures = centredOn(toDense(features), training);
    const Dense& predictors = decodes ? patterns : centredFeatures;
    const Dense x = predictors(training, Eigen::placeholders::all);
    const Dense y = (decodes ? centredFeatures : patterns)(training, Eigen::placeholders::all);
    const bool sharesVoxels = heldOut.size() <= 2 && analysis.normalise != Normalise::zscore &&
                              (!analysis.select.stability || analysis.select.once);
    double alpha = analysis.alpha.value_or(0);
    if (analysis.method == "ridge" && !analysis.alpha)
        alpha = bestAlpha(x, y, sharesVoxels ? centredOn(predictors, indices(features.rows())) : x);
    Dense predicted = Dense(predictors(heldOut, Eigen::placeholders::all)) *
                      (analysis.method == "pls" ? simpls(x, y, analysis.components[0]) : ridge(Svd(x), y, alpha));
    if (decodes)
        predicted.rowwise() += (toDense(features) - centredFeatures).row(0);
    return {toMatrix(predicted), decodes ? features : toMatrix(patterns)};
}

double regressionScore(const Repeats& repeats, const Matrix& features, const Analysis& analysis) {
    const int size = features.rows();
    double sum = 0;
    for (int b = 0; b < size; ++b) {
        for (int a = 0; a < b; ++a) {
            const auto [predicted, targets] = predict(repeats, features, analysis, {a, b});
            const auto match = [&](int side, int stimulus) {
                return cosine(rowOf(predicted, side), rowOf(targets, stimulus));
            };
            if (analysis.measure == Measure::pairs)
                sum += credit(match(0, a) + match(1, b) - match(0, b) - match(1, a));
            for (int other = 0; analysis.measure == Measure::rank && other < size; ++other)
                sum += ((other == a ? 0 : credit(match(0, a) - match(0, other))) +
                        (other == b ? 0 : credit(match(1, b) - match(1, other)))) /
                       (2 * (size - 1));
        }
    }
    return sum / (size * (size - 1) / 2.0);
}

double foldedScore(const Repeats& repeats, const Matrix& features, const Analysis& analysis,
                   const std::vector<std::vector<int>>& folds) {
    double sum = 0;
    for (const std::vector<int>& fold : folds) {
        const auto [predicted, targets] = predict(repeats, features, analysis, fold);
        const auto lead = [&](int own, int other) {
            return cosine(rowOf(predicted, own), rowOf(targets, fold[own])) -
                   cosine(rowOf(predicted, own), rowOf(targets, fold[other]));
        };
        for (int a = 0; a < count(fold); ++a)
            for (int b = 0; b < count(fold); ++b)
                if (a != b)
                    sum += credit(lead(a, b) + (analysis.measure == Measure::pairs ? lead(b, a) : 0)) /
                           (count(fold) * (count(fold) - 1));
    }
    return sum / count(folds);
}

} // namespace voxicon::test::plain
