#include "core/base/resources.h"

#include <QStandardPaths>

namespace voxicon {
namespace {

QString home() { return qEnvironmentVariable("VOXICON_HOME"); }

QString besideProgram(const QString& path) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + '/' + path);
}

QString userFolder(QStandardPaths::StandardLocation usual, const char* atHome) {
    return home().isEmpty() ? QStandardPaths::writableLocation(usual) + "/voxicon"
                            : QDir(home()).absoluteFilePath(atHome);
}

} // namespace

QString resourcePath(const QString& name) { return besideProgram("../share/voxicon/" + name); }

QString modulePath(const QString& name) { return besideProgram(VOXICON_MODULES "/" + name); }

QString cachePath(const QString& name) {
    return userFolder(QStandardPaths::GenericCacheLocation, "cache") + '/' + name;
}

QString statePath(const QString& name) {
    return userFolder(QStandardPaths::GenericStateLocation, "state") + '/' + name;
}

QSettings userSettings() {
    return home().isEmpty() ? QSettings("voxicon", "voxicon")
                            : QSettings(home() + "/settings.ini", QSettings::IniFormat);
}

} // namespace voxicon
