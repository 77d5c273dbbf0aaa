#include "core/examples/story_demo.h"

#include "core/base/limits.h"
#include "core/base/linear_algebra.h"
#include "core/base/resources.h"
#include "core/data/raw/glm.h"
#include "core/examples/demo.h"
#include "core/examples/simulation.h"
#include "core/features/tokens.h"
#include "core/features/vector_set.h"
#include "core/io/files.h"
#include "core/io/nifti.h"
#include "core/io/tsv_writer.h"
#include "core/jobs/job.h"
#include "core/pipeline/import/story_import.h"
#include "core/pipeline/study_file.h"

namespace voxicon {
namespace {

constexpr int edition = 1; // Raise it when the demo changes, so that cached copies are not used.
constexpr int listeners = 5;
constexpr int hearings = 2;
constexpr double secondsPerVolume = 1.5;
constexpr float carryOver = 0.6F;

/// A place that responds to the words that are like some examples, or without any to every word.
struct Source {
    const char* name;
    WorldPoint centre;
    const char* examples;
};

constexpr std::array sources{
    Source{"left fusiform", {{-36, -52, -14}}, "dog horse cat bird sheep animal"},
    Source{"right parahippocampal", {{28, -40, -14}}, "house building street room wall church"},
    Source{"left insula", {{-40, 10, -2}}, "bread fruit food cake meat sugar"},
    Source{"right parietal", {{36, -52, 44}}, "two three four five ten number"},
    Source{"left posterior temporal", {{-50, -68, 4}}, "hand leg skin body bone neck"},
    Source{"left auditory", {{-56, -20, 6}}, ""},
    Source{"right auditory", {{56, -18, 6}}, ""}};

/// At the pace of someone who reads aloud.
RunTiming narrate() {
    RunTiming timing{.tr = secondsPerVolume};
    const QString text = QString::fromUtf8(readText(resourcePath("stories/the-long-way-home.txt"), limits::studyBytes));
    Random random(0);
    double now = 12;
    for (const QString& token : text.simplified().split(' ')) {
        const double seconds = std::round(100 * (0.14 + 0.05 * lettersIn(token))) / 100;
        timing.events.push_back({.onset = now, .duration = seconds, .stimulus = token, .place = {}});
        now += seconds + (token.endsWith('.') ? 0.5 + 0.1 * random.below(25) : token.endsWith(',') ? 0.3 : 0.04);
    }
    timing.volumes = static_cast<int>((now + 14) / secondsPerVolume);
    return timing;
}

/// The bundled vectors of the story's words and the sources' examples, at unit length, or function words would outweigh
/// all others.
VectorSet writeUnitVectors(const QString& path, const RunTiming& timing) {
    QSet<QString> wanted;
    for (const Event& word : timing.events)
        wanted << stripped(word.stimulus).toLower();
    for (const Source& source : sources)
        for (const QString& example : tokensOf(source.examples))
            wanted << example;
    VectorSet set = readVectorSet({.name = {}, .vectors = {resourcePath("vectors/wordnet.vec.gz")}}, wanted);
    QStringList lines;
    for (const auto& [word, row] : set.rows.asKeyValueRange()) {
        scaleToUnit(row.values);
        QString& line = lines.emplace_back(word);
        for (const double value : row.values)
            line += ' ' + QString::number(value, 'f', 3);
    }
    lines.sort();
    writeFile(path, (lines.join('\n') + '\n').toUtf8());
    return set;
}

/// Source by volume, z-scored.
Matrix responsesTo(const RunTiming& timing, const VectorSet& set) {
    const auto vectorOf = [&](const QString& word) {
        std::vector<double> values = set.vectorOf(stripped(word).toLower(), Senses::none, 'N');
        values.resize(set.dimensions);
        return values;
    };
    Matrix drives(count(sources), count(timing.events), 1);
    for (int source = 0; source < count(sources); ++source) {
        std::vector<double> theme(set.dimensions);
        for (const QString& example : tokensOf(sources[source].examples))
            addScaled(theme, vectorOf(example));
        if (dot(theme, theme) == 0)
            continue;
        std::ranges::transform(timing.events, drives.row(source).begin(),
                               [&](const Event& word) { return dot(theme, vectorOf(word.stimulus)); });
        centre(drives.row(source));
    }
    Matrix responses = product(drives, eventRegressors(timing, Hrf::spm));
    for (int source = 0; source < responses.rows(); ++source)
        zscore(responses.row(source));
    return responses;
}

/// Numbers that wander from word to word, whatever the words are.
Path writeWanderingFeatures(const QString& path, const RunTiming& timing) {
    constexpr double kept = 0.93;
    QStringList words;
    QStringList names;
    for (const int number : indices(60))
        names << fill("random%1", number + 1);
    Matrix values(count(timing.events), count(names));
    Random random(0, listeners);
    for (int word = 0; word < values.rows(); ++word) {
        words << timing.events[word].stimulus;
        for (int feature = 0; feature < values.columns(); ++feature)
            values(word, feature) =
                std::round(100 * (random.normal() + (word > 0 ? kept * values(word - 1, feature) : 0))) / 100;
    }
    writeFile(path, labelledTsv(words, names, values));
    return {path};
}

void writeRun(const QString& path, const Grid& grid, const std::vector<int>& cells, const Matrix& responses,
              Random random) {
    constexpr double spread = 11;
    constexpr double strength = 0.9;
    Matrix gains(count(cells), count(sources));
    for (int voxel = 0; voxel < count(cells); ++voxel)
        for (int source = 0; source < count(sources); ++source)
            gains(voxel, source) =
                strength *
                std::exp(-std::pow(distance(grid.centreOf(cells[voxel]), sources[source].centre) / spread, 2) / 2);
    const Matrix signal = product(gains, responses);
    SimulatedBrain brain(grid, cells, std::array{PlantedSignal{.centre = {}, .strength = 0, .features = Matrix(1, 1)}},
                         random);
    std::vector<float> noise(grid.cells());
    std::vector<float> image(grid.cells());
    writeNifti(path, grid,
               {.volumes = responses.columns(), .description = "SIMULATED by Voxicon; no real brain", .step = 1.0 / 8},
               [&](int volume) {
                   const std::span<const float> fresh = brain.trial(0);
                   for (int voxel = 0; const int cell : cells) {
                       noise[cell] = carryOver * noise[cell] + std::sqrt(1 - carryOver * carryOver) * fresh[cell];
                       image[cell] = static_cast<float>(100 + 0.004 * volume + signal(voxel++, volume) + noise[cell]);
                   }
                   return std::span<const float>(image);
               });
}

void simulateStory(const QString& path, int seed) {
    const QDir files(ownFolder(path));
    const RunTiming timing = narrate();
    const Path words{files.filePath("the-long-way-home.tsv")};
    QByteArray table = tsvLine({"onset", "duration", "word"});
    for (const Event& word : timing.events)
        table += tsvLine({formatNumber(word.onset), formatNumber(word.duration), word.stimulus});
    writeFile(words.file, table);
    copyFile(resourcePath("CREDITS.md"), files.filePath("CREDITS.md"));
    const VectorSet vectors = writeUnitVectors(files.filePath("wordnet.vec"), timing);

    Study study;
    study.title = Tr::tr("Demo: a story (simulated)");
    study.simulated = true;
    study.models = {{.name = "wordnet",
                     .vectors = {files.filePath("wordnet.vec")},
                     .factors = {{"labels", "learned from WordNet 3.0, © Princeton University"}}},
                    {.name = "no language",
                     .features = writeWanderingFeatures(files.filePath("no-language.tsv"), timing),
                     .factors = {{"labels", "random numbers"}}}};
    for (const Source& source : sources)
        study.regions.push_back({.name = source.name, .sphere = Sphere{.center = source.centre}});
    study.regions.push_back({.name = "right frontal", .sphere = Sphere{.center = {{40, 34, 30}}}});
    for (int person = 1; person <= listeners; ++person) {
        Participant& listener = study.participants.emplace_back(Participant{
            .id = fill("P%1", person), .space = Space::mni, .prepare = {.motion = false, .tr = secondsPerVolume}});
        for (int hearing = 1; hearing <= hearings; ++hearing)
            listener.runs.push_back(
                {.bold = {files.filePath(fill("P%1_run%2_simulated.nii.gz", person, hearing))}, .words = words});
    }
    adaptToStories(study);
    study.analyses.push_back({.name = "shuffled folds", .method = "encoding", .interleave = true});

    const Grid grid({30, 36, 29}, {{{5, 0, 0, -72.5}, {0, 5, 0, -105}, {0, 0, 5, -60}}});
    const std::vector<int> cells = greyMatterCells(grid);
    const Matrix responses = responsesTo(timing, vectors);
    Progress progress(Tr::tr("Simulating participants"), listeners * hearings);
    parallelFor(listeners * hearings, [&](int run) {
        writeRun(study.participants[run / hearings].runs[run % hearings].bold.file, grid, cells, responses,
                 Random(seed, run));
        progress.advance();
    });
    writeStudy(study, path);
}

} // namespace

QString writeStoryDemo(const QString& folder, int seed, QStringList* notes) {
    return writeSimulated(folder, "story.voxicon", [seed](const QString& path) { simulateStory(path, seed); }, notes);
}

QString cachedStoryDemo() {
    const QString folder = cachePath(fill("story-%1", edition));
    const QString path = folder + "/story.voxicon";
    return isWhole(path) ? path : writeStoryDemo(folder);
}

} // namespace voxicon
