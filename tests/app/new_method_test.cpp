#include "app/cli/commands.h"
#include "app/report/report.h"
#include "core/base/linear_algebra.h"
#include "core/io/nifti.h"
#include "core/pipeline/study_file.h"
#include "core/study/schema.h"
#include "tests/app/driver.h"
#include "tests/support/suite.h"

#include <QComboBox>

namespace voxicon::test {
namespace {

// This file is all that the method is. It needs no model, reads trials, has folds of its own and scores each voxel.

/// How well a voxel's response to each held-out stimulus repeats from its first trial to its second.
class Repeatability : public Scorer {
public:
    explicit Repeatability(const AnalysisPlan& plan) : plan_(plan) {}

    [[nodiscard]] Matrix score(std::span<const RegionActivity* const> activities,
                               std::span<const ShuffledModel> shuffledModels, int /*pairs*/) const override {
        Matrix scores(count(activities), count(shuffledModels));
        for (int row = 0; row < scores.rows(); ++row)
            for (int column = 0; column < scores.columns(); ++column)
                scores(row, column) = mean(
                    ofVoxels(*activities[row]->recording, activities[row]->voxels, shuffledModels[column].shuffle));
        return scores;
    }

    [[nodiscard]] std::vector<double> scoreVoxels(int participant, std::span<const int> voxels,
                                                  int /*column*/) const override {
        return ofVoxels(*plan_.recordings[participant], voxels, 0);
    }

private:
    [[nodiscard]] std::vector<double> ofVoxels(const Recording& recording, std::span<const int> voxels,
                                               int shuffle) const {
        const std::vector<int> order = plan_.shuffles.order(shuffle);
        std::vector<double> scores(voxels.size());
        for (int at = 0; at < count(voxels); ++at) {
            const auto response = [&](int stimulus, int repetition) {
                return recording.responses->of(voxels[at])[recording.repetitions[stimulus][repetition]];
            };
            for (int fold = 0; fold < plan_.folds.size(); ++fold) {
                const int a = plan_.folds.heldOut(fold).front();
                const int b = plan_.folds.heldOut(fold).back();
                const bool agrees =
                    (response(a, 0) > response(b, 0)) == (response(order[a], 1) > response(order[b], 1));
                scores[at] += (agrees ? 1.0 : -1.0) / plan_.folds.size();
            }
        }
        return scores;
    }

    const AnalysisPlan& plan_;
};

Method repeatability() {
    return {.name = "repeats",
            .label = "Repeatability",
            .reads = Reads::trials,
            .minimumStimuli = 4,
            .defaultPermutations = 99,
            .ownModels =
                [](const AnalysisPlan& plan) {
                    ModelData each{.similarity = Matrix(plan.stimulusCount(), plan.stimulusCount())};
                    mirrorUpper(each.similarity);
                    return std::vector<BuiltModel>{
                        {.name = plan.analysis.name, .data = std::make_shared<ModelData>(each)}};
                },
            .folds =
                [](const AnalysisPlan& plan) {
                    std::vector<std::vector<int>> threes(plan.stimulusCount() / 3);
                    for (int stimulus = 0; stimulus < 3 * count(threes); ++stimulus)
                        threes[stimulus / 3].push_back(stimulus);
                    return Folds(threes);
                },
            .scale = [](const Analysis&) { return ScoreScale{.name = "Agreement"}; },
            .figures = [](const AnalysisPlan&) { return std::set{MethodFigure::voxelScores}; },
            .describe = [](const AnalysisPlan&) { return QStringList{"Each voxel was asked twice."}; },
            .prepare = [](const AnalysisPlan& plan, Cache&) -> std::unique_ptr<Scorer> {
                return std::make_unique<Repeatability>(plan);
            }};
}

const MethodRegistration registration(100, repeatability);

Study studyWithIt(const Folder& folder) {
    Study study = simulateStudy(folder, {.stimuli = 24});
    study.models.clear();
    study.analyses = {{.name = "mine", .method = "repeats"}};
    writeStudy(study, folder.path("s.voxicon"));
    return readStudy(folder.path("s.voxicon"));
}

class NewMethodTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsInTheStudyFile() {
        const Folder folder;
        QCOMPARE(studyWithIt(folder).analyses.at(0).method, "repeats");
        QVERIFY(studySchema().dump().contains("\"repeats\""));
    }

    void itIsInTheWindow() {
        const Folder folder;
        Driver user;
        user.open(folder, studyWithIt(folder));
        QVERIFY(user.window.findChild<QAction*>("add.repeats") != nullptr);
        user.select("left");
        user.settle();
        QCOMPARE(user.figure("scores0").x.title, "Agreement");
        QCOMPARE(user.score().pStimuli(), 0.01);
        user.choose("map", "Score by voxel");
        user.settle();
        QCOMPARE(user.find<SliceView>("slice2").scene().map.scale.title, "Agreement");
        for (const char* page : {"Matrices", "Map of words", "Chance", "Design", "Compare", "Table", "Sides"}) {
            user.showTab(page);
            user.settle();
        }
    }

    void itIsOnTheCommandLine() {
        const Folder folder;
        const Study study = studyWithIt(folder);
        QByteArrayList words{"voxicon-cli", "run", folder.path("s.voxicon").toUtf8(), "--out",
                             folder.path("out").toUtf8()};
        std::vector<char*> arguments;
        for (QByteArray& word : words)
            arguments.push_back(word.data());
        QCOMPARE(runProgram(count(arguments), arguments.data(), addClusterCommands), 0);
        const Table scores = Table::read(folder.path("out/scores.tsv"), "analysis");
        const double left = scores.text(0, scores.column("score")).toDouble();
        QCOMPARE_GT(left, 0.2);
        const Volume map = readVolume(folder.path("out/mine/P1_mine_score.nii.gz"));
        std::vector<double> inLeft;
        for (int cell = 0; cell < map.grid.cells(); ++cell)
            if (!std::isnan(map.values[cell]) && map.grid.centreOf(cell)[0] < 0)
                inLeft.push_back(map.values[cell]);
        COMPARE_NEAR(mean(inLeft), left, 1e-6);

        Cache cache;
        const auto plan = planAnalysis(loadDataset(study, cache), 0, cache);
        QVERIFY(measureRegion(*plan, study.regions[0], cache).rows[0].activity->similarity.empty());
    }

    void itIsInTheReport() {
        const Folder folder;
        Cache cache;
        writeReport(studyWithIt(folder), folder.path(), folder.path("r.html"), cache);
        QVERIFY(folder.read("r.html").contains("mine: Repeatability") &&
                folder.read("r.html").contains("Each voxel was asked twice."));
    }
};

VOXICON_SUITE(NewMethodTest)

} // namespace
} // namespace voxicon::test

#include "new_method_test.moc"
