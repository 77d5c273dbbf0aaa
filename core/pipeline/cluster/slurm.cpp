#include "core/pipeline/cluster/slurm.h"

#include "core/base/matrix.h"
#include "core/io/files.h"
#include "core/pipeline/cluster/shards.h"
#include "core/pipeline/study_file.h"
#include "core/study/model_grid.h"

#include <QProcess>
#include <QRegularExpression>

namespace voxicon {
namespace {

QString quoted(QStringList words) {
    for (QString& word : words)
        word = '\'' + word.replace('\'', "'\\''") + '\'';
    return words.join(' ');
}

QString sbatch(const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("sbatch", arguments);
    if (!process.waitForFinished(-1))
        throw Error(Tr::tr("sbatch cannot be started. Submit from a machine of the cluster, or use --dry-run"));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(
            fill(Tr::tr("Slurm refused the job: %1"), QString::fromUtf8(process.readAllStandardError()).simplified()));
    // A site may print a banner first.
    static const QRegularExpression idLine(R"(^(?:Submitted batch job )?(\d+)(;\S+)?\s*$)",
                                           QRegularExpression::MultilineOption);
    const QString output = QString::fromUtf8(process.readAllStandardOutput());
    QString id;
    for (const QRegularExpressionMatch& match : idLine.globalMatch(output))
        id = match.captured(1);
    if (id.isEmpty())
        throw Error(fill(Tr::tr("sbatch gave no job id: %1"), output.simplified().left(300)));
    return id;
}

/// Slurm's default limit for an index.
constexpr int longestArray = 1000;

/// With fewer, loading the study would take longer than flipping their signs.
constexpr int mapsPerTask = 4;

/// At the least, since layers and components add more.
int groupMapsOf(const Study& study) {
    int maps = 0;
    for (const Analysis& analysis : study.analyses)
        if (analysis.searchlight.radius && study.participants.size() > 1)
            maps += analysis.models.empty() ? count(expandModels(study)) : count(analysis.models);
    return maps;
}

/// For each offset from the shards' numbers to an array's indices, those indices, such as 1-4,7-7.
std::map<int, QStringList> arraysOf(std::span<const int> shards) {
    std::map<int, QStringList> arrays;
    for (int first = 0, end = 1; first < count(shards); first = end++) {
        const int offset = (shards[first] - 1) / longestArray * longestArray;
        while (end < count(shards) && shards[end] == shards[end - 1] + 1 && shards[end] <= offset + longestArray)
            ++end;
        arrays[offset] << fill("%1-%2", shards[first] - offset, shards[end - 1] - offset);
    }
    return arrays;
}

/// Voxicon chooses the indices. Of the user's --array, only the limit on tasks at a time, such as %4, is kept.
QString takeThrottle(QStringList& options) {
    static const QRegularExpression array("(--array|-a)([= %\\d].*)?");
    QString throttle;
    for (qsizetype at = options.indexOf(array); at >= 0; at = options.indexOf(array)) {
        QString option = options.takeAt(at);
        if ((option == "--array" || option == "-a") && at < options.size())
            option = options.takeAt(at);
        throttle = option.contains('%') ? '%' + option.section('%', 1) : throttle;
    }
    return throttle;
}

} // namespace

QStringList submitToSlurm(const Submission& submission, Cache& cache) {
    const QString studyPath = QFileInfo(submission.study).absoluteFilePath();
    const QString folder = QDir(submission.folder).absolutePath();
    const Study study = readStudy(studyPath);
    for (const QString& file : inputFiles(study)) // now, and not after a wait in the queue
        if (!QFileInfo::exists(file))
            inFile(file, [&] { const InputStream missing(file); });
    QStringList lines;
    QStringList earlier;
    QStringList options = submission.options;
    const QString throttle = takeThrottle(options);
    const auto submit = [&](const QString& name, const QStringList& command, int shards, std::span<const int> wanted) {
        // Paths and options stay out of #SBATCH lines, which have no quoting.
        const QString script = name + ".sh";
        writeFile(folder + "/slurm/" + script,
                  fill("#!/bin/sh\n#SBATCH --job-name=voxicon-%1\n#SBATCH --cpus-per-task=%2\nexec %3 --threads %2%4\n",
                       name, submission.cpus, quoted(QStringList{QCoreApplication::applicationFilePath()} + command),
                       shards > 0 ? fill(" --shard \"$((SLURM_ARRAY_TASK_ID + ${1:-0}))/%1\"", shards) : QString())
                      .toUtf8());
        const QString log =
            QString(folder).replace('%', "%%") + "/slurm/" + name + (shards > 0 ? "-%A_%a.log" : "-%j.log");
        const QStringList awaited = std::exchange(earlier, {});
        for (const auto& [offset, ranges] : shards > 0 ? arraysOf(wanted) : std::map<int, QStringList>{{0, {}}}) {
            QStringList arguments = QStringList{"--parsable", "--output=" + log} + options;
            if (shards > 0)
                arguments << "--array=" + ranges.join(',') + throttle;
            if (!awaited.empty())
                arguments << "--dependency=afterok:" + awaited.join(':') << "--kill-on-invalid-dep=yes";
            arguments << script << QStringList(offset > 0 ? 1 : 0, toText(offset));
            earlier << (submission.dryRun ? name.toUpper() : sbatch(arguments, folder + "/slurm"));
            lines << name + '\t' + (submission.dryRun ? "sbatch " + quoted(arguments) : earlier.last());
        }
    };
    const std::vector<int> unfinished = unfinishedShards(study, folder, submission.shards, cache);
    if (!unfinished.empty() &&
        std::ranges::any_of(study.participants, [](const Participant& one) { return !one.runs.empty(); })) {
        const int shards = std::min(submission.shards, count(study.participants));
        submit("prepare", {"prepare", studyPath, "--out", folder}, shards, slice(indices(shards + 1), 1, shards));
    }
    if (!unfinished.empty())
        submit("run", {"run", studyPath, "--out", folder}, submission.shards, unfinished);
    if (const int shards = std::min(submission.shards, groupMapsOf(study) / mapsPerTask); shards > 1)
        submit("test", {"merge", folder}, shards, slice(indices(shards + 1), 1, shards));
    submit("merge", {"merge", folder}, 0, {});
    return lines;
}

} // namespace voxicon
