// The 3-D view, in VTK.

#include "core/base/text.h"
#include "widgets/view3d/view_3d.h"

#include <QLabel>
#include <QMouseEvent>
#include <QVTKOpenGLNativeWidget.h>

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellPicker.h>
#include <vtkFlyingEdges3D.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkImageData.h>
#include <vtkPlaneSource.h>
#include <vtkPointData.h>
#include <vtkPolyDataMapper.h>
#include <vtkPolyDataNormals.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkTexture.h>
#include <vtkUnsignedCharArray.h>
#include <vtkWindowedSincPolyDataFilter.h>

namespace voxicon {
namespace {

vtkSmartPointer<vtkPolyData> surfaceOf(const std::function<bool(const WorldPoint&)>& inside, const WorldBox& bounds) {
    const double step = std::max(0.1, distance(bounds.low, bounds.high) / 100);
    const vtkNew<vtkImageData> image;
    const auto samples = [&](int axis) { return static_cast<int>((bounds.high[axis] - bounds.low[axis]) / step) + 4; };
    image->SetDimensions(samples(0), samples(1), samples(2));
    image->SetSpacing(step, step, step);
    image->SetOrigin(bounds.low[0] - step, bounds.low[1] - step, bounds.low[2] - step);
    image->AllocateScalars(VTK_UNSIGNED_CHAR, 1);
    auto* value = static_cast<unsigned char*>(image->GetScalarPointer());
    for (int k = -1; k < samples(2) - 1; ++k)
        for (int j = -1; j < samples(1) - 1; ++j)
            for (int i = -1; i < samples(0) - 1; ++i)
                *value++ =
                    inside({{bounds.low[0] + i * step, bounds.low[1] + j * step, bounds.low[2] + k * step}}) ? 2 : 0;
    const vtkNew<vtkFlyingEdges3D> contour;
    contour->SetInputData(image);
    contour->SetValue(0, 1);
    contour->ComputeScalarsOff();
    contour->Update();
    if (contour->GetOutput()->GetNumberOfPoints() == 0)
        return contour->GetOutput();
    const vtkNew<vtkWindowedSincPolyDataFilter> smooth;
    smooth->SetInputConnection(contour->GetOutputPort());
    smooth->SetNumberOfIterations(10);
    smooth->NormalizeCoordinatesOn();
    const vtkNew<vtkPolyDataNormals> normals;
    normals->SetInputConnection(smooth->GetOutputPort());
    normals->SplittingOff();
    normals->ConsistencyOff();
    normals->Update();
    return normals->GetOutput();
}

class VtkBrain : public QVTKOpenGLNativeWidget {
public:
    explicit VtkBrain(std::function<void(WorldPoint)> picked) : picked_(std::move(picked)) {
        const vtkNew<vtkGenericOpenGLRenderWindow> target;
        setRenderWindow(target);
        target->AddRenderer(renderer_);
        renderer_->SetBackground(0.043, 0.055, 0.075);
        for (const vtkNew<vtkActor>& actor : actors_) {
            actor->SetMapper(vtkNew<vtkPolyDataMapper>());
            renderer_->AddActor(actor);
        }
        actors_[region]->GetProperty()->SetColor(1, 0.7, 0);
        for (int side = 0; side < 2; ++side) {
            sideNames_[side] = new QLabel(Tr::tr("L R P A").split(' ').value(side), this);
            sideNames_[side]->setStyleSheet("color: white; background: transparent; font-weight: bold");
            sideNames_[side]->setAttribute(Qt::WA_TransparentForMouseEvents);
            sideNames_[side]->adjustSize();
        }
        connect(this, &QOpenGLWidget::frameSwapped, this, [this] { placeSideNames(); });
    }

    void setScene(const Scene3d& scene) {
        bounds_ = scene.bounds;
        const bool newBrain = std::exchange(anatomy_, scene.anatomy) != scene.anatomy;
        if (newBrain)
            surface_ = surfaceOf(scene.isBrain, scene.bounds);
        colourSurface(scene);
        mapper(brain)->SetInputData(surface_);
        mapper(region)->SetInputData(surfaceOf(scene.isRegion, scene.bounds));
        for (int normal = 0; normal < 3; ++normal)
            placeSlice(scene, normal);
        if (newBrain) {
            renderer_->GetActiveCamera()->SetFocalPoint(0, 0, 0);
            renderer_->GetActiveCamera()->SetPosition(-1, 0.7, 0.4);
            renderer_->GetActiveCamera()->SetViewUp(0, 0, 1);
            renderer_->ResetCamera();
            renderer_->GetActiveCamera()->Zoom(1.6);
        }
        renderer_->ResetCameraClippingRange();
        renderWindow()->Render();
    }

protected:
    bool event(QEvent* event) override {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (mouse != nullptr && event->type() == QEvent::MouseButtonPress)
            pressed_ = mouse->position();
        if (mouse != nullptr && event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton &&
            QLineF(pressed_, mouse->position()).length() < 3) {
            const vtkNew<vtkCellPicker> picker;
            picker->PickFromListOn();
            picker->AddPickList(actors_[brain]);
            if (picker->Pick(pressed_.x() * devicePixelRatio(), (height() - pressed_.y()) * devicePixelRatio(), 0,
                             renderer_) != 0) {
                WorldPoint point;
                picker->GetPickPosition(point.mm.data());
                picked_({{std::round(point[0]), std::round(point[1]), std::round(point[2])}});
            }
        }
        return QVTKOpenGLNativeWidget::event(event);
    }

private:
    enum Part { brain = 3, region = 4 };

    vtkPolyDataMapper* mapper(int part) { return vtkPolyDataMapper::SafeDownCast(actors_[part]->GetMapper()); }

    void placeSideNames() {
        for (int side = 0; side < 2; ++side) {
            const auto along = [&](int axis, double share) {
                return std::lerp(bounds_.low[axis], bounds_.high[axis], share);
            };
            renderer_->SetWorldPoint(along(0, side == 0 ? -0.4 : 1.4), along(1, 0.5), along(2, 0.5), 1);
            renderer_->WorldToDisplay();
            const QPointF place =
                QPointF(renderer_->GetDisplayPoint()[0], renderer_->GetDisplayPoint()[1]) / devicePixelRatio();
            const QPointF within(std::clamp(place.x(), 10.0, std::max(10, width() - 10) * 1.0),
                                 std::clamp(height() - place.y(), 10.0, std::max(10, height() - 10) * 1.0));
            const double away = renderer_->GetActiveCamera()->GetDirectionOfProjection()[0] * (side == 0 ? -1 : 1);
            sideNames_[side]->setVisible(away < 0.7); // behind the brain, it would seem to name the near side
            sideNames_[side]->move(within.toPoint() - sideNames_[side]->rect().center());
        }
    }

    // The surface takes the colour of the cortex just beneath it.
    void colourSurface(const Scene3d& scene) {
        const vtkNew<vtkUnsignedCharArray> colours;
        colours->SetNumberOfComponents(4);
        for (vtkIdType at = 0; at < surface_->GetNumberOfPoints(); ++at) {
            WorldPoint point;
            surface_->GetPoint(at, point.mm.data());
            const double* normal = surface_->GetPointData()->GetNormals()->GetTuple3(at);
            QRgb colour = scene.mapColour(point);
            for (const double depth : {-3.0, 3.0})
                colour = colour != 0 ? colour
                                     : scene.mapColour({{point[0] + depth * normal[0], point[1] + depth * normal[1],
                                                         point[2] + depth * normal[2]}});
            colour = colour != 0 ? (colour & RGB_MASK) | qRgba(0, 0, 0, 215) : qRgba(205, 210, 220, 55);
            colours->InsertNextTuple4(qRed(colour), qGreen(colour), qBlue(colour), qAlpha(colour));
        }
        surface_->GetPointData()->SetScalars(colours);
    }

    void placeSlice(const Scene3d& scene, int normal) {
        WorldPoint origin = scene.bounds.low;
        origin[normal] = scene.cursor[normal];
        const auto towards = [&](int axis) {
            WorldPoint corner = origin;
            corner[axis] = scene.bounds.high[axis];
            return corner;
        };
        const vtkNew<vtkPlaneSource> plane;
        plane->SetOrigin(origin.mm.data());
        plane->SetPoint1(towards(normal == 0 ? 1 : 0).mm.data());
        plane->SetPoint2(towards(normal == 2 ? 1 : 2).mm.data());
        plane->Update();
        const QImage picture = scene.slices[normal].convertToFormat(QImage::Format_RGBA8888);
        const vtkNew<vtkImageData> pixels;
        pixels->SetDimensions(picture.width(), picture.height(), 1);
        pixels->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
        std::copy_n(picture.constBits(), picture.sizeInBytes(),
                    static_cast<unsigned char*>(pixels->GetScalarPointer()));
        const vtkNew<vtkTexture> texture;
        texture->SetInputData(pixels);
        texture->InterpolateOn();
        mapper(normal)->SetInputData(plane->GetOutput());
        actors_[normal]->SetTexture(texture);
        actors_[normal]->GetProperty()->LightingOff();
        actors_[normal]->GetProperty()->SetOpacity(0.5);
    }

    std::function<void(WorldPoint)> picked_;
    vtkNew<vtkRenderer> renderer_;
    std::array<vtkNew<vtkActor>, 5> actors_;
    vtkSmartPointer<vtkPolyData> surface_;
    std::shared_ptr<const void> anatomy_;
    WorldBox bounds_;
    std::array<QLabel*, 2> sideNames_{};
    QPointF pressed_;
};

} // namespace
} // namespace voxicon

extern "C" Q_DECL_EXPORT voxicon::View3dMaker voxiconMakeView3d;

void voxiconMakeView3d(voxicon::View3d& view, const std::function<void(voxicon::WorldPoint)>& picked) {
    auto* widget = new voxicon::VtkBrain(picked);
    view = {.widget = widget, .show = [widget](const voxicon::Scene3d& scene) { widget->setScene(scene); }};
}
