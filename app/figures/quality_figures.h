#pragma once

#include "core/data/dataset.h"
#include "core/data/raw/preparation.h"
#include "core/data/underlay.h"
#include "widgets/brain_map.h"
#include "widgets/figure.h"

namespace voxicon {

/// Over all runs: the translations and rotations, or else the framewise displacement.
[[nodiscard]] Figure motionFigure(const Quality& quality, bool framewise, const QString& caption);
[[nodiscard]] Figure designFigure(const Quality::OfRun& run, const QString& caption);

struct QualityImages {
    std::shared_ptr<const Underlay> mean;
    BrainMap edges; ///< The template's; none for a participant who has no way into its space.
    BrainMap signalToNoise;
};

[[nodiscard]] QualityImages qualityImages(const Dataset& data, int participant, Cache& cache);

} // namespace voxicon
