#include "core/base/language.h"
#include "core/base/text.h"
#include "tests/support/suite.h"

#include <QTranslator>

#include <future>

namespace voxicon::test {
namespace {

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        delete QCoreApplication::instance()->findChild<QTranslator*>();
        qputenv("VOXICON_LANGUAGE", "en");
        QLocale::setDefault(QLocale::c());
    }

    void threadsThatAskAtOnceAllGetTheTranslation() {
        qputenv("VOXICON_LANGUAGE", "de");
        installLanguage();
        const auto countMisses = [] {
            int misses = 0;
            for (int round = 0; round < 200'000; ++round)
                misses += Tr::tr("Remove") == "Entfernen" ? 0 : 1;
            return misses;
        };
        std::future<int> other = std::async(std::launch::async, countMisses);
        QCOMPARE(countMisses(), 0);
        QCOMPARE(other.get(), 0);
    }
};

VOXICON_SUITE(LanguageTest)

} // namespace
} // namespace voxicon::test

#include "language_test.moc"
