#include "core/cluster/slurm.h"

#include "core/base/matrix.h"
#include "core/cluster/shards.h"
#include "core/io/files.h"
#include "core/study/study_file.h"

#include <QProcess>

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
    return QString::fromUtf8(process.readAllStandardOutput()).section(';', 0, 0).trimmed();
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
    QString last;
    const auto submit = [&](const QString& name, const QStringList& command, int shards, const QString& array) {
        // Paths and options stay out of #SBATCH lines, which have no quoting.
        const QString script = name + ".sh";
        writeFile(folder + "/slurm/" + script,
                  fill("#!/bin/sh\n#SBATCH --job-name=voxicon-%1\n#SBATCH --cpus-per-task=%2\nexec %3 --threads %2%4\n",
                       name, submission.cpus, quoted(QStringList{QCoreApplication::applicationFilePath()} + command),
                       shards > 0 ? fill(" --shard \"$SLURM_ARRAY_TASK_ID/%1\"", shards) : QString())
                      .toUtf8());
        const QString log =
            QString(folder).replace('%', "%%") + "/slurm/" + name + (shards > 0 ? "-%A_%a.log" : "-%j.log");
        QStringList arguments = QStringList{"--parsable", "--output=" + log} + submission.options;
        if (shards > 0)
            arguments << "--array=" + array;
        if (!last.isEmpty())
            arguments << "--dependency=afterok:" + last << "--kill-on-invalid-dep=yes";
        arguments << script;
        last = submission.dryRun ? name.toUpper() : sbatch(arguments, folder + "/slurm");
        lines << name + '\t' + (submission.dryRun ? "sbatch " + quoted(arguments) : last);
    };
    const std::vector<int> unfinished = unfinishedShards(study, folder, submission.shards, cache);
    QStringList ranges;
    for (int first = 0, end = 1; first < count(unfinished); first = end++) {
        while (end < count(unfinished) && unfinished[end] == unfinished[end - 1] + 1)
            ++end;
        ranges << fill("%1-%2", unfinished[first], unfinished[end - 1]);
    }
    if (!ranges.empty() &&
        std::ranges::any_of(study.participants, [](const Participant& one) { return !one.runs.empty(); })) {
        const int shards = std::min(submission.shards, count(study.participants));
        submit("prepare", {"prepare", studyPath, "--out", folder}, shards, fill("1-%1", shards));
    }
    if (!ranges.empty())
        submit("run", {"run", studyPath, "--out", folder}, submission.shards, ranges.join(','));
    submit("merge", {"merge", folder}, 0, {});
    return lines;
}

} // namespace voxicon
