#pragma once

#include "core/methods/regression/fitting.h"

namespace voxicon {

/// As fitFolds, for fits that hasClosedForm. With R the matrix that turns targets into the residuals of a fit to all
/// stimuli, the residuals of a held-out pair S are R[S, S]⁻¹ times their rows of it. So no pair needs a fit of its own.
[[nodiscard]] Matrix fitInClosedForm(const FoldFits& fits);

} // namespace voxicon
