#include "app/report/report.h"
#include "core/examples/simulation.h"
#include "core/io/tsv_writer.h"
#include "core/pipeline/results/run_study.h"
#include "tests/benchmarks/benchmarks.h"

namespace voxicon::bench {

Study simulatedStudy(const test::Folder& folder, const StudySize& size) {
    const double mm = std::cbrt(1.2e6 / size.voxels);
    const auto along = [&](double width) { return static_cast<int>(width / mm); };
    const Grid grid({along(150), along(186), along(150)}, {{{mm, 0, 0, -75}, {0, mm, 0, -110}, {0, 0, mm, -68}}});
    Random random(0);
    const std::array planted{
        PlantedSignal{.centre = {{-40, -40, -16}}, .strength = 0.2, .features = test::noise(size.stimuli, 25, random)}};
    Study study;
    study.participants = writeSimulatedParticipants(folder.path(), {.grid = grid,
                                                                    .participants = size.participants,
                                                                    .runs = size.runs,
                                                                    .labels = test::words(size.stimuli),
                                                                    .planted = planted});
    QByteArray stimuli = "stimulus\tcategory\tside\n";
    for (int at = 0; const QString& word : test::words(size.stimuli)) {
        stimuli += tsvLine({word, fill("c%1", at / 5), at % 2 == 0 ? "even" : "odd"});
        ++at;
    }
    study.stimuli = {folder.write("stimuli.tsv", stimuli)};
    addRandomModels(study, folder, size.models);
    study.regions = {{.name = "sphere", .sphere = Sphere{.center = planted[0].centre}}};
    return study;
}

void putInBlocks(Study& study, const test::Folder& folder) {
    const Table nouns = Table::read(study.stimuli.file);
    for (int person = 0; Participant& participant : study.participants) {
        ++person;
        const Table trials = Table::read(participant.trials.file);
        QByteArray timed = "stimulus\trun\tonset\n";
        for (int trial = 0; trial < trials.rows(); ++trial) {
            const int noun = static_cast<int>(nouns.labels().indexOf(trials.text(trial, 0)));
            const int block = Random(100 * person + trial / nouns.rows(), noun / 5).below(1000);
            timed += tsvLine({trials.text(trial, 0), trials.text(trial, 1), toText(5 * block + noun % 5)});
        }
        participant.trials = {folder.write(participant.id + ".tsv", timed)};
    }
}

/// A further argument chooses the sizes whose names hold it.
void scale() {
    const std::vector<Analysis> analyses{
        {.name = "reading", .method = "rsa", .permutations = 0},
        {.name = "RSA, 100 shuffles", .method = "rsa", .permutations = 100},
        {.name = "decoding, 20 shuffles", .method = "similarity-decoding", .permutations = 20},
        {.name = "crossnobis", .method = "rsa", .distance = Distance::crossnobis, .permutations = 0},
        {.name = "bootstrap, 100 samples", .method = "rsa", .permutations = 0, .bootstrap = 100},
        {.name = "encoding, 100 shifts", .method = "encoding", .permutations = 100},
        {.name = "two classes, 100 shuffles", .method = "classify", .permutations = 100, .classes = "side"}};
    for (const StudySize& size : std::vector<StudySize>{{.name = "the papers' size"},
                                                        {.name = "600 stimuli", .stimuli = 600},
                                                        {.name = "200,000 voxels", .voxels = 200'000},
                                                        {.name = "90 participants", .participants = 90},
                                                        {.name = "360 models", .models = 360}}) {
        if (!size.name.contains(QCoreApplication::arguments().value(2)))
            continue;
        const test::Folder folder;
        qputenv("VOXICON_HOME", folder.path("home").toUtf8()); // or the window would show the last run's results
        Study study = simulatedStudy(folder, size);
        Cache cache(std::size_t{8} << 30U);
        const auto time = [&](const QString& what, const std::function<void()>& work) {
            report(size.name + ": " + what, secondsFor(work), "s");
        };
        const auto compute = [&] { std::ignore = computeStudy(study, folder.path(), cache, {}); };
        for (const Analysis& analysis : analyses) {
            study.analyses = {analysis};
            time(analysis.name, compute);
        }
        study.analyses = {analyses[0]};
        study.tests = {{.name = "t", .method = TestMethod::t, .factors = {"model"}}};
        time("t tests between all models", compute);
        study.tests = {{.name = "tukey", .method = TestMethod::anova, .factors = {"model"}, .tukey = true}};
        time("ANOVA with Tukey", compute);
        study.tests.clear();
        study.analyses = {analyses[1]};
        time("RSA and its report", [&] { writeReport(study, folder.path(), folder.path("report.html"), cache); });
        study.analyses = {analyses[2], analyses[1]};
        timeWindow(size.name, folder, study);
        study.analyses = {analyses[5]};
        timeWindow(size.name + ", encoding", folder, study, false);
        putInBlocks(study, folder);
        study.models = {{.name = "category", .column = "category"}};
        study.analyses = {analyses[1]};
        time("RSA in blocks, with the design's null", compute);
    }
}

} // namespace voxicon::bench
