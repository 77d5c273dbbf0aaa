#pragma once

#include "core/methods/region_result.h"

namespace voxicon {

/// The mean of what `compute` gives for `participant`, or else for each one who has the region. `what` tells it apart
/// in the cache. Null if nobody has.
[[nodiscard]] std::shared_ptr<const Matrix>
meanOverParticipants(const AnalysisPlan& plan, const RegionResult& result, std::optional<int> participant, Cache& cache,
                     const QString& what, const std::function<Matrix(const RegionActivity&)>& compute);

/// For each two stimuli, how often they are told apart, in per cent.
[[nodiscard]] Matrix pairPercentages(const AnalysisPlan& plan, const RegionActivity& activity, int model, int variant);

/// The cells of the pairs whose stimuli share a category, and then of the others.
[[nodiscard]] std::array<std::vector<double>, 2> withinAndBetween(const Matrix& pairs, const QStringList& categories);

} // namespace voxicon
