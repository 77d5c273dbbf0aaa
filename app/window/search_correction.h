#pragma once

#include "app/session/session.h"
#include "core/methods/searchlight/searchlight.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace voxicon {

/// Looking around is a search. For a sphere that was found so, this shows the p value that allows for it.
class SearchCorrection : public QWidget {
public:
    /// It works only while the window is in `mode`.
    SearchCorrection(Session& session, QString mode);

private:
    void refresh();
    /// Unless it is `insisted` on, only if it is quick.
    void start(bool insisted);
    void showOutcome();

    Session& session_;
    QString mode_;
    QLabel* label_;
    QPushButton* button_;
    Search search_;
    std::shared_ptr<const SearchResult> result_;
    QString obstacle_;
    QTimer settling_;
    Runner runner_{Priority::background};
};

} // namespace voxicon
