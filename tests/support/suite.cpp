#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace voxicon::test {
namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), make).second;
}

int runSuites(QStringList arguments) {
    // Tests must not touch the user's own settings or cache.
    const QTemporaryDir home;
    qputenv("VOXICON_HOME", home.path().toUtf8());
    qputenv("VOXICON_LANGUAGE", "en");
    QLocale::setDefault(QLocale::c());
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = wanted.isEmpty() || suites().contains(wanted) ? 0 : 1;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures > 0 ? 1 : 0;
}

Error errorOf(const std::function<void()>& step) {
    try {
        step();
    } catch (const Error& error) {
        return error;
    }
    return Error("nothing was thrown");
}

} // namespace voxicon::test
