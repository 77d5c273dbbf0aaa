#include "tests/app/driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTableView>

namespace voxicon::test {
namespace {

class SearchWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickOnTheMapGivesItsScore() {
        const Folder folder;
        Driver user;
        user.open(folder, simulateStudy(folder, {.stimuli = 16, .signal = 0.3}));
        user.showTab("Searchlight");
        user.choose("groupMap", "Pooled");
        user.click("search");
        const auto status = [&] { return user.find<QLabel>("searchStatus").text(); };
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Click the map"), 60'000);
        user.drag({{0, 0, 0}}, {{3, -5, 0}});
        user.settle();
        QVERIFY(user.view().cursor == (WorldPoint{{2, -6, 2}}));
        COMPARE_NEAR(user.find<SliceView>("slice2").scene().map.volume->at(user.view().cursor),
                     100 * user.window.session().leading().result()->groupRow()->scores[0].value, 1e-4);

        user.choose("threshold", "Family-wise");
        auto& clusters = user.find<QTableView>("clusters");
        QTRY_VERIFY_WITH_TIMEOUT(clusters.model()->rowCount() > 0, 60'000);
        QTest::mouseClick(clusters.viewport(), Qt::LeftButton, {},
                          clusters.visualRect(clusters.model()->index(0, 0)).center());
        QCOMPARE_LT(user.view().cursor[0], 0);
        QTRY_VERIFY_WITH_TIMEOUT(
            user.find<QLabel>("correctedP").text().endsWith(clusters.model()->index(0, 4).data().toString()), 60'000);

        user.choose("model", "unrelated");
        QTRY_VERIFY_WITH_TIMEOUT(status().endsWith("Nothing passes the threshold."), 60'000);
        user.choose("mapKind", "The best model");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("From 1000") && clusters.model()->rowCount() > 0, 60'000);
        QCOMPARE(user.view().searchMap.volume->at({{-10, 2, 2}}), 0.0F);
        user.click("search");
        QVERIFY(!user.find<SliceView>("slice2").scene().map.volume);
    }

    void aGroupMapIsTestedOverParticipants() {
        const Folder folder;
        Study study = simulateStudy(folder, {.participants = 8, .stimuli = 16, .signal = 0.5});
        for (int person = 0; person < 8; ++person)
            study.participants[person].factors["group"] = person < 4 ? "patient" : "control";
        Driver user;
        user.open(folder, study);
        user.showTab("Searchlight");
        user.choose("analysis", "rsa");
        user.click("search");
        const auto status = [&] { return user.find<QLabel>("searchStatus").text(); };
        const auto at = [&](double x) { return user.view().searchMap.volume->at({{x, 2, 2}}); };
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("By TFCE over participants, and by shuffles"), 60'000);
        QVERIFY(at(-10) > 0.3 && std::isnan(at(18)));
        user.choose("threshold", "The same");
        user.choose("mapKind", "The model minus");
        QTRY_VERIFY_WITH_TIMEOUT(user.view().searchMap.caption.contains("planted − unrelated") &&
                                     status().contains("these stimuli"),
                                 60'000);
        QCOMPARE_GT(at(-10), 0.3);
        user.choose("mapKind", "The difference by");
        QTRY_VERIFY_WITH_TIMEOUT(user.view().searchMap.caption.contains("patient − control"), 60'000);
        QVERIFY(std::isnan(at(-10)));

        user.window.session().showRegion("left");
        user.showTab("Sides");
        QTRY_VERIFY_WITH_TIMEOUT(user.figure("sides").groupNotes.value(0).contains("p = 0.000"), 60'000);
    }
};

VOXICON_SUITE(SearchWindowTest)

} // namespace
} // namespace voxicon::test

#include "search_window_test.moc"
