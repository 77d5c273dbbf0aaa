#pragma once

#include "app/session/recovery.h"
#include "app/session/session.h"
#include "core/study/lesson.h"
#include "core/templates/templates.h"

#include <QMenu>

namespace voxicon {

/// Opens, imports, saves and exports. All of it happens in the background, and none of it loses unsaved work.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    /// A group of ways to begin.
    struct Start {
        QString title;
        QString explanation;
        QList<QAction*> actions;
    };

    FileMenu(Session& session, QWidget* window);

    [[nodiscard]] std::vector<Start> starts();
    [[nodiscard]] QMenu* lessonMenu() const { return lessons_; }
    /// Asks whether to bring back what a crash has left unsaved, if anything.
    void offerRecovery();
    /// Asks where the study's missing files have gone.
    void relink();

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
    void lessonOpened(const voxicon::Lesson& lesson);

private:
    void openStudy(const std::function<QString()>& locate, bool isDemo, const std::function<void()>& then = {});
    void openLesson(const QString& path);
    void openMerged(const QString& folder);
    void makeLessonMenu();
    void openTemplate(TemplateRecipe recipe);
    void importBidsFolder(const QString& folder, bool startsAnew);
    void importFiles(const QStringList& paths);
    void save(bool askForPath, const std::function<void()>& then = {});
    void remember(const QString& path);
    void listRecent();
    [[nodiscard]] QString startFolder();

    Session& session_;
    QWidget* window_;
    QAction* addFiles_;
    QList<QAction*> beginnings_;
    QMenu* templates_;
    QMenu* recent_;
    QMenu* lessons_ = nullptr;
    std::shared_ptr<QString>
        fileStamp_; ///< Of the study file as it was opened or saved. Only saver_ touches its value.
    Recovery recovery_;
    Runner recoverer_{Priority::visible};
    Runner opener_{Priority::visible};
    Runner saver_{Priority::visible};
    Runner exporter_{Priority::background};
};

} // namespace voxicon
