#pragma once

#include "app/session/session.h"

#include <QMenu>

namespace voxicon {

/// The work areas, presenting, bookmarks, the theme and the language.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, QWidget* parent);

    /// Shows the next bookmark, or the one before.
    void stepBookmark(int by);

Q_SIGNALS:
    void reported(const QString& message);

private:
    void addBookmark();
    void listBookmarks(QMenu* menu, QMenu* removal);
    void showBookmark(int index);
    void addChoices(const QString& title, const std::vector<std::pair<QString, QString>>& choices,
                    const QString& current, const std::function<void(const QString&)>& choose);

    Session& session_;
    int bookmark_ = -1;
};

} // namespace voxicon
