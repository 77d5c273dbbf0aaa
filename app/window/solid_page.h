#pragma once

#include "app/session/session.h"
#include "widgets/slice_view.h"
#include "widgets/solid/solid_view.h"

class QLabel;

namespace voxicon {

/// The brain in 3-D. VTK is loaded when the page is first shown; without OpenGL, the page says so.
class SolidPage : public QWidget {
public:
    explicit SolidPage(Session& session);

    void setScene(const BrainScene& scene);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeView();
    void draw();

    Session& session_;
    QLabel* note_;
    BrainScene scene_;
    SolidView view_;
    QTimer settling_;
};

} // namespace voxicon
