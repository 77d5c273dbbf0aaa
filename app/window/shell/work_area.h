#pragma once

#include "app/session/session.h"

#include <QStackedWidget>

class QTabBar;

namespace voxicon {

class FileMenu;

/// All that lies beside the study's pane. It shows the page of the view's mode.
class WorkArea : public QStackedWidget {
    Q_OBJECT

public:
    /// `keep` is the action that makes the sphere a region of the study.
    WorkArea(Session& session, FileMenu& files, QAction* keep);

    /// Those that have a tab, with its label.
    [[nodiscard]] static std::vector<std::pair<Mode, QString>> modes();
    /// For the caller to place.
    [[nodiscard]] QTabBar* tabs() const { return tabs_; }

Q_SIGNALS:
    void chosen(voxicon::StudyItem item);

private:
    QTabBar* tabs_;
};

[[nodiscard]] QWidget* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstSize,
                             int secondSize);

} // namespace voxicon
