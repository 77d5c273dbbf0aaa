#pragma once

#include "core/base/matrix.h"

#include <cstdint>

namespace voxicon {

/// Spearman's ρ of many brains with many models. Twice a centred rank is a small whole number, and a processor
/// multiplies twice as many of those at once as it does floats.
class RankProducts {
public:
    /// Beyond this, a sum would have to leave its 32 bits too often.
    static constexpr int mostCells = 5000;

    RankProducts(int brains, int models, int cells);

    // `ranks` are centred and of unit length, or all zero, or all NaN. Different rows may be set at the same time.
    void setBrain(int brain, std::span<const double> ranks);
    void setModel(int model, std::span<const double> ranks);

    /// A row of `scores` for each of the first `brains`, with the models from `firstColumn` on.
    void multiplyInto(Matrix& scores, int brains, int firstColumn) const;

    /// Models are kept in panels of this many, with each one's cells two by two.
    static constexpr int panelWidth = 32;
    static constexpr int tileRows = 6;

private:
    int cells_;
    Array2D<std::int16_t> brains_;
    Array2D<std::int16_t> panels_;
    std::vector<double> brainSteps_; ///< What 1 stands for.
    std::vector<double> modelSteps_;
};

} // namespace voxicon
