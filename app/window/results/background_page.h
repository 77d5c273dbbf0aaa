#pragma once

#include "app/figures/result_view.h"
#include "app/session/pane_request.h"
#include "app/window/shell/pane_support.h"

#include <QWidget>

namespace voxicon {

class FigureView;

/// A row of figures that take work of their own. They are made off the GUI thread, while the page is in view.
class BackgroundPage : public QWidget {
public:
    struct Plot {
        QString objectName;
        QString name;
        Figure (*make)(const ResultView&, Cache&);
        bool (*applies)(const AnalysisPlan&) = [](const AnalysisPlan&) { return true; };
        bool isMatrix = false;
    };

    /// `otherwise` shows if none of the plots applies to the leading analysis.
    BackgroundPage(Session& session, std::vector<Plot> plots, QString otherwise);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showWaiting(const AnalysisPlan* plan);
    [[nodiscard]] Runner::Work workFor(const ShownResult& shown);
    void showOnly(const QString& message);

    Session& session_;
    std::vector<Plot> plots_;
    QString otherwise_;
    std::vector<FigureView*> views_;
    std::optional<std::pair<int, int>> pair_;
    PaneRequest<ShownResult> request_{Priority::visible};
};

} // namespace voxicon
