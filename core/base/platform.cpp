#include "core/base/platform.h"

#include <QProcess>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace voxicon {

#ifdef Q_OS_WIN

bool errorsGoToTerminal() { return _isatty(_fileno(stderr)) != 0; }

void surviveFileSizeLimits() {}

// No process can be replaced here, but Ctrl+C reaches both.
void becomeProgram(const QString& program, const QStringList& arguments) {
    if (const int status = QProcess::execute(program, arguments); status != -2)
        std::exit(status);
}

#else

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

void surviveFileSizeLimits() { std::ignore = std::signal(SIGXFSZ, SIG_IGN); }

void becomeProgram(const QString& program, const QStringList& arguments) {
    QByteArrayList words{program.toUtf8()};
    for (const QString& argument : arguments)
        words << argument.toUtf8();
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers[0], pointers.data());
}

#endif

} // namespace voxicon
