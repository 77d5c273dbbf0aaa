#include "core/base/resources.h"
#include "tests/benchmarks/benchmarks.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDateTime>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#include <iostream>

namespace voxicon::bench {

void report(const QString& what, double value, const QString& unit, const QString& target) {
    std::cout << fill("%1 %2 %3 %4", what.leftJustified(60),
                      QString::number(value, 'f', value < 10 ? 2 : 1).rightJustified(8), unit.leftJustified(3),
                      target.isEmpty() ? target : "target " + target)
                     .toStdString()
              << '\n'
              << std::flush;
}

double peakMegabytes() {

#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#else
    return notAvailable;
#endif
}

} // namespace voxicon::bench

int main(int argc, char** argv) {
    using namespace voxicon::bench;
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    if (qEnvironmentVariableIsEmpty("VOXICON_HOME"))
        qputenv("VOXICON_HOME", voxicon::cachePath("benchmarks").toUtf8());
    voxicon::applyTheme(application);
    const std::vector<std::pair<QString, void (*)()>> benchmarks{{"prepare", prepareDemo},
                                                                 {"launch", launch},
                                                                 {"drag", drag},
                                                                 {"design", confoundedDesign},
                                                                 {"tfce", groupMaps},
                                                                 {"study1", wholeStudyOne},
                                                                 {"regression", regressionMethods},
                                                                 {"wide", wideRegression},
                                                                 {"ridge", largeRidge},
                                                                 {"encoding", liveEncoding},
                                                                 {"story", largeStory},
                                                                 {"classify", classifiers},
                                                                 {"transformer", transformerPass},
                                                                 {"vectors", vectorFile},
                                                                 {"corpus", corpus},
                                                                 {"searchlight", largeSearchlight},
                                                                 {"lstm", lstmEpoch},
                                                                 {"raw", rawRuns},
                                                                 {"templates", templates},
                                                                 {"scale", scale},
                                                                 {"surface", surfaces},
                                                                 {"heavy", heavyJobs}};
    // Each has a process of its own, so that its peak memory is its own.
    for (const auto& [name, run] : benchmarks) {
        if (argc > 1 && name == argv[1])
            run();
        else if (argc == 1 && (qputenv(startVariable, QByteArray::number(QDateTime::currentMSecsSinceEpoch())),
                               QProcess::execute(QApplication::applicationFilePath(), {name}) != 0))
            return 1;
    }
    return 0;
}
