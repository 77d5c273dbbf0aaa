#include "app/session/bookmarks.h"
#include "app/window/results/search_correction.h"
#include "app/window/shell/file_menu.h"
#include "core/base/ranks.h"
#include "core/examples/demo.h"
#include "core/examples/simulation.h"
#include "core/io/tsv_writer.h"
#include "core/pipeline/study_file.h"
#include "core/space/mitchell_grid.h"
#include "tests/app/driver.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/numpy_files.h"

#include "core/methods/searchlight/searchlight.h"
#include "tests/support/surfaces.h"
#include "widgets/brain/surface_view.h"

#include <QRandomGenerator>

#include <QLabel>
#include <QTest>

namespace voxicon::bench {
namespace {

/// Runs the event loop until `done`, which is asked whenever either analysis has news.
void waitFor(Session& session, const std::function<bool()>& done) {
    QEventLoop loop;
    for (int chart = 0; chart < View::charts; ++chart)
        QObject::connect(&session.live(chart), &LiveAnalysis::changed, &loop, [&] { done() ? loop.quit() : void(); });
    if (!done())
        loop.exec();
}

bool scoresAreCurrent(Session& session) {
    return std::ranges::all_of(std::array{0, 1}, [&](int chart) {
        return session.live(chart).current() &&
               (session.live(chart).result() != nullptr || session.view().analyses[chart].isEmpty()) &&
               session.live(0).result() != nullptr;
    });
}

/// The longest time for which the event loop has not run.
class StallMeter {
public:
    StallMeter() {
        since_.start();
        QObject::connect(&tick_, &QTimer::timeout, [this] {
            longest = std::max(longest, milliseconds(since_));
            since_.start();
        });
        tick_.setTimerType(Qt::PreciseTimer);
        tick_.start(1);
    }
    double longest = 0;

private:
    QElapsedTimer since_;
    QTimer tick_;
};

void pause(int duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Until every figure on show is current, and so is the table.
void waitForPage(const QWidget& window) {
    const auto working = [](const QWidget* widget) {
        const auto* view = qobject_cast<const FigureView*>(widget);
        const auto* label = qobject_cast<const QLabel*>(widget);
        return widget->isVisible() && ((view != nullptr && (view->stale() || view->figure().message == "Working…")) ||
                                       (label != nullptr && label->text() == "Working…"));
    };
    do
        pause(5);
    while (std::ranges::any_of(window.findChildren<QWidget*>(), working));
    pause(5);
}

/// Milliseconds from each of `total` clicks in the axial slice to all scores. `painted` gets those until they
/// are on the screen.
std::vector<float> moveSphere(test::Driver& user, int total, std::vector<float>* painted = nullptr) {
    Session& session = user.window.session();
    auto& axial = user.find<SliceView>("slice2");
    std::vector<float> moves;
    QElapsedTimer timer;
    for (int move = 0; move < total; ++move) {
        const QPoint pixel = axial.pixelAt({{42 * std::cos(move / 9.0), -30 + 42 * std::sin(move / 9.0), 0}}).toPoint();
        timer.start();
        QTest::mouseClick(&axial, Qt::LeftButton, {}, pixel);
        waitFor(session, [&] { return scoresAreCurrent(session); });
        moves.push_back(static_cast<float>(milliseconds(timer)));
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        if (painted != nullptr)
            painted->push_back(static_cast<float>(milliseconds(timer)));
        pause(std::max(1, 16 - qRound(milliseconds(timer))));
    }
    return moves;
}

} // namespace

void timeWindow(const QString& name, const test::Folder& folder, const Study& study, bool everyPage) {
    test::Driver user;
    Session& session = user.window.session();
    const auto time = [&](const QString& what, const std::function<void()>& work) {
        const StallMeter stalls;
        report(name + ", window: " + what, secondsFor(work), "s");
        report("  longest stall of the GUI thread", stalls.longest, "ms", "50");
    };
    time("open", [&] {
        writeStudy(study, folder.path("study.voxicon"));
        user.window.fileMenu().openPaths({folder.path("study.voxicon")});
        waitFor(session, [&] { return scoresAreCurrent(session); });
    });
    time("20 moves of the sphere", [&] {
        report("  from a move to its first scores, median", percentile(moveSphere(user, 20), 0.5), "ms", "100");
    });
    if (!everyPage)
        return;
    for (const char* tab : {"chance", "compare", "words", "pairs", "sides", "table"}) {
        time(tab, [&] {
            applyBookmark(session, {.tab = tab});
            waitForPage(user.window);
        });
    }
    for (const Mode mode : {Mode::statistics, Mode::present}) {
        time(mode == Mode::present ? "present" : "statistics", [&] {
            session.changeView([&](View& view) { view.mode = mode; });
            waitForPage(user.window);
        });
    }
}

void surfaces() {
    const auto drag = [](const QString& what, const test::Folder& folder, const Study& study) {
        test::Driver user;
        user.open(folder, study);
        user.showTab("Surface");
        user.settle();
        auto& view = user.find<SurfaceView>("surface");
        Session& session = user.window.session();
        std::vector<float> moves;
        for (int move = 0; move < 200; ++move) {
            const QPointF around(0.25 + 0.08 * std::cos(move / 9.0), 0.3 + 0.08 * std::sin(move / 9.0));
            moves.push_back(static_cast<float>(
                1000 * secondsFor([&] {
                    QTest::mouseClick(&view, Qt::LeftButton, {},
                                      QPointF(around.x() * view.width(), around.y() * view.height()).toPoint());
                    waitFor(session, [&] { return scoresAreCurrent(session); });
                    view.repaint();
                })));
            pause(8);
        }
        report(what + ": a move, scored and on the surface, p95", percentile(moves, 0.95), "ms", "16");
    };
    const test::Folder folder;
    drag("The demo", folder, readStudy(cachedDemo()));
    const Study study = test::surfaceStudy(folder, test::foldedSheets(173, 172, 1.6),
                                           [](int vertex) { return vertex < 5000; }, {.stimuli = 60});
    drag("59,512 vertices", folder, study);
    Cache cache;
    const Search search{planAnalysis(loadDataset(study, cache), 0, cache), 0, 10, {0}, 0};
    report("  RSA searchlight, 60 stimuli, 10 mm", secondsFor([&] { std::ignore = runSearch(search); }), "s", "2");
}

void prepareDemo() {
    const test::Folder folder;
    report("Simulating the demo, as on the first launch", secondsFor([&] { writeDemo(folder.path()); }), "s");
    cachedDemo();
}

void launch() {
    const QByteArray given = qgetenv(startVariable);
    const qint64 start = given.isEmpty() ? QDateTime::currentMSecsSinceEpoch() : given.toLongLong();
    test::Driver user;
    const StallMeter stalls;
    user.window.files().openDemo();
    waitFor(user.window.session(), [&] { return scoresAreCurrent(user.window.session()); });
    pause(1);
    report("Second launch, until the demo's scores show",
           static_cast<double>(QDateTime::currentMSecsSinceEpoch() - start) / 1000, "s", "1");
    report("  longest stall of the GUI thread", stalls.longest, "ms", "50");
}

void confoundedDesign() {
    const test::Folder folder;
    Study study = readStudy(cachedDemo());
    putInBlocks(study, folder);
    test::Driver user;
    user.open(folder, study);
    Session& session = user.window.session();
    for (const char* analysis : {"decoding", "rsa"}) {
        session.showAnalysis(analysis);
        std::vector<float> waits;
        for (int move = 0; move < 10; ++move) {
            user.settle();
            QElapsedTimer timer;
            timer.start();
            session.moveSphere({{-40.0 + 3 * move, -50, 0}}, 12);
            waitFor(session, [&] {
                return session.leading().current() && !std::isnan(user.score().design.p + user.score().p());
            });
            waits.push_back(static_cast<float>(milliseconds(timer)));
        }
        report(fill("Demo in blocks, %1: from a move to the chosen model's p", analysis), percentile(waits, 0.5), "ms",
               "300");
    }
}

void liveEncoding() {
    constexpr int stimuli = 384;
    const test::Folder folder;
    Random random(QRandomGenerator::global()->generate()); // so that nothing comes from the disk
    const std::array nothing{PlantedSignal{.centre = {}, .strength = 0, .features = test::noise(stimuli, 1, random)}};
    Study study;
    study.participants = writeSimulatedParticipants(
        folder.path(),
        {.grid = mitchellGrid(), .participants = 9, .runs = 1, .labels = test::words(stimuli), .planted = nothing});
    study.models = {{.name = "lm",
                     .features = {folder.write(
                         "lm.npy", test::npyOf(test::noise(12 * stimuli, 768, random).values(), "12, 384, 768"))},
                     .labels = {folder.write("labels.txt", test::words(stimuli).join('\n').toUtf8())}}};
    study.regions = {{.name = "sphere", .sphere = Sphere{.center = {{-34, -48, -16}}}}};
    study.analyses = {{.name = "encoding", .method = "encoding"}};
    writeStudy(study, folder.path("study.voxicon"));
    test::Driver user;
    Session& session = user.window.session();
    QElapsedTimer timer;
    timer.start();
    user.window.fileMenu().openPaths({folder.path("study.voxicon")});
    waitFor(session, [&] { return session.leading().busy(); });
    report("9 participants, 384 stimuli, 12 layers of 768: reading", milliseconds(timer) / 1000, "s");
    timer.start();
    waitFor(session, [&] { return session.leading().result() != nullptr; });
    report("  from there to the first scores", milliseconds(timer) / 1000, "s", "2");
    for (const SearchCorrection* correction : user.window.findChildren<SearchCorrection*>())
        delete correction;
    while (session.leading().mapping().busy())
        pause(50);
    report("  and to every voxel's", milliseconds(timer) / 1000, "s");
    session.changeView([](View& view) { view.page = Page::layers; });
    user.settle();
    const std::vector<float> moves = moveSphere(user, 200);
    report("  from a move to all scores: median", percentile(moves, 0.5), "ms");
    report("  95th percentile", percentile(moves, 0.95), "ms", "16");
    report("  peak memory", peakMegabytes(), "MB", "2000");
}

void drag() {
    const test::Folder folder;
    Study study = readStudy(cachedDemo());
    addRandomModels(study, folder, 36);
    test::Driver user;
    user.open(folder, study);
    Session& session = user.window.session();
    for (const SearchCorrection* correction : user.window.findChildren<SearchCorrection*>())
        delete correction; // it would start a search of its own, or not, by its estimate
    const StallMeter stalls;
    const auto timeMoves = [&](const QString& what, const QString& target) {
        user.settle();
        std::vector<float> painted;
        const std::vector<float> moves = moveSphere(user, 300, &painted);
        report(what + ": median", percentile(moves, 0.5), "ms");
        report("  95th percentile", percentile(moves, 0.95), "ms", target);
        report("  until the window is painted: median", percentile(painted, 0.5), "ms");
        report("  95th percentile", percentile(painted, 0.95), "ms");
    };
    timeMoves("9 participants, 36 models, 12 mm, from a move to all scores", "12");
    {
        Runner searcher(Priority::background);
        searcher.restart(
            [search = Search{session.live(0).plan(), {}, 12, {0}, Search::usualShuffles}](const Runner::Post&) {
                for (;;)
                    std::ignore = runSearch(search);
            });
        timeMoves("The same while a search runs", "16");
    }
    user.settle();

    const AnalysisPlan& plan = *session.live(0).plan();
    std::vector<float> tests;
    QElapsedTimer timer;
    for (int model = 0; model < 36; ++model) {
        std::array results{measureRegion(plan, session.region(), *session.cache())};
        scoreRegions(plan, results);
        timer.start();
        addShuffles(plan, results, std::array{model}, 1000, true);
        tests.push_back(static_cast<float>(milliseconds(timer)));
        if (model == 0)
            report("  longest stall of the GUI thread", stalls.longest, "ms", "50");
    }
    report("  1,000 shuffles of one model for everyone, median", percentile(tests, 0.5), "ms", "20");
    double megabytes = 0;
    for (const auto& patterns : plan.data->patterns)
        megabytes += static_cast<double>(patterns->bytes()) / 1e6;
    report("  peak memory", peakMegabytes(), "MB", toText(qRound(1.5 * megabytes + 300)));
}

} // namespace voxicon::bench
