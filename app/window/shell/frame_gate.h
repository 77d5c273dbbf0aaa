#pragma once

#include "app/session/session.h"

#include <QTimer>

namespace voxicon {

/// Holds a window's painting back while a move is being scored, for a frame at most. Painting takes longer than
/// scoring, so the scores would otherwise wait behind a picture that is out of date at once, and it would be painted
/// twice.
class FrameGate : public QObject {
public:
    FrameGate(Session& session, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool awaitsScores() const;
    void open();

    Session& session_;
    QTimer holding_;
    bool isOpen_ = false;
};

} // namespace voxicon
