#include "core/space/neighbours.h"

#include "core/base/matrix.h"

namespace voxicon {

Neighbours::Neighbours(const Grid& grid, std::span<const int> cells) {
    std::vector<int> placeAt(grid.cells(), Grid::outside);
    for (int place = 0; place < count(cells); ++place)
        placeAt[cells[place]] = place;
    for (const int cell : cells) {
        for (int stride = 1; const int size : grid.shape()) {
            const int position = cell / stride % size;
            for (const int step : {-1, 1})
                if (position + step >= 0 && position + step < size && placeAt[cell + step * stride] != Grid::outside)
                    touching_.push_back(placeAt[cell + step * stride]);
            stride *= size;
        }
        starts_.push_back(count(touching_));
    }
}

} // namespace voxicon
