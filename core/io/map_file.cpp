#include "core/io/map_file.h"

#include "core/io/cifti.h"
#include "core/io/gifti.h"
#include "core/io/nifti.h"
#include "core/io/surface_files.h"

namespace voxicon {

QStringList mapEndings(const Volume& map) {
    if (!map.cortex)
        return {".nii.gz"};
    if (map.cortex->layout().ciftiAxis.empty())
        return {"_hemi-L.func.gii", "_hemi-R.func.gii"};
    return {map.cortex->layout().hasParcels ? ".pscalar.nii" : ".dscalar.nii"};
}

QStringList writeMapFile(const QString& stem, const Volume& map, const QString& description) {
    QStringList paths = mapEndings(map);
    for (QString& path : paths)
        path.prepend(stem);
    if (!map.cortex) {
        writeNifti(paths[0], map.grid, {.description = description}, [&](int) { return std::span(map.values); });
        return paths;
    }
    const SurfaceLayout& layout = map.cortex->layout();
    if (layout.ciftiAxis.empty()) {
        for (int side = 0; side < 2; ++side)
            writeGifti(paths[side], slice(map.values, side * layout.vertices[0], layout.vertices[side]), side,
                       description);
        return paths;
    }
    std::vector<float> columns(layout.columns);
    for (int site = 0; site < count(map.values); ++site)
        if (layout.columnAt[site] != Cortex::none)
            columns[layout.columnAt[site]] = map.values[site];
    writeCifti(paths[0], layout, columns, description);
    return paths;
}

void writeMapFile(const QString& stem, const Domain& domain, std::span<const double> values,
                  const QString& description) {
    writeMapFile(stem, domain.ownMap(values), description);
}

QString imageDescription(const QString& path) {
    try {
        return isSurfacePath(path) ? readSurfaceData({path}, ArrayDepth::sizes).description
                                   : NiftiReader(path).header().description;
    } catch (const Error&) {
        return {};
    }
}

} // namespace voxicon
