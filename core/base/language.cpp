#include "core/base/language.h"

#include "core/base/resources.h"

#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace voxicon {

QStringList languages() { return {"en", "de", "es", "zh_CN"}; }

QString chosenLanguage() {
    return qEnvironmentVariable("VOXICON_LANGUAGE", QSettings("voxicon", "voxicon").value("language").toString());
}

void chooseLanguage(const QString& code) { QSettings("voxicon", "voxicon").setValue("language", code); }

void installLanguage() {
    if (const QString code = chosenLanguage(); !code.isEmpty())
        QLocale::setDefault(QLocale(code));
    if (QLocale().language() == QLocale::English || QLocale().language() == QLocale::C)
        return;
    for (const auto& [name, folder] : {std::pair{"voxicon", resourcePath("translations")},
                                       {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (!translator->load(QLocale(), name, "_", folder))
            return; // so that Qt's own words are not the only ones in another language
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace voxicon
