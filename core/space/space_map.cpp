#include "core/space/space_map.h"

#include "core/base/error.h"
#include "core/base/linear_algebra.h"

namespace voxicon {
namespace {

bool isKnown(const std::array<float, 3>& place) { return std::isfinite(place[0] + place[1] + place[2]); }

Affine bestAffine(const SpaceMap::Field& field) {
    Matrix squares(4, 4);
    Matrix products(3, 4);
    for (int cell = 0; cell < field.grid.cells(); cell += 7) {
        const WorldPoint point = field.grid.centreOf(cell);
        const std::array terms{point[0], point[1], point[2], 1.0};
        if (isKnown(field.places[cell])) {
            for (int row = 0; row < 4; ++row) {
                addScaled(squares.row(row), terms, terms[row]);
                if (row < 3)
                    addScaled(products.row(row), terms, field.places[cell][row]);
            }
        }
    }
    const std::optional<Matrix> solved = solveRows(squares, products);
    if (!solved)
        throw Error(Tr::tr("the deformation holds no positions"));
    Affine affine{};
    for (int row = 0; row < 3; ++row)
        std::ranges::copy(solved->row(row), affine[row].begin());
    return affine;
}

} // namespace

SpaceMap::SpaceMap(const Affine& templateToOwn) : fit_(templateToOwn), unfit_(inverse(fit_)) {}

SpaceMap::SpaceMap(Field field, bool fromTemplate) : SpaceMap(bestAffine(field)) {
    fromTemplate_ = fromTemplate;
    for (int cell = 0; cell < field.grid.cells(); ++cell) {
        const Triple fitted = applied(fit_, field.grid.centreOf(cell).mm);
        const bool known = isKnown(field.places[cell]);
        for (int axis = 0; axis < 3; ++axis)
            field.places[cell][axis] = known ? static_cast<float>(field.places[cell][axis] - fitted[axis]) : 0;
    }
    field_ = std::move(field);
}

Triple SpaceMap::forward(const Triple& point) const {
    Triple place = applied(fit_, point);
    if (!field_)
        return place;
    const Shape& shape = field_->grid.shape();
    const VoxelPosition position = field_->grid.toVoxel({point});
    for (unsigned corner = 0; corner < 8; ++corner) {
        Shape index{};
        double weight = 1;
        for (unsigned axis = 0; axis < 3; ++axis) {
            const double inside = std::clamp(position[axis], 0.0, shape[axis] - 1.0);
            const bool upper = (corner >> axis & 1U) != 0;
            index[axis] = std::min(static_cast<int>(inside) + (upper ? 1 : 0), shape[axis] - 1);
            weight *= upper ? inside - std::floor(inside) : 1 - (inside - std::floor(inside));
        }
        for (int axis = 0; axis < 3; ++axis)
            place[axis] += weight * field_->places[field_->grid.cell(index[0], index[1], index[2])][axis];
    }
    return place;
}

// Half steps, since a deformation may stretch to several times what its affine does.
Triple SpaceMap::backward(const Triple& place) const {
    const Triple target = applied(unfit_, place);
    Triple point = target;
    if (field_) {
        for (int round = 0; round < 80; ++round) {
            const Triple reached = applied(unfit_, forward(point));
            if (distance({reached}, {target}) < 0.01)
                break;
            for (int axis = 0; axis < 3; ++axis)
                point[axis] += (target[axis] - reached[axis]) / 2;
        }
    }
    return point;
}

WorldPoint SpaceMap::toOwn(const WorldPoint& inTemplate) const {
    return {applied(step_, fromTemplate_ ? forward(inTemplate.mm) : backward(inTemplate.mm))};
}

WorldPoint SpaceMap::toTemplate(const WorldPoint& own) const {
    const Triple before = applied(unstep_, own.mm);
    return {fromTemplate_ ? backward(before) : forward(before)};
}

SpaceMap SpaceMap::followedBy(const Affine& step) const {
    SpaceMap map = *this;
    map.step_ = after(step, step_);
    map.unstep_ = inverse(map.step_);
    return map;
}

Affine SpaceMap::affine() const { return after(step_, fromTemplate_ ? fit_ : unfit_); }

const Grid& templateGrid() {
    static const Grid grid({61, 73, 61}, {{{3, 0, 0, -90}, {0, 3, 0, -126}, {0, 0, 3, -72}}});
    return grid;
}

} // namespace voxicon
