#include "app/cli/commands.h"
#include "core/base/platform.h"
#include "core/examples/demo.h"
#include "core/examples/story_demo.h"
#include "core/examples/templates.h"
#include "core/pipeline/results/export_features.h"
#include "core/pipeline/study_file.h"
#include "core/study/schema.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace voxicon {
namespace {

void addReport(CLI::App& program) {
    program
        .add_subcommand("report", Tr::tr("Write a study's figures, tables and methods as one HTML file").toStdString())
        ->prefix_command()
        ->set_help_flag();
    program.get_subcommand("report")->callback([] {
        becomeProgram(QCoreApplication::applicationDirPath() + "/voxicon-report", QCoreApplication::arguments().mid(1));
        throw Error(
            fill(Tr::tr("a part of Voxicon cannot be loaded. Install it again. %1"), QString("voxicon-report")));
    });
}

void addDemo(CLI::App& program) {
    const auto folder = std::make_shared<std::string>();
    const auto seed = std::make_shared<int>(0);
    const auto isStory = std::make_shared<bool>(false);
    CLI::App& command = addCommand(program, "demo", Tr::tr("Write the simulated demo as an ordinary study"), [=] {
        QStringList notes;
        std::cout
            << (*isStory ? writeStoryDemo : writeDemo)(QString::fromStdString(*folder), *seed, &notes).toStdString()
            << '\n';
        return notes;
    });
    command.add_option("DIR", *folder, Tr::tr("The folder for demo.voxicon and its files").toStdString())->required();
    command.add_option("--seed", *seed, Tr::tr("Another seed gives other noise").toStdString());
    command.add_flag("--story", *isStory, Tr::tr("Write the demo of a story, as story.voxicon").toStdString());
}

} // namespace

void addStudyCommands(CLI::App& program) {
    addStudyCommand(program, "features", Tr::tr("Write each model of a study as a table"),
                    [](const QString& study, const QString& out, Cache& cache) {
                        return exportFeatures(readStudy(study), out, cache);
                    });
    addImportCommand(program);
    addReport(program);
    addBuilder<TemplateRecipe>(program, "template", Tr::tr("Write one of the published studies"),
                               [](const TemplateRecipe& recipe) {
                                   Cache cache;
                                   return writeTemplate(recipe, cache);
                               });
    addDemo(program);
    addCommand(program, "schema", Tr::tr("Print the JSON Schema of the study file"), [] {
        std::cout << studySchema().dump(1) << '\n';
        return QStringList();
    });
}

} // namespace voxicon
