#pragma once

// A study's work in independent parts. Each leaves its results in DIR/shards, and then a record that it is finished.

#include "core/io/cache.h"
#include "core/study/study.h"

namespace voxicon {

struct Shard {
    static constexpr int most = 10'000;

    int number = 1; ///< From 1.
    int of = 1;

    /// From text such as 2/8; nothing if it is not one.
    [[nodiscard]] static std::optional<Shard> parse(const QString& text);
    [[nodiscard]] bool takes(int unit) const { return unit % of == number - 1; }
};

[[nodiscard]] QString shardFolder(const QString& folder);

/// Keeps prepared runs there, so that shards on other machines need not prepare them again.
void shareThrough(const QString& folder);

/// Those of `shards` that have not been finished with the study and its files as they are now.
[[nodiscard]] std::vector<int> unfinishedShards(const Study& study, const QString& folder, int shards, Cache& cache);

// These return notes for the user.
QStringList runShard(const QString& studyPath, const QString& folder, Shard shard, Cache& cache);
/// Writes what runStudy would. Throws if a shard is missing or comes from other inputs. With a `share`, it only tests
/// that part of the group's maps, for the merge that follows.
QStringList mergeShards(const QString& folder, std::optional<Shard> share, Cache& cache);

/// The study file that the shards in `folder` come from; empty if there are none.
[[nodiscard]] QString studyOfShards(const QString& folder);

} // namespace voxicon
