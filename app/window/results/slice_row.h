#pragma once

#include "app/session/session.h"
#include "widgets/slice_view.h"

namespace voxicon {

/// A map on the three planes through the cursor. A click moves the sphere.
class SliceRow : public QWidget {
public:
    /// The slices are named `objectName` with the number of their plane.
    SliceRow(Session& session, const QString& objectName, bool showsLegend);

    void setMap(const BrainMap& map);
    /// To where the map has values.
    void zoomToMap();

private:
    void showSlices();

    Session& session_;
    bool showsLegend_;
    std::array<SliceView*, 3> slices_{};
    BrainMap map_;
};

} // namespace voxicon
