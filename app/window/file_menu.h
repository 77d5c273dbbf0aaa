#pragma once

#include "app/session/session.h"
#include "core/templates/templates.h"

#include <QMenu>

namespace voxicon {

/// Opens, imports, saves and exports. All of it happens in the background, and none of it loses unsaved work.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, QWidget* window);

    /// Opens a study file, or offers to add other files to the present study.
    void openPaths(const QStringList& paths);
    void openDemo();
    void saveTo(const QString& path, const std::function<void()>& then = {});
    void exportTo(const QString& folder);
    void reportTo(const QString& path);
    void askForTemplate(const TemplateRecipe& start);

    /// Calls `then` once there is no unsaved work: at once, or after the user has saved or given it up.
    void whenSaved(const std::function<void()>& then);

    [[nodiscard]] QAction* addFilesAction() const { return addFiles_; }

Q_SIGNALS:
    void failed(const QString& message);
    void reported(const QString& message);

private:
    void openStudy(const std::function<QString()>& locate, bool isDemo);
    void openTemplate(TemplateRecipe recipe);
    void importBidsFolder(const QString& folder, bool startsAnew);
    void importFiles(const QStringList& paths);
    void save(bool askForPath, const std::function<void()>& then = {});
    void remember(const QString& path);
    void listRecent(QMenu* menu);
    [[nodiscard]] QString startFolder();

    Session& session_;
    QWidget* window_;
    QAction* addFiles_;
    Runner opener_{Priority::visible};
    Runner saver_{Priority::visible};
    Runner exporter_{Priority::background};
};

} // namespace voxicon
