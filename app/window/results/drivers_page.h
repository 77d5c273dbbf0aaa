#pragma once

#include "app/figures/story_figures.h"
#include "app/session/pane_request.h"
#include "app/window/shell/pane_support.h"

#include <QWidget>

class QTextBrowser;

namespace voxicon {

/// The words and the passages of a story that drive the region most.
class DriversPage : public QWidget {
public:
    explicit DriversPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showPassages(const std::vector<Passage>& passages);

    Session& session_;
    QTextBrowser* passages_;
    PaneRequest<ShownResult> request_{Priority::visible};
};

} // namespace voxicon
