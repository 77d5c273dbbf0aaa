#pragma once

#include "app/figures/result_view.h"
#include "widgets/brain_map.h"

namespace voxicon {

/// Well-predicted voxels in colours whose red, green and blue are the first three components of their weights.
struct MeaningMap {
    struct End {
        QRgb colour = 0;
        QStringList words;
    };

    BrainMap map{};
    std::vector<End> ends{}; ///< For each component, the high one and then the low.
    std::vector<double> shares{};
};

[[nodiscard]] MeaningMap meaningMap(const AnalysisPlan& plan, std::optional<int> participant, int model, Cache& cache);

/// The words at each colour's end.
[[nodiscard]] Figure meaningLegend(const MeaningMap& meaning);

} // namespace voxicon
