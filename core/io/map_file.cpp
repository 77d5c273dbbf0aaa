#include "core/io/map_file.h"

#include "core/io/nifti.h"

namespace voxicon {

void writeMapFile(const QString& stem, const Domain& domain, std::span<const double> values,
                  const QString& description) {
    domain.writeMap(values, {.onVolume = [&](const Volume& map) {
                        writeNifti(stem + ".nii.gz", map.grid, {.description = description},
                                   [&](int) { return std::span(map.values); });
                    }});
}

} // namespace voxicon
