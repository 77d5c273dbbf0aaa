#pragma once

#include "core/jobs/runner.h"

#include <QTimer>

namespace voxicon {

/// Tells when files have changed and then come to rest. It polls, because the system's notices miss a folder that is
/// swapped for another, and anything that another machine does to a shared disk.
class InputWatcher : public QObject {
    Q_OBJECT

public:
    InputWatcher();

    /// `stamps` are the fileStamps() of `files` from before they were read.
    void watch(const QStringList& files, const QString& stamps);

Q_SIGNALS:
    void changed();

private:
    void poll();

    QStringList files_;
    QString read_;
    QString lastSeen_;
    QTimer timer_;
    Runner runner_{Priority::visible};
};

} // namespace voxicon
