#include "core/data/regions/masks.h"

#include "core/base/text.h"

namespace voxicon {

MaskCut::MaskCut(const Volume& mask, std::optional<double> threshold)
    : least(static_cast<float>(threshold.value_or(0))) {
    // Interpolation overshoots a little, and scaling leaves 1 as 0.99999.
    if (!threshold && std::ranges::none_of(mask.values, [](float value) { return value > 1.2F; }) &&
        std::ranges::any_of(mask.values, [](float value) { return value > 0 && value < 0.5F; })) {
        least = 0.5F;
        note = Tr::tr("the mask holds fractions, and is cut at 0.5");
    }
}

QString MaskCut::whyEmpty() const {
    return least > 0 ? fill(Tr::tr("the mask is empty: none of its values reaches %1"), double{least})
                     : Tr::tr("the mask is empty: none of its values is above zero");
}

QString whyMisplaced(const Grid& mask, const Grid& data) {
    const double apart =
        std::max(distance(mask.bounds().low, data.bounds().low), distance(mask.bounds().high, data.bounds().high));
    return mask.shape() == data.shape() && apart > std::max({data.spacing(0), data.spacing(1), data.spacing(2)}) / 2
               ? fill(Tr::tr("the mask has the data's shape but lies %1 mm away from it. Give it the data's header"),
                      qRound(apart))
               : QString();
}

} // namespace voxicon
