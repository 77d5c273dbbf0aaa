#include "app/window/solid_page.h"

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

SolidPage::SolidPage(Session& session)
    : session_(session), note_(named(makeLabel({}, "muted", true), "solidNote", Tr::tr("3-D"))) {
    setLayout(new QVBoxLayout);
    layout()->addWidget(note_);
    connect(&session, &Session::workspaceChanged, &settling_, qOverload<>(&QTimer::start));
    // A frame can take long without a graphics card, so it waits until the sphere rests.
    settling_.setSingleShot(true);
    settling_.setInterval(60);
    connect(&settling_, &QTimer::timeout, this, &SolidPage::draw);
}

void SolidPage::setScene(const BrainScene& scene) {
    scene_ = scene;
    settling_.start();
}

void SolidPage::showEvent(QShowEvent* /*event*/) { settling_.start(); }

void SolidPage::makeView() {
    static const bool canDraw = hasOpenGl();
    if (!canDraw)
        throw Error(Tr::tr("the 3-D view needs OpenGL 3.2, which this display does not offer. Everything else "
                           "works without it"));
    moduleFunction<SolidViewMaker>("voxicon-3d", "voxiconMakeSolidView")(
        view_, [this](WorldPoint point) { session_.moveSphere(point, session_.view().radius); });
    view_.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, view_.widget, 1);
}

void SolidPage::draw() {
    if (!isVisible())
        return;
    const bool hasBrain = session_.workspace()->hasGeometry() && scene_.backdrop;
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
    const Backdrop& backdrop = *scene_.backdrop;
    const float tissue = std::lerp(backdrop.black, backdrop.white, 0.33F);
    SolidScene solid{
        .anatomy = scene_.backdrop,
        .bounds = backdrop.bounds,
        .isBrain =
            [&](const WorldPoint& point) {
                return backdrop.smooth ? backdrop.volume->at(point) > tissue : !std::isnan(backdrop.volume->at(point));
            },
        .isRegion = [&](const WorldPoint& point) { return scene_.region && !std::isnan(scene_.region->at(point)); },
        .mapColour =
            [&](const WorldPoint& point) {
                return scene_.map.volume ? scene_.map.scale.at(scene_.map.volume->at(point)) : 0;
            },
        .cursor = scene_.cursor};
    for (int normal = 0; normal < 3; ++normal) {
        SlicePlane plane{.normal = normal, .depth = scene_.cursor[normal], .samples = {160, 160}};
        plane.area = QRectF(plane.toPlane(backdrop.bounds.low), plane.toPlane(backdrop.bounds.high));
        solid.slices[normal] = backdropImage(backdrop, scene_.contrast, plane);
    }
    view_.show(solid);
}

} // namespace voxicon
