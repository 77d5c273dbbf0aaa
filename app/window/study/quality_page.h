#pragma once

#include "app/figures/quality_figures.h"
#include "app/session/pane_request.h"
#include "app/session/session.h"

#include <QFrame>

class QCheckBox;
class QComboBox;

namespace voxicon {

class Banner;
class FigureView;
class SliceView;

/// One participant's motion, design, signal and registration, and the choice to leave them or one of their runs out.
class QualityPage : public QFrame {
public:
    explicit QualityPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showFigures(const Quality* quality, const QString& caption);
    void showSlices();
    void useParticipant(bool used);
    void useRun(bool used);

    Session& session_;
    QComboBox* participant_;
    QCheckBox* usesParticipant_;
    QComboBox* run_;
    QCheckBox* usesRun_;
    Banner* note_;
    std::array<FigureView*, 3> figures_{};
    std::array<SliceView*, 4> slices_{};
    QualityImages images_;
    std::optional<WorldPoint> cursor_;
    PaneRequest<std::pair<std::shared_ptr<const Dataset>, int>> request_{Priority::visible};
};

} // namespace voxicon
