#include "core/space/domain.h"

#include "core/base/linear_algebra.h"

namespace voxicon {
namespace {

WorldBox boxAround(const WorldPoint& centre, const WorldPoint& reach) {
    WorldBox box{.low = centre, .high = centre};
    addScaled(box.low.mm, reach.mm, -1);
    addScaled(box.high.mm, reach.mm);
    return box;
}

} // namespace

WorldPoint Domain::middleOf(std::span<const int> elements) const {
    std::vector<WorldPoint> points;
    WorldPoint mean;
    for (const int element : elements)
        addScaled(mean.mm, points.emplace_back(placeOf(element)).mm, 1.0 / count(elements));
    return std::ranges::min(points, {}, [&](const WorldPoint& point) { return distance(point, mean); });
}

std::vector<int> Domain::inSphere(const WorldPoint& centre, double radius, Frame frame) const {
    std::vector<int> elements = candidatesIn(boxAround(centre, {{radius, radius, radius}}), frame);
    std::erase_if(elements,
                  [&](int element) { return !(distance(placeOf(element, frame), centre) <= radius + boundarySlack); });
    return elements;
}

std::vector<int> Domain::inBox(const WorldPoint& centre, const WorldPoint& sides) const {
    const WorldPoint half{{sides[0] / 2, sides[1] / 2, sides[2] / 2}};
    std::vector<int> elements = candidatesIn(boxAround(centre, half), Frame::shown);
    std::erase_if(elements, [&](int element) {
        return !std::ranges::all_of(std::array{0, 1, 2}, [&, place = placeOf(element)](int axis) {
            return std::abs(place[axis] - centre[axis]) <= half[axis] + boundarySlack;
        });
    });
    return elements;
}

} // namespace voxicon
