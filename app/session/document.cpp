#include "app/session/document.h"
#include "core/pipeline/study_file.h"

#include <nlohmann/json.hpp>

namespace voxicon {

/// Holds the study on the other side of the edit; undo and redo both swap it in.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Study study)
        : QUndoCommand(description), document_(document), other_(std::move(study)), path_(document.path_) {}

    void undo() override { redo(); }
    void redo() override {
        other_ = std::exchange(document_.study_, withOwnFilesOf(other_, path_, document_.path_));
        path_ = document_.path_;
        Q_EMIT document_.changed();
    }

private:
    Document& document_;
    Study other_;
    QString path_; ///< Where the study was saved when other_ was put aside.
};

Document::Document() {
    history_.setUndoLimit(500);
    connect(this, &Document::changed, this, [this] { ++revision_; });
}

QDir Document::folder() const { return path_.isEmpty() ? QDir::current() : QFileInfo(path_).absoluteDir(); }

QString Document::title() const {
    if (!study_.title.isEmpty())
        return study_.title;
    return path_.isEmpty() ? Tr::tr("New study") : QFileInfo(path_).completeBaseName();
}

void Document::open(Study study, const QString& path, bool needsPath, const QString& fileHash) {
    fileHash_ = fileHash;
    study_ = std::move(study);
    path_ = path;
    needsPath_ = needsPath;
    history_.clear();
    Q_EMIT opened();
    Q_EMIT changed();
}

void Document::edit(const QString& description, Study study) {
    if (study == study_)
        return;
    try {
        std::ignore = studyFromJson(parseJson(QByteArray::fromStdString(toJson(study).dump())), {});
    } catch (const Error& error) {
        Q_EMIT refused(error.message);
        return;
    }
    history_.push(new Edit(*this, description, std::move(study)));
}

void Document::markSaved(const Study& written, const QString& path, const QString& fileHash) {
    const Study before = std::exchange(study_, withOwnFilesOf(study_, path_, path));
    path_ = path;
    needsPath_ = false;
    fileHash_ = fileHash;
    before == written ? history_.setClean() : history_.resetClean();
    Q_EMIT saved();
    if (study_ != before)
        Q_EMIT changed();
}

} // namespace voxicon
