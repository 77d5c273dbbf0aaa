// Work is stopped after ever longer delays, until it gets to its end. Whatever it leaves meanwhile must be whole.

#include "core/base/resources.h"
#include "core/data/raw/preparation.h"
#include "core/examples/raw_simulation.h"
#include "core/features/corpus/corpus.h"
#include "core/features/lstm/training.h"
#include "core/io/files.h"
#include "core/jobs/job.h"
#include "core/pipeline/results/export_prepared.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/study_file.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <future>
#include <set>

namespace voxicon::test {
namespace {

using namespace std::chrono_literals;

/// Does the work, and stops it after a delay. Returns whether it got to its end.
using Attempt = std::function<bool(const QString& out, std::chrono::microseconds delay)>;

std::set<std::pair<QString, QByteArray>> contentsOf(const Folder& folder, const QString& name) {
    std::set<std::pair<QString, QByteArray>> contents;
    QDir().mkpath(folder.path(name));
    for (const QString& path : filesWithin(folder.path(name)))
        contents.emplace(path.mid(folder.path(name).size()), readBytes(path, 1 << 30));
    return contents;
}

void verifyInterrupted(const Folder& folder, const Attempt& attempt, const std::function<void()>& forget = [] {}) {
    std::set<std::pair<QString, QByteArray>> seen;
    int stops = 0;
    for (std::chrono::microseconds delay = 0us; !attempt(folder.path("stopped"), delay);
         delay = delay * 3 / 2 + 200us, ++stops)
        seen.merge(contentsOf(folder, "stopped"));
    QCOMPARE_GT(stops, 0);
    forget();
    QDir(cachePath("prepared")).removeRecursively();
    QVERIFY(attempt(folder.path("whole"), 1h));
    const auto whole = contentsOf(folder, "whole");
    QVERIFY(!whole.empty() && contentsOf(folder, "stopped") == whole);
    for (const auto& file : seen)
        QVERIFY2(whole.contains(file), qPrintable(file.first));
}

Attempt cancelling(const std::function<void(const QString& out)>& work) {
    return [=](const QString& out, std::chrono::microseconds delay) {
        Job job;
        if (delay == 0us)
            job.cancel();
        std::future<void> done = std::async(std::launch::async, [&] { job.run([&] { work(out); }); });
        done.wait_for(delay);
        job.cancel();
        try {
            done.get();
            return true;
        } catch (const Cancelled&) {
            return false;
        }
    };
}

Study everyKindOfAnalysis(const Folder& folder) {
    Study study = simulateStudy(folder, {.participants = 3, .stimuli = 16});
    study.analyses[0].bootstrap = study.analyses[1].bootstrap = 200;
    study.analyses.push_back({.name = "pls", .method = "pls", .select = {.stability = 20}, .permutations = 3});
    study.analyses.push_back({.name = "map", .method = "rsa", .searchlight = {.radius = 6}, .permutations = 20});
    study.tests = {{.name = "t", .method = TestMethod::t, .factors = {"model"}}};
    return study;
}

class InterruptionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCancelledStudyLeavesNothingWrongInItsCache() {
        const Folder folder;
        const Study study = everyKindOfAnalysis(folder);
        std::optional<Cache> cache(std::in_place);
        cache->store.keepIn(folder.path("store"));
        verifyInterrupted(folder, cancelling([&](const QString& out) { runStudy(study, folder.path(), out, *cache); }),
                          [&] { cache.emplace(); });
    }

    void preparationCanBeCancelled() {
        const Folder folder;
        Random random(1);
        const std::array planted{PlantedSignal{.centre = {}, .features = noise(4, 4, random)}};
        Study study;
        study.participants = {
            writeSimulatedHead(folder.path("bids"), 0, {.runs = 1, .labels = words(4), .planted = planted})
                .participant};
        verifyInterrupted(
            folder, cancelling([&](const QString& out) { exportPrepared(study, out, [](int) { return true; }); }));
    }

    void theBuildersCanBeCancelled() {
        const Folder folder;
        const Path corpus{folder.write("c.txt", topicalCorpus(3000))};
        const Path pairs{folder.write("p.jsonl", orderPairs(200, 0))};
        verifyInterrupted(folder, cancelling([&](const QString& out) {
                              buildFromCorpus({.corpus = {corpus}, .dimensions = 4, .out = {out + "/c.vec"}});
                              trainLstm({.train = pairs, .epochs = 1, .out = {out + "/p.lstm"}},
                                        [](const TrainingPoint&) {});
                          }));
    }

    void aKilledRunLeavesOnlyWholeFiles() {
        const Folder folder;
        writeStudy(everyKindOfAnalysis(folder), folder.path("s.voxicon"));
        verifyInterrupted(folder, [&](const QString& out, std::chrono::microseconds delay) {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/voxicon-cli",
                          {"run", folder.path("s.voxicon"), "--out", out});
            if (process.waitForStarted() && !process.waitForFinished(static_cast<int>(delay / 1ms))) {
                process.kill();
                process.waitForFinished(-1);
            }
            return process.exitStatus() == QProcess::NormalExit;
        });
    }
};

VOXICON_SUITE(InterruptionTest)

} // namespace
} // namespace voxicon::test

#include "interruption_test.moc"
