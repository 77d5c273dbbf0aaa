#include "app/window/shell/last_visit.h"

#include "app/session/bookmarks.h"
#include "core/base/resources.h"
#include "core/study/setting.h"

#include <QRegularExpression>
#include <QSplitter>
#include <nlohmann/json.hpp>

namespace voxicon {
namespace {

QList<QSplitter*> splittersOf(const QWidget& window) {
    return window.findChildren<QSplitter*>(QRegularExpression("^split\\."));
}

void showAsLeft(Session& session, const QByteArray& saved) {
    try {
        Bookmark bookmark;
        readSettings(settingsOf<Bookmark>(), &bookmark, parseJson(saved), {});
        applyBookmark(session, bookmark);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the study has changed, and opens as it does anew
    }
}

} // namespace

void rememberVisit(const QWidget& window, Session& session) {
    QSettings settings = userSettings();
    settings.beginGroup("lastVisit");
    if (!session.view().presenting && !session.view().inLesson) {
        settings.setValue("window", window.saveGeometry());
        for (const QSplitter* splitter : splittersOf(window))
            settings.setValue(splitter->objectName(), splitter->saveState());
    }
    const Bookmark bookmark = bookmarkOf(session, {});
    settings.setValue("study", session.document().needsPath() ? QString() : session.document().path());
    settings.setValue("view", QByteArray::fromStdString(writeSettings(settingsOf<Bookmark>(), &bookmark, {}).dump()));
}

void restoreLayout(QWidget& window) {
    QSettings settings = userSettings();
    settings.beginGroup("lastVisit");
    window.restoreGeometry(settings.value("window").toByteArray());
    for (QSplitter* splitter : splittersOf(window))
        splitter->restoreState(settings.value(splitter->objectName()).toByteArray());
}

bool reopenLastStudy(Session& session, StudyFiles& files) {
    const QString path = userSettings().value("lastVisit/study").toString();
    if (!QFileInfo(path).isFile())
        return false;
    auto* waiting = new QObject(&session);
    const auto onceLoaded = [&session, path, waiting, saved = userSettings().value("lastVisit/view").toByteArray()] {
        if (session.outdated() || session.document().path().isEmpty() || !session.workspace()->data)
            return;
        QObject::disconnect(&session, nullptr, waiting, nullptr);
        if (session.document().path() == path)
            showAsLeft(session, saved);
    };
    QObject::connect(&session, &Session::workspaceChanged, waiting, onceLoaded);
    files.open(path);
    return true;
}

} // namespace voxicon
