#pragma once

// Encoding as docs/encoding.md words it: one explicit fit for each fold, inner fold and setting.

#include "core/base/matrix.h"

namespace voxicon::test::plain {

struct EncodingOutcome {
    Matrix scores;    ///< By fold and voxel.
    Matrix errors;    ///< Likewise, the least inner error over the training stimuli's squares.
    Matrix predicted; ///< By stimulus and voxel, relative to the training mean.
};

/// `responses` is stimulus by voxel. With `covariates`, the scores are what the features add.
[[nodiscard]] EncodingOutcome encode(const Matrix& features, const std::vector<Matrix>& covariates,
                                     const Matrix& responses, const std::vector<int>& foldOf);

} // namespace voxicon::test::plain
