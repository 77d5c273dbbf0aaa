#pragma once

// What the names of files suggest.

#include <QString>

namespace voxicon {

/// In any letter case.
[[nodiscard]] bool matches(const QString& text, const QString& pattern);
/// Its name without ending or hemisphere; for one of a workbook's sheets, the sheet's.
[[nodiscard]] QString stemOf(const QString& path);
/// The folder that a file belongs to, above those that are named for a kind of file, such as func.
[[nodiscard]] QString ownerFolder(const QString& path);
/// Such as P1 or sub-02, from the file's name or else its folder's; empty if neither has one.
[[nodiscard]] QString participantIn(const QString& path);
/// Whether a variable of a file is named as people's judgements are.
[[nodiscard]] bool isOfRaters(const QString& path, const QString& variable);
/// Greater, the more a file seems to serve the `other`: by lying beside or above it, then by the words of their names.
[[nodiscard]] std::pair<int, int> closeness(const QString& path, const QString& other);

} // namespace voxicon
