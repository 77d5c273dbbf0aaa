#include "core/io/nifti.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/pipeline/results/group_files.h"
#include "core/space/resampling.h"
#include "tests/benchmarks/benchmarks.h"

namespace voxicon::bench {

void largeSearchlight() {
    constexpr int stimuli = 100;
    const test::Folder folder;
    Random random(0);
    Study study = test::simulateStudy(folder, {.participants = 1, .stimuli = stimuli, .repetitions = 1});
    for (const int slices : {20, 80}) {
        const Grid grid({50, 50, slices}, test::cube(1, 3).affine());
        std::vector<float> volume(grid.cells());
        writeNifti(study.participants[0].patterns[0].file, grid, {.volumes = stimuli}, [&](int) {
            std::ranges::generate(volume, [&] { return static_cast<float>(random.uniform()); });
            return std::span<const float>(volume);
        });
        Cache cache;
        const Search search{planAnalysis(loadDataset(study, cache), 1, cache), 0, 9, {0, 1}, 0};
        report(fill("RSA searchlight, 100 stimuli, 2 models: %1 centres", grid.cells()),
               secondsFor([&] { std::ignore = runSearch(search); }), "s");
    }
    report("  peak memory", peakMegabytes(), "MB", "1000");
}

void groupMaps() {
    for (const auto& [people, slices] : {std::pair{20, 25}, {200, 25}, {20, 250}}) {
        const test::Folder folder;
        const Grid grid({40, 44, slices}, test::cube(1, 3).affine());
        Random random(0);
        GroupRequest request{.maps = {}, .folder = folder.path("out")};
        for (int person = 0; person < people; ++person) {
            std::vector<float> map(grid.cells());
            std::ranges::generate(map, [&] { return static_cast<float>(random.normal()); });
            smooth(map, grid, 8);
            writeNifti(request.maps.emplaceBack(folder.path(fill("%1.nii.gz", person))), grid, {},
                       [&](int) { return std::span(map); });
        }
        report(fill("TFCE of %1 maps of %2 voxels, 1,000 flips", people, grid.cells()),
               secondsFor([&] { testMapFiles(request); }), "s", people * slices == 500 ? "2.6" : "");
    }
}

} // namespace voxicon::bench
