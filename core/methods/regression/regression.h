#pragma once

#include "core/methods/regression/fold_patterns.h"

namespace voxicon {

/// The analysis's settings for its method, which must be a regression.
[[nodiscard]] Regression regressionOf(const Analysis& analysis);

[[nodiscard]] std::unique_ptr<Scorer> makeRegressor(const AnalysisPlan& plan, const Regression& regression);

/// Why the model cannot be fitted in this direction; empty if it can.
[[nodiscard]] QString whyNotRegressed(const ModelData& model, Direction direction);

} // namespace voxicon
