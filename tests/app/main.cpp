#include "tests/support/suite.h"
#include "widgets/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("VOXICON_TEST_PLATFORM", "offscreen").toUtf8());
    QApplication application(argc, argv);
    QApplication::setOrganizationName("voxicon");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    voxicon::applyTheme(application);
    return voxicon::test::runSuites(QApplication::arguments());
}
