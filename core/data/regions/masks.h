#pragma once

#include "core/space/grid.h"

#include <QString>

namespace voxicon {

/// Which values of a mask are inside: those above 0 that reach the threshold. For fractions, that is 0.5 by default.
struct MaskCut {
    MaskCut(const Volume& mask, std::optional<double> threshold);

    [[nodiscard]] bool keeps(float value) const { return value > 0 && value >= least; }
    [[nodiscard]] QString whyEmpty() const;

    float least = 0;
    QString note; ///< If the default was taken.
};

/// A mask of the data's very shape was made for it, so if it lies elsewhere, its header is wrong. Empty if it fits.
[[nodiscard]] QString whyMisplaced(const Grid& mask, const Grid& data);

} // namespace voxicon
