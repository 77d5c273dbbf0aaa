#include "app/window/shell/frame_gate.h"

#include <QCoreApplication>
#include <QWidget>

namespace voxicon {

FrameGate::FrameGate(Session& session, QWidget* window) : QObject(window), session_(session) {
    holding_.setSingleShot(true);
    holding_.setTimerType(Qt::PreciseTimer);
    connect(&holding_, &QTimer::timeout, this, &FrameGate::open);
    for (int chart = 0; chart < View::charts; ++chart)
        connect(&session.live(chart), &LiveAnalysis::scored, this, [this] {
            if (holding_.isActive() && !awaitsScores())
                holding_.start(0); // after the panes have taken the scores
        });
    window->installEventFilter(this);
}

bool FrameGate::awaitsScores() const {
    return std::ranges::any_of(indices(View::charts), [&](int chart) { return !session_.live(chart).current(); });
}

bool FrameGate::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest || std::exchange(isOpen_, false) ||
        !(holding_.isActive() || awaitsScores()))
        return false;
    if (!holding_.isActive())
        holding_.start(std::chrono::milliseconds(16));
    return true;
}

void FrameGate::open() {
    isOpen_ = true;
    QCoreApplication::postEvent(parent(), new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
}

} // namespace voxicon
