#pragma once

#include "app/session/session.h"

#include <QStackedWidget>

class QSplitter;
class QTabBar;

namespace voxicon {

class FileMenu;
class PresentationPage;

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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Gives the details to the presentation, or the room that a lesson's step needs, and large type for both.
    /// To the presentation while that shows them, and back. Returns whether it does.
    bool lendDetails();
    void arrange(const View& before);
    void enlargeType();

    Session& session_;
    QTabBar* tabs_;
    PresentationPage* presentation_;
    QWidget* details_ = nullptr;
    QWidget* statistics_ = nullptr;
    QSplitter* explore_ = nullptr;
    QList<int> usualSizes_;
};

/// Its `name` is that under which its sizes are remembered.
[[nodiscard]] QSplitter* split(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                               int firstSize, int secondSize);

} // namespace voxicon
