#include "core/io/nifti.h"
#include "core/io/tsv_writer.h"
#include "core/methods/model_set.h"
#include "core/pipeline/cluster/shards.h"
#include "core/pipeline/import/bids_import.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/results/result_files.h"
#include "core/pipeline/study_file.h"
#include "core/pipeline/validation.h"
#include "core/pipeline/workspace.h"
#include "tests/support/listening.h"
#include "tests/support/numpy_files.h"
#include "tests/support/suite.h"
#include "tests/support/transformers.h"

namespace voxicon::test {
namespace {

/// Eight octants, with labels that neither start at 1 nor follow each other.
Path writeOctants(const Folder& folder) {
    return folder.writeImage("atlas.nii", cube(10, 4), [](WorldPoint point) {
        return 10 + 3 * ((point[0] > 0 ? 4 : 0) + (point[1] > 0 ? 2 : 0) + (point[2] > 0 ? 1 : 0));
    });
}

Path writeWords(const Listening& listening, const QString& name, double factor, const QString& column = "word") {
    QByteArray table = tsvLine({"onset", "duration", column});
    for (const QStringList entries = words(Listening::vocabulary); const Listening::Word& word : listening.stories[0])
        table += tsvLine({toText(factor * word.onset), toText(factor * word.duration), entries[word.entry]});
    return {listening.folder.write(name, table)};
}

Path writeAsImage(const Listening& listening, const QString& name) {
    return listening.folder.writeImage(name, cube(2, 10), listening.runs[0]);
}

std::vector<BuiltModel> wordModels(const Study& study) {
    Cache cache;
    const auto data = loadDataset(study, cache);
    return buildModels(*data, indices(count(data->models)), data->wordLabels, cache);
}

class StoryInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void aRunScoresTheSameInEveryForm() {
        Listening listening({.voxels = 8, .signal = 0.5});
        const Folder& folder = listening.folder;
        const double expected = firstScore(listening.study).value;
        QCOMPARE_GT(expected, 0.15);
        Participant& listener = listening.study.participants[0];
        const Matrix& run = listening.runs[0];
        QByteArray text;
        for (int volume = 0; volume < run.rows(); ++volume)
            for (int voxel = 0; voxel < 8; ++voxel)
                text += QByteArray::number(run(volume, voxel), 'f', 8) + (voxel < 7 ? ' ' : '\n');
        listener.parcels = writeOctants(folder);
        for (const Path& bold :
             {listening.writeMatrix("turned.npy", run.transposed()),
              Path{folder.write("fortran.npy", npyOf(run.transposed().values(), "300, 8", true))},
              Path{folder.write("bare.1D", text)}, Path{folder.write("named.txt", "a b c d e f g h\n" + text)}}) {
            listener.runs[0].bold = bold;
            COMPARE_NEAR(firstScore(listening.study).value, expected, 1e-6);
        }
        listener.parcels = {};
        listener.prepare.motion = false;
        listener.runs[0].bold = writeAsImage(listening, "run.nii");
        COMPARE_NEAR(firstScore(listening.study).value, expected, 1e-6);
    }

    void parcelsLieAtTheirMeansAndFillTheirVoxels() {
        Listening listening({.voxels = 8, .signal = 0.5});
        Participant& listener = listening.study.participants[0];
        listener.parcels = writeOctants(listening.folder);
        listener.space = Space::mni;
        Matrix run = listening.runs[0];
        for (int volume = 0; volume < run.rows(); ++volume)
            run(volume, 1) = 0; // as a parcel outside the scan is
        listener.runs[0].bold = listening.writeMatrix("gap.npy", run);
        listening.study.regions = {{.name = "one", .sphere = Sphere{.center = {{-10, 10, 10}}, .radius = 1}},
                                   {.name = "brain"}};
        Cache cache;
        std::ignore = runStudy(listening.study, listening.folder.path(), listening.folder.path("out"), cache);
        const Volume map = readVolume(listening.folder.path("out/encoding/P1_meaning_score.nii.gz"));
        QCOMPARE(analyse(listening.study).regions[0].rows[0].voxels, 1);
        COMPARE_NEAR(map.at({{-2, 18, 2}}), firstScore(listening.study).value, 1e-6);
        QCOMPARE_GT(map.at({{-18, 2, 18}}), 0.35);
        QCOMPARE_LT(map.at({{18, 2, 18}}), 0.2);
        QVERIFY(std::isnan(map.at({{-10, -10, 10}})));
        const VoxelDomain domain = loadDataset(listening.study, cache)->patterns[0]->voxels();
        QCOMPARE(domain.neighbours().of(0).size(), 2);
        QCOMPARE(domain.neighbourhoods(domain, 20, Frame::shown)->around(6), (std::vector{2, 4, 5, 6}));
    }

    void positionsPlaceTheColumnsOfTrials() {
        for (const double jitter : {0.0, 0.7}) {
            const Folder folder;
            Random random(0);
            const Matrix patterns = noise(12, 27, random);
            Study study = tableStudy(folder, patterns, noise(12, 4, random), {.name = "rsa", .method = "rsa"});
            std::vector<int> cells = indices(27);
            random.shuffle(cells);
            std::vector<WorldPoint> places;
            QByteArray table = tsvLine({"X", "Y", "Z"});
            for (const int cell : cells) {
                WorldPoint& place = places.emplace_back(cube(3, 3.125).centreOf(cell));
                place[0] += std::round(100 * jitter * random.normal()) / 100;
                table += tsvLine({toText(place[0]), toText(place[1]), toText(place[2])});
            }
            study.participants[0].positions = {folder.write("xyz.tsv", table)};
            Cache cache;
            const auto data = loadDataset(study, cache);
            const Patterns& loaded = *data->patterns[0];
            const VoxelDomain& domain = loaded.voxels();
            QCOMPARE(domain.hasPatches(), jitter > 0);
            for (int column = 0; column < 27; ++column) {
                const std::vector<int> found = domain.inSphere(places[column], 0.01);
                QCOMPARE(found.size(), 1);
                COMPARE_NEAR(loaded.responses.of(found[0])[5], patterns(5, column), 1e-5);
                QCOMPARE(domain.elementAt(domain.pointIn(found[0], Frame::own)), found[0]);
            }
            study.participants[0].positions = {folder.write("few.tsv", "x\ty\tz\n1\t2\t3\n")};
            VERIFY_ERROR(analyse(study), "27 values", "few.tsv");
        }
    }

    void everyKindOfModelGivesARowForEachWord() {
        Listening listening({.volumes = 20});
        const Folder& folder = listening.folder;
        Study& study = listening.study;
        study.participants[0].runs[0].words = {
            folder.write("w.tsv", "onset\tduration\tword\tpitch\tkind\n1\t1\tWord001,\t3\tnoun\n2\t1\tsp\t0\tn/a\n"
                                  "3\t1\tunknown\tn/a\tverb\n4\t1\tword001 word002\t5\tNoun\n")};
        study.models.append_range(std::vector<Model>{
            {.name = "rate", .baseline = Baseline::rate},
            {.name = "length", .baseline = Baseline::length},
            {.name = "position", .baseline = Baseline::position},
            {.name = "pitch", .column = "pitch"},
            {.name = "kind", .column = "kind"},
            {.name = "lexicon", .features = {folder.write("lexicon.tsv", "word\tfrequency\nunknown\t7\nword001\t9\n")}},
            {.name = "layers",
             .features = {folder.write("layers.npy", npyOf(std::array{1.0, 2.0, 3.0, 4.0, 5.0, 6.0}, "2, 3, 1"))}}});
        validate(study);
        const std::vector<BuiltModel> models = wordModels(study);
        const std::vector<std::vector<double>> expected{{1, 1, 1},          {7, 7, 14}, {1, 2, 3}, {3, 0, 5},
                                                        {1, 0, 0, 1, 1, 0}, {9, 7, 0},  {1, 2, 3}, {4, 5, 6}};
        QCOMPARE(models.size(), expected.size() + 1);
        for (int at = 0; at < count(expected); ++at)
            QCOMPARE(std::vector(std::from_range, models[at + 1].data->features.values()), expected[at]);
        const ModelData& vectors = *models[0].data;
        QCOMPARE(vectors.features(0, 2), listening.vectors(1, 2));
        QCOMPARE(vectors.features(1, 2), 0);
        QCOMPARE(vectors.features(2, 2), (listening.vectors(1, 2) + listening.vectors(2, 2)) / 2);
        QVERIFY(vectors.notes[0].contains("2 of the 3 words") && vectors.notes[0].contains("\"unknown\""));
        study.models = {{.name = "short", .features = listening.writeMatrix("short.npy", Matrix(4, 2))}};
        VERIFY_ERROR(wordModels(study), "short.npy", "3 words");
    }

    void aTransformerReadsEachWordAfterThoseBeforeIt() {
        for (const auto kind : {RandomTransformer::Kind::gpt2, RandomTransformer::Kind::bert}) {
            Listening listening({.volumes = 20});
            const RandomTransformer transformer(kind, {});
            listening.study.participants[0].runs[0].words = {
                listening.folder.write("w.csv", "ab,ab,1,2\ncd,,,\nefg,efg,3,4\nh,h,4,5\n")};
            listening.study.models = {{.name = "lm",
                                       .scale = Scale::none,
                                       .transformer = {transformer.write(listening.folder.path("lm.gguf"))},
                                       .layers = {"2"}}};
            const std::vector<int> tokens = transformer.tokensOf("ab cd efg");
            const Matrix states = transformer.read(tokens).layers[1];
            const int last = count(tokens) - (kind == RandomTransformer::Kind::bert ? 2 : 1);
            const Matrix features = wordModels(listening.study)[0].data->features;
            for (int unit = 0; unit < features.columns(); ++unit)
                COMPARE_NEAR(features(2, unit), states(last, unit), 0.02);
        }
    }

    void badInputNamesTheFileAndTheCause() {
        const Listening listening({.voxels = 7, .listeners = 2});
        const auto changed = [&](const std::function<void(Study&, Participant&)>& change) {
            Study study = listening.study;
            change(study, study.participants[1]);
            validate(study);
            return analyse(study);
        };
        VERIFY_ERROR(
            changed([&](Study&, Participant& one) { one.runs[0].words = writeWords(listening, "ms.tsv", 1000); }),
            "ms.tsv", "line", "milliseconds");
        VERIFY_ERROR(changed([](Study&, Participant& one) { one.prepare.tr = 1.5; }), "story0.tsv", "line",
                     "past the end", "TR");
        VERIFY_ERROR(changed([](Study&, Participant& one) { one.prepare.tr = {}; }), "P2_story0", "TR");
        VERIFY_ERROR(changed([](Study& study, Participant&) { study.analyses[0].folds = 15; }), "P1_story0",
                     "too short for 15 folds");
        VERIFY_ERROR(changed([&](Study&, Participant& one) { one.parcels = writeOctants(listening.folder); }),
                     "P2_story0", "300 × 7", "atlas.nii", "neither direction");
        VERIFY_ERROR(changed([](Study& study, Participant&) { study.analyses[0].method = "rsa"; }), "story0.tsv",
                     "needs trials");
        VERIFY_ERROR(changed([](Study& study, Participant&) { study.analyses[0].select.stability = 3; }),
                     "need trials");
        VERIFY_ERROR(
            changed([&](Study&, Participant& one) { one.runs[0].words = writeWords(listening, "fast.tsv", 0.9); }),
            "fast.tsv", "story0.tsv", "same pace");
        VERIFY_ERROR(changed([](Study&, Participant& one) { std::swap(one.runs[0].words, one.runs[0].events); }),
                     "stories or trials");
        VERIFY_ERROR(changed([](Study& study, Participant&) { study.analyses[0].delays = {2, 2}; }), "delays");
    }

    void wordsAreNeverTakenForTrials() {
        Listening listening({.voxels = 8});
        Participant& listener = listening.study.participants[0];
        listener.runs = {{.bold = writeAsImage(listening, "run.nii"),
                          .events = writeWords(listening, "events.tsv", 1, "trial_type")}};
        listener.prepare.estimate = Estimate::lss;
        VERIFY_ERROR(analyse(listening.study), "events.tsv", "too closely", "\"words\"");

        const QString stem = "bids/sub-01/func/sub-01_task-story_";
        std::ignore = writeAsImage(listening, stem + "bold.nii");
        std::ignore = writeWords(listening, stem + "events.tsv", 1, "trial_type");
        listening.folder.write(stem + "bold.json", R"({"RepetitionTime": 2})");
        QStringList notes;
        QVERIFY(importBids({.bids = {listening.folder.path("bids")}}, notes)[0].hasStories());
        const Study loose = withImported({}, inspectFiles({listening.folder.path("bids/sub-01")}, {}), Space::mni);
        QVERIFY(loose.hasStories());
        QCOMPARE(loose.analyses[1].partial, QStringList{"rate"});
    }

    void importingPairsRunsWithTheirStories() {
        const Listening listening({.stories = 11, .volumes = 60, .voxels = 8, .listeners = 2, .hearings = 2});
        const Path atlas = writeOctants(listening.folder);
        const std::vector<ImportFile> files = inspectFiles({listening.folder.path()}, {});
        QVERIFY(needsTr(files) && needsSpace(files));
        Study blank;
        blank.analyses = defaultAnalyses();
        const Study study = withImported(blank, files, Space::mni, {}, 2);
        QCOMPARE(study.participants.size(), 2);
        for (const Participant& participant : study.participants) {
            QCOMPARE(participant.parcels, atlas);
            QCOMPARE(participant.runs.size(), 22);
            for (const Run& run : participant.runs)
                QVERIFY(run.bold.file.contains('_' + QFileInfo(run.words.file).baseName() + '_'));
        }
        QCOMPARE(namesIn(study, Section::models), (QStringList{"vectors", "rate"}));
        QCOMPARE(analyse(study, 1).plan->modelNames(), QStringList{"vectors"});
    }

    void shardsGiveTheScoresOfOneRun() {
        Listening listening({.voxels = 8, .listeners = 2, .hearings = 2, .signal = 0.5});
        const Folder& folder = listening.folder;
        Study& study = listening.study;
        for (Participant& listener : study.participants)
            std::tie(listener.parcels, listener.space) = std::pair(writeOctants(folder), Space::mni);
        study.models.push_back({.name = "rate", .baseline = Baseline::rate});
        study.analyses[0].permutations = 99;
        study.analyses.push_back({.name = "map", .method = "encoding", .searchlight = {.radius = 21}});
        writeStudy(study, folder.path("a.voxicon"));
        QCOMPARE(readStudy(folder.path("a.voxicon")), study);
        std::array<Cache, 5> caches;
        std::ignore = runStudy(study, folder.path(), folder.path("whole"), caches[0]);
        for (const int shard : {1, 2, 3})
            std::ignore = runShard(folder.path("a.voxicon"), folder.path("parts"), {shard, 3}, caches[shard]);
        std::ignore = mergeShards(folder.path("parts"), {}, caches[4]);
        for (const QString name : {"scores.tsv", "isc.tsv", "ceilings.tsv", "encoding/mean_isc.nii.gz",
                                   "encoding/P2_ceiling.nii.gz", "map/mean_rate_score.nii.gz"}) {
            QVERIFY2(!folder.read("whole/" + name).isEmpty(), qPrintable(name));
            QCOMPARE(folder.read("parts/" + name), folder.read("whole/" + name));
        }
    }
};

VOXICON_SUITE(StoryInputsTest)

} // namespace
} // namespace voxicon::test

#include "story_inputs_test.moc"
