#include "core/examples/raw_simulation.h"
#include "tests/app/driver.h"
#include "tests/support/suite.h"

#include <QTreeWidget>

namespace voxicon::test {
namespace {

class RawWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBidsFolderIsImportedAndItsQualityShown() {
        const Folder folder;
        Random random(1);
        const std::array planted{PlantedSignal{.centre = {}, .features = noise(6, 4, random)}};
        for (const int index : {0, 1})
            QFile::remove(writeSimulatedHead(folder.path(), index, {.labels = words(6), .planted = planted})
                              .participant.anatomy.file);
        Driver user;
        user.drop({folder.path()});
        user.waitForDialog();
        auto& list = user.find<QTreeWidget>("participants");
        QTRY_COMPARE(list.topLevelItemCount(), 2);
        QCOMPARE(list.topLevelItem(0)->text(2), "12");
        user.click("accept");
        user.settle();
        QVERIFY(user.study().simulated);
        QVERIFY(user.figure("displacement").caption.contains("mean"));
        QTRY_VERIFY(user.find<SliceView>("quality3").scene().map.volume);

        user.click("useRun");
        user.settle();
        QCOMPARE(user.window.session().workspace()->data->patterns[0]->responses.trials(), 6);
        user.click("useParticipant");
        QCOMPARE(namesIn(user.study(), Section::participants), QStringList{"sub-2"});
        user.click("useParticipant");
        QCOMPARE(user.study().participants.size(), 2);
    }
};

VOXICON_SUITE(RawWindowTest)

} // namespace
} // namespace voxicon::test

#include "raw_window_test.moc"
