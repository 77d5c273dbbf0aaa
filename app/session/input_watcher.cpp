#include "app/session/input_watcher.h"

#include "core/io/files.h"

namespace voxicon {

InputWatcher::InputWatcher() {
    connect(&timer_, &QTimer::timeout, this, &InputWatcher::poll);
    timer_.start(500);
}

void InputWatcher::watch(const QStringList& files, const QString& stamps) {
    runner_.cancel();
    files_ = files;
    read_ = lastSeen_ = stamps;
}

void InputWatcher::poll() {
    if (files_.empty() || runner_.busy())
        return;
    runner_.restart([this, files = files_](const Runner::Post& post) {
        post([this, stamps = fileStamps(files)] {
            if (std::exchange(lastSeen_, stamps) == stamps && std::exchange(read_, stamps) != stamps)
                Q_EMIT changed();
        });
    });
}

} // namespace voxicon
