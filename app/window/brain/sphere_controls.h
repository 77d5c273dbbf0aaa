#pragma once

#include "app/session/session.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QSlider;

namespace voxicon {

/// The sphere's centre and radius as numbers, and how many voxels the region holds.
class SphereControls : public QWidget {
public:
    static constexpr int smallestRadius = 1;
    static constexpr int largestRadius = 50;

    explicit SphereControls(Session& session);

    static void stepRadius(Session& session, int steps) {
        session.moveSphere(session.view().cursor,
                           std::clamp(qRound(session.view().radius) + steps, smallestRadius, largestRadius));
    }

private:
    void showSphere();
    void showVoxels();

    Session& session_;
    std::array<QDoubleSpinBox*, 3> centre_{};
    QSlider* radius_;
    QLabel* radiusText_;
    QLabel* voxels_;
};

} // namespace voxicon
