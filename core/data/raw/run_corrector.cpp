#include "core/data/raw/run_corrector.h"

#include "core/data/patterns/pattern_formats.h"
#include "core/jobs/job.h"
#include "core/space/resampling.h"

namespace voxicon {
namespace {

/// The head is far brighter than the air around it. Data that has been centred has no such contrast, and is kept whole.
std::vector<int> brightCells(const Volume& mean, double share) {
    const auto meanAbove = [&](double least) {
        double sum = 0;
        int voxels = 0;
        for (const float value : mean.values) {
            sum += value > least ? value : 0;
            voxels += value > least ? 1 : 0;
        }
        return sum / voxels;
    };
    const double typical = meanAbove(meanAbove(0) / 8);
    std::vector<int> cells = indices(mean.grid.cells());
    if (20 * std::ranges::count_if(mean.values, [&](float value) { return value < -0.2 * typical; }) < count(cells) &&
        typical > 0)
        std::erase_if(cells, [&](int cell) { return !(mean.values[cell] > share * typical); });
    return cells;
}

} // namespace

RunCorrector::RunCorrector(const Participant& participant, const std::optional<ColumnPlaces>& places, const Run& first)
    : participant_(participant), places_(places), first_(first), firstFile_(pathFor(first.bold, participant)),
      grid_(RunReader(first, participant, places, ArrayDepth::sizes).header().grid),
      realigns_(participant.prepare.motion && isImagePath(firstFile_)) {
    if (!isImagePath(firstFile_) && (participant.mask || participant.prepare.smooth > 0))
        throw fileError(firstFile_, Tr::tr("only an image on a grid can be masked or smoothed"));
}

const RunCorrector::Series& RunCorrector::read(const Run& run, Matrix& motion) {
    if (&run == &first_ && !findsBrain())
        reference.cells = participant_.mask ? maskedCells(grid_, pathFor(participant_.mask, participant_), firstFile_,
                                                          reference.notes)
                                            : indices(grid_.cells());
    const Affine start = reference.start;
    std::vector<int> kept = reference.cells;
    readCells(run, motion, kept);
    if (&run == &first_ && findsBrain()) {
        reference.cells = brightCells(reference.mean, 0.3);
        if (count(reference.cells) < grid_.cells())
            reference.notes << fill(Tr::tr("the automatic brain mask keeps %1 of %2 voxels"), reference.cells.size(),
                                    grid_.cells());
        if (!std::ranges::includes(kept, reference.cells)) {
            reference.start = start;
            readCells(run, motion, kept = reference.cells);
        }
    }
    series_.columns.clear();
    for (const int cell : reference.cells)
        series_.columns.push_back(static_cast<int>(std::ranges::lower_bound(kept, cell) - kept.begin()));
    return series_;
}

// Most of an image is air, so only `cells` are kept. If there are none yet, the first volumes tell which may be brain.
void RunCorrector::readCells(const Run& run, Matrix& motion, std::vector<int>& cells) {
    RunReader reader(run, participant_, places_, ArrayDepth::contents);
    const int volumes = reader.header().volumes;
    const int block = std::min(volumes, 16);
    Array2D<float> ring(2 * block, grid_.cells());
    const auto readBlock = [&](int first) {
        for (int volume = first; volume < std::min(volumes, first + block); ++volume)
            reader.readNext(grid_, ring.row(volume % ring.rows()));
    };
    readBlock(0);
    if (realigns_)
        beginMotion(ring.row(0), motion, volumes);
    if (&run == &first_)
        reference.mean = {.grid = grid_, .values = std::vector<float>(grid_.cells())};
    Progress progress({}, volumes);
    for (int first = 0; first < volumes; first += block) {
        const int size = std::min(block, volumes - first);
        const auto rowOf = [&](int at) { return ring.row((first + at) % ring.rows()); };
        // One core unpacks the next block while the others correct this one.
        parallelFor(1 + size, [&](int task) {
            task == 0 ? readBlock(first + block) : correct(rowOf(task - 1), first + task - 1, motion);
        });
        for (int at = 0; at < size && &run == &first_; ++at)
            std::ranges::transform(
                reference.mean.values, rowOf(at), reference.mean.values.begin(),
                [share = 1.0F / static_cast<float>(volumes)](float sum, float value) { return sum + share * value; });
        if (first == 0 && cells.empty() && findsBrain())
            cells = brightCells(reference.mean, 0.15);
        if (series_.values.rows() != volumes || series_.values.columns() != count(cells)) {
            series_.values = {};
            series_.values = Array2D<float>(volumes, count(cells));
        }
        parallelFor(size, [&](int at) {
            std::ranges::transform(cells, series_.values.row(first + at).begin(),
                                   [all = rowOf(at)](int cell) { return all[cell]; });
        });
        progress.advance(size);
    }
}

void RunCorrector::beginMotion(std::span<const float> first, Matrix& motion, int volumes) {
    if (!estimator_) {
        Volume target{.grid = grid_, .values = std::vector<float>(grid_.cells())};
        NiftiReader(firstFile_).readNext(std::span(target.values));
        inFile(firstFile_, [&] { estimator_.emplace(std::move(target)); });
    }
    reference.start = estimator_.value().estimate(first, reference.start);
    motion = Matrix(volumes, 6);
}

void RunCorrector::correct(std::span<float> values, int volume, Matrix& motion) const {
    if (estimator_) {
        smooth(values, grid_, 0); // which makes them finite
        const Affine move = estimator_->estimate(values, reference.start);
        std::ranges::copy(motionOf(move, grid_.middle().mm), motion.row(volume).begin());
        reslice(values, grid_, move, values);
    }
    if (participant_.prepare.smooth > 0)
        smooth(values, grid_, participant_.prepare.smooth);
}

} // namespace voxicon
