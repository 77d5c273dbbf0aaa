#include "app/cli/commands.h"
#include "core/base/current_error.h"
#include "core/base/language.h"
#include "core/base/platform.h"
#include "core/base/text.h"
#include "core/jobs/job.h"
#include "core/pipeline/results/merged_notes.h"

#include <CLI/CLI.hpp>

#include <condition_variable>

#include <iostream>
#include <thread>

namespace voxicon {
namespace {

enum ExitStatus { success = 0, badInput = 1, wrongUsage = 2 };

void report(const QString& kind, const QString& message) {
    std::cerr << fill("%1: %2", kind, message).toStdString() << '\n';
}

/// Rewrites one line of a terminal until it is told to stop.
void showProgress(const std::stop_token& stop, const Job& job) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleep;
    while (!sleep.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); })) {
        const JobStatus status = job.status();
        if (!status.activity.isEmpty())
            std::cerr << "\r\033[K"
                      << fill(Tr::tr("%1: %2%"), status.activity, qRound(100 * status.fraction)).toStdString();
    }
    std::cerr << "\r\033[K";
}

void runAsJob(int threads, const std::function<void()>& work) {
    const ThreadLimit limit(threads);
    Job job;
    const std::jthread progress = errorsGoToTerminal() ? std::jthread(showProgress, std::cref(job)) : std::jthread();
    job.run(work);
}

} // namespace

CLI::App& addCommand(CLI::App& program, const char* name, const QString& help,
                     const std::function<QStringList()>& work) {
    const auto threads = std::make_shared<int>(0);
    CLI::App& command = *program.add_subcommand(name, help.toStdString());
    command
        .add_option("--threads", *threads,
                    Tr::tr("How many threads to use; by default one for each core").toStdString())
        ->check(CLI::Range(1, 4096));
    command.callback([=] {
        QStringList notes;
        runAsJob(*threads, [&] { notes = work(); });
        for (const QString& note : mergedNotes(notes))
            report(Tr::tr("note"), note);
    });
    return command;
}

void addOptions(CLI::App& command, const std::vector<Setting>& settings, const QStringList& keys,
                const std::shared_ptr<Json>& given) {
    using enum Setting::Type;
    for (const Setting& setting : settings) {
        if (!keys.empty() && !keys.contains(setting.key))
            continue;
        const std::string key = setting.key.toStdString();
        const auto store = [=](const auto& value) { (*given)[key] = value; };
        const std::string help = (setting.help.isEmpty() ? setting.label : setting.help).toStdString();
        CLI::Option* option = nullptr;
        switch (setting.type) {
        case flag: option = command.add_flag_callback("--" + key, [=] { store(true); }, help); break;
        case integer: option = command.add_option_function<int>("--" + key, store, help); break;
        case number: option = command.add_option_function<double>("--" + key, store, help); break;
        case files:
        case texts: option = command.add_option_function<std::vector<std::string>>("--" + key, store, help); break;
        default: option = command.add_option_function<std::string>("--" + key, store, help);
        }
        option->required(setting.isRequired);
        std::vector<std::string> choices;
        for (const Choice& one : setting.choices)
            if (!one.name.isEmpty())
                choices.push_back(one.name.toStdString());
        if (!choices.empty())
            option->check(CLI::IsMember(choices));
    }
}

int runProgram(int argc, char** argv, const std::function<void(CLI::App&)>& addCommands) {
    surviveFileSizeLimits();
    try {
        installLanguage();
        CLI::App app(Tr::tr("Voxicon: which model of meaning explains which part of the brain").toStdString(),
                     "voxicon-cli");
        app.set_version_flag("--version", VOXICON_VERSION);
        app.require_subcommand(1);
        addCommands(app);
        try {
            app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            if (app.exit(error) != 0)
                return wrongUsage;
        }
        if (!std::cout.flush())
            throw Error(fill(Tr::tr("standard output cannot be written (%1)"), qt_error_string()));
        return success;
    } catch (...) {
        report(Tr::tr("error"), currentError().message);
    }
    return badInput;
}

CLI::App& addStudyCommand(CLI::App& program, const char* name, const QString& help, const StudyWork& work) {
    const auto study = std::make_shared<std::string>();
    const auto out = std::make_shared<std::string>();
    CLI::App& command = addCommand(program, name, help, [=] {
        Cache cache;
        return work(QString::fromStdString(*study), QString::fromStdString(*out), cache);
    });
    command.add_option("STUDY", *study, Tr::tr("The .voxicon file").toStdString())->required();
    command.add_option("--out", *out, Tr::tr("Where to write").toStdString())->required();
    return command;
}

} // namespace voxicon
