#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace voxicon::test {

struct Finished {
    int status = -1;
    QString output{};
    QString errors{};
};

inline Finished finish(QProcess& process) {
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {.status = process.exitCode(),
            .output = process.readAllStandardOutput(),
            .errors = process.readAllStandardError()};
}

inline Finished runCli(const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/voxicon-cli", arguments);
    return finish(process);
}

/// As typed into a shell in `folder`, with voxicon-cli on the path.
inline Finished runTyped(const QString& line, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start("sh", {"-c", line});
    return finish(process);
}

} // namespace voxicon::test
