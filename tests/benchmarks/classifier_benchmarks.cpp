#include "core/methods/region_result.h"
#include "tests/benchmarks/benchmarks.h"

namespace voxicon::bench {

void classifiers() {
    for (const auto& [stimuli, repetitions] : {std::pair{8, 12}, {60, 6}}) {
        const test::Folder folder;
        Study study = test::simulateStudy(
            folder, {.participants = 9, .stimuli = stimuli, .repetitions = repetitions, .signal = 0.2});
        study.analyses = {{.name = "classify", .method = "classify"}};
        Cache cache;
        const auto plan = planAnalysis(loadDataset(study, cache), 0, cache, Purpose::showing);
        // As many voxels of 4 mm as a sphere of 12 mm has of 3 mm.
        const Region sphere{.name = "sphere", .sphere = Sphere{.center = {{2, 2, 2}}, .radius = 16}};
        constexpr int moves = 20;
        RegionResult result;
        const double seconds = secondsFor([&] {
            for (int move = 0; move < moves; ++move) {
                result = measureRegion(*plan, sphere, cache);
                scoreRegions(*plan, {&result, 1});
            }
        });
        const bool hasTarget = stimuli == 8;
        report(fill("LDA, 9 participants, %1 trials: a move", stimuli * repetitions), 1000 * seconds / moves, "ms",
               hasTarget ? "16" : "");
        report("  1,000 shuffles", secondsFor([&] { addShuffles(*plan, {&result, 1}, std::array{0}, 1000, true); }),
               "s", hasTarget ? "1" : "");
    }
}

} // namespace voxicon::bench
