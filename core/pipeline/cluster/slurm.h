#pragma once

#include "core/io/cache.h"

#include <QStringList>

namespace voxicon {

struct Submission {
    QString study;
    QString folder;
    int shards = 8;
    int cpus = 1;
    QStringList options{}; ///< For sbatch, such as --time=2:00:00.
    bool dryRun = false;
};

/// Writes scripts into DIR/slurm, and submits an array of the unfinished shards with a merge that waits for it.
/// Returns a line for each job: its name and its id, or in a dry run the command.
[[nodiscard]] QStringList submitToSlurm(const Submission& submission, Cache& cache);

} // namespace voxicon
