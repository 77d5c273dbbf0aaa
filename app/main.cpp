#include "app/window/shell/file_menu.h"
#include "app/window/shell/last_visit.h"
#include "app/window/shell/main_window.h"
#include "core/base/language.h"
#include "core/base/platform.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace voxicon;
    QApplication application(argc, argv);
    QApplication::setOrganizationName("voxicon");
    QApplication::setApplicationName("voxicon");
    QApplication::setApplicationDisplayName("Voxicon");
    QApplication::setApplicationVersion(VOXICON_VERSION);
    QApplication::setWindowIcon(QIcon(resourcePath("voxicon.svg")));
    QGuiApplication::setDesktopFileName("voxicon");
    surviveFileSizeLimits();
    installLanguage();
    applyTheme(application);

    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "FILE",
        Tr::tr("A study, or images and tables to make one from. Without any, the last study or the demo opens."),
        "[FILE…]");
    arguments.process(application);

    MainWindow window;
    restoreLayout(window);
    if (!arguments.positionalArguments().empty())
        window.fileMenu().openPaths(arguments.positionalArguments());
    else if (!reopenLastStudy(window.session(), window.files()))
        window.files().openDemo();
    window.show();
    // Files to import bring a dialog of their own, and the unsaved changes wait for the next start.
    if (std::ranges::all_of(arguments.positionalArguments(),
                            [](const QString& path) { return hasEnding(path, {".voxicon"}); }))
        window.files().offerRecovery();
    return QApplication::exec();
}
