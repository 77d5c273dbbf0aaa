#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/pipeline/results/group_files.h"

namespace voxicon {

void addGroupCommand(CLI::App& program) {
    using Words = std::vector<std::string>;
    const auto request = std::make_shared<GroupRequest>();
    const auto into = [request](QStringList GroupRequest::* list) {
        return [request, list](const Words& paths) {
            for (const std::string& path : paths)
                (*request).*list << QString::fromStdString(path);
        };
    };
    CLI::App& command = addCommand(program, "group", Tr::tr("Test maps over participants, by TFCE and sign flips"),
                                   [=] { return testMapFiles(*request); });
    command
        .add_option_function<Words>("MAP", into(&GroupRequest::maps),
                                    Tr::tr("One image for each participant, all on one grid").toStdString())
        ->required();
    command
        .add_option_function<std::string>(
            "--out", [=](const std::string& folder) { request->folder = QString::fromStdString(folder); },
            Tr::tr("Where to write").toStdString())
        ->required();
    command.add_option("--chance", request->chance,
                       Tr::tr("What the maps would hold on noise, such as 0.5; by default 0").toStdString());
    command
        .add_option("--permutations", request->permutations,
                    Tr::tr("How many sign flips or regroupings; by default 1000").toStdString())
        ->check(CLI::Range(1, limits::permutations));
    command.add_option_function<Words>(
        "--against", into(&GroupRequest::against),
        Tr::tr("The maps of a second group, to test the difference from it").toStdString());
    command.add_flag("--two-sided", request->twoSided, Tr::tr("Also find what is below chance").toStdString());
    command.add_option("--seed", request->seed, Tr::tr("The same seed gives the same shuffles.").toStdString());
}

} // namespace voxicon
