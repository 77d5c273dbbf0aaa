#include "app/window/brain/page_3d.h"

#include "core/base/modules.h"
#include "widgets/banner.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QLabel>
#include <QOpenGLContext>
#include <QVBoxLayout>

namespace voxicon {
namespace {

bool hasOpenGl() {
    QSurfaceFormat format;
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    return QGuiApplication::platformName() != "offscreen" && context.create() &&
           context.format().version() >= std::pair(3, 2);
}

} // namespace

Page3d::Page3d(Session& session)
    : session_(session), note_(named(makeLabel({}, "muted", true), "note3d", Tr::tr("3-D"))) {
    setLayout(new QVBoxLayout);
    layout()->addWidget(note_);
    connect(&session, &Session::workspaceChanged, &settling_, qOverload<>(&QTimer::start));
    // A frame can take long without a graphics card, so it waits until the sphere rests.
    settling_.setSingleShot(true);
    settling_.setInterval(60);
    connect(&settling_, &QTimer::timeout, this, &Page3d::draw);
}

void Page3d::setScene(const BrainScene& scene) {
    scene_ = scene;
    settling_.start();
}

void Page3d::showEvent(QShowEvent* /*event*/) { settling_.start(); }

void Page3d::makeView() {
    static const bool canDraw = hasOpenGl();
    if (!canDraw)
        throw Error(Tr::tr("the 3-D view needs OpenGL 3.2, which this display does not offer. Everything else "
                           "works without it"));
    moduleFunction<View3dMaker>("voxicon-3d", "voxiconMakeView3d")(
        view_, [this](WorldPoint point) { session_.moveSphere(point, session_.view().radius); });
    view_.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, view_.widget, 1);
}

void Page3d::draw() {
    if (!isVisible())
        return;
    const bool hasBrain = session_.workspace()->hasDomain() && scene_.underlay;
    try {
        if (view_.widget != nullptr)
            view_.widget->setVisible(hasBrain);
        if (!hasBrain)
            throw Error(Tr::tr("the data has no voxel positions, so there is no map to draw"));
        if (view_.widget == nullptr)
            makeView();
    } catch (const Error& error) {
        return note_->setText(asSentence(error.message));
    }
    note_->setText(Tr::tr("Drag to turn the brain; click it to move the sphere there."));
    const Underlay& underlay = *scene_.underlay;
    const float tissue = std::lerp(underlay.black, underlay.white, 0.33F);
    Scene3d scene3d{
        .anatomy = scene_.underlay,
        .bounds = underlay.bounds,
        .isBrain =
            [&](const WorldPoint& point) {
                return underlay.smooth ? underlay.volume->at(point) > tissue : !std::isnan(underlay.volume->at(point));
            },
        .isRegion = [&](const WorldPoint& point) { return scene_.region && !std::isnan(scene_.region->at(point)); },
        .mapColour =
            [&](const WorldPoint& point) {
                return scene_.map.volume ? scene_.map.scale.at(scene_.map.volume->at(point)) : 0;
            },
        .cursor = scene_.cursor};
    for (int normal = 0; normal < 3; ++normal) {
        SlicePlane plane{.normal = normal, .depth = scene_.cursor[normal], .samples = {160, 160}};
        plane.area = QRectF(plane.toPlane(underlay.bounds.low), plane.toPlane(underlay.bounds.high));
        scene3d.slices[normal] = underlayImage(underlay, scene_.contrast, plane);
    }
    view_.show(scene3d);
}

} // namespace voxicon
