#pragma once

// What the ITK module exports. If a call fails, `failure` says why.

#include "core/space/affine.h"

#include <QStringList>

#include <functional>
#include <span>

namespace voxicon {

/// An image whose axes are those of the world.
struct UprightImage {
    std::array<int, 3> shape;
    Triple origin;
    double spacing;
    std::span<const float> values;
};

struct Alignment {
    UprightImage fixed;
    UprightImage moving;
    std::span<const Triple> samples; ///< The points of the fixed image that count.
    bool rigid = true;
    double firstStep = 4; ///< In mm.
    double lastStep = 0.05;
    std::function<bool()> cancelled{};
    Affine transform =
        identityAffine; ///< From the fixed image's space to the moving one's: the start, then the result.
    double information = 0;
    QString failure{};
};

using Aligner = void(Alignment& alignment);

/// Takes RAS points through the transform in an ITK file.
using TransformApplier = void(const QString& path, std::span<Triple> points, bool* isLinear, QString* failure);

} // namespace voxicon
