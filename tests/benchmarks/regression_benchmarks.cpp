#include "core/examples/demo.h"
#include "core/methods/searchlight/searchlight.h"
#include "core/pipeline/study_file.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/fixtures.h"

namespace voxicon::bench {
namespace {

double seconds(const Study& study) {
    return secondsFor([&] { std::ignore = test::analyse(study); });
}

/// The demo's whole brains with `models` random models of 25 features.
Study nouns(const test::Folder& folder, int participants, int models) {
    Study study = readStudy(cachedDemo());
    study.participants.resize(participants);
    study.regions.clear();
    study.models.clear();
    addRandomModels(study, folder, models);
    return study;
}

void timeMethods(Study& study, const QString& what, const Selection& select) {
    for (const Direction direction : {Direction::decode, Direction::encode}) {
        for (const QString& method : QStringList{"pls", "ols", "ridge, alpha given", "ridge, alpha chosen"}) {
            study.analyses = {{.name = "a",
                               .method = method.section(',', 0, 0),
                               .direction = direction,
                               .alpha = method.endsWith("given") ? std::optional(1.0) : std::nullopt,
                               .select = select}};
            report(fill("%1, %2: %3", what, QString(direction == Direction::decode ? "decode" : "encode"), method),
                   seconds(study), "s");
        }
    }
}

} // namespace

void addRandomModels(Study& study, const test::Folder& folder, int total) {
    const QStringList labels = Table::read(study.stimuli.file).labels();
    for (Random random(0); count(study.models) < total;) {
        const QString name = fill("model %1", study.models.size());
        study.models.push_back(
            {.name = name,
             .features = folder.writeTable(name + ".tsv", labels, test::noise(count(labels), 25, random))});
    }
}

void wholeStudyOne() {
    const test::Folder folder;
    Study study = nouns(folder, 9, 36);
    std::vector<int> components(25);
    std::iota(components.begin(), components.end(), 1);
    study.analyses = {{.name = "pls", .method = "pls", .components = components, .select = {.stability = 500}}};
    report("PLS: 9 participants, 36 models, 1,770 folds, 1-25 components", seconds(study), "s", "40");
    report("  peak memory", peakMegabytes(), "MB", "1000");
}

void wideRegression() {
    const test::Folder folder;
    Random random(0);
    Study study = test::tableStudy(folder, test::noise(200, 500, random), test::noise(200, 4096, random), {});
    timeMethods(study, "200 stimuli, 4,096 features", {});
}

void largeRidge() {
    const test::Folder folder;
    Random random(0);
    Study study = test::tableStudy(folder, test::noise(384, 120, random), test::noise(384, 300, random),
                                   {.name = "a", .method = "ridge"});
    report("Ridge, 384 stimuli, 120 voxels, 300 features", seconds(study), "s", "2");
    study.analyses[0].folds = 5;
    report("  with 5 folds", seconds(study), "s");
    study = nouns(folder, 1, 1);
    study.analyses = {{.name = "a", .method = "ridge"}};
    Cache cache;
    const Search search{.plan = planAnalysis(loadDataset(study, cache), 0, cache), .participant = 0, .models = {0}};
    report(fill("Its searchlight, 60 stimuli, %1 centres", centresOf(search)->size()),
           secondsFor([&] { std::ignore = runSearch(search); }), "s", "30");
    study.analyses = {{.name = "a", .method = "pls"}};
    report("PLS on the whole brain", seconds(study), "s");
    study.analyses[0].normalise = Normalise::zscore;
    report("  z-scored", seconds(study), "s");
}

void regressionMethods() {
    const test::Folder folder;
    Study study = nouns(folder, 1, 12);
    timeMethods(study, "1 participant, 12 models", {.stability = 500});
}

} // namespace voxicon::bench
