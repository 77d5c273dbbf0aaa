#include "core/io/bids.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace voxicon {

BidsName::BidsName(const QString& path) {
    QStringList parts = QFileInfo(path).baseName().split('_');
    suffix = parts.takeLast();
    // Before version 1.2, fMRIPrep wrote sub-01_bold_space-T1w_preproc for sub-01_space-T1w_desc-preproc_bold.
    if (const auto old =
            std::ranges::find_if(parts, [](const QString& part) { return part == "bold" || part == "T1w"; });
        old != parts.end()) {
        const QString source = parts.takeAt(old - parts.begin());
        parts.replaceInStrings(QRegularExpression("^target-"), "to-");
        parts << (suffix == "warp" ? "from-" + source : "desc-" + (suffix == "brainmask" ? "brain" : suffix));
        parts.replaceInStrings(QRegularExpression("^variant-(.*)"), "rec-\\1");
        suffix =
            QHash<QString, QString>{{"preproc", source}, {"brainmask", "mask"}, {"warp", "xfm"}}.value(suffix, suffix);
    }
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
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({ending, "*_" + ending}, QDir::Files | QDir::System, QDir::Name))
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
    return QStringList(own != path && isListed(own) ? 1 : 0, own);
}

std::vector<double> sidecarNumbers(const QString& path, const char* key) {
    std::vector<double> numbers;
    for (const QString& file : sidecarsOf(path)) {
        const Json json = inFile(file, [&] { return parseJson(readText(file, limits::studyBytes)); });
        if (json.contains(key) && !(json[key].is_array() && std::ranges::all_of(json[key], &Json::is_number)))
            throw fileError(file, '"' + QString(key) + "\": " + Tr::tr("expected a list of numbers"));
        if (json.contains(key))
            numbers = json[key].get<std::vector<double>>();
    }
    return numbers;
}

QStringList sourceDatasets(const QString& folder) {
    const QString file = folder + "/dataset_description.json";
    const Json json =
        QFileInfo::exists(file) ? inFile(file, [&] { return parseJson(readText(file, limits::studyBytes)); }) : Json();
    QStringList folders;
    for (const char* key : {"SourceDatasets", "DatasetLinks"})
        if (json.contains(key))
            for (const Json& entry : json[key])
                if (const Json& link = entry.contains("URL") ? entry["URL"] : entry; link.is_string())
                    folders << QDir(folder).filePath(QString::fromStdString(link.get<std::string>()).remove("file://"));
    return folders;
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
