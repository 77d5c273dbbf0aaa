#include "core/data/underlay.h"

#include "core/base/ranks.h"
#include "core/base/resources.h"
#include "core/io/nifti.h"

#include <algorithm>

namespace voxicon {

Underlay makeUnderlay(Volume volume, bool smooth) {
    constexpr int samples = 200'000;
    const Grid& grid = volume.grid;
    WorldBox bounds{.low = grid.bounds().high, .high = grid.bounds().low};
    std::vector<float> values;
    for (int cell = 0, step = (grid.cells() / samples) | 1; cell < grid.cells(); cell += step) {
        if (volume.values[cell] == 0 || !std::isfinite(volume.values[cell]))
            continue;
        values.push_back(volume.values[cell]);
        const WorldPoint point = grid.centreOf(cell);
        for (int axis = 0; axis < 3; ++axis) {
            bounds.low[axis] = std::min(bounds.low[axis], point[axis] - grid.spacing(axis));
            bounds.high[axis] = std::max(bounds.high[axis], point[axis] + grid.spacing(axis));
        }
    }
    Underlay underlay{.volume = {}, .bounds = values.empty() ? grid.bounds() : bounds, .smooth = smooth};
    if (!values.empty()) {
        // Black lies below the darkest tissue, so that the brain stands out from the background.
        const double low = percentile(values, 0.02);
        const double high = percentile(values, 0.995);
        const double range = high > low ? high - low : 1;
        underlay.black = static_cast<float>(low - 0.2 * range);
        underlay.white = static_cast<float>(low + 1.15 * range);
    }
    underlay.volume = std::make_shared<const Volume>(std::move(volume));
    return underlay;
}

Underlay templateUnderlay() { return makeUnderlay(readVolume(resourcePath("templates/icbm2009a_t1.nii.gz")), true); }

} // namespace voxicon
