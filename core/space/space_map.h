#pragma once

#include "core/space/grid.h"

#include <optional>

namespace voxicon {

/// Where a participant's space lies in the template's.
class SpaceMap {
public:
    /// A place for each cell of a grid. Beyond the grid, it goes on as the affine that fits it best.
    struct Field {
        Grid grid;
        std::vector<std::array<float, 3>> places;
    };

    explicit SpaceMap(const Affine& templateToOwn = identityAffine);
    /// `fromTemplate` says whether the field's grid is in the template's space, and its places in the participant's.
    SpaceMap(Field field, bool fromTemplate);

    [[nodiscard]] WorldPoint toOwn(const WorldPoint& inTemplate) const;
    [[nodiscard]] WorldPoint toTemplate(const WorldPoint& own) const;
    /// The same, for a space that `step` leads into from the participant's.
    [[nodiscard]] SpaceMap followedBy(const Affine& step) const;
    /// From the template's space; for a field, as nearly as an affine can.
    [[nodiscard]] Affine affine() const;
    [[nodiscard]] bool isAffine() const { return !field_; }

private:
    [[nodiscard]] Triple forward(const Triple& point) const;
    [[nodiscard]] Triple backward(const Triple& place) const;

    Affine fit_;
    Affine unfit_;
    std::optional<Field> field_; ///< Holds what is left of the places after fit_.
    bool fromTemplate_ = true;
    Affine step_ = identityAffine;
    Affine unstep_ = identityAffine;
};

/// The 3 mm grid on which participants in spaces of their own are shown, and their maps are averaged.
[[nodiscard]] const Grid& templateGrid();

} // namespace voxicon
