#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// Row by row.
[[nodiscard]] std::vector<double> cellsOf(const Matrix& similarity, Cells cells);

/// Brings the cells of similarity matrices into the form in which RSA compares them.
class CellTransform {
public:
    /// `take` picks the cells of each model that is controlled for, as the caller picks those of the others.
    CellTransform(const AnalysisPlan& plan, const std::function<std::vector<double>(const Matrix&)>& take);

    /// Ranks for Kendall; otherwise of unit length, or zeros, so that a score is a dot product.
    [[nodiscard]] std::vector<double> of(std::vector<double> cells) const;
    [[nodiscard]] double compare(std::span<const double> a, std::span<const double> b) const;

    /// What is summed over participants to get the matrix that fits them all best, and the form of such a sum.
    [[nodiscard]] std::vector<double> forPooling(std::vector<double> cells) const;
    [[nodiscard]] std::vector<double> ofPooled(std::vector<double> sum) const;

private:
    Compare compare_;
    std::vector<std::vector<double>> covariates_; ///< Orthonormal.
};

} // namespace voxicon
