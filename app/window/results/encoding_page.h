#pragma once

#include "app/session/pane_request.h"
#include "app/session/session.h"
#include "widgets/slice_view.h"

class QComboBox;

namespace voxicon {

class Banner;

/// What the chosen model predicts of the whole brain, on the axial slice at the cursor.
class EncodingPage : public QWidget {
public:
    explicit EncodingPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Subject {
        std::shared_ptr<const AnalysisPlan> plan;
        std::optional<int> participant;
        int column = 0;
        int stimulus = 0;
        int feature = 0;
        bool operator==(const Subject&) const = default;
    };

    void refresh();
    void showMaps(const std::array<BrainMap, 4>& maps, const QString& problem = {});
    void showSlices();

    Session& session_;
    QWidget* content_;
    Banner* problem_;
    QComboBox* stimulus_;
    QComboBox* feature_;
    std::array<SliceView*, 4> slices_{};
    std::array<BrainMap, 4> maps_;
    PaneRequest<Subject> request_{Priority::visible};
};

} // namespace voxicon
