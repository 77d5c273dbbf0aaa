#pragma once

#include "core/pipeline/validation.h"
#include "core/study/inputs.h"

namespace voxicon {

/// Reads and validates a study file. Opens none of the files that it names.
[[nodiscard]] Study readStudy(const QString& path);

/// Writes atomically, with paths relative to the file and without the settings that have their default.
void writeStudy(const Study& study, const QString& path);

/// For a study that was not read from the file that is there now. A different one at `path` may hold someone's work, so
/// it is kept, with a note.
QStringList writeNewStudy(const Study& study, const QString& path);

/// The contentHash of what writeStudy puts there.
[[nodiscard]] QString studyHash(const Study& study, const QString& path);

/// The folder beside a study file that holds the files which belong to it: x.files for x.voxicon.
[[nodiscard]] QString ownFolder(const QString& studyPath);

/// Copies the own folder of the study file `from` to that of `to`.
void copyOwnFiles(const QString& from, const QString& to);

/// `study` pointing at those copies.
[[nodiscard]] Study withOwnFilesOf(const Study& study, const QString& from, const QString& to);

[[nodiscard]] Study studyFromJson(const Json& json, const QDir& folder);
} // namespace voxicon
