#include "core/pipeline/import/file_names.h"

#include "core/io/files.h"
#include "core/io/nifti.h"
#include "core/io/surface_files.h"
#include "core/io/workbook.h"

#include <QDir>
#include <QRegularExpression>

namespace voxicon {
bool matches(const QString& text, const QString& pattern) {
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

QString stemOf(const QString& path) {
    if (const QString sheet = sheetIn(path); !sheet.isEmpty())
        return matches(sheet, R"(^(sheet|tabelle|hoja|feuil|工作表) ?\d+$)") ? stemOf(fileOf(path)) + ' ' + sheet
                                                                             : sheet;
    const QString name = QFileInfo(path).fileName();
    if (isSurfacePath(path)) {
        static const QRegularExpression rest(R"((\.(func|shape|label|time|surf|[dp]\w+))?\.(gii|nii|annot)(\.gz)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression gaps(R"(^[-_.]+|[-_.]+$|(?<=[-_.])[-_.]+)");
        const QString stem = QString(isCiftiPath(path) ? name : withoutHemisphere(name)).remove(rest).remove(gaps);
        return stem.isEmpty() ? QFileInfo(path).dir().dirName() : stem;
    }
    return QFileInfo(hasEnding(name, {".gz"}) ? name.chopped(3) : name).completeBaseName();
}

QString ownerFolder(const QString& path) {
    QString folder = QFileInfo(path).absolutePath();
    while (matches(
        QFileInfo(folder).fileName(),
        R"(^(func|anat|f?mri|bold|betas?|nii|nifti|stats|glm|spm|(1st|first).?level|(ses|session|run)[-_]?\d+|ses-\w+)$)"))
        folder = QFileInfo(folder).absolutePath();
    return folder;
}

QString participantIn(const QString& path) {
    static const QRegularExpression id(
        R"((?<![a-z0-9])(sub-[a-z0-9]+|(p|s|sub|subj|subject|participant)[-_]?\d+)(?![a-z0-9]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString own = id.match(stemOf(path) + ' ' + stemOf(fileOf(path))).captured();
    return own.isEmpty() ? id.match(QFileInfo(ownerFolder(path)).fileName()).captured() : own;
}

bool isOfRaters(const QString& path, const QString& variable) {
    return matches(stemOf(path) + ' ' + variable, "behav|rating|judg");
}

std::pair<int, int> closeness(const QString& path, const QString& other) {
    const auto wordsOf = [](const QString& file) {
        static const QRegularExpression gap(R"([-_. ]+)");
        return stemOf(file).toCaseFolded().split(gap);
    };
    const QStringList words = wordsOf(other);
    const QString folder = QFileInfo(path).path();
    return {folder == QFileInfo(other).path() ? 2
            : other.startsWith(folder + '/')  ? 1
                                              : 0,
            std::ranges::count_if(wordsOf(path), [&](const QString& word) { return words.contains(word); })};
}

} // namespace voxicon
