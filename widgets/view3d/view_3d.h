#pragma once

#include "core/space/grid.h"

#include <QImage>
#include <QWidget>

#include <functional>
#include <memory>

namespace voxicon {

/// What the 3-D view shows. It reads images through functions, so that its module needs none of the engine.
struct Scene3d {
    std::shared_ptr<const void> anatomy; ///< Stands for `isBrain`, whose surface is made again only when this changes.
    WorldBox bounds;
    std::function<bool(const WorldPoint&)> isBrain;
    std::function<bool(const WorldPoint&)> isRegion;
    std::function<QRgb(const WorldPoint&)> mapColour; ///< 0 where there is none.
    WorldPoint cursor;
    std::array<QImage, 3> slices; ///< Through the cursor and over the bounds, by their normal axis.
};

struct View3d {
    QWidget* widget = nullptr;
    std::function<void(const Scene3d&)> show;
};

/// What the VTK module exports. It needs OpenGL 3.2.
using View3dMaker = void(View3d& view, const std::function<void(WorldPoint)>& picked);

} // namespace voxicon
