#include "core/base/matrix.h"
#include "core/io/cache.h"
#include "core/jobs/runner.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace voxicon::test {
namespace {

class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLowestIndexNamesTheError() {
        VERIFY_ERROR(parallelFor(1000, [](int index) { index % 100 == 7 ? throw Error(fill("<%1>", index)) : void(); }),
                     "<7>");
    }

    void aCancelledJobDeliversNothing() {
        Runner runner(Priority::background);
        QSemaphore started;
        QStringList delivered;
        runner.restart([&](const Runner::Post& post) {
            post([&] { delivered << "old"; });
            started.release();
            while (true)
                parallelFor(8, [](int) {});
        });
        started.acquire();
        runner.restart([&](const Runner::Post& post) { post([&] { delivered << "new"; }); });
        QTRY_VERIFY(!runner.busy());
        QCOMPARE(delivered, QStringList{"new"});
    }

    void ofTheWaitingRequestsOnlyTheNewestRuns() {
        Runner runner(Priority::drag);
        std::vector<int> delivered;
        for (const int request : indices(5))
            runner.startNext(
                [&, request](const Runner::Post& post) { post([&, request] { delivered.push_back(request); }); });
        QTRY_VERIFY(!runner.busy());
        QCOMPARE(delivered, (std::vector{0, 4}));
    }

    void errorsReachTheOwner() {
        Runner runner(Priority::visible);
        QString message;
        connect(&runner, &Runner::failed, this, [&](const Error& error) { message = error.message; });
        runner.restart([](const Runner::Post&) { throw Error("bad"); });
        QTRY_COMPARE(message, "bad");
    }

    void nestedStepsShareTheProgress() {
        Job job;
        job.run([&] {
            Progress outer("outer", 4);
            outer.advance();
            outer.during(2, [&] {
                Progress inner("inner", 10);
                inner.advance(5);
                QCOMPARE(job.status().fraction, 0.5);
                QCOMPARE(job.status().activity, "outer");
            });
            QCOMPARE(job.status().fraction, 0.75);
        });
    }

    void waitingIsNotCountedAsWork() {
        QCOMPARE_LT(secondsOnFreeCores([] { parallelFor(2, [](int) { QTest::qSleep(200); }); }), 0.05);
    }

    void theCacheDropsOnlyWhatNobodyUses() {
        Cache cache(100);
        const auto held = cache.get("held", [] { return Matrix(10, 10); });
        for (const char* key : {"old", "newer", "newest"})
            cache.get(key, [] { return Matrix(3, 3); });
        QCOMPARE(cache.peek<Matrix>("held"), held);
        QVERIFY(!cache.peek<Matrix>("old") && cache.peek<Matrix>("newer"));
    }

    void manySmallEntriesStayNearTheLimit() {
        Cache cache(8000);
        for (int entry = 0; entry < 20'000; ++entry)
            cache.get(toText(entry), [] { return Matrix(1, 1); });
        const auto kept = std::ranges::count_if(
            indices(20'000), [&](int entry) { return cache.peek<Matrix>(toText(entry)) != nullptr; });
        QVERIFY2(kept >= 1000 && kept <= 1130, qPrintable(toText(kept)));
    }

    void enqueuedWorkAllRunsAndAnyFailureIsAMessage() {
        Runner runner(Priority::visible);
        QStringList log;
        connect(&runner, &Runner::failed, this, [&](const Error& error) { log << error.message; });
        runner.enqueue([](const Runner::Post&) { std::ignore = Matrix(1 << 25, 1 << 25); });
        runner.enqueue([](const Runner::Post&) { throw std::out_of_range("odd"); });
        runner.enqueue([&](const Runner::Post& post) { post([&] { log << "last"; }); });
        QTRY_COMPARE(log, (QStringList{"there is not enough memory", "odd", "last"}));
    }
};

VOXICON_SUITE(JobsTest)

} // namespace
} // namespace voxicon::test

#include "jobs_test.moc"
