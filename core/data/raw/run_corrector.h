#pragma once

#include "core/data/raw/motion.h"
#include "core/data/raw/run_reader.h"

namespace voxicon {

/// What a participant's first run settles for all.
struct RunReference {
    Volume mean{.grid = Grid::single(), .values = {}};
    std::vector<int> cells{};      ///< Of the brain.
    Affine start = identityAffine; ///< Where the head was as the latest run began.
    QStringList notes{};
};

/// Reads a participant's runs in turn onto the first one's grid, realigned and smoothed as `prepare` says.
class RunCorrector {
public:
    /// Keeps references to its arguments.
    RunCorrector(const Participant& participant, const std::optional<ColumnPlaces>& places, const Run& first);

    /// A row for each volume, with a column for each of the reference's cells and perhaps others. `motion` gets a row
    /// for each volume if it is estimated.
    struct Series {
        Array2D<float> values{};
        std::vector<int> columns{}; ///< Those of the reference's cells.
    };
    /// Valid until the next call.
    const Series& read(const Run& run, Matrix& motion);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// Whether reading takes so long that its outcome is worth keeping.
    [[nodiscard]] bool isSlow() const { return realigns_ || participant_.prepare.smooth > 0; }

    RunReference reference;

private:
    void readCells(const Run& run, Matrix& motion, std::vector<int>& cells);
    void beginMotion(std::span<const float> first, Matrix& motion, int volumes);
    void correct(std::span<float> values, int volume, Matrix& motion) const;
    [[nodiscard]] bool findsBrain() const {
        return !participant_.mask && participant_.prepare.automask && isImagePath(firstFile_);
    }

    const Participant& participant_;
    const std::optional<ColumnPlaces>& places_;
    const Run& first_;
    QString firstFile_;
    Grid grid_;
    bool realigns_;
    std::optional<MotionEstimator> estimator_;
    Series series_;
};

} // namespace voxicon
