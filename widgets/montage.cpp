#include "widgets/montage.h"

#include "core/base/text.h"
#include "widgets/slice_image.h"
#include "widgets/theme.h"

#include <QPainter>

namespace voxicon {

Exportable montageOf(const std::shared_ptr<const Underlay>& underlay, const BrainMap& map) {
    const auto draw = [=](QPainter& painter, const QSizeF& size) {
        constexpr int across = 5;
        constexpr int slices = 10;
        constexpr double heading = 26;
        painter.fillRect(QRectF({}, size), paper().viewport);
        painter.setFont(printFont());
        painter.setPen(paper().card);
        painter.drawText(QPointF(8, 18), map.caption + " · " + Tr::tr("left is on the left"));
        const WorldBox& bounds = underlay->bounds;
        const QSizeF cell((size.width() - ColourScale::legendWidth(printFont()) - 8) / across,
                          (size.height() - heading) / 2);
        for (int slice = 0; slice < slices; ++slice) {
            SlicePlane plane{.depth =
                                 std::round(std::lerp(bounds.low[2], bounds.high[2], 0.2 + 0.7 * slice / (slices - 1))),
                             .area = {},
                             .samples = {}};
            plane.area = {plane.toPlane(bounds.low), plane.toPlane(bounds.high)};
            const int row = slice / across;
            const QRectF place(QPointF(slice % across * cell.width(), heading + row * cell.height()),
                               plane.area.size().scaled(cell - QSizeF(4, 20), Qt::KeepAspectRatio));
            plane.samples = (1.5 * place.size()).toSize();
            painter.drawImage(place, underlayImage(*underlay, 1, plane).flipped());
            painter.drawImage(
                place, overlayImage(*map.volume, [&](float value) { return map.scale.at(value); }, plane).flipped());
            painter.drawText(place.adjusted(0, 0, 0, 18), Qt::AlignHCenter | Qt::AlignBottom,
                             fill(Tr::tr("%1 = %2 mm"), QString("z"), plane.depth));
        }
        map.scale.drawLegend(
            painter, {size.width() - ColourScale::legendWidth(printFont()), size.height() / 4, 8, size.height() / 2});
    };
    return {.title = map.caption, .size = {720, 380}, .draw = draw};
}

} // namespace voxicon
