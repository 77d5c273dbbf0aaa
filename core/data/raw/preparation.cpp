#include "core/data/raw/preparation.h"

#include "core/base/limits.h"
#include "core/base/linear_algebra.h"
#include "core/base/resources.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/data/raw/glm.h"
#include "core/data/raw/motion.h"
#include "core/io/archive.h"
#include "core/io/nifti.h"
#include "core/jobs/job.h"
#include "core/space/resampling.h"
#include "core/study/content_key.h"
#include "core/study/inputs.h"

namespace voxicon {
namespace {

struct Prepared {
    Quality quality{};
    std::vector<int> cells{};
    std::vector<Array2D<float>> estimates{}; ///< By run: trial by cell of `cells`.
    Trials trials{};
    QStringList notes{};

    void transfer(Archive& archive) {
        archive(cells, trials.labels, trials.runs, trials.showings, trials.durations, notes, quality.mean.grid,
                quality.mean.values, quality.signalToNoise.grid, quality.signalToNoise.values);
        archive.each(estimates, [&](Array2D<float>& run) { archive(run); });
        archive.each(quality.runs,
                     [&](Quality::OfRun& run) { archive(run.number, run.trials, run.tr, run.motion, run.design); });
    }
};

/// The head is far brighter than the air around it. Data that has been centred has no such contrast, and is kept whole.
std::vector<int> brightCells(const Volume& mean) {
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
        std::erase_if(cells, [&](int cell) { return !(mean.values[cell] > 0.3 * typical); });
    return cells;
}

class Preparer {
public:
    explicit Preparer(const Participant& participant) : participant_(participant), prepare_(participant.prepare) {}

    Prepared run() && {
        // Every small file comes first, so that bad input is reported before the long work.
        for (int number = 0; number < count(participant_.runs); ++number)
            if (!participant_.runs[number].exclude)
                plan(number);
        if (models_.empty())
            throw Error(Tr::tr("every run is left out. Take one back, or leave the participant out"));
        Progress progress(fill(Tr::tr("Preparing %1"), participant_.id), count(models_));
        for (int run = 0; run < count(models_); ++run)
            progress.during(1, [&] { process(run); });
        return std::move(result_);
    }

private:
    static constexpr int cellsPerChunk = 1024;

    [[nodiscard]] QString fileOf(int run) const {
        return pathFor(participant_.runs[result_.quality.runs[run].number].bold, participant_);
    }

    void plan(int number) {
        const QString file = pathFor(participant_.runs[number].bold, participant_);
        const NiftiHeader header = NiftiReader(file).header();
        if (models_.empty())
            grid_ = header.grid;
        if (!header.grid.matches(grid_)) {
            if (header.grid.nearestCell(grid_.middle()) == Grid::outside)
                throw fileError(file, fill(Tr::tr("its grid differs from that of %1. Resample all images to one grid"),
                                           shortPath(fileOf(0))));
            result_.notes << fileError(file,
                                       Tr::tr("it lies on another grid than the first run, and is resliced to that"))
                                 .message;
        }
        RunTiming timing = readTiming(participant_.runs[number], participant_, header);
        leaveOutUnseenTrials(timing, prepare_.hrf);
        const RunModel& model = models_.emplace_back(modelRun(timing, prepare_));
        if (prepare_.zscore && model.stimuli.size() < 3)
            throw fileError(file, Tr::tr("z-scores need at least three trials in a run. Set \"zscore\" to false"));
        result_.notes << header.notes << timing.notes;
        result_.trials.labels << model.stimuli;
        result_.trials.runs.resize(result_.trials.labels.size(), number);
        for (const Event& event : timing.events) {
            if (event.stimulus.isEmpty())
                continue;
            result_.trials.showings.push_back({.trial = count(result_.trials.durations), .onset = event.onset});
            result_.trials.durations.push_back(event.duration);
        }
        result_.quality.runs.push_back(
            {.number = number, .trials = count(model.stimuli), .tr = timing.tr, .design = toFloats(model.regressors)});
    }

    static Array2D<float> toFloats(const Matrix& values) {
        Array2D<float> floats(values.rows(), values.columns());
        std::ranges::copy(values.values(), floats.values().begin());
        return floats;
    }

    /// What the run does not cover is NaN.
    void readOnGrid(NiftiReader& reader, std::span<float> values) const {
        const Grid& own = reader.grid();
        if (own.matches(grid_))
            return reader.readNext(values);
        std::vector<float> read(own.cells());
        reader.readNext(std::span(read));
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            const VoxelPosition position = own.toVoxel(grid_.centreOf(cell));
            values[cell] = own.cellAt(position) == Grid::outside ? NAN : cubicAt(read, own.shape(), position);
        }
    }

    void process(int run) {
        NiftiReader reader(fileOf(run));
        const int volumes = reader.header().volumes;
        if (series_.rows() != volumes) {
            series_ = {};
            series_ = Array2D<float>(volumes, grid_.cells());
        }
        readOnGrid(reader, series_.row(0));
        Matrix& motion = result_.quality.runs[run].motion;
        if (prepare_.motion) {
            if (!estimator_)
                inFile(fileOf(run), [&] {
                    estimator_.emplace(Volume{.grid = grid_, .values = {series_.row(0).begin(), series_.row(0).end()}});
                });
            start_ = estimator_.value().estimate(series_.row(0), start_);
            motion = Matrix(volumes, 6);
        }
        // One core unpacks the next block while the others correct this one.
        constexpr int block = 16;
        Progress progress({}, volumes);
        for (int done = 0, read = 1; done < volumes; done = std::exchange(read, std::min(volumes, read + block))) {
            parallelFor(1 + read - done, [&](int task) {
                if (task == 0)
                    for (int next = read; next < std::min(volumes, read + block); ++next)
                        readOnGrid(reader, series_.row(next));
                if (task > 0)
                    correct(done + task - 1, motion);
            });
            progress.advance(read - done);
        }
        if (run == 0)
            findBrain();
        estimate(run);
    }

    void correct(int volume, Matrix& motion) {
        const std::span<float> values = series_.row(volume);
        if (estimator_) {
            std::vector<float> moved(values.begin(), values.end());
            std::ranges::replace_if(moved, [](float value) { return !std::isfinite(value); }, 0.0F);
            const Affine move = estimator_->estimate(moved, start_);
            std::ranges::copy(motionOf(move, grid_.middle().mm), motion.row(volume).begin());
            reslice(moved, grid_, move, values);
        }
        if (prepare_.smooth > 0)
            smooth(values, grid_, prepare_.smooth);
    }

    void findBrain() {
        Volume& mean = result_.quality.mean = {.grid = grid_, .values = std::vector<float>(grid_.cells())};
        for (int volume = 0; volume < series_.rows(); ++volume)
            std::ranges::transform(mean.values, series_.row(volume), mean.values.begin(),
                                   [share = 1.0F / static_cast<float>(series_.rows())](float sum, float value) {
                                       return sum + share * value;
                                   });
        result_.cells = participant_.mask
                            ? maskedCells(grid_, pathFor(participant_.mask, participant_), fileOf(0), result_.notes)
                        : prepare_.automask ? brightCells(mean)
                                            : indices(grid_.cells());
        if (!participant_.mask && count(result_.cells) < grid_.cells())
            result_.notes << fill(Tr::tr("the automatic brain mask keeps %1 of %2 voxels"), result_.cells.size(),
                                  grid_.cells());
        result_.quality.signalToNoise = {.grid = grid_, .values = std::vector<float>(grid_.cells(), NAN)};
        for (const int cell : result_.cells)
            result_.quality.signalToNoise.values[cell] = 0;
    }

    void estimate(int run) {
        const Array2D<float> weights = toFloats(models_[run].weights);
        Array2D<float>& estimates = result_.estimates.emplace_back(weights.rows(), count(result_.cells));
        parallelFor(ceilDivide(count(result_.cells), cellsPerChunk), [&](int chunk) {
            const int first = chunk * cellsPerChunk;
            const auto cells = slice(result_.cells, first, cellsPerChunk);
            // Less the first volume, so that floats keep the small changes, and a constant voxel is exactly 0.
            Array2D<float> changes(series_.rows(), count(cells));
            std::vector<double> sums(cells.size());
            std::vector<double> squares(cells.size());
            for (int volume = 0; volume < series_.rows(); ++volume) {
                for (int at = 0; at < count(cells); ++at) {
                    const double change = changes(volume, at) = series_(volume, cells[at]) - series_(0, cells[at]);
                    sums[at] += change;
                    squares[at] += change * change;
                }
            }
            multiplyInto(viewOf(estimates).columnsBetween(first, first + count(cells)), viewOf(weights),
                         viewOf(changes));
            std::vector<double> own(weights.rows());
            for (int at = 0; at < count(cells); ++at) {
                const double level = sums[at] / series_.rows();
                if (const double variance = squares[at] / series_.rows() - level * level; variance > 0)
                    result_.quality.signalToNoise.values[cells[at]] +=
                        static_cast<float>((series_(0, cells[at]) + level) / std::sqrt(variance) / count(models_));
                if (!prepare_.zscore)
                    continue;
                for (int trial = 0; trial < count(own); ++trial)
                    own[trial] = estimates(trial, first + at);
                zscore(own);
                for (int trial = 0; trial < count(own); ++trial)
                    estimates(trial, first + at) = static_cast<float>(own[trial]);
            }
        });
    }

    const Participant& participant_;
    const Preparation& prepare_;
    Grid grid_ = Grid::single();
    std::vector<RunModel> models_;
    std::optional<MotionEstimator> estimator_;
    Affine start_ = identityAffine;
    Array2D<float> series_;
    Prepared result_;
};

} // namespace

Store& preparedStore() {
    static Store store;
    static std::once_flag once;
    std::call_once(once, [] { store.keepIn(cachePath("prepared"), limits::preparedBytes); });
    return store;
}

Patterns loadRawPatterns(const Participant& participant) {
    for (const Run& run : participant.runs) { // before the files are hashed
        if (run.exclude)
            continue;
        const QString file = pathFor(run.bold, participant);
        const NiftiHeader header = NiftiReader(file).header();
        if (std::int64_t{4} * header.volumes * header.grid.cells() > limits::patternBytes ||
            header.volumes > limits::volumesInRun)
            throw fileError(file, fill(Tr::tr("a run is limited to %1 volumes and %2 GiB"), limits::volumesInRun,
                                       limits::patternBytes >> 30));
    }
    Prepared prepared;
    loadOrCompute(
        preparedStore(),
        {.id = participant.id, .mask = participant.mask, .runs = participant.runs, .prepare = participant.prepare},
        "runs", [&](Archive& archive) { prepared.transfer(archive); }, [&] { prepared = Preparer(participant).run(); });
    const QString file = pathFor(participant.runs[0].bold, participant);
    prepared.trials.file = participant.runs[0].events ? pathFor(participant.runs[0].events, participant) : file;
    prepared.notes.removeDuplicates();
    Patterns patterns{.trials = prepared.trials, .notes = prepared.notes};
    const Grid grid = prepared.quality.mean.grid;
    ResponsesBuilder builder(prepared.cells, count(prepared.trials.labels));
    std::vector<double> values(grid.cells());
    for (Array2D<float>& run : prepared.estimates) {
        for (int trial = 0; trial < run.rows(); ++trial) {
            for (int at = 0; at < run.columns(); ++at)
                values[prepared.cells[at]] = run(trial, at);
            builder.addTrial(values);
        }
        run = {};
    }
    patterns.domain.emplace(grid, patterns.takeResponses(std::move(builder), file));
    patterns.quality = std::make_shared<Quality>(std::move(prepared.quality));
    return patterns;
}

} // namespace voxicon
