#pragma once

#include "app/figures/result_view.h"
#include "core/pipeline/results/region_details.h"

namespace voxicon {

/// Upright bars with their bootstrap intervals. Above them, each model points at those that it beats.
[[nodiscard]] Figure comparisonFigure(const ResultView& view, const ModelComparison& comparison);
[[nodiscard]] Figure partitionFigure(const ResultView& view, const Matrix& partition,
                                     std::span<const BuiltModel> models);
[[nodiscard]] Figure reliabilityFigure(const ResultView& view, std::span<const double> reliability);

// The same for a region that has its brains, computed now.
[[nodiscard]] Figure computeComparisonFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure computePartitionFigure(const ResultView& view, Cache& cache);
[[nodiscard]] Figure computeReliabilityFigure(const ResultView& view, Cache& cache);

} // namespace voxicon
