#pragma once

#include "core/study/study.h"

#include <QDir>
#include <QUndoStack>

namespace voxicon {

/// The study that is being edited: its history, and where it is saved.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Study& study() const { return study_; }
    /// Empty for a new study.
    [[nodiscard]] const QString& path() const { return path_; }
    /// Whether saving has to ask for a place: for a new study, and for the demo.
    [[nodiscard]] bool needsPath() const { return needsPath_; }
    [[nodiscard]] QDir folder() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool modified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// Rises with every change.
    [[nodiscard]] int revision() const { return revision_; }
    /// Of the file at path() as it was last read or written here.
    [[nodiscard]] const QString& fileHash() const { return fileHash_; }

    void open(Study study, const QString& path, bool needsPath, const QString& fileHash = {});

    /// One undo step, unless nothing changes. A study that could not be opened again is refused.
    void edit(const QString& description, Study study);

    /// Records that `path` holds `written`, which may lag behind. The study and all its history now use the own files
    /// of `path`.
    void markSaved(const Study& written, const QString& path, const QString& fileHash);

Q_SIGNALS:
    void opened();
    void changed();
    void saved();
    void refused(const QString& reason);

private:
    class Edit;

    Study study_;
    QString path_;
    QString fileHash_;
    bool needsPath_ = true;
    int revision_ = 0;
    QUndoStack history_;
};

} // namespace voxicon
