#include "core/pipeline/editing.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace voxicon::test {
namespace {

constexpr auto everySetting =
    R"({"format": 1, "title": "t \u0022q\u0022,\n", "simulated": true, "stimuli": "s.tsv", "exclude": ["NA", 7],)"
    R"("participants": [{"id": "P1", "patterns": ["1.nii", "sub\\2.nii"], "trials": "t.tsv", "mask": "{id}.nii", "anatomy": "a.nii", "space": "MNI"},)"
    R"({"id": 2, "dissimilarity": "../d.tsv"}],)"
    R"("models": [{"name": "m", "features": "f.tsv", "distance": "cosine", "scale": "zscore", "factors": {"size": 600}}, {"name": "c", "column": "kind"}],)"
    R"("regions": [{"name": "brain"}, {"name": "s", "sphere": {"center": [1, 2.5, -3], "radius": 12}},)"
    R"({"name": "a", "atlas": {"image": "aal.nii", "labels": [81, 82]}}],)"
    R"("analyses": [{"name": "r", "method": "rsa", "compare": "kendall", "cells": "all", "normalise": "none", "fisher": true,)"
    R"("permutations": 0, "seed": 4, "runs": "ignore", "where": {"kind": "x"}, "models": ["m"], "regions": "s"}]})";

class StudyFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savesAndReadsBackEverySetting() {
        const Folder folder;
        const Study study = readStudy(folder.write("a/s.voxicon", everySetting));
        QCOMPARE(study.participants[0].patterns[1].file, folder.path("a/sub/2.nii"));
        QCOMPARE(study.participants[1].id, "2");
        QCOMPARE(study.analyses[0].permutations, 0);
        QVERIFY(study.analyses[0].compare == Compare::kendall);
        writeStudy(study, folder.path("b/s.voxicon"));
        QVERIFY(readStudy(folder.path("b/s.voxicon")) == study);
        QVERIFY(folder.read("b/s.voxicon").contains("\"../a/f.tsv\""));
        QVERIFY(inputFiles(study).contains(folder.path("a/P1.nii")));
    }

    void explainsWhatIsWrong() {
        const Folder folder;
        const auto read = [&](const QByteArray& rest) {
            return readStudy(folder.write("s.voxicon", "{\"format\": 1, " + rest + "}"));
        };
        VERIFY_ERROR(read(R"("analyses": [{"name": "a", "method": "rsa", "permutation": 5}])"), "s.voxicon", "entry 1",
                     "Did you mean \"permutations\"?");
        VERIFY_ERROR(read(R"("analyses": [{"name": "a", "method": "svm"}])"), "\"svm\" is not one of", "\"rsa\"");
        VERIFY_ERROR(read(R"("analyses": [{"name": "a", "method": "rsa", "permutations": -1}])"), "not between");
        VERIFY_ERROR(read(R"("analyses": [{"name": "a", "method": "rsa", "models": ["x"]}])"), "refers to \"x\"");
        VERIFY_ERROR(read(R"("regions": [{"name": "a", "sphere": {"center": [1, 2], "radius": 3}}])"), "three numbers");
        VERIFY_ERROR(read(R"("regions": [{"name": "a", "sphere": {"center": [1, 2, 3]}}])"), "\"radius\" is missing");
        VERIFY_ERROR(read(R"("regions": [{"name": "a"}, {"name": "a"}])"), "used twice");
        VERIFY_ERROR(read(R"("regions": [{"name": "a", "mask": ""}])"), "\"mask\"", "empty");
        VERIFY_ERROR(read(R"("models": [{"name": "a", "features": "f", "dissimilarity": "d"}])"), "only one of");
        VERIFY_ERROR(read(R"("participants": [{"id": "group", "patterns": "p"}])"), "Choose another");
        VERIFY_ERROR(read(R"("title": "a", "title": "b")"), "given twice");
        VERIFY_ERROR(read("\n\"title\": oops"), "line 2");
        VERIFY_ERROR(read("\"title\": " + QByteArray(100'000, '[')), "nested");
        VERIFY_ERROR(readStudy(folder.write("s.voxicon", R"({"new": 1, "format": 99})")), "newer");
    }

    void aFailedSaveLeavesNothingBehind() {
        const Folder folder;
        folder.write("file", "kept");
        VERIFY_ERROR(writeStudy({}, folder.path("file/s.voxicon")), "s.voxicon", "cannot be written");
        QCOMPARE(folder.read("file"), "kept");
    }

    void savingElsewhereCarriesTheStudysOwnFiles() {
        const Folder folder;
        Study study;
        study.models = {{.name = "own", .features = {folder.write("a.files/f.tsv", "own")}},
                        {.name = "other", .features = {folder.write("g.tsv", "")}}};
        copyOwnFiles(folder.path("a.voxicon"), folder.path("new/b.voxicon"));
        const Study carried = withOwnFilesOf(study, folder.path("a.voxicon"), folder.path("new/b.voxicon"));
        QCOMPARE(carried.models[0].features.file, folder.path("new/b.files/f.tsv"));
        QCOMPARE(folder.read("new/b.files/f.tsv"), "own");
        QVERIFY(carried.models[1] == study.models[1]);
    }

    void editsKeepReferences() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.analyses[0].regions = {"left", "right"};
        const StudyItem left{.section = Section::regions};
        QCOMPARE(withValue(study, left, {"name"}, "west").analyses[0].regions, (QStringList{"west", "right"}));
        QCOMPARE(without(study, left).analyses[0].regions, QStringList{"right"});
        QCOMPARE(withValue(study, left, {"sphere", "radius"}, 5).regions[0].sphere.value().radius, 5.0);
        QVERIFY(!withValue(study, {.section = Section::analyses}, {"permutations"}, {}).analyses[0].permutations);
        VERIFY_ERROR(withValue(study, left, {"name"}, "right"), "used twice");
    }

    void importsAFolderAsTheStudyItCameFrom() {
        const Folder folder;
        const Study original = simulateStudy(folder);
        const Path roi =
            folder.writeImage("roi.nii.gz", cube(10, 4), [](WorldPoint point) { return point[0] < 0 ? 1 : 0; });
        folder.write("notes.txt", "just some words\n");
        const Study imported = withImported({}, inspectFiles({folder.path()}, {}), Space::unstated);
        QVERIFY(imported.participants == original.participants);
        QVERIFY(imported.models == original.models);
        QVERIFY(imported.regions == (std::vector<Region>{{.name = "roi", .mask = roi}}));
    }

    void aFeatureCalledRunDoesNotMakeAParticipant() {
        const Folder folder;
        Random random(0);
        const Path verbs = folder.writeTable("verbs.tsv", words(9), noise(9, 25, random), {"see", "run"});
        QVERIFY(inspectFiles({verbs.file}, {})[0].role == Role::features);
    }

    void anAnalysisIsNotWidenedByARemoval() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.analyses[1].models = {"planted"};
        VERIFY_ERROR(without(study, {.section = Section::models}), "\"rsa\" runs on nothing else");
    }

    void aBookmarkFollowsARenamedGridAndOutlivesARemoval() {
        const Folder folder;
        Study study = simulateStudy(folder);
        study.models.push_back(
            studyFromJson(
                parseJson(R"({"format": 1, "models": [{"name": "m", "vectors": "v", "grid": {"size": [1, 2]}}]})"), {})
                .models[0]);
        study.bookmarks = {{.name = "b", .region = "left", .model = "m-2"}};
        QCOMPARE(withValue(study, {.section = Section::models, .index = 2}, {"name"}, "n").bookmarks[0].model, "n-2");
        QCOMPARE(without(study, {.section = Section::regions}).bookmarks[0].region, "left");
    }
};

VOXICON_SUITE(StudyFileTest)

} // namespace
} // namespace voxicon::test

#include "study_file_test.moc"
