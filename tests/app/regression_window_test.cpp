#include "app/figures/score_figures.h"
#include "app/window/shell/pane_support.h"
#include "tests/app/driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/matlab_files.h"
#include "tests/support/suite.h"
#include "widgets/banner.h"

#include <QLabel>
#include <QPushButton>

namespace voxicon::test {
namespace {

Study plsStudy(const Folder& folder) {
    Study study = simulateStudy(folder, {.stimuli = 20, .signal = 0.3});
    study.analyses = {{.name = "pls", .method = "pls", .components = {2, 4}, .select = {.stability = 30}}};
    return study;
}

class RegressionWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSampleOfPairsIsRefinedToTheBatchScore() {
        const Folder folder;
        const Study study = plsStudy(folder);
        Driver user;
        QStringList captions;
        connect(&user.window.session().live(0), &LiveAnalysis::scored, this, [&] {
            if (const auto view = resultOnShow(user.window.session(), user.window.session().live(0)))
                captions << scoreFigure(*view).caption;
        });
        user.open(folder, study);
        QVERIFY(captions.at(0).contains("estimate from 32 of 190 pairs"));
        QCOMPARE(user.figure("scores0").caption, "Simulated · mean of 2 · 4 components");
        QCOMPARE(user.score().value, analyse(study).regions[0].meanRow()->scores[0].value);
        user.choose("components0", "2");
        QTRY_VERIFY(user.figure("scores0").caption.endsWith("2 components"));
        QCOMPARE(user.find<QLabel>("voxels").text(), "30 voxels");
    }

    void thePairsAndComponentsAgreeWithTheScore() {
        const Folder folder;
        Driver user;
        user.open(folder, plsStudy(folder));
        const double score = 100 * user.window.session().leading().result()->meanRow()->scores[1].value;
        user.showTab("Pairs");
        QTRY_VERIFY(user.figure("pairs").heatMap.has_value());
        double sum = 0;
        for (const double cell : user.figure("pairs").heatMap.value().values.values())
            sum += std::isnan(cell) ? 0 : cell;
        COMPARE_NEAR(sum / (20 * 19), score, 1e-9);
        auto& matrix = user.find<FigureView>("pairs");
        QTest::mouseMove(&matrix, matrix.pixelAt({5.5, 2.5}));
        QTRY_COMPARE(user.figure("pairFeatures").title, "Features of word002 and word005");

        user.showTab("Components");
        QTRY_VERIFY(!user.figure("byComponents").marks.empty());
        QVERIFY(std::ranges::any_of(user.figure("byComponents").marks,
                                    [&](const Mark& mark) { return mark.from == QPointF(4, score); }));
    }

    void mapsShowWhereTheSignalIs() {
        const Folder folder;
        Driver user;
        user.open(folder, plsStudy(folder));
        const auto leftMinusRight = [&](const QString& name) {
            const Volume& map = *user.find<SliceView>(name).scene().map.volume;
            double difference = 0;
            for (int cell = 0; cell < map.grid.cells(); ++cell)
                difference += (map.grid.centreOf(cell)[0] < 0 ? 2.0 : -2.0) * map.values[cell] / map.grid.cells();
            return difference;
        };
        user.choose("map", "Stability");
        QTRY_VERIFY(user.find<SliceView>("slice2").scene().map.volume != nullptr);
        QCOMPARE_GT(leftMinusRight("slice2"), 0.15);
        QCOMPARE(std::ranges::count(user.find<SliceView>("slice2").scene().region->values, 1.0F), 30);

        user.showTab("Encoding");
        user.choose("stimulus", "word003");
        user.choose("feature", "f2");
        QTRY_COMPARE(user.find<SliceView>("encoding2").scene().map.title, "Weights: f2");
        QCOMPARE(user.find<SliceView>("encoding0").scene().map.title, "Predicted: word003");
        QCOMPARE_GT(leftMinusRight("encoding3"), 0.2);
    }

    void mitchellsFolderBecomesAStudy() {
        const Folder folder;
        Random random(0);
        for (int person = 1; person <= 9; ++person)
            writeMitchellFile(folder.path(fill("data-science-P%1.mat", person)), noise(16, 50, random), 8);
        Driver user;
        user.drop({folder.path()});
        user.waitForDialog();
        QTRY_COMPARE(user.find<Banner>("outcome").text(),
                     "Everything matches. Stimuli: 8. Participants: 9. Models: 1.");
        user.click("accept");
        user.settle();
        QVERIFY(user.figure("scores0").caption.startsWith("mean of 9"));
    }
};

VOXICON_SUITE(RegressionWindowTest)

} // namespace
} // namespace voxicon::test

#include "regression_window_test.moc"
