// The jobs that take longest, each for one participant on one core; and the window with many stimuli.

#include "core/data/patterns/pattern_formats.h"
#include "core/examples/raw_simulation.h"
#include "core/jobs/job.h"
#include "core/jobs/memory_cache.h"
#include "core/methods/searchlight/searchlight.h"
#include "tests/benchmarks/benchmarks.h"

namespace voxicon::bench {
namespace {

/// Times one of `parts` in the middle of the brain, and scales that to `centres`.
void timeSearch(const QString& what, const StudySize& size, const Analysis& analysis, double radius, int parts,
                const QString& target) {
    const test::Folder folder;
    Study study = simulatedStudy(folder, size);
    study.analyses = {analysis};
    Cache cache;
    const Search search{.plan = planAnalysis(loadDataset(study, cache), 0, cache),
                        .participant = 0,
                        .radius = radius,
                        .models = {0},
                        .shuffles = analysis.permutations.value_or(0),
                        .part = parts / 2,
                        .parts = parts};
    const ThreadLimit one(1);
    SearchResult result{.centres = {}};
    const double seconds = secondsFor([&] { result = runSearch(search); });
    const auto scored = std::ranges::count_if(result.scores.values(), [](float score) { return !std::isnan(score); });
    report(what, seconds * size.voxels / static_cast<double>(scored), "s", target);
}

void kendall() {
    timeSearch("Kendall searchlight, 20,000 centres, 1,000 shuffles", {.participants = 1, .models = 1},
               {.name = "a", .method = "rsa", .compare = Compare::kendall, .permutations = 1000}, 9, 40, "60");
}

void plsSearchlight() {
    const StudySize size{.participants = 1, .models = 1};
    timeSearch("PLS searchlight, 20,000 centres, 60 stimuli", size, {.name = "a", .method = "pls"}, 9, 300, "180");
    timeSearch("  with 5 folds", size, {.name = "a", .method = "pls", .folds = 5}, 9, 8, "10");
}

void plsOfSentences() {
    const test::Folder folder;
    Study study = simulatedStudy(folder, {.stimuli = 384, .participants = 1, .models = 1, .runs = 6});
    const ThreadLimit one(1);
    const auto seconds = [&] { return secondsFor([&] { std::ignore = test::analyse(study); }); };
    study.analyses = {{.name = "a", .method = "pls"}};
    report("Leave-two-out PLS, 384 stimuli, one sphere", seconds(), "s", "10");
    study.regions.clear();
    study.analyses[0].select.stability = 500;
    report("  the 500 most stable of 20,000 voxels", seconds(), "s", "30");
}

void crossnobis() {
    timeSearch(
        "Shrinkage crossnobis, 150,000 centres of 520 voxels, 360 trials",
        {.voxels = 150'000, .participants = 1, .models = 1, .runs = 6},
        {.name = "a", .method = "rsa", .distance = Distance::crossnobis, .noise = Noise::shrinkage, .permutations = 0},
        10, 400, "120");
}

void motion() {
    const test::Folder folder;
    qputenv("VOXICON_HOME", folder.path("home").toUtf8());
    Random random(0);
    const std::array planted{PlantedSignal{.centre = {}, .features = test::noise(60, 4, random)}};
    const SimulatedHead head =
        writeSimulatedHead(qEnvironmentVariable("VOXICON_BENCH_KEEP", folder.path()), 0,
                           {.grid = Grid({104, 104, 72}, {{{-2, 0, 0, 103}, {0, 2, 0, -120}, {0, 0, 2, -64}}}),
                            .runs = 1,
                            .period = 19.7,
                            .reach = 2,
                            .labels = test::words(60),
                            .planted = planted});
    Participant participant = head.participant;
    participant.anatomy = {};
    const ThreadLimit one(1);
    report(fill("Motion correction and GLM, %1 volumes of 104 x 104 x 72", head.motion.size()),
           secondsFor([&] { std::ignore = loadParticipant(participant); }), "s", "15");
    report("  peak memory", peakMegabytes(), "MB", "1200");
}

void moves() {
    const test::Folder folder;
    qputenv("VOXICON_HOME", folder.path("home").toUtf8());
    Study study = simulatedStudy(folder, {.stimuli = 600, .runs = 1});
    for (const char* method : {"rsa", "similarity-decoding"}) {
        study.analyses = {{.name = "a", .method = method}};
        timeWindow(fill("600 stimuli, %1", QString(method)), folder, study, false);
    }
}

void manyEntries() {
    for (const int entries : {10'000, 100'000}) {
        MemoryCache cache;
        report(fill("%1 small entries into the cache", entries), secondsFor([&] {
                   for (int entry = 0; entry < entries; ++entry)
                       std::ignore = cache.get(toText(entry), [] { return Matrix(1, 1); });
               }),
               "s");
    }
}

} // namespace

/// A further argument chooses one.
void heavyJobs() {
    for (const auto& [name, run] :
         {std::pair("motion", &motion), std::pair("kendall", &kendall), std::pair("pls", &plsSearchlight),
          std::pair("sentences", &plsOfSentences), std::pair("crossnobis", &crossnobis), std::pair("moves", &moves),
          std::pair("cache", &manyEntries)})
        if (QString(name).contains(QCoreApplication::arguments().value(2)))
            run();
}

} // namespace voxicon::bench
