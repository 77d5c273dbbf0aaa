#pragma once

#include <QDir>
#include <QLockFile>

#include <functional>

namespace voxicon {

/// Files that appear in a folder together or not at all. They wait in a hidden folder within it.
class StagedFolder {
public:
    /// Makes the folder, and clears away what killed programs have left waiting there.
    explicit StagedFolder(const QString& folder);
    ~StagedFolder();
    Q_DISABLE_COPY_MOVE(StagedFolder)

    /// Where to write the file that will be `name` in the folder.
    [[nodiscard]] QString path(const QString& name = {}) const { return waiting_.filePath(name); }

    /// Runs `step`. Its errors name the files by where they will be.
    void write(const std::function<void()>& step) const;

    struct Replacing {
        QStringList inputs{};   ///< To replace one of these is an error.
        QStringList obsolete{}; ///< Files that go when the new ones come.
        /// Whether a file that is in the way may go. Any other that differs is kept as NAME.old-1, with a note.
        std::function<bool(const QString& old, const QString& fresh)> isDisposable = isEarlierOutput;
    };
    /// On an error, the folder is as it was. Returns notes for the user.
    QStringList commit(const Replacing& replacing);

    /// An image that Voxicon has signed, or a table with the same header.
    [[nodiscard]] static bool isEarlierOutput(const QString& old, const QString& fresh);
    [[nodiscard]] static bool never(const QString& /*old*/, const QString& /*fresh*/) { return false; }

private:
    QDir folder_;
    QDir waiting_;
    QLockFile lock_;
};

/// The description in an image's header; empty for any other file.
[[nodiscard]] QString imageDescription(const QString& path);

} // namespace voxicon
