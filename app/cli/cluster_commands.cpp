// The commands that can be split into shards, and those that submit and merge them.

#include "app/cli/commands.h"
#include "core/data/raw/preparation.h"
#include "core/pipeline/cluster/shards.h"
#include "core/pipeline/cluster/slurm.h"
#include "core/pipeline/results/export_prepared.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/study_file.h"

#include <iostream>

namespace voxicon {
namespace {

void addShardOption(CLI::App& command, const std::shared_ptr<std::optional<Shard>>& shard, const QString& help) {
    command
        .add_option_function<std::string>(
            "--shard",
            [=](const std::string& text) {
                *shard = Shard::parse(QString::fromStdString(text));
                if (!*shard)
                    throw CLI::ValidationError(
                        "--shard",
                        fill(Tr::tr("expected I/N, such as 2/8, with I from 1 to N and N up to %1"), Shard::most)
                            .toStdString());
            },
            help.toStdString())
        ->type_name("I/N");
}

void addShardable(CLI::App& program, const char* name, const QString& help,
                  QStringList (*work)(const QString& study, const QString& out, std::optional<Shard>, Cache&)) {
    const auto shard = std::make_shared<std::optional<Shard>>();
    addShardOption(addStudyCommand(program, name, help,
                                   [=](const QString& study, const QString& out, Cache& cache) {
                                       return work(study, out, *shard, cache);
                                   }),
                   shard, Tr::tr("Do only one of N independent parts"));
}

void addSubmit(CLI::App& program) {
    const auto request = std::make_shared<Submission>();
    CLI::App& command = addStudyCommand(program, "submit", Tr::tr("Run a study as a Slurm job array"),
                                        [=](const QString& study, const QString& out, Cache& cache) {
                                            request->study = study;
                                            request->folder = out;
                                            std::cout << submitToSlurm(*request, cache).join('\n').toStdString()
                                                      << '\n';
                                            return QStringList();
                                        });
    command.add_option("--shards", request->shards, Tr::tr("How many parts").toStdString())
        ->check(CLI::Range(1, Shard::most))
        ->capture_default_str();
    command.add_option("--cpus", request->cpus, Tr::tr("Cores for each part").toStdString())
        ->check(CLI::Range(1, 4096))
        ->capture_default_str();
    command
        .add_option_function<std::vector<std::string>>(
            "--sbatch",
            [=](const std::vector<std::string>& options) {
                for (const std::string& option : options)
                    request->options << QString::fromStdString(option);
            },
            Tr::tr("An option for sbatch, as in --sbatch=--time=60; repeat it for more").toStdString())
        ->allow_extra_args(false);
    command.add_flag("--dry-run", request->dryRun,
                     Tr::tr("Write the scripts and print the commands, but submit nothing").toStdString());
}

} // namespace

void addClusterCommands(CLI::App& program) {
    addShardable(program, "run", Tr::tr("Run every analysis of a study"),
                 [](const QString& study, const QString& out, std::optional<Shard> shard, Cache& cache) {
                     return shard ? runShard(study, out, *shard, cache)
                                  : runStudy(readStudy(study), QFileInfo(study).absolutePath(), out, cache);
                 });
    addShardable(program, "prepare", Tr::tr("Write the patterns that raw runs give"),
                 [](const QString& study, const QString& out, std::optional<Shard> shard, Cache&) {
                     if (shard)
                         shareThrough(out);
                     return exportPrepared(readStudy(study), out,
                                           [&](int participant) { return shard.value_or(Shard{}).takes(participant); });
                 });
    const auto folder = std::make_shared<std::string>();
    const auto share = std::make_shared<std::optional<Shard>>();
    CLI::App& merge = addCommand(program, "merge", Tr::tr("Join the shards of a study into its results"), [=] {
        Cache cache;
        return mergeShards(QString::fromStdString(*folder), *share, cache);
    });
    merge.add_option("DIR", *folder, Tr::tr("The folder that the shards wrote into").toStdString())->required();
    addShardOption(merge, share, Tr::tr("Only test one of N parts of the group's maps, for the merge that follows"));
    addSubmit(program);
}

} // namespace voxicon
