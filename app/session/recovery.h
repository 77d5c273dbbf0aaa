#pragma once

#include "app/session/document.h"
#include "core/jobs/runner.h"

#include <QLockFile>
#include <QTimer>

namespace voxicon {

/// Keeps a copy of unsaved work for as long as it is unsaved, so that it outlives a crash.
class Recovery : public QObject {
public:
    struct Draft {
        QString file;
        Study study;
        QString path; ///< Where the study belongs.
        bool needsPath = true;
        QString fileHash;         ///< Of the file that the work began from.
        bool isOvertaken = false; ///< That file has been changed since.
    };

    explicit Recovery(Document& document);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest copy whose program no longer runs.
    [[nodiscard]] static std::optional<Draft> abandoned();
    /// Opens it as unsaved work. Its file goes once this window has a copy of its own.
    void restore(const Draft& draft);

private:
    void keep();

    Document& document_;
    QString file_;
    QString restored_;
    QLockFile lock_;
    QTimer soon_;
    std::unique_ptr<Runner> writer_ = std::make_unique<Runner>(Priority::visible);
};

} // namespace voxicon
