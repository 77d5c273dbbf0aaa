#include "app/cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only if reporting an error fails too
    using namespace voxicon;
    const QCoreApplication application(argc, argv);
    return runProgram(argc, argv, [](CLI::App& program) {
        addClusterCommands(program);
        addStudyCommands(program);
        addStatsCommand(program);
        addGroupCommand(program);
        addModelCommands(program);
    });
}
