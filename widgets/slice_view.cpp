#include "widgets/slice_view.h"

#include "core/base/text.h"
#include "widgets/brain/brain_figure.h"
#include "widgets/export_menu.h"
#include "widgets/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace voxicon {
namespace {

constexpr double mostSamples = 340;

QRectF extentOf(const Underlay& underlay, const SlicePlane& axes) {
    return {axes.toPlane(underlay.bounds.low), axes.toPlane(underlay.bounds.high)};
}

} // namespace

SliceView::SliceView(int normal) : axes_{.normal = normal} {
    const std::array names{Tr::tr("Sagittal"), Tr::tr("Coronal"), Tr::tr("Axial")};
    named(this, fill("slice%1", normal), names[normal]);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(120, 70);
    offerExport(this, [this] { return scene_.underlay ? std::optional(exportable()) : std::nullopt; });
    setContextMenuPolicy(Qt::PreventContextMenu); // the right button also pans
}

void SliceView::setScene(const BrainScene& scene) {
    // Zooming keeps the cursor where it is on the screen.
    if (scene.underlay && scene.underlay == scene_.underlay && scene.zoom > 1) {
        const QPointF offset = axes_.toPlane(scene.cursor) - extentOf(*scene.underlay, axes_).center();
        pan_ = offset - (offset - pan_) * scene_.zoom / scene.zoom;
    } else if (scene.underlay != scene_.underlay || scene.zoom != scene_.zoom) {
        pan_ = {};
    }
    scene_ = scene;
    axes_.depth = scene.cursor[axes_.normal];
    update();
}

void SliceView::resetPan() {
    pan_ = {};
    update();
}

void SliceView::zoomTo(const Volume& volume) {
    QPolygonF points;
    for (int cell = 0; cell < count(volume.values); ++cell)
        if (!std::isnan(volume.values[cell]))
            points << axes_.toPlane(volume.placeOf(cell));
    if (!scene_.underlay || points.empty())
        return;
    const QRectF extent = extentOf(*scene_.underlay, axes_);
    scene_.zoom = std::max(1.0, extent.height() / (points.boundingRect().height() + 30));
    pan_ = points.boundingRect().center() - extent.center();
}

QRect SliceView::stage() const {
    return rect().adjusted(0, 0, scene_.showsLegend ? 8 - scene_.map.scale.legendRoom(font()) : 0, 0);
}

QTransform SliceView::toPixels() const {
    if (!scene_.underlay)
        return {};
    const QRectF extent = extentOf(*scene_.underlay, axes_);
    const double scale =
        scene_.zoom * std::min(std::max(10, stage().width() - 40) / extent.width(), (height() - 40) / extent.height());
    const QPointF centre = extent.center() + pan_;
    return QTransform::fromTranslate(stage().width() / 2.0, height() / 2.0)
        .scale(scale, -scale)
        .translate(-centre.x(), -centre.y());
}

QPointF SliceView::pixelAt(const WorldPoint& point) const { return toPixels().map(axes_.toPlane(point)); }

SlicePlane SliceView::visiblePlane() const {
    SlicePlane plane = axes_;
    plane.area =
        toPixels().inverted().mapRect(QRectF(stage())) & extentOf(*scene_.underlay, axes_).adjusted(-12, -12, 12, 12);
    const QSizeF pixels = plane.area.size() * toPixels().m11() * devicePixelRatio();
    plane.samples = (pixels * std::min(1.0, mostSamples / std::max({pixels.width(), pixels.height(), 1.0}))).toSize();
    return plane;
}

void SliceView::sample(const SlicePlane& plane) {
    const bool moved = plane != sampledPlane_;
    if (moved || scene_.underlay != sampledScene_.underlay || scene_.contrast != sampledScene_.contrast)
        underlay_ = underlayImage(*scene_.underlay, scene_.contrast, plane);
    const BrainMap& map = scene_.map;
    if (moved || map != sampledScene_.map)
        map_ =
            map.volume ? overlayImage(*map.volume, [&](float value) { return map.scale.at(value); }, plane) : QImage();
    if (moved || scene_.region != sampledScene_.region || map != sampledScene_.map) {
        const QRgb tint = (theme().probe.rgb() & RGB_MASK) | qRgba(0, 0, 0, map.volume ? 1 : 95);
        const QRgb selected = theme().selectedVoxel.rgba();
        region_ = scene_.region ? overlayImage(
                                      *scene_.region, [&](float value) { return value > 0 ? selected : tint; }, plane)
                                : QImage();
        outline_ = outlineOf(region_, plane);
    }
    sampledPlane_ = plane;
    sampledScene_ = scene_;
}

Exportable SliceView::exportable() const {
    BrainStyle style{.view = BrainView::slices, .plane = static_cast<Plane>(axes_.normal)};
    if (!scene_.map.volume || !scene_.map.title.isEmpty())
        style.slices = {axes_.depth};
    return brainFigure(scene_, style);
}

void SliceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().viewport);
    painter.drawRoundedRect(rect(), 6, 6);
    if (!scene_.underlay)
        return;
    const SlicePlane plane = visiblePlane();
    sample(plane);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(toPixels(), true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scene_.underlay->smooth);
    painter.drawImage(plane.area, underlay_);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(plane.area, map_);
    painter.drawImage(plane.area, region_);
    painter.setPen(QPen(theme().probe.darker(125), 0));
    painter.drawLines(outline_);
    painter.restore();
    paintCursor(painter);
    paintLabels(painter);
    paintFocus(painter, *this);
}

void SliceView::paintCursor(QPainter& painter) const {
    const QPointF centre = pixelAt(scene_.cursor);
    const double radius = scene_.radius.value_or(0) * toPixels().m11();
    const double gap = radius + 4;
    if (!scene_.showsCursor)
        return;
    painter.setPen(QPen(QColor(110, 190, 255, 130), 1));
    painter.drawLines({QLineF(0, centre.y(), centre.x() - gap, centre.y()),
                       QLineF(centre.x() + gap, centre.y(), stage().width(), centre.y()),
                       QLineF(centre.x(), 0, centre.x(), centre.y() - gap),
                       QLineF(centre.x(), centre.y() + gap, centre.x(), height())});
    if (scene_.radius) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().probe, 2));
        painter.drawEllipse(centre, radius, radius);
        if (scene_.mirrored)
            painter.drawEllipse(pixelAt({{-scene_.cursor[0], scene_.cursor[1], scene_.cursor[2]}}), radius, radius);
    }
}

void SliceView::paintLabels(QPainter& painter) const {
    //: Single letters for left, right, posterior and anterior
    const QStringList sides = Tr::tr("L R P A").split(' ').mid(axes_.normal == 0 ? 2 : 0);
    const QRect inner = rect().adjusted(8, 4, -8, -4);
    const QString place = fill(Tr::tr("%1 = %2 mm"), QString(QChar('x' + axes_.normal)),
                               locale().toString(qRound(100 * axes_.depth) / 100.0, 'g', 4));
    const bool titled = !scene_.map.title.isEmpty();
    // On a dark ground, since the anatomy may be as grey as the letters.
    QColor ground = theme().viewport;
    ground.setAlpha(200);
    const auto writeIn = [&](const QRect& area, Qt::Alignment corner, const QString& text) {
        const QString fitting = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width());
        if (!fitting.isEmpty())
            painter.fillRect(painter.boundingRect(area, static_cast<int>(corner), fitting).adjusted(-2, 0, 2, 0),
                             ground);
        painter.drawText(area, static_cast<int>(corner), fitting);
    };
    const auto write = [&](Qt::Alignment corner, const QString& text) { writeIn(inner, corner, text); };
    painter.setPen(hasFocus() || titled ? paper().card : paper().chance);
    write(Qt::AlignLeft | Qt::AlignTop, titled ? scene_.map.title : accessibleName());
    painter.setPen(paper().chance);
    write(Qt::AlignRight | Qt::AlignTop, titled ? QString() : place);
    QStringList notes{scene_.showsLegend ? scene_.map.caption : QString(),
                      scene_.showsLegend ? scene_.map.threshold : QString(), titled ? place : scene_.note};
    notes.removeAll("");
    QFont small = font();
    small.setPixelSize(qRound(0.85 * fontInfo().pixelSize()));
    writeIn(stage().adjusted(8, 0, -12, 0), Qt::AlignLeft | Qt::AlignVCenter, sides.value(0));
    writeIn(stage().adjusted(8, 0, -12, 0), Qt::AlignRight | Qt::AlignVCenter, sides.value(1));
    painter.setFont(small);
    write(Qt::AlignLeft | Qt::AlignBottom, notes.join(" · "));
    if (scene_.showsLegend && scene_.map.volume) {
        const double length = std::min(170, height() - 70);
        scene_.map.scale.drawLegend(painter, {1.0 * stage().width(), (height() - length) / 2, 8, length});
    }
}

void SliceView::mousePressEvent(QMouseEvent* event) {
    pressed_ = lastPointer_ = event->position();
    mouseMoveEvent(event);
}

void SliceView::mouseMoveEvent(QMouseEvent* event) {
    if (!scene_.underlay)
        return;
    const QTransform toPlane = toPixels().inverted();
    const QPointF place = toPlane.map(event->position());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        Q_EMIT picked(axes_.toWorld(place.toPoint()));
    } else if (event->buttons() != Qt::NoButton) {
        pan_ -= place - toPlane.map(lastPointer_);
        update();
    }
    lastPointer_ = event->position();
}

void SliceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton && event->position() == pressed_)
        QMenu::exec(actions(), event->globalPosition().toPoint(), nullptr, this);
    Q_EMIT released();
}

void SliceView::wheelEvent(QWheelEvent* event) {
    wheelRest_ += event->angleDelta().x() + event->angleDelta().y(); // a modifier may turn the wheel sideways
    const int steps = wheelRest_ / QWheelEvent::DefaultDeltasPerStep;
    wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
    if (steps == 0)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        Q_EMIT zoomStepped(steps);
    else if (event->modifiers() != Qt::NoModifier)
        Q_EMIT radiusStepped(steps);
    else
        step(axes_.normal, 2 * steps);
}

void SliceView::keyPressEvent(QKeyEvent* event) {
    const int size = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 2;
    switch (event->key()) {
    case Qt::Key_Left: return step(axes_.across(), -size);
    case Qt::Key_Right: return step(axes_.across(), size);
    case Qt::Key_Down: return step(axes_.up(), -size);
    case Qt::Key_Up: return step(axes_.up(), size);
    case Qt::Key_PageDown: return step(axes_.normal, -size);
    case Qt::Key_PageUp: return step(axes_.normal, size);
    case Qt::Key_BracketLeft: Q_EMIT radiusStepped(-1); break;
    case Qt::Key_BracketRight: Q_EMIT radiusStepped(1); break;
    case Qt::Key_Minus: Q_EMIT zoomStepped(-1); break;
    case Qt::Key_Plus: Q_EMIT zoomStepped(1); break;
    default: QWidget::keyPressEvent(event);
    }
}

void SliceView::step(int axis, int millimetres) {
    WorldPoint point = scene_.cursor;
    // A step shorter than a map's voxels would be snapped back to where it began.
    const Volume* map = scene_.map.volume.get();
    do
        point[axis] += millimetres;
    while (map != nullptr && map->grid.nearestCell(point) != Grid::outside &&
           map->grid.nearestCell(point) == map->grid.nearestCell(scene_.cursor));
    Q_EMIT picked(point);
    Q_EMIT released();
}

} // namespace voxicon
