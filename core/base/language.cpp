#include "core/base/language.h"

#include "core/base/resources.h"

#include <QLibraryInfo>
#include <QTranslator>

#include <mutex>

namespace voxicon {
namespace {

/// A QTranslator gives no translation while another thread is asking it, so threads take turns here.
class SharedTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation, int number) const override {
        const std::scoped_lock lock(mutex_);
        return QTranslator::translate(context, source, disambiguation, number);
    }

private:
    mutable std::mutex mutex_;
};

} // namespace

QStringList languages() { return {"en", "de", "es", "zh_CN"}; }

QString chosenLanguage() {
    return qEnvironmentVariable("VOXICON_LANGUAGE", userSettings().value("language").toString());
}

void chooseLanguage(const QString& code) { userSettings().setValue("language", code); }

void installLanguage() {
    if (const QString code = chosenLanguage(); !code.isEmpty())
        QLocale::setDefault(QLocale(code));

    auto* own = new SharedTranslator(QCoreApplication::instance());
    auto* ofQt = new SharedTranslator(own);
    const bool isEnglish =
        QLocale().language() == QLocale::English || !own->load(QLocale(), "voxicon", "_", resourcePath("translations"));
    if (isEnglish) // for its singulars
        std::ignore = own->load("voxicon_en", resourcePath("translations"));
    else if (ofQt->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(ofQt);
    QCoreApplication::installTranslator(own); // the last is asked first
}

} // namespace voxicon
