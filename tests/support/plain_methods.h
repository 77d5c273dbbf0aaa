#pragma once

// The methods as docs/methods.md words them, with no thought for speed. The kernels are tested against these.

#include "core/base/matrix.h"
#include "core/study/study.h"

namespace voxicon::test::plain {

using Series = std::vector<double>;

[[nodiscard]] Series ranks(const Series& values);
[[nodiscard]] double cosine(const Series& a, const Series& b);
[[nodiscard]] double correlation(Series a, Series b);
[[nodiscard]] double credit(double margin);
[[nodiscard]] Series rowOf(const Matrix& matrix, int row);

/// Each column centred or standardised over the rows.
[[nodiscard]] Matrix normalised(Matrix patterns, Normalise normalise);
/// Between rows.
[[nodiscard]] Matrix similarity(const Matrix& patterns, Distance distance = Distance::correlation);
[[nodiscard]] Matrix shuffled(const Matrix& similarity, const std::vector<int>& order);

/// For i < j.
[[nodiscard]] double pairCredit(const Matrix& activity, const Matrix& model, int i, int j);
[[nodiscard]] double similarityDecoding(const Matrix& activity, const Matrix& model);
[[nodiscard]] double rsa(const Matrix& activity, const Matrix& model, Compare compare, Cells cells = Cells::upper);

} // namespace voxicon::test::plain
