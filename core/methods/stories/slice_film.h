#pragma once

#include "core/methods/analysis_plan.h"

namespace voxicon {

/// One axial plane of the brain through all of an analysis's samples, as it was predicted and as it was observed.
class SliceFilm {
public:
    enum class Side { predicted, observed };

    /// The mean of `people`, who share a space, at `height` mm. The predictions are held-out ones.
    SliceFilm(const AnalysisPlan& plan, int model, std::span<const int> people, double height);

    [[nodiscard]] Volume frame(Side side, int sample) const;
    /// The size that nearly all of its values stay within.
    [[nodiscard]] double reach(Side side) const { return reach_[static_cast<int>(side)]; }

private:
    Grid grid_;
    std::vector<int> placeAt_;             ///< By cell. Cells that have the same voxels share a place.
    std::array<Array2D<float>, 2> values_; ///< By side: place by sample.
    std::array<double, 2> reach_{};
};

} // namespace voxicon
