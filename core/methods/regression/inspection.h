#pragma once

// A closer look at a regression than its score gives.

#include "core/methods/regression/regression.h"

namespace voxicon {

/// One model of a design, at one of its numbers of components.
struct Fitted {
    const AnalysisPlan& plan;
    int model = 0;
    int variant = 0;
};

/// The score of PLS with 1 to `most` components (columns), for each model (rows).
[[nodiscard]] Matrix scoresByComponents(const AnalysisPlan& plan, const RegionActivity& activity, int most);

/// The features decoded for each of two stimuli (rows), by a fit that saw neither.
[[nodiscard]] Matrix decodeFeatures(const Fitted& fitted, const RegionActivity& activity, std::array<int, 2> pair);

/// Row s holds how much of each other stimulus's pattern goes into the image that is predicted for stimulus s,
/// by a fit that never saw it.
[[nodiscard]] Matrix heldOutWeights(const Fitted& fitted, const RegionActivity& activity);

/// The same for the change in the predicted image when one feature rises by a standard deviation; fitted on all.
[[nodiscard]] std::vector<double> featureWeights(const Fitted& fitted, const RegionActivity& activity, int feature);

/// By voxel of the whole brain. Images are relative to the mean of the other stimuli.
struct EncodingMaps {
    std::vector<double> predicted;
    std::vector<double> observed;
    std::vector<double> feature;
    std::vector<double> correlation; ///< Of held-out predictions with what was observed, over the stimuli.
};

[[nodiscard]] EncodingMaps encodingMaps(const AnalysisPlan& plan, int participant, const Matrix& heldOut, int stimulus,
                                        std::span<const double> feature);

} // namespace voxicon
