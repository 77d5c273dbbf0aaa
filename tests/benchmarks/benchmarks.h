#pragma once

#include <QElapsedTimer>
#include <QString>

#include "core/base/text.h"
#include "tests/support/fixtures.h"

namespace voxicon::bench {

/// Holds the time, in milliseconds since 1970, just before a benchmark's process was started.
constexpr auto startVariable = "VOXICON_BENCH_START";

void report(const QString& what, double value, const QString& unit, const QString& target = {});
[[nodiscard]] double peakMegabytes();

[[nodiscard]] inline double milliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

[[nodiscard]] inline double secondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return milliseconds(timer) / 1000;
}

struct StudySize {
    QString name{};
    int stimuli = 60;
    int voxels = 20'000;
    int participants = 9;
    int models = 36;
    int runs = 2;
};

/// With one sphere as its region, and no analysis.
[[nodiscard]] Study simulatedStudy(const test::Folder& folder, const StudySize& size);

/// Gives the trials times as if each run had shown the stimuli five by five, as a category is in a block.
void putInBlocks(Study& study, const test::Folder& folder);

/// Brings the study to `total` models.
void addRandomModels(Study& study, const test::Folder& folder, int total);

/// Opens a study of two analyses, and goes through the window's pages.
void timeWindow(const QString& name, const test::Folder& folder, const Study& study, bool everyPage = true);

void prepareDemo();
void launch();
void drag();
void confoundedDesign();
void groupMaps();
void wholeStudyOne();
void regressionMethods();
void wideRegression();
void largeRidge();
void liveEncoding();
void largeStory();
void classifiers();
void transformerPass();
void vectorFile();
void corpus();
void largeSearchlight();
void surfaces();
void lstmEpoch();
void rawRuns();
void templates();
void scale();
void heavyJobs();

} // namespace voxicon::bench
