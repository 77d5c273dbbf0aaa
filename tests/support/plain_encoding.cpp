#include "tests/support/plain_encoding.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace voxicon::test::plain {
namespace {

using Dense = Eigen::MatrixXd;
using Eigen::placeholders::all;

Dense toDense(const Matrix& matrix) {
    return Eigen::Map<const Dense>(matrix.values().data(), matrix.columns(), matrix.rows()).transpose();
}

Dense centred(const Dense& values) { return values.rowwise() - values.colwise().mean(); }

Dense band(const Dense& features) { return centred(features) / centred(features).norm() * std::sqrt(features.rows()); }

Dense beside(const Dense& left, const Dense& right) {
    return (Dense(left.rows(), left.cols() + right.cols()) << left, right).finished();
}

std::vector<int> stimuliWhere(const std::vector<int>& foldOf, const auto& test) {
    std::vector<int> stimuli = indices(count(foldOf));
    std::erase_if(stimuli, [&](int stimulus) { return !test(foldOf[stimulus]); });
    return stimuli;
}

/// Relative to the training mean.
Dense ridge(const Dense& features, const Dense& y, const std::vector<int>& training, const std::vector<int>& test,
            double alpha) {
    const Dense x = features.rowwise() - Dense(features(training, all)).colwise().mean();
    const Dense known = x(training, all);
    const Dense system = known.transpose() * known + alpha * Dense::Identity(x.cols(), x.cols());
    return Dense(x(test, all)) * system.llt().solve(known.transpose() * centred(y(training, all)));
}

EncodingOutcome bestOf(const std::vector<Dense>& candidates, const Dense& y, const std::vector<int>& foldOf) {
    const int folds = std::ranges::max(foldOf) + 1;
    const auto voxels = static_cast<int>(y.cols());
    EncodingOutcome best{Matrix(folds, voxels), Matrix(folds, voxels, INFINITY), Matrix(count(foldOf), voxels)};
    for (int outer = 0; outer < folds; ++outer) {
        const std::vector<int> training = stimuliWhere(foldOf, [&](int fold) { return fold != outer; });
        const std::vector<int> test = stimuliWhere(foldOf, [&](int fold) { return fold == outer; });
        for (int setting = 0; setting < 7 * count(candidates); ++setting) {
            const Dense& x = candidates[setting / 7];
            const double alpha = std::pow(10, setting % 7 - 2);
            Eigen::RowVectorXd errors = Eigen::RowVectorXd::Zero(voxels);
            for (int inner = 0; inner < folds; ++inner) {
                const std::vector<int> rest =
                    stimuliWhere(foldOf, [&](int fold) { return fold != outer && fold != inner; });
                const std::vector<int> left = stimuliWhere(foldOf, [&](int fold) { return fold == inner; });
                const Dense truth = Dense(y(left, all)).rowwise() - Dense(y(rest, all)).colwise().mean();
                errors += (inner == outer ? 0 : 1) * (ridge(x, y, rest, left, alpha) - truth).colwise().squaredNorm();
            }
            const Dense predicted = ridge(x, y, training, test, alpha);
            for (int voxel = 0; voxel < voxels; ++voxel) {
                const double error = errors[voxel] / centred(y(training, voxel)).squaredNorm();
                if (error >= best.errors(outer, voxel))
                    continue;
                best.errors(outer, voxel) = error;
                best.scores(outer, voxel) =
                    centred(predicted.col(voxel)).normalized().cwiseProduct(centred(y(test, voxel)).normalized()).sum();
                for (int at = 0; at < count(test); ++at)
                    best.predicted(test[at], voxel) = predicted(at, voxel);
            }
        }
    }
    return best;
}

} // namespace

EncodingOutcome encode(const Matrix& features, const std::vector<Matrix>& covariates, const Matrix& responses,
                       const std::vector<int>& foldOf) {
    const Dense own = band(toDense(features));
    if (covariates.empty())
        return bestOf({own}, toDense(responses), foldOf);
    Dense others(own.rows(), 0);
    for (const Matrix& covariate : covariates)
        others = beside(others, band(toDense(covariate)));
    std::vector<Dense> joint;
    for (const double share : {0.0, 0.1, 0.5, 0.9, 1.0})
        joint.push_back(beside(std::sqrt(1 - share) * band(others), std::sqrt(share) * own));
    EncodingOutcome outcome = bestOf(joint, toDense(responses), foldOf);
    std::ranges::transform(outcome.scores.values(), bestOf({band(others)}, toDense(responses), foldOf).scores.values(),
                           outcome.scores.values().begin(), std::minus{});
    return outcome;
}

} // namespace voxicon::test::plain
