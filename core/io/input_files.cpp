#include "core/io/input_files.h"

#include "core/base/error.h"
#include "core/io/bids.h"
#include "core/io/fsl_atlas.h"
#include "core/io/nifti.h"

#include <QDir>

namespace voxicon {
namespace {

QStringList spmFiles(const QString& folder) {
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"SPM.mat", "beta_*", "mask.*"}, QDir::Files, QDir::Name))
        files << file.filePath();
    return files;
}

} // namespace

QStringList imagesCalled(const QString& folder, const QString& stem) {
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({stem + ".nii", stem + ".nii.gz", stem + ".img"},
                                                            QDir::Files | QDir::System, QDir::Name))
        if (files.empty() || QFileInfo(files.last()).baseName() != file.baseName())
            files << file.filePath();
    return files;
}

bool isSpmFolder(const QString& path) { return QFileInfo(path).isDir() && !imagesCalled(path, "beta_0001").empty(); }

QStringList filesBehind(const QString& path) {
    try {
        if (hasEnding(path, {".xml"})) {
            const FslAtlas atlas = readFslAtlas(path);
            return atlas.image.isEmpty() ? QStringList{path, atlas.summary}
                                         : QStringList{path, atlas.summary, atlas.image};
        }
    } catch (const Error&) {
        return {path};
    } // whoever uses the atlas reports it
    if (isSpmFolder(path))
        return spmFiles(path);
    return isImagePath(path) ? imageFiles(path) + sidecarsOf(path) : filesWithin(path);
}

} // namespace voxicon
