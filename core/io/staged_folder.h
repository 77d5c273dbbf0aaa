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
        QStringList inputs{}; ///< To replace one of these is an error.
        /// The command whose earlier files may be replaced, if they are as it left them. Any other file in the way that
        /// differs is kept as NAME.old-1, with a note.
        QString author{};
        bool clearsEarlier = false; ///< Its other earlier files go too.
    };
    /// On an error, the folder is as it was. Returns notes for the user.
    QStringList commit(const Replacing& replacing);

private:
    QDir folder_;
    QDir waiting_;
    QLockFile lock_;
};

} // namespace voxicon
