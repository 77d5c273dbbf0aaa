#pragma once

#include "app/session/pane_request.h"
#include "app/session/session.h"
#include "widgets/slice_view.h"

#include <QFrame>

class QComboBox;

namespace voxicon {

class Banner;
class RegionTools;

/// Three linked slices with the region on them.
class BrainPane : public QFrame {
public:
    /// `keep` is the action that makes the sphere a region of the study.
    /// `onScene` gets whatever the slices show.
    BrainPane(Session& session, QAction* keep, std::function<void(const BrainScene&)> onScene);

private:
    enum class MapEntry { none, stability, anova, ceiling, listeners, voxelScores, bestMember };

    struct MapRequest {
        std::shared_ptr<const AnalysisPlan> plan;
        std::optional<int> participant;
        MapEntry entry;
        int column;
        bool operator==(const MapRequest&) const = default;
    };

    QLayout* makeHeading();
    void makeSlice(int normal);
    /// The participant whose anatomy and voxels are drawn: the one on show, or for the group the first with images.
    [[nodiscard]] std::optional<int> drawnParticipant() const;
    void offerUnderlays();
    void loadUnderlay();
    void offerMaps(const AnalysisPlan& plan);
    void loadMap();
    [[nodiscard]] static BrainMap mapFor(const MapRequest& request, Cache& cache);
    void showRegion();
    void showScene();
    void pick(WorldPoint point);

    void paint(const WorldPoint& point, bool erases);
    void finishStroke();

    Session& session_;
    std::function<void(const BrainScene&)> onScene_;
    RegionTools* tools_;
    std::shared_ptr<const Volume> stroke_; ///< The region as the brush has left it so far.
    bool strokeIsNew_ = false;
    BrainScene scene_;
    std::array<SliceView*, 3> slices_{};
    QComboBox* underlay_;
    QComboBox* map_;
    Banner* problem_;
    QString chosenUnderlay_;
    QString centredRegion_;
    Runner loader_{Priority::visible};
    PaneRequest<MapRequest> mapper_{Priority::visible};
};

} // namespace voxicon
