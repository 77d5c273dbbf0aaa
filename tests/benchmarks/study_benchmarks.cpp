#include "core/data/patterns/pattern_formats.h"
#include "core/examples/raw_simulation.h"
#include "core/examples/templates.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/study_file.h"
#include "tests/benchmarks/benchmarks.h"

namespace voxicon::bench {

void rawRuns() {
    const test::Folder folder;
    const QString kept = qEnvironmentVariable("VOXICON_BENCH_KEEP", folder.path()); // for other programs to be timed on
    qputenv("VOXICON_HOME", folder.path("home").toUtf8());
    Random random(0);
    const std::array planted{PlantedSignal{.centre = {}, .features = test::noise(62, 4, random)}};
    const SimulatedHead head =
        writeSimulatedHead(kept, 0,
                           {.grid = Grid({64, 64, 37}, {{{-3.5, 0, 0, 110}, {0, 3.5, 0, -128}, {0, 0, 4, -64}}}),
                            .runs = 5,
                            .period = 9.53,
                            .reach = 3,
                            .labels = test::words(62),
                            .planted = planted});
    Participant participant = head.participant;
    participant.anatomy = {};
    participant.prepare.motion = false;
    const auto seconds = [&] { return secondsFor([&] { std::ignore = loadParticipant(participant); }); };
    const double glm = seconds();
    report("5 runs of 305 volumes of 64 x 64 x 37: GLM, all at once", glm, "s");
    report("  from the cache", seconds(), "s");
    participant.prepare.estimate = Estimate::lss;
    report("  GLM, one by one", seconds(), "s");
    participant.prepare.motion = true;
    report("  motion correction and GLM, volumes", count(head.motion) / seconds(), "/s", "20");
    participant.anatomy = head.participant.anatomy;
    report("  both registrations", seconds(), "s");
    report("  peak memory", peakMegabytes(), "MB", "1000");
}

void templates() {
    const test::Folder folder;
    for (const Template study : {Template::nouns1, Template::nouns2, Template::sentences}) {
        Cache cache;
        const QString path = folder.path("study.voxicon");
        writeTemplate({.study = study, .simulate = true, .out = {path}}, cache);
        report(titleOf(study), secondsFor([&] { runStudy(readStudy(path), folder.path(), folder.path("out"), cache); }),
               "s", study == Template::nouns2 ? "5" : "60");
    }
}

} // namespace voxicon::bench
