#include "core/io/bids.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/study/study_file.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace voxicon {

BidsName::BidsName(const QString& path) {
    QStringList parts = QFileInfo(path).baseName().split('_');
    suffix = parts.takeLast();
    for (const QString& part : std::as_const(parts)) {
        QString value = part.section('-', 1);
        while (part.startsWith("run-") && value.size() > 1 && value.startsWith('0')) // run-01 is run-1
            value.removeFirst();
        entities[part.section('-', 0, 0)] = value;
    }
}

QStringList inheritedFiles(const QString& path, const QString& ending) {
    const BidsName own(path);
    QStringList found;
    static const QRegularExpression inner("^(func|anat|sub-.*|ses-.*)$");
    for (QString folder = QFileInfo(path).absolutePath();; folder = QFileInfo(folder).absolutePath()) {
        QStringList here;
        for (const QFileInfo& file : QDir(folder).entryInfoList({ending, "*_" + ending}, QDir::Files, QDir::Name))
            if (std::ranges::includes(own.entities, BidsName(file.fileName()).entities))
                here << file.filePath();
        std::ranges::stable_sort(here, {}, [](const QString& file) { return BidsName(file).entities.size(); });
        found = here + found;
        if (!QFileInfo(folder).fileName().contains(inner))
            return found;
    }
}

QStringList sidecarsOf(const QString& path) {
    if (BidsName(path).suffix == "bold")
        return inheritedFiles(path, "bold.json");
    const QString own = QString(path).replace(
        QRegularExpression("\\.nii(\\.gz)?$", QRegularExpression::CaseInsensitiveOption), ".json");
    return QStringList(own != path && QFileInfo::exists(own) ? 1 : 0, own);
}

std::optional<double> sidecarNumber(const QString& path, const char* key) {
    std::optional<double> number;
    for (const QString& file : sidecarsOf(path)) {
        const Json json = inFile(file, [&] { return parseJson(readText(file, limits::studyBytes)); });
        if (json.contains(key) && !json[key].is_number())
            throw fileError(file, '"' + QString(key) + "\": " + Tr::tr("expected a number, without quotes"));
        if (json.contains(key))
            number = json[key].get<double>();
    }
    return number;
}

} // namespace voxicon
