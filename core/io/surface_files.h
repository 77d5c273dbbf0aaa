#pragma once

#include "core/base/error.h"
#include "core/base/matrix.h"
#include "core/io/array_value.h"
#include "core/space/cortex.h"

#include <QStringList>
#include <map>

namespace voxicon {

/// What files of GIFTI, CIFTI or FreeSurfer's annotations hold.
struct SurfaceData {
    SurfaceLayout layout{};
    int maps = 0;
    Array2D<float> values{};         ///< By map and column. Empty with ArrayDepth::sizes.
    std::map<int, QString> labels{}; ///< If its values are labels.
    double secondsPerMap = 0;        ///< 0 if it does not say.
    QString description{};
    QStringList mapFiles{}; ///< Of each map, or of its left half.

    [[nodiscard]] std::size_t bytes() const { return values.bytes(); }
};

/// 0 for the left, 1 for the right: by the `structure` that its header gives, or else by its name. Throws if they
/// disagree.
[[nodiscard]] std::optional<int> hemisphereOf(const QString& path, const QString& structure = {});
/// What the paths of both hemispheres' files have in common.
[[nodiscard]] QString withoutHemisphere(const QString& path);
/// For two files that should be a pair.
[[nodiscard]] Error sameHemisphere(const QString& file, const QString& other, int side);

/// Joins the hemispheres side by side, and several files of each in turn. One may be absent.
[[nodiscard]] SurfaceData readSurfaceData(const QStringList& files, ArrayDepth depth = ArrayDepth::contents);

/// Throws unless `layout`, which is that of `file`, has as many vertices as the mesh, in each hemisphere that it has.
void requireVertices(const SurfaceLayout& layout, const Mesh& mesh, const QString& file);

/// The one map of `data`, which is that of `file`, on a participant's cortex. NaN where it has no value.
[[nodiscard]] Volume mapOn(const std::shared_ptr<const Cortex>& cortex, const SurfaceData& data, const QString& file);

} // namespace voxicon
