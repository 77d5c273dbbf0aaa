#include "core/methods/rsa/resampled_spearman.h"

#include "core/base/ranks.h"
#include "core/jobs/job.h"
#include "core/methods/rsa/cell_transform.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/rsa/resampled_spearman.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxicon::HWY_NAMESPACE {
namespace {

struct SortedCells {
    struct Cell {
        std::uint16_t row;
        std::uint16_t column;
        int place; ///< The same in every matrix.
    };

    SortedCells() = default;
    explicit SortedCells(const Matrix& matrix) {
        std::vector<Cell> unsorted;
        for (int i = 0; i < matrix.rows(); ++i)
            for (int j = i + 1; j < matrix.rows(); ++j)
                unsorted.push_back({static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(j), count(unsorted)});
        const std::vector<double> values = cellsOf(matrix, Cells::upper);
        for (const int place : sortedOrder(values)) {
            if (!cells.empty() && values[place] != values[cells.back().place])
                ends.push_back(count(cells));
            cells.push_back(unsorted[place]);
        }
        ends.push_back(count(cells));
    }

    std::vector<Cell> cells;
    std::vector<int> ends; ///< Of each stretch of equal values.
};

/// A sample in each lane.
class SampleBatch {
public:
    SampleBatch(const Resamples& samples, int first)
        : drawn_(lanesOf(samples.stimuli, first)), people_(lanesOf(samples.participants, first)),
          size_(samples.stimuli.columns()), pooled_(1, size_ * (size_ - 1) / 2) {
        clear(pooled_[0], size_ * (size_ - 1) / 2);
        lowest_ = all(0.25) * (dot(drawn_[0], drawn_[0], size_) - all(1.0 * size_ * size_));
    }

    void addBrain(const SortedCells& activity, int person) {
        checkpoint();
        const Lanes weight = people_[0][person] * goThroughRanks(activity, [](int, Lanes) HWY_ATTR {});
        Lanes* pooled = pooled_[0];
        goThroughRanks(activity,
                       [=](int place, Lanes rank) HWY_ATTR { pooled[place] = pooled[place] + weight * rank; });
    }

    /// The sum of the model's correlations with the drawn brains.
    [[nodiscard]] Lanes score(const SortedCells& model) const {
        checkpoint();
        Lanes sum = all(0);
        const Lanes scale = goThroughRanks(model, [&sum, pooled = pooled_[0]](int place, Lanes rank)
                                                      HWY_ATTR { sum = sum + pooled[place] * rank; });
        return sum * scale;
    }

    /// After the last brain: makes each cell count as often as it occurs.
    void weighCells() {
        Lanes* cell = pooled_[0];
        for (int i = 0; i < size_; ++i)
            for (int j = i + 1; j < size_; ++j, ++cell)
                *cell = *cell * drawn_[0][i] * drawn_[0][j];
    }

private:
    /// Spare lanes repeat the last sample.
    static LaneMatrix lanesOf(const Array2D<float>& times, int first) {
        LaneMatrix result(1, times.columns());
        for (int column = 0; column < times.columns(); ++column)
            for (int lane = 0; lane < lanes; ++lane)
                laneOf(result[0][column], lane) = times(std::min(first + lane, times.rows() - 1), column);
        return result;
    }

    /// Hands `use` each cell's centred rank. Returns what would scale the ranks to unit length.
    HWY_INLINE Lanes goThroughRanks(const SortedCells& sorted, const auto& use) const { // NOLINT(*-use-nodiscard)
        const Lanes* drawn = drawn_[0];
        const SortedCells::Cell* cells = sorted.cells.data();
        Lanes below = lowest_;
        Lanes squares = all(0);
        for (int start = 0; const int end : sorted.ends) {
            Lanes copies = drawn[cells[start].row] * drawn[cells[start].column];
            for (int at = start + 1; at < end; ++at)
                copies = copies + drawn[cells[at].row] * drawn[cells[at].column];
            const Lanes rank = below + all(0.5) * copies;
            below = below + copies;
            squares = squares + copies * rank * rank;
            for (; start < end; ++start)
                use(cells[start].place, rank);
        }
        return inverseLength(squares);
    }

    LaneMatrix drawn_;
    LaneMatrix people_;
    int size_;
    LaneMatrix pooled_;
    Lanes lowest_{};
};

} // namespace

Matrix resample(std::span<const RegionActivity* const> activities, std::span<const BuiltModel> models,
                const Resamples& samples) {
    const int people = count(activities);
    std::vector<SortedCells> sorted(people + models.size());
    parallelFor(count(sorted), [&](int at) {
        sorted[at] = SortedCells(at < people ? activities[at]->similarity : models[at - people].data->similarity);
    });
    Matrix means(samples.stimuli.rows(), count(models));
    const int batches = ceilDivide(means.rows(), lanes);
    Progress progress(Tr::tr("Resampling"), batches);
    parallelFor(batches, [&](int index) HWY_ATTR {
        SampleBatch batch(samples, index * lanes);
        for (int person = 0; person < people; ++person)
            batch.addBrain(sorted[person], person);
        batch.weighCells();
        for (int model = 0; model < count(models); ++model) {
            const Lanes scores = batch.score(sorted[people + model]);
            for (int lane = 0; lane < std::min(lanes, means.rows() - index * lanes); ++lane)
                means(index * lanes + lane, model) = laneOf(scores, lane) / people;
        }
        progress.advance();
    });
    return means;
}

} // namespace voxicon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxicon {

HWY_EXPORT(resample);

Matrix resampledSpearman(std::span<const RegionActivity* const> activities, std::span<const BuiltModel> models,
                         const Resamples& samples) {
    return HWY_DYNAMIC_DISPATCH(resample)(activities, models, samples);
}

} // namespace voxicon
#endif
