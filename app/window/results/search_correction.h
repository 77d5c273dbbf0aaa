#pragma once

#include "app/session/pane_request.h"
#include "app/session/session.h"
#include "core/methods/searchlight/searchlight.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace voxicon {

/// Looking around is a search. For a sphere that was found so, this shows the p value that allows for it.
class SearchCorrection : public QWidget {
    Q_OBJECT

public:
    /// It works only while the window is in `mode`.
    SearchCorrection(Session& session, Mode mode);

private:
    void refresh();
    void start();
    void showOutcome();

    Session& session_;
    Mode mode_;
    QLabel* label_;
    QPushButton* button_;
    Search search_;           ///< That of the sphere on show.
    bool isInsisted_ = false; ///< Otherwise it is made only if it is quick.
    std::shared_ptr<const SearchResult> result_;
    QString obstacle_;
    QTimer settling_;
    PaneRequest<Search> request_{Priority::background};
};

} // namespace voxicon
