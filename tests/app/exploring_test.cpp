#include "core/io/nifti.h"
#include "tests/app/driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QSlider>
#include <QTableView>

namespace voxicon::test {
namespace {

class ExploringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void draggingGivesTheScoresOfABatchRun() {
        const Folder folder;
        const Study study = simulateStudy(folder);
        Driver user;
        user.open(folder, study);
        QVERIFY(user.find<QLabel>("simulated").text().contains("Simulated"));
        const QStringList atFirst = user.figure("scores0").groupNotes;
        user.type("z", "0");
        user.drag({{-10, 4, 0}}, {{10, 0, 0}});
        user.settle();
        QVERIFY(user.view().cursor == (WorldPoint{{10, 0, 0}}));
        QCOMPARE_NE(user.figure("scores0").groupNotes, atFirst);
        for (const int chart : {0, 1}) {
            const Score expected = analyse(study, chart).regions[1].meanRow()->scores[0];
            const Score shown = user.window.session().live(chart).result()->meanRow()->scores[0];
            QCOMPARE(shown.value, expected.value);
            QCOMPARE(shown.p(), expected.p());
            QVERIFY(user.figure(fill("scores%1", chart)).groupNotes[0].contains("p = "));
        }
        QVERIFY(!user.window.isWindowModified());
    }

    void withManyStimuliTheChosenModelComesFirstAndTheRestAfter() {
        const Folder folder;
        Study study = simulateStudy(folder, {.stimuli = 500, .repetitions = 1});
        study.analyses = {{.name = "a", .method = "rsa", .compare = Compare::kendall, .permutations = 0}};
        Driver user;
        user.open(folder, study);
        Session& session = user.window.session();
        std::vector<std::array<bool, 2>> known;
        connect(&session.live(0), &LiveAnalysis::scored, this, [&] {
            const std::vector<Score>& scores = session.live(0).result()->rows[0].scores;
            known.push_back({!std::isnan(scores[0].value), !std::isnan(scores[1].value)});
        });
        session.changeView([](View& view) { view.model = "unrelated"; });
        session.showRegion("right");
        user.settle();
        QVERIFY(known.back()[0] && known.back()[1] && known.front()[1]);
        QCOMPARE(session.live(0).result()->rows[0].scores[1].value, analyse(study).regions[1].rows[0].scores[1].value);
        disconnect(&session.live(0), nullptr, this, nullptr);
    }

    void aPanelOfDataWithoutPositionsNamesNoSphere() {
        const Folder folder;
        Random random(1);
        Driver user;
        user.open(folder, tableStudy(folder, noise(8, 9, random), noise(8, 3, random),
                                     {.name = "a", .method = "rsa", .permutations = 0}));
        user.addToFigure("scores0");
        QCOMPARE(user.study().figures.at(0).panels.at(0).at.value_or(Region()).name, "brain");
    }

    void addingAPanelKeepsTheShuffles() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        const auto before = user.score().null;
        user.addToFigure("scores0");
        user.settle();
        QVERIFY(before != nullptr && user.study().figures.size() == 1);
        QCOMPARE(user.score().null, before);
    }

    void theWheelTheSliderAndKeysShapeTheSphere() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.turnWheel(Qt::ShiftModifier, -3);
        QTest::keyClick(&user.find<QSlider>("radius"), Qt::Key_Left);
        user.type("y", "2");
        QTest::keyClick(&user.find<SliceView>("slice2"), Qt::Key_PageUp);
        user.settle();
        QCOMPARE(user.find<QLabel>("regionTitle").text(), "6 mm sphere at -10, 2, 2");
        QCOMPARE(user.find<QLabel>("voxels").text(), "19 voxels");
        const auto& axial = user.find<SliceView>("slice2");
        const auto width = [&] { return axial.pixelAt({{10, 0, 0}}).x() - axial.pixelAt({{-10, 0, 0}}).x(); };
        const double before = width();
        QCOMPARE_GT(before, 0); // the right is on the right
        user.turnWheel(Qt::ControlModifier, 1);
        COMPARE_NEAR(width(), 1.25 * before, 1e-6);
        user.type("x", "200");
        user.settle();
        QVERIFY(user.figure("scores0").message.contains("empty"));
    }

    void aResultThatIsOutOfDateIsVeiled() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        user.select("decoding");

        // Holding the loader back keeps the result out of date for as long as the test needs.
        user.type("seed", "5");
        user.window.session().loader().cancel();
        QTRY_VERIFY(user.find<FigureView>("scores0").stale());
        user.window.session().reload();
        user.settle();
        QVERIFY(!user.find<FigureView>("scores0").stale());
    }

    void theViewsAreLinked() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder));
        auto& matrix = user.find<FigureView>("brainMatrix");
        QTest::mouseMove(&matrix, matrix.pixelAt({5.5, 2.5}));
        QTRY_VERIFY(user.figure("scatter").caption.contains("word002 and word005"));
        QVERIFY(user.figure("modelMatrix").caption.contains("word002 and word005"));

        auto& bars = user.find<FigureView>("scores1");
        QTest::mouseClick(&bars, Qt::LeftButton, {}, bars.pixelAt({0, 1.5}));
        user.choose("participant", "P2");
        user.showTab("Chance");
        QCOMPARE(user.figure("null").title, "unrelated with shuffled labels");
        QCOMPARE(user.figure("null").caption, "Simulated · rsa · P2 · 200 shuffles");

        user.showTab("Table");
        auto& table = user.find<QTableView>("table");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        QVERIFY(table.model()->index(0, 0).data().toString().endsWith('*'));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(1, 0)).center());
        QCOMPARE(user.view().region, "right");
        QCOMPARE(user.view().model, "planted");
        QCOMPARE(user.view().cursor[0], 10);
    }

    void dataWithoutGeometryIsScoredWhole() {
        const Folder folder;
        Random random(0);
        const Study study =
            tableStudy(folder, noise(10, 30, random), noise(10, 4, random), {.name = "a", .method = "rsa"});
        Driver user;
        user.open(folder, study);
        QVERIFY(!user.window.findChild<SliceView*>()->isVisible());
        QCOMPARE(user.score().p(), firstScore(study).p());
    }

    void aLongJobCanBeCancelled() {
        const Folder folder;
        Study study = simulateStudy(folder, {.stimuli = 200, .repetitions = 1});
        study.analyses.resize(1);
        Driver user;
        user.open(folder, study);
        user.select("decoding");
        user.type("permutations", "1000000");
        LiveAnalysis& live = user.window.session().leading();
        QTRY_VERIFY_WITH_TIMEOUT(live.plan()->permutations == 1'000'000 && live.shuffling().busy(), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("activity").text().startsWith("Shuffling"), 60'000);
        user.click("cancelJob");
        user.settle();
        QCOMPARE_LT(user.score().shuffles, 1'000'000);
    }

    void anyOrientationGivesTheSamePicture() {
        const Folder folder;
        const auto picture = [&](const Grid& grid, int normal) {
            const Path path = folder.writeImage(
                "a.nii", grid, [](WorldPoint point) { return 200 + point[0] + 2 * point[1] + 4 * point[2]; });
            const SlicePlane plane{.normal = normal, .depth = 0, .area = {-24, -24, 48, 48}, .samples = {48, 48}};
            return underlayImage(makeUnderlay(readVolume(path.file), false), 1, plane);
        };
        for (const int normal : {0, 1, 2}) {
            const QImage upright = picture(cube(10, 4), normal);
            QCOMPARE(picture(Grid({10, 10, 10}, {{{0, 0, -4, 18}, {4, 0, 0, -18}, {0, -4, 0, 18}}}), normal), upright);
            QCOMPARE_GT(qGray(upright.pixel(40, 24)), qGray(upright.pixel(8, 24)));
        }
    }
};

VOXICON_SUITE(ExploringTest)

} // namespace
} // namespace voxicon::test

#include "exploring_test.moc"
