#include "app/cli/commands.h"
#include "app/report/report.h"
#include "core/base/limits.h"
#include "core/base/resources.h"
#include "core/io/files.h"
#include "core/pipeline/study_file.h"

#include <QApplication>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only if reporting an error fails too
    using namespace voxicon;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return runProgram(argc, argv, [](CLI::App& program) {
        addStudyCommand(program, "report", Tr::tr("Write a study's figures, tables and methods as one HTML file"),
                        [](const QString& study, const QString& out, Cache& cache) {
                            cache.store.keepIn(cachePath("results"), limits::storedResultBytes);
                            return writeReport(readStudy(study), QFileInfo(study).absolutePath(),
                                               hasEnding(out, {".html", ".htm"}) ? out : out + "/report.html", cache);
                        });
    });
}
