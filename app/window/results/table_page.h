#pragma once

#include "app/session/pane_request.h"
#include "app/session/session.h"
#include "core/pipeline/results/score_table.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace voxicon {

class Banner;
class GridView;

/// The leading analysis over all its regions and models. Computed in the background, while it is in view.
class TablePage : public QWidget {
public:
    explicit TablePage(Session& session);

    Runner& runner() { return request_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showTable();
    void colourBrain();

    Session& session_;
    std::shared_ptr<const AnalysisPlan> plan_;
    std::shared_ptr<const AnalysisResult> result_;
    QLabel* caption_;
    Banner* banner_;
    GridView* grid_;
    QCheckBox* colours_ = nullptr;
    Runner painter_{Priority::visible};
    PaneRequest<std::shared_ptr<const AnalysisPlan>> request_{Priority::visible};
};

} // namespace voxicon
