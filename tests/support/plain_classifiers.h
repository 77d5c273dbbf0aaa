#pragma once

#include "core/base/matrix.h"

namespace voxicon::test {

/// Shrinkage LDA as the textbook has it: by test and class, the log likelihood less what all classes share.
[[nodiscard]] Matrix plainDiscriminants(const Matrix& trials, std::span<const int> labels, int classes,
                                        const Matrix& tests);

} // namespace voxicon::test
