#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// A partial correlation does not vanish with the effect, so it is tested elsewhere: patterns and features are
/// projected on what the covariates leave, and those rows are shuffled (Huh and Jhun 2001). This gives `plan` that
/// second design, or the reason why there can be none.
void prepareBeyond(AnalysisPlan& plan, Cache& cache);

} // namespace voxicon
