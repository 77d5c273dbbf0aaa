#include "core/io/files.h"
#include "core/methods/details/voxel_scores.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/listening.h"
#include "tests/support/numpy_files.h"
#include <QDateTime>

namespace voxicon::bench {

void largeStory() {
    constexpr int volumes = 1010;
    constexpr int voxels = 80'000;
    test::Listening listening({.stories = 10, .volumes = volumes, .voxels = 2, .features = 768});
    Random random(QDateTime::currentSecsSinceEpoch()); // or an earlier run would be resumed
    std::vector<float> noise(std::size_t{volumes} * voxels);
    for (const Run& run : listening.study.participants[0].runs) {
        std::ranges::generate(noise, [&] { return static_cast<float>(random.below(1000)); });
        writeFile(run.bold.file, test::npyOf({}, fill("%1, %2", volumes, voxels).toUtf8())
                                     .replace("f8", "f4")
                                     .append(QByteArrayView(std::as_bytes(std::span(noise)))));
    }
    noise = std::vector<float>();
    Cache cache;
    std::shared_ptr<const AnalysisPlan> plan;
    report("10,000 volumes, 80,000 voxels, 3,072 features: reading",
           secondsFor([&] { plan = planAnalysis(loadDataset(listening.study, cache), 0, cache); }), "s");
    report("  to a sphere's score", secondsFor([&] { std::ignore = plan->scorer->scoreVoxels(0, indices(250), 0); }),
           "s");
    report("  to every voxel's", secondsFor([&] { scoreAllVoxels(*plan, cache); }), "s");
    report("  peak memory", peakMegabytes(), "MB", "6000");
}

} // namespace voxicon::bench
