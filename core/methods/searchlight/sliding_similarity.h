#pragma once

#include "core/base/matrix.h"
#include "core/study/study.h"

namespace voxicon {

/// The similarity matrix of a set of voxels that changes a little at a time, as a searchlight's sphere does.
/// It adds the voxels that enter and subtracts those that leave.
class SlidingSimilarity {
public:
    /// What the patterns' columns are padded to: whole cache lines, and an odd number, so that rows share no cache set.
    static constexpr int paddedWidth(int stimuli) { return 8 * (ceilDivide(stimuli, 8) | 1); }

    /// Keeps a reference to `patterns`, which has a row for each voxel.
    SlidingSimilarity(const Matrix& patterns, int stimuli, Distance distance);

    /// Adds, to the cells of `sum` above the diagonal, the similarities over `voxels`, which are in rising order.
    /// The other cells are spoilt.
    void addTo(Matrix& sum, std::vector<int> voxels, bool fisher);

private:
    const Matrix& patterns_;
    int stimuli_;
    Distance distance_;
    std::vector<int> voxels_;
    Matrix sums_; ///< The upper triangle of the Gram matrix; then, in the last row, each stimulus's sum.
};

} // namespace voxicon
