#pragma once

#include "app/session/session.h"
#include "widgets/slice_view.h"
#include "widgets/view3d/view_3d.h"

class QLabel;

namespace voxicon {

/// The brain in 3-D. VTK is loaded when the page is first shown; without OpenGL, the page says so.
class Page3d : public QWidget {
public:
    explicit Page3d(Session& session);

    void setScene(const BrainScene& scene);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeView();
    void draw();

    Session& session_;
    QLabel* note_;
    BrainScene scene_;
    View3d view_;
    QTimer settling_;
};

} // namespace voxicon
